#include <footwork/platformer/controller.hpp>

namespace footwork::states {

void Attack::enter(HeroContext& now) const {
    now.face(sign(now.input().horizontal()));
    now.begin_swing();
}

Progress Attack::fixed_update(HeroContext& now) const {
    const int facing = now.facing();
    if (now.controller().air().wants(now)) {
        now.fly();
    } else if (crouches && Kneel{.crawls = crawl.by_choice}.wants(now)) {
        crawl.fixed_update(now);
    } else {
        run.fixed_update(now);
    }
    now.face(facing);
    if (swing.phase(now.ticks_in_state(), now.rate()) == SwingPhase::active) now.strike(reach);
    const bool is_last = swing.phase(now.ticks_in_state() + 1, now.rate()) == SwingPhase::over;
    return is_last ? Progress::complete : Progress::running;
}

Pose Attack::update(const HeroContext& now) const {
    const Fixed share = now.seconds_in_state() / greater(swing.seconds(), now.rate().seconds(1));
    return {.clip = name_id("attack"), .scrub = lesser(share, 1).to_double()};
}

void Hurt::fixed_update(HeroContext& now) const {
    if (now.on_ground()) now.accelerate_x(0, ground_drag * now.body().ground.friction);
    now.fall(falling);
}

void Dead::fixed_update(HeroContext& now) const { now.set_velocity({}); }

}  // namespace footwork::states
