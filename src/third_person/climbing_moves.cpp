#include <algorithm>

#include "third_person/moves.hpp"

namespace footwork::third_person {
namespace {

/// As shares of the body's height: where hanging hands are, and how deep a swimmer floats.
constexpr float hands_share = 0.9F;
constexpr float floating_share = 0.7F;

float standing_height(const Context& now) { return static_cast<float>(now.tuning.body.height); }
float hands_height(const Context& now) { return hands_share * standing_height(now); }

/// From -1 for straight away from `direction` to 1 for straight along it.
float push_along(const Context& now, Vec3 direction) {
    return dot(direction_of(now.wish.yaw), direction) * now.wish.strength;
}

/// The speed, up to `most`, that covers as much of `way` as a tick can.
float closing_speed(const Context& now, float way, double most) {
    return static_cast<float>(
        std::clamp<double>(way * static_cast<float>(now.rate.hertz()), -most, most));
}

/// It is held where the state puts it, with no gravity and no speed from a platform.
void hold_on(Context& now, Vec3 velocity) {
    now.hero.body.velocity = velocity;
    now.hero.body.carried = {};
    now.hero.coyote_ticks = 0;
    now.gravity = Gravity::off;
    now.holds_on = true;
    refresh(now.hero.moves);
}

Progress let_go(Context& now) {
    now.hero.moves.grip_ticks = static_cast<std::uint8_t>(now.rate.ticks(0.3));
    return Progress::complete;
}

bool has_free_hands(const Context& now) {
    return now.hero.moves.grip_ticks == 0 && !now.hero.moves.carrying;
}

struct Ledge {
    float top = 0;
    /// Into its wall, and how far that is from the capsule.
    Vec3 inward;
    float gap = 0;
};

/// A floor's edge that is just ahead of a body at `feet`, from knee height to a little above the
/// hands.
std::optional<Ledge> find_ledge(const Context& now, Vec3 feet, Vec3 direction) {
    const auto radius = static_cast<float>(now.tuning.body.radius);
    const Vec3 ahead = direction * (radius + static_cast<float>(now.tuning.hang.reach));
    const float highest = hands_height(now) + 0.1F;
    const float depth = highest - 0.3F;
    const auto floor = now.world.ray(feet + ahead + upward(highest), upward(-depth));
    if (!floor || floor->share == 0 || floor->normal.y < now.body->least_rise())
        return std::nullopt;
    const Vec3 level = feet + upward(highest - floor->share * depth);
    const auto wall = now.world.ray(level - upward(0.06F), ahead);
    if (!wall || wall->normal.y >= now.body->least_rise() ||
        now.world.ray(level + upward(0.1F), ahead))
        return std::nullopt;
    const Vec3 inward = -normalized(horizontal(wall->normal));
    return Ledge{level.y, inward, dot(ahead, inward) * wall->share - radius};
}

bool has_room_on(const Context& now, const Ledge& ledge) {
    const auto radius = static_cast<float>(now.tuning.body.radius);
    const Vec3 feet = horizontal(now.hero.body.position) +
                      ledge.inward * (ledge.gap + 1.5F * radius) + upward(ledge.top + radius / 2);
    return now.world.depth(Capsule::standing_at(feet, radius, standing_height(now))) < 0.02F;
}

void ask_to_pull_up(Context& now, const Ledge& ledge) {
    now.hero.moves.ledge_top = ledge.top;
    now.hero.moves.pull_up_ticks = 2;
    now.hero.body.yaw = yaw_of(ledge.inward);
}

/// Up beside a ledge, and then onto it.
struct PullUp {
    struct Memory {
        std::uint8_t ticks_on_top = 0;
    };

    static bool wants(const Context& now) { return now.hero.moves.pull_up_ticks > 0; }
    static void enter(Context& now, Memory& memory) {
        memory = {};
        now.report(EventKind::grab);
    }
    static Progress fixed_update(Context& now, Memory& memory) {
        constexpr double seconds_on_top = 0.2;
        const double speed = now.tuning.hang.pull_up_speed;
        const float below = now.hero.moves.ledge_top + 0.02F - now.hero.body.position.y;
        if (below > 0.005F && memory.ticks_on_top == 0) {
            hold_on(now, upward(closing_speed(now, below, speed)));
            const bool is_stuck = now.ticks_in_state() > 2 && now.hero.body.achieved.y < speed / 20;
            return is_stuck ? let_go(now) : Progress::running;
        }
        const double distance = now.tuning.body.radius + now.tuning.hang.reach;
        hold_on(now,
                direction_of(now.hero.body.yaw) * static_cast<float>(distance / seconds_on_top));
        if (++memory.ticks_on_top < now.rate.ticks(seconds_on_top)) return Progress::running;
        now.stride = std::exchange(now.hero.body.velocity, {});
        return let_go(now);
    }
    static Pose update(const Context& now) {
        const float below = now.hero.moves.ledge_top - now.hero.body.position.y;
        return {.clip = name_id("pull_up"),
                .scrub = std::clamp(1 - below / hands_height(now), 0.0F, 1.0F)};
    }
};

struct Hang {
    Tuning::Hang tuning;

    /// One that is well under the hands is climbed at once.
    static bool is_low(const Context& now, const Ledge& ledge) {
        return ledge.top - now.hero.body.position.y < hands_height(now) * 0.7F;
    }
    static bool wants(const Context& now) {
        if (now.on_ground() || now.hero.body.velocity.y > 0 || now.wish.strength == 0 ||
            !has_free_hands(now))
            return false;
        const auto ledge = find_ledge(now, now.hero.body.position, direction_of(now.wish.yaw));
        return ledge && (!is_low(now, *ledge) || has_room_on(now, *ledge));
    }
    static void enter(Context& now) {
        now.hero.body.yaw = now.wish.yaw;
        now.report(EventKind::grab);
    }
    Progress fixed_update(Context& now) const {
        BodyState& body = now.hero.body;
        const auto ledge = find_ledge(now, body.position, direction_of(body.yaw));
        if (!ledge || now.on_ground()) return let_go(now);
        body.yaw = yaw_of(ledge->inward);
        const float push = push_along(now, ledge->inward);
        if (push < -0.5F || now.pressed.has(crouch_button)) return let_go(now);

        const Vec3 right = cross(ledge->inward, upward(1));
        float sideways = push_along(now, right);
        const Vec3 next = body.position + right * (sideways < 0 ? -0.2F : 0.2F);
        if (std::abs(sideways) < 0.5F || !find_ledge(now, next, ledge->inward)) sideways = 0;
        constexpr double settling_speed = 4;
        const float rise = ledge->top - hands_height(now) - body.position.y;
        hold_on(now,
                right * (sideways * static_cast<float>(tuning.speed)) +
                    ledge->inward * closing_speed(now, ledge->gap, settling_speed) +
                    upward(is_low(now, *ledge) ? 0 : closing_speed(now, rise, settling_speed)));

        const bool climbs = is_low(now, *ledge) || now.hero.jump_press_ticks > 0 ||
                            (push > 0.6F && now.ticks_in_state() >= now.rate.ticks(0.3));
        if (climbs && has_room_on(now, *ledge)) {
            now.hero.jump_press_ticks = 0;
            ask_to_pull_up(now, *ledge);
        }
        return Progress::running;
    }
};

/// On a ladder. Toward it is up, and away from it is down.
struct Climb {
    Tuning::Climb tuning;

    static Vec3 toward(const Context& now, const Box3& ladder) {
        const Vec3 feet = now.hero.body.position;
        const Vec3 way = horizontal(ladder.nearest(feet) - feet);
        return way == Vec3{} ? direction_of(now.hero.body.yaw) : normalized(way);
    }
    static bool wants(const Context& now) {
        const std::optional<Box3>& ladder = now.senses.ladder;
        return ladder && has_free_hands(now) && push_along(now, toward(now, *ladder)) > 0.6F &&
               now.hero.body.position.y < ladder->high.y - 0.3F;
    }
    static void enter(Context& now) { now.report(EventKind::grab); }
    Progress fixed_update(Context& now) const {
        if (!now.senses.ladder) return let_go(now);
        const Box3& ladder = *now.senses.ladder;
        BodyState& body = now.hero.body;
        const Vec3 inward = toward(now, ladder);
        body.yaw = yaw_of(inward);
        const float push = push_along(now, inward);
        if (now.pressed.has(Button::jump) && now.ticks_in_state() > 0) {
            now.hero.jump_press_ticks = 0;
            body.velocity = -inward * static_cast<float>(now.tuning.run.speed) +
                            upward(launch_speed_for(now.tuning, now.tuning.jump.height / 2));
            now.report(EventKind::jump, body.velocity.y);
            return let_go(now);
        }
        if (now.on_ground() && push <= 0) return let_go(now);
        hold_on(now, upward(std::abs(push) < 0.3F ? 0 : push * static_cast<float>(tuning.speed)));
        if (push > 0.3F && ladder.high.y - body.position.y < hands_height(now) * 0.7F)
            ask_to_pull_up(now, {ladder.high.y, inward});
        return Progress::running;
    }
    [[nodiscard]] Pose update(const Context& now) const {
        return {name_id("climb"), now.hero.body.achieved.y / tuning.speed};
    }
};

/// Floats at the surface, and dives while the crouch button is held.
struct Swim {
    Tuning::Swim tuning;

    [[nodiscard]] bool wants(const Context& now) const {
        return now.senses.water_top && now.hero.body.velocity.y <= tuning.speed * 1.01 &&
               *now.senses.water_top - now.hero.body.position.y >
                   0.9F * floating_share * standing_height(now);
    }
    static void enter(Context& now) {
        now.hero.moves.carrying = false;
        now.report(EventKind::splash);
    }
    void fixed_update(Context& now) const {
        BodyState& body = now.hero.body;
        const float depth = now.senses.water_top.value_or(body.position.y) - body.position.y -
                            floating_share * standing_height(now);
        const auto speed = static_cast<float>(tuning.speed);
        const float wanted =
            now.hero.held.has(crouch_button) ? -speed : std::clamp(4 * depth, -speed, speed);
        const auto most = static_cast<float>(2 * now.tuning.body.gravity * now.rate.tick_seconds());
        now.steer(tuning.speed);
        hold_on(now, body.velocity + upward(std::clamp(wanted - body.velocity.y, -most, most)));
        if (depth > 0.3F) return;
        const auto ledge = now.wish.strength > 0 && has_free_hands(now)
                               ? find_ledge(now, body.position, direction_of(now.wish.yaw))
                               : std::nullopt;
        if (ledge && has_room_on(now, *ledge)) {
            ask_to_pull_up(now, *ledge);
        } else if (now.hero.jump_press_ticks > 0 && tuning.jump_height > 0) {
            now.hero.jump_press_ticks = 0;
            body.velocity.y = launch_speed_for(now.tuning, tuning.jump_height);
            now.report(EventKind::splash);
        }
    }
    [[nodiscard]] Pose update(const Context& now) const {
        return {name_id("swim"), 0.45 + 0.55 * length(now.hero.body.achieved) / tuning.speed};
    }
};

}  // namespace

void add_climbing_moves(States& states, const Tuning& tuning) {
    states.add(Swim{tuning.swim}, {"swim", 44, {}, tuning.swim.enabled});
    states.add(Hang{tuning.hang}, {"hang", 46, {}, tuning.hang.enabled});
    states.add(Climb{tuning.climb}, {"climb", 48, {}, tuning.climb.enabled});
    states.add(PullUp{}, {"pull_up", 64});
}

}  // namespace footwork::third_person
