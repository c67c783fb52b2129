#include "third_person/shove.hpp"

#include <algorithm>

namespace footwork::third_person {
namespace {

/// A body that a moving solid catches by no more than this slips out instead of being crushed.
constexpr float squeeze_reach = 0.25F;
/// How far a body that was put inside a solid looks for room.
constexpr float escape_reach = 16;
constexpr float most_parts = 256;

void crush(BodyState& state) {
    state = {.position = state.position, .yaw = state.yaw, .crushed = 1, .height = state.height};
}

}  // namespace

Vec3 Shover::carry_and_push(BodyState& state) {
    const Vec3 start = state.position;
    bool riding = state.grounded() && state.riding != 0;
    if (state.grounded()) state.carried = {};
    if (!riding && !around_.is_stirred(start)) return {};
    around_.gather(start, around_.longest_travel() + height_);

    // Following the very point that was stood on, a turning platform causes no drift. What its
    // speed does not account for is spread over the tick, unless the ground was teleported.
    around_.go_to(0);
    const std::optional<Vec3> stood = around_.point_of(state.ground, state.anchor);
    riding = riding && stood && length(start - *stood) < height_;
    const Vec3 unexplained = riding ? start - *stood : Vec3{};

    const float travel = around_.travel_near(start) + length(unexplained);
    const int parts = static_cast<int>(std::min(travel / (radius_ / 4) + 1, most_parts));
    Vec3 rider = start;
    for (int part = 1; part <= parts; ++part) {
        const float share = static_cast<float>(part) / static_cast<float>(parts);
        around_.go_to(share);
        const Vec3 pushed = state.position - rider;
        if (riding)
            rider = *around_.point_of(state.ground, state.anchor) + unexplained * (1 - share);
        const std::optional<Vec3> place =
            give_way(rider + pushed, travel / static_cast<float>(parts), state.grounded());
        if (!place) {
            crush(state);
            return {};
        }
        state.position = *place;
    }
    if (riding) {
        state.carried = (rider - start) / seconds_;
        state.yaw = wrap_degrees(state.yaw + around_.turn_of(state.ground));
    }
    return state.position - rider;
}

std::optional<Vec3> Shover::give_way(Vec3 feet, float travel, bool grounded) {
    const float reach = squeeze_reach + travel;
    if (const auto place = around_.pushed_out(feet, reach, grounded ? least_rise_ : 0))
        return place;
    // Nothing holds a crate to its course, so it has to be a large one to leave no way out.
    const std::span<const Touch> touches = around_.touches(feet, radius_ / 10);
    const bool by_crate = std::ranges::any_of(touches, [&](const Touch& touch) {
        return around_.is_loose(touch.solid) && touch.depth > Surroundings::snug;
    });
    return around_.nearest_room(feet, by_crate ? std::max(reach, height_) : reach,
                                [&](Vec3 place) { return around_.has_way(feet, place); });
}

void Shover::free_if_inside(BodyState& state, float allowed_depth) {
    const Vec3 feet = state.position;
    around_.gather(feet, 0);
    if (around_.depth_at(feet) <= allowed_depth && !around_.is_shut_in(feet)) return;
    around_.gather(feet, escape_reach);
    std::optional<Vec3> place = around_.nearest_room(
        feet, escape_reach, [&](Vec3 room) { return around_.has_way(feet, room, true); });
    if (!place) place = around_.nearest_room(feet, escape_reach, [](Vec3) { return true; });
    if (!place) return crush(state);
    state.position = *place;
}

void Shover::release(BodyState& state) {
    const Vec3 feet = state.position;
    around_.gather(feet, squeeze_reach);
    const std::optional<Vec3> place = around_.pushed_out(feet, squeeze_reach);
    if (!place || around_.is_shut_in(*place) || !around_.has_way(feet, *place)) return crush(state);
    state.position = *place;
    state.crushed = 0;
}

}  // namespace footwork::third_person
