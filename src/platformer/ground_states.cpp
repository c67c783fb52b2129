#include <footwork/platformer/states.hpp>

namespace footwork::states {
namespace {

Pose stride(NameId clip, const HeroContext& now, const Steering& steering) {
    return {clip,
            abs(now.velocity().x).to_double() / greater(steering.speed, still_speed).to_double()};
}

}  // namespace

void Idle::fixed_update(HeroContext& now) const { now.steer(steering, 0); }

void Run::fixed_update(HeroContext& now) const { now.steer(steering); }

Pose Run::update(const HeroContext& now) const { return stride(name_id("run"), now, steering); }

void Kneel::fixed_update(HeroContext& now) const {
    now.crouch();
    now.steer(steering, 0);
}

void Crawl::fixed_update(HeroContext& now) const {
    now.crouch();
    now.steer(steering);
}

Pose Crawl::update(const HeroContext& now) const { return stride(name_id("crawl"), now, steering); }

}  // namespace footwork::states
