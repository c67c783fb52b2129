#include <footwork/third_person/body.hpp>

#include <algorithm>
#include <utility>

#include "core/must_be_valid.hpp"
#include "third_person/ground_sense.hpp"
#include "third_person/shove.hpp"
#include "third_person/slider.hpp"
#include "third_person/turns.hpp"

namespace footwork::third_person {
namespace {

/// How far below a falling body the ground may be, and still be landed on.
constexpr float landing_reach = 0.02F;
/// A surface this near is touched.
constexpr float touching_gap = 0.005F;
/// The upward part of the normal of a surface that bears any weight at all.
constexpr float least_lean = 0.02F;

using Contact = Slide::Contact;
using Gait = Slide::Gait;

/// `level` tilted to lie in a plane, keeping its speed over the ground.
Vec3 along_plane(Vec3 level, Vec3 normal) { return level - upward(dot(level, normal) / normal.y); }

}  // namespace

/// Decides standing, stairs and landing, for one move.
class Body::Mover {
public:
    Mover(const Body& body, const World& world, float height)
        : tuning_(body.tuning_),
          world_(world),
          seconds_(body.seconds_),
          radius_(static_cast<float>(tuning_.radius)),
          height_(height),
          step_height_(static_cast<float>(tuning_.step_height)),
          sense_(world, body),
          around_(world, radius_, height, seconds_),
          slider_(world,
                  {.radius = radius_,
                   .height = height,
                   .least_rise = body.least_rise_,
                   .push_force = static_cast<float>(tuning_.push_force),
                   .ignored = world.ignored},
                  around_),
          shover_(around_, radius_, height, seconds_, body.least_rise_) {}

    BodyState place(Vec3 feet, float yaw) {
        BodyState state{.position = feet, .yaw = wrap_degrees(yaw)};
        shover_.free_if_inside(state, Surroundings::snug);
        const auto support = sense_.below(state.position, landing_reach);
        if (state.crushed == 0 && support && sense_.walkable(support->normal))
            stand(state, *support);
        anchor(state);
        return state;
    }

    Impacts move(BodyState& state, Vec3 stride, Gravity gravity) {
        const Vec3 start = state.position;
        const SolidId fixed_ground = state.riding == 0 ? state.ground : no_solid;
        if (state.crushed != 0) {
            shover_.release(state);
        } else if (const float pushed = shover_.carry_and_push(state).y;
                   !state.grounded() && pushed > std::abs(state.velocity.y) * seconds_) {
            // A floor that comes up faster than the body does ends its rise.
            state.velocity.y = std::min(state.velocity.y, 0.0F);
        }
        const Vec3 carried = state.carried;
        const Impacts impacts = state.crushed == 0 ? go(state, stride, gravity) : Impacts{};
        if (slider_.was_buried()) shover_.free_if_inside(state, Slider::graze);
        if (state.crushed == 0) state.achieved = (state.position - start) / seconds_ - carried;
        if (!state.grounded() || state.ground != fixed_ground) anchor(state);
        return impacts;
    }

private:
    /// The body's own part of a tick.
    Impacts go(BodyState& state, Vec3 stride, Gravity gravity) {
        Impacts impacts;
        if (!state.grounded()) {
            impacts = fly(state, stride + horizontal(state.carried), gravity);
        } else if (state.velocity.y > 0) {
            state.ground = no_solid;
            impacts = fly(state, stride, gravity);
        } else {
            const float reach = length(stride) * seconds_;
            const int parts = 1 + std::min(static_cast<int>(reach / (radius_ / 2)), 15);
            const float part = seconds_ / static_cast<float>(parts);
            for (int done = 0; done < parts; ++done) walk(state, stride, part);
            state.velocity.y = 0;
        }
        if (!state.grounded()) state.velocity.y += std::exchange(state.carried.y, 0);
        return impacts;
    }

    void anchor(BodyState& state) const {
        state.riding = 0;
        state.anchor = {};
        if (!state.grounded()) return;
        Physics& physics = world_.physics();
        const std::optional<Solid> ground =
            physics.find(state.ground, Capsule{state.position, 2 * radius_}.box());
        if (!ground || ground->mobility == Mobility::fixed) return;
        state.riding = 1;
        state.anchor = rotated(inverse(ground->rotation), state.position - ground->position);
        if (ground->mobility == Mobility::loose)
            physics.weigh_down(ground->id, state.position, static_cast<float>(tuning_.mass),
                               seconds_);
    }

    void stand(BodyState& state, const Support& support) const {
        const float footing = state.position.y + state.footing;
        state.position.y -= support.drop;
        state.ground = support.solid;
        state.ground_normal = support.normal;
        // Only a surface that is really stood on counts as the start of the next step.
        const bool on_top = sense_.walkable(support.normal);
        state.footing =
            (on_top ? support.point.y : std::min(footing, support.point.y)) - state.position.y;
    }

    /// Whether the last slide began flat on the same level ground. One stride past an edge the
    /// round foot has dropped by millimetres, which the next tick makes up, so no query is needed.
    [[nodiscard]] bool on_level_ground(const BodyState& state) const {
        constexpr float level = 0.99999F;
        return state.ground_normal.y > level &&
               std::ranges::any_of(slider_.contacts(), [&](const Contact& contact) {
                   return contact.normal.y > level && std::abs(contact.gap) < 1e-4F &&
                          contact.solid == state.ground;
               });
    }

    std::span<Touch> touches_at(Vec3 feet) {
        around_.gather(feet, radius_);
        return around_.touches(feet, touching_gap);
    }

    /// Moves to `feet` and comes down on the ground within `reach`. False if there is none.
    bool settle(BodyState& state, Vec3 feet, float reach, bool climbing = false) {
        const float footing = state.position.y + state.footing;
        std::optional<Support> support;
        if (state.grounded() && sense_.walkable(state.ground_normal)) {
            support = sense_.still_on(state.ground, state.ground_normal, feet);
        }
        if (!support) support = sense_.below(feet, reach);
        const bool holds =
            support &&
            (sense_.walkable(support->normal) ||
             (state.grounded() && sense_.on_stair_edge(*support, feet, footing, climbing)));
        if (!holds && state.grounded() && slider_.contacts().size() > 1) {
            const bool close = support && support->drop < landing_reach;
            if (lodge(state, close ? feet - upward(support->drop) : feet)) return true;
        }
        state.position = feet;
        state.footing = footing - feet.y;
        state.ground = no_solid;
        if (holds) stand(state, *support);
        return holds;
    }

    void walk(BodyState& state, Vec3 stride, float seconds) {
        const BodyState before = state;
        const bool on_plane = state.grounded() && sense_.walkable(state.ground_normal);
        const Vec3 own = on_plane ? along_plane(stride, state.ground_normal) : stride;
        const Vec3 feet = slider_.slide(state.position, own, seconds, Gait::walking);

        const Vec3 shortfall = horizontal(before.position - feet) + stride * seconds;
        const bool blocked = dot(shortfall, stride) > 1e-3F * dot(stride, stride) * seconds;
        if (!blocked && feet.y == before.position.y && on_level_ground(state)) {
            state.position = feet;
            return;
        }
        const std::optional<Step> step =
            blocked && before.grounded() ? step_ahead(before, stride) : std::nullopt;
        const bool in_crease = blocked && before.grounded() && met_crease();
        // Slopes fall away by as much again as the distance covered.
        const float slope_fall = length(stride) * seconds + landing_reach;
        if (!settle(state, feet, step_height_ + slope_fall) && before.grounded()) {
            // A leaning wall can hold the capsule just off a floor that slopes down beside it.
            BodyState lowered = before;
            const Vec3 slid =
                slider_.slide(feet, upward(-slope_fall / seconds), seconds, Gait::sinking);
            if (settle(lowered, slid, landing_reach)) state = lowered;
        }
        const auto take_if_higher = [&](const BodyState& other) {
            if (!state.grounded() || other.position.y > state.position.y + 1e-5F) state = other;
        };
        if (BodyState other = before; in_crease && follow_crease(other, stride * seconds))
            take_if_higher(other);
        if (BodyState other = before; step && climb(other, *step, stride, seconds))
            take_if_higher(other);
    }

    /// Whether the last slide met a steep slope, and something else that cannot be stood on.
    [[nodiscard]] bool met_crease() const {
        int steep = 0;
        bool slope = false;
        for (const Contact& contact : slider_.contacts()) {
            const Vec3 normal = contact.normal;
            if (sense_.walkable(normal)) continue;
            ++steep;
            slope = slope || (contact.met && normal.y > least_lean);
        }
        return slope && steep > 1;
    }

    /// A slide takes no step into a steep slope, even along a gentle crease that it makes with
    /// another.
    bool follow_crease(BodyState& state, Vec3 wanted) {
        const Vec3 way = slide_on(touches_at(state.position), wanted);
        if (way.y <= 0 || length(horizontal(way)) < length(way) * sense_.least_rise()) return false;
        const std::optional<Vec3> feet = around_.pushed_out(state.position + way, radius_ / 2);
        if (!feet) return false;
        // The floor just below is no part of the crease.
        const auto is_floor = [&](const Touch& touch) { return sense_.walkable(touch.normal); };
        const std::span<Touch> touches = touches_at(*feet);
        const std::span banks{std::partition(touches.begin(), touches.end(), is_floor),
                              touches.end()};
        return sense_.cradle(banks, *feet) && lodge(state, *feet);
    }

    /// Stands at `feet` if steep surfaces make ground between them there.
    bool lodge(BodyState& state, Vec3 feet) {
        const std::optional<Support> support = sense_.cradle(touches_at(feet), feet);
        if (!support) return false;
        state.position = feet;
        stand(state, *support);
        return true;
    }

    struct Step {
        float height;
        Vec3 normal;
    };

    /// The highest tread among the steep things that stopped the last slide.
    [[nodiscard]] std::optional<Step> step_ahead(const BodyState& state, Vec3 stride) const {
        std::optional<Step> highest;
        for (const Contact& contact : slider_.contacts()) {
            const Vec3 normal = contact.normal;
            if (!contact.met || sense_.walkable(normal) || normal.y < -0.1F) continue;
            if (dot(normalized(horizontal(normal)), stride) > -0.1F * length(stride)) continue;
            const auto height =
                sense_.tread(contact.point, normal, state.position.y + state.footing);
            if (height && *height > state.position.y && (!highest || *height > highest->height)) {
                highest = Step{*height, normal};
            }
        }
        return highest;
    }

    /// Takes the same stride again from the height of the tread, and comes down on its edge.
    bool climb(BodyState& state, const Step& step, Vec3 stride, float seconds) {
        const float footing = state.position.y + state.footing;
        const Vec3 head = state.position + upward(height_ - radius_);
        const float wanted = step.height + 0.005F - state.position.y;
        const float lift = wanted * world_.sweep(head, upward(wanted), radius_ - 0.002F);

        // A very short stride would come down beside the edge instead of on it.
        const Vec3 inward = -normalized(horizontal(step.normal));
        const float missing = 0.003F / seconds - dot(stride, inward);
        if (step.normal.y < 0.1F && missing > 0) stride += inward * missing;

        const Vec3 feet =
            slider_.slide(state.position + upward(lift), stride, seconds, Gait::walking);
        return settle(state, feet, lift + landing_reach, true) &&
               state.position.y + state.footing <= footing + step_height_ + 0.005F;
    }

    Impacts fly(BodyState& state, Vec3 stride, Gravity gravity) {
        const float before = state.velocity.y;
        const auto pull = static_cast<float>(gravity == Gravity::on ? tuning_.gravity : 0);
        const float after =
            std::max(before - pull * seconds_, -static_cast<float>(tuning_.fall_speed));
        const float rise = (before + after) / 2;
        const Vec3 feet =
            slider_.slide(state.position, stride + upward(rise), seconds_, Gait::flying);
        const float risen = (feet.y - state.position.y) / seconds_;
        state.position = feet;
        state.footing = 0;
        state.velocity.y = after;
        if (rise > 0.1F && risen < rise / 2) {
            if (met_crease() && squirm_up(state, rise * seconds_)) return {};
            state.velocity.y = std::min(after, 0.0F);
            return {.bumped_head = true, .speed = rise};
        }
        const auto underfoot = [](const Contact& contact) {
            return contact.met && contact.normal.y > least_lean;
        };
        if (after > 0) return {};
        const auto contacts = slider_.contacts();
        const bool held_up = rise < 0 && risen > rise * (contacts.size() > 1 ? 0.99F : 0.25F);
        const bool landed =
            (std::ranges::any_of(contacts, underfoot) && settle(state, feet, landing_reach)) ||
            (held_up && lodge(state, feet));
        if (!landed) {
            if (held_up) slip_down(state, -rise * seconds_, -risen * seconds_);
            return {};
        }
        state.velocity.y = 0;
        return {.landed = true, .speed = -rise};
    }

    /// A slide can stall among surfaces that leave a way down.
    void slip_down(BodyState& state, float fall, float fallen) {
        const Vec3 slip =
            slide_on(touches_at(state.position), upward(-1)) * std::min(fall, radius_ / 4);
        if (fallen >= -slip.y / 4) return;
        state.position =
            around_.pushed_out(state.position + slip, radius_ / 2).value_or(state.position);
    }

    /// A jump from between a steep slope and an overhang goes out by the way that the body came in.
    bool squirm_up(BodyState& state, float distance) {
        const std::span<Touch> touches = touches_at(state.position);
        const Vec3 way = slide_on(touches, upward(1));
        if (length(way) < 0.01F) return false;
        const std::optional<Vec3> feet = around_.pushed_out(
            state.position + normalized(way) * std::min(distance / 2, radius_ / 2), radius_ / 2);
        if (feet) state.position = *feet;
        return feet.has_value();
    }

    const BodyTuning& tuning_;
    const World& world_;
    float seconds_;
    float radius_;
    float height_;
    float step_height_;
    GroundSense sense_;
    Surroundings around_;
    Slider slider_;
    Shover shover_;
};

Body::Body(const BodyTuning& tuning, TickRate rate)
    : tuning_(must_be_valid(Tuning{.body = tuning}).body),
      seconds_(static_cast<float>(rate.tick_seconds())),
      // A slope of exactly the limit must count, however its normal was rounded.
      least_rise_(-direction_of(static_cast<float>(tuning.slope_limit) + 0.2F).z) {}

BodyState Body::place(const World& world, Vec3 feet, float yaw) const {
    return Mover{*this, world, height({})}.place(feet, yaw);
}

Impacts Body::move(BodyState& state, const World& world, Vec3 stride, Gravity gravity) const {
    return Mover{*this, world, height(state)}.move(state, stride, gravity);
}

bool Body::fits(const BodyState& state, const World& world, float wanted) const {
    const auto radius = static_cast<float>(tuning_.radius);
    const float growth = wanted - height(state);
    const Vec3 head = state.position + upward(height(state) - radius);
    return growth <= 0 || world.sweep(head, upward(growth), radius - 0.002F) == 1;
}

bool Body::resize(BodyState& state, const World& world, float wanted) const {
    wanted = std::max(wanted, static_cast<float>(2 * tuning_.radius));
    if (!fits(state, world, wanted)) return false;
    state.height = wanted == height({}) ? 0 : wanted;
    return true;
}

}  // namespace footwork::third_person
