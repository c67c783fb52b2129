#include <algorithm>

#include "third_person/moves.hpp"

namespace footwork::third_person {
namespace {

/// `moving` at the pace of the feet, or `still`.
Pose gait_pose(const Context& now, const char* still, const char* moving, double speed) {
    const double pace = length(horizontal(now.hero.body.velocity)) / speed;
    return pace > 0.1 ? Pose{name_id(moving), pace} : Pose{name_id(still)};
}

void face_wish(Context& now) {
    if (now.wish.strength > 0) now.hero.body.yaw = now.wish.yaw;
}

Progress complete_after(const Context& now, double seconds) {
    return now.ticks_in_state() + 1 >= now.rate.ticks(seconds) ? Progress::complete
                                                               : Progress::running;
}

struct Crouch {
    Tuning::Crouch tuning;

    static bool wants(const Context& now) {
        if (!now.on_ground() || now.hero.moves.carrying) return false;
        return now.hero.held.has(crouch_button) ||
               (now.hero.moves.ducked &&
                !now.body->fits(now.hero.body, now.world,
                                static_cast<float>(now.tuning.body.height)));
    }
    void fixed_update(Context& now) const {
        now.duck(tuning.height);
        now.steer(tuning.speed);
    }
    [[nodiscard]] Pose update(const Context& now) const {
        return gait_pose(now, "crouch", "crawl", tuning.speed);
    }
};

/// Faces the target, or else keeps its facing, and steps any way.
struct LockOn {
    Tuning::LockOn tuning;

    static bool wants(const Context& now) {
        return now.on_ground() && now.hero.held.has(lock_on_button);
    }
    static void enter(Context& now) {
        if (!std::exchange(now.hero.moves.locked, true)) now.report(EventKind::alert);
    }
    void fixed_update(Context& now) const {
        HeroState& hero = now.hero;
        const auto seconds = static_cast<float>(now.rate.tick_seconds());
        const auto turn_toward = [&](float& yaw, float wanted, float degrees_a_second) {
            const float most = degrees_a_second * seconds;
            yaw = wrap_degrees(yaw + std::clamp(wrap_degrees(wanted - yaw), -most, most));
        };
        if (now.senses.target)
            turn_toward(hero.body.yaw, yaw_of(*now.senses.target - hero.body.position), 900);
        // Close by, the smallest step would swing the view right round.
        const bool is_close =
            now.senses.target && length(*now.senses.target - hero.body.position) < 1;
        if (!is_close && now.tuning.look.yaw_limit >= 180)
            turn_toward(hero.view_yaw, hero.body.yaw, 300);
        const Vec3 before = horizontal(hero.body.velocity);
        const Vec3 change =
            direction_of(now.wish.yaw) * (static_cast<float>(tuning.speed) * now.wish.strength) -
            before;
        const auto most = static_cast<float>(now.tuning.run.speed * seconds /
                                             std::max(now.tuning.move.start_seconds, 1e-6));
        hero.body.velocity += length(change) <= most ? change : normalized(change) * most;
    }
    [[nodiscard]] Pose update(const Context& now) const {
        const Vec3 own = turned(now.hero.body.velocity, -now.hero.body.yaw);
        if (length(own) < 0.1F) return {name_id("idle")};
        if (std::abs(own.z) > std::abs(own.x))
            return {name_id("walk"), -own.z / now.tuning.walk.speed};
        return {name_id("strafe"), own.x / tuning.speed};
    }
};

/// Lifts a load, walks with it and puts it down.
struct Carry {
    Tuning::Carry tuning;

    static bool wants(const Context& now) {
        return now.on_ground() &&
               (now.hero.moves.carrying || (now.senses.can_lift && now.pressed.has(carry_button)));
    }
    void fixed_update(Context& now) const {
        MoveState& moves = now.hero.moves;
        if (now.pressed.has(carry_button)) {
            moves.carrying = !moves.carrying;
            moves.has_thrown = false;
            now.report(moves.carrying ? EventKind::lift : EventKind::release);
        }
        now.steer(tuning.speed);
    }
    [[nodiscard]] Pose update(const Context& now) const {
        return gait_pose(now, "hold", "carry", tuning.speed);
    }
};

struct Throw {
    static constexpr double seconds = 0.3;

    static bool wants(const Context& now) {
        return now.hero.moves.carrying && now.pressed.has(Button::attack);
    }
    static void enter(Context& now) {
        face_wish(now);
        now.hero.moves.carrying = false;
        now.hero.moves.has_thrown = true;
        now.report(EventKind::release, static_cast<float>(now.tuning.carry.throw_speed));
    }
    static Progress fixed_update(Context& now) {
        now.brake();
        return complete_after(now, seconds);
    }
};

bool can_dodge(const Context& now) {
    return now.pressed.has(Button::dash) && now.hero.moves.dash_ticks == 0 &&
           !now.hero.moves.carrying && !now.hero.moves.holds_on;
}

struct Dash {
    Tuning::Dash tuning;

    static bool wants(const Context& now) { return can_dodge(now) && !now.hero.moves.has_dashed; }
    static void enter(Context& now) {
        face_wish(now);
        now.report(EventKind::dash);
    }
    Progress fixed_update(Context& now) const {
        now.hero.moves.has_dashed = true;
        now.hero.body.velocity = direction_of(now.hero.body.yaw) * static_cast<float>(tuning.speed);
        return complete_after(now, tuning.seconds);
    }
    void exit(Context& now) const {
        now.hero.moves.dash_ticks =
            static_cast<std::uint16_t>(now.rate.ticks(tuning.cooldown_seconds));
        // After a blow the speed is the blow's.
        if (now.hero.health.stunned()) return;
        now.hero.body.velocity = direction_of(now.hero.body.yaw) *
                                 static_cast<float>(std::min(tuning.speed, now.tuning.run.speed));
    }
};

struct Roll {
    Tuning::Roll tuning;
    RootMotion motion;

    static bool wants(const Context& now) { return now.on_ground() && can_dodge(now); }
    void enter(Context& now) const {
        face_wish(now);
        std::uint16_t& shield = now.hero.health.invulnerable_ticks;
        shield = std::max(shield,
                          static_cast<std::uint16_t>(now.rate.ticks(tuning.invulnerable_seconds)));
        now.report(EventKind::dash);
    }
    Progress fixed_update(Context& now) const {
        now.duck(now.tuning.crouch.height);
        return now.follow(motion);
    }
    [[nodiscard]] Pose update(const Context& now) const {
        return {.clip = name_id("roll"), .scrub = now.share_of(motion)};
    }
};

/// It starts quickly, and ends at six tenths of its mean speed.
RootMotion roll_motion(const Tuning::Roll& roll) {
    RootMotion motion{static_cast<float>(roll.seconds)};
    for (int step = 0; step <= 8; ++step) {
        const double share = step / 8.0;
        motion.places.push_back(
            {0, 0, static_cast<float>(roll.distance * share * (0.4 * share - 1.4))});
    }
    return motion;
}

}  // namespace

void add_ground_moves(States& states, const Tuning& tuning) {
    states.add(LockOn{tuning.lock_on}, {"lock_on", 22, {lock_on_button}, tuning.lock_on.enabled});
    states.add(Crouch{tuning.crouch}, {"crouch", 24, {crouch_button}, tuning.crouch.enabled});
    states.add(Carry{tuning.carry}, {"carry", 26, {carry_button}, tuning.carry.enabled});
    states.add(Dash{tuning.dash}, {"dash", 54, {Button::dash}, tuning.dash.enabled});
    states.add(Roll{tuning.roll, roll_motion(tuning.roll)},
               {"roll", 56, {Button::dash}, tuning.roll.enabled, true});
    states.add(Throw{}, {"throw", 62, {Button::attack}});
}

}  // namespace footwork::third_person
