#include <footwork/platformer/states.hpp>

namespace footwork::states {
namespace {

bool moving(const HeroContext& now) {
    return now.input().horizontal() != 0 || abs(now.velocity().x) >= still_speed;
}

bool crouching(const HeroContext& now) {
    return now.on_ground() && (now.held(Button::down) || (now.crouched() && !now.has_headroom()));
}

Pose stride(NameId clip, const HeroContext& now, const Steering& steering) {
    return {clip,
            abs(now.velocity().x).to_double() / greater(steering.speed, still_speed).to_double()};
}

}  // namespace

bool Idle::wants(const HeroContext& now) const { return now.on_ground(); }

void Idle::fixed_update(HeroContext& now) const { now.steer(steering, 0); }

bool Run::wants(const HeroContext& now) const {
    // A hero that stops at once is idle on the tick that the key is let go.
    const bool slides = steering.stop_seconds > 0 || now.body().ground.friction < 1;
    return now.on_ground() && (slides ? moving(now) : now.input().horizontal() != 0);
}

void Run::fixed_update(HeroContext& now) const { now.steer(steering); }

Pose Run::update(const HeroContext& now) const { return stride(name_id("run"), now, steering); }

bool Kneel::wants(const HeroContext& now) const { return crouching(now); }

void Kneel::fixed_update(HeroContext& now) const {
    now.crouch();
    now.steer(steering, 0);
}

bool Crawl::wants(const HeroContext& now) const {
    return crouching(now) && Run{steering}.wants(now);
}

void Crawl::fixed_update(HeroContext& now) const {
    now.crouch();
    now.steer(steering);
}

Pose Crawl::update(const HeroContext& now) const { return stride(name_id("crawl"), now, steering); }

}  // namespace footwork::states
