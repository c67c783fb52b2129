#include "third_person/surroundings.hpp"

#include <algorithm>

#include "third_person/turns.hpp"

namespace footwork::third_person {
namespace {

/// In metres a second. A surface that is faster may pass through a body unseen.
constexpr float fastest_surface = 200;
/// A gap this much narrower than the capsule still takes it.
constexpr float tight_fit = 0.002F;

}  // namespace

float Surroundings::travel_of(const Solid& solid, Vec3 feet) const {
    const Vec3 arm = feet + upward(height_ / 2) - solid.position;
    return seconds_ * (length(solid.velocity) + length(cross(solid.spin, arm)) +
                       length(solid.spin) * height_ / 2);
}

float Surroundings::longest_travel() const { return fastest_surface * seconds_; }

bool Surroundings::is_stirred(Vec3 feet) {
    if (!world_.physics().has_motion()) return false;
    bool stirred = false;
    const Capsule capsule = capsule_at(feet);
    world_.each_solid(capsule.box(longest_travel()), [&](const Solid& solid) {
        stirred =
            stirred || (solid.moves() && solid.box.touches(capsule.box(travel_of(solid, feet))));
    });
    return stirred;
}

void Surroundings::gather(Vec3 feet, float reach) {
    solids_.clear();
    world_.each_solid(capsule_at(feet).box(reach), [&](const Solid& solid) {
        const float arm = length(solid.box.centre() - solid.position) + length(solid.box.size());
        const float stray = seconds_ * (length(solid.velocity) + length(solid.spin) * arm);
        const Vec3 margin{stray, stray, stray};
        solids_.push_back({solid, solid, {solid.box.low - margin, solid.box.high + margin}});
    });
    // A backend's order may depend on the past, which a snapshot does not hold.
    std::sort(solids_.begin(), solids_.end(),
              [](const Gathered& a, const Gathered& b) { return a.now.id < b.now.id; });
}

float Surroundings::travel_near(Vec3 feet) const {
    float farthest = 0;
    for (const Gathered& solid : solids_) farthest = std::max(farthest, travel_of(solid.now, feet));
    return farthest;
}

void Surroundings::go_to(float share) {
    const float back = (share - 1) * seconds_;
    for (auto& [now, then, range] : solids_) {
        if (!now.moves()) continue;
        then.position = now.position + now.velocity * back;
        then.rotation = after(rotation_by(now.spin * back), now.rotation);
    }
}

const Solid* Surroundings::find(SolidId solid) const {
    const auto found =
        std::ranges::find(solids_, solid, [](const Gathered& each) { return each.now.id; });
    return found != solids_.end() ? &found->then : nullptr;
}

std::optional<Vec3> Surroundings::point_of(SolidId solid, Vec3 own) const {
    const Solid* const found = find(solid);
    if (found == nullptr) return std::nullopt;
    return found->position + rotated(found->rotation, own);
}

bool Surroundings::is_loose(SolidId solid) const {
    const Solid* const found = find(solid);
    return found != nullptr && found->mobility == Mobility::loose;
}

float Surroundings::turn_of(SolidId solid) const {
    const Solid* const found = find(solid);
    return found != nullptr ? found->spin.y * seconds_ * degrees_a_radian : 0;
}

std::span<Touch> Surroundings::touches(Vec3 feet, float margin) {
    const Capsule capsule = capsule_at(feet);
    touches_.clear();
    for (const Gathered& solid : solids_) {
        if (solid.range.touches(capsule.box(margin)))
            world_.physics().overlap(solid.then, capsule, margin, touches_);
    }
    std::ranges::stable_sort(touches_, std::greater{}, &Touch::depth);
    auto kept = touches_.begin();
    for (const Touch& touch : touches_) {
        const auto hides = [&](const Touch& nearer) {
            return nearer.solid == touch.solid && is_seam(touch, nearer, radius_);
        };
        if (std::none_of(touches_.begin(), kept, hides)) *kept++ = touch;
    }
    return {touches_.begin(), kept};
}

float Surroundings::depth_at(Vec3 feet) {
    const std::span<const Touch> found = touches(feet, 0);
    return found.empty() ? 0 : found.front().depth;
}

bool Surroundings::is_shut_in(Vec3 feet) const {
    return std::ranges::any_of(solids_, [&](const Gathered& solid) {
        return solid.now.mobility != Mobility::fixed &&
               world_.physics().encloses(solid.then, feet + upward(height_ / 2));
    });
}

bool Surroundings::has_way(Vec3 from, Vec3 to, bool through_movers) const {
    Capsule axis = capsule_at(from);
    axis.radius /= 10;
    bool open = true;
    const auto note = [&](const CastHit& hit) {
        open = open && hit.share == 0;
        return 1.0F;
    };
    for (const Gathered& solid : solids_) {
        if (open && (!through_movers || solid.now.mobility == Mobility::fixed))
            world_.physics().cast(solid.then, axis, to - from, note);
    }
    return open;
}

std::optional<Vec3> Surroundings::pushed_out(Vec3 feet, float reach, float least_rise) {
    Vec3 place = feet;
    float allowed = 0;
    // Far from the origin a float cannot make so small a move.
    const float near_enough = snug + length(feet) * 2 * std::numeric_limits<float>::epsilon();
    for (int round = 0; round < 12 && length(place - feet) <= reach; ++round) {
        const std::span<Touch> found = touches(place, radius_ / 30);
        if (found.empty() || found.front().depth <= allowed + near_enough) return place;
        for (Touch& touch : found) {
            touch.depth -= allowed;
            if (touch.normal.y <= 0 || touch.normal.y >= least_rise) continue;
            touch.depth /= length(horizontal(touch.normal));
            touch.normal = normalized(horizontal(touch.normal));
        }
        const std::optional<Vec3> move = nearest_free_move(found, {});
        if (move && length(*move) <= 8 * reach) {
            // Short moves, since what lies farther off has not been looked at.
            place += *move * std::min(1.0F, radius_ / 2 / length(*move));
        } else if (allowed == 0) {
            allowed = tight_fit;
        } else {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> Surroundings::nearest_room(Vec3 feet, float reach,
                                               const std::function<bool(Vec3)>& accepts) {
    std::optional<Vec3> nearest;
    const auto try_near = [&](Vec3 guess) {
        const std::optional<Vec3> place = pushed_out(guess, radius_);
        if (place && length(*place - feet) <= (nearest ? length(*nearest - feet) : reach) &&
            !is_shut_in(*place) && accepts(*place)) {
            nearest = place;
        }
    };
    try_near(feet);
    for (float distance = 0; !nearest && distance < reach;) {
        distance = std::min(std::max(distance * 1.25F, distance + radius_ / 2), reach);
        try_near(feet + upward(distance));
        for (int way = 0; way < 8; ++way) {
            const Vec3 level = direction_of(45.0F * static_cast<float>(way));
            try_near(feet + level * distance);
            try_near(feet + normalized(level + upward(1)) * distance);
        }
    }
    return nearest;
}

}  // namespace footwork::third_person
