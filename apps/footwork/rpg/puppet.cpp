#include "rpg/puppet.hpp"

#include <algorithm>

namespace footwork::app::rpg {

Affine standing(Vec3 feet, float degrees) {
    const Vec3 back = -third_person::direction_of(degrees);
    return {cross(upward(1), back), upward(1), back, feet};
}

void Puppet::note(const third_person::BodyState& body, const Health& health, double tick_seconds,
                  bool cut) {
    before_ = cut ? body : after_;
    after_ = body;
    if (health.points < health_ && !cut) flash_ = 1;
    health_ = health.points;

    // Whatever rise or drop no slope explains is a step.
    const auto seconds = static_cast<float>(tick_seconds);
    const float slope = length(horizontal(body.achieved));
    const float jolt = body.achieved.y - std::clamp(body.achieved.y, -slope, slope);
    const bool stepped = before_.grounded() && after_.grounded();
    sunk_before_ = cut ? 0 : sunk_after_;
    sunk_after_ = (sunk_before_ + (stepped ? jolt * seconds : 0)) * std::exp(-14 * seconds);
}

void Puppet::update(const Pose& pose, const Frame& frame) {
    const auto blend = static_cast<float>(frame.blend);
    feet_ =
        lerp(before_.position - upward(sunk_before_), after_.position - upward(sunk_after_), blend);
    yaw_ = before_.yaw + third_person::wrap_degrees(after_.yaw - before_.yaw) * blend;
    flash_ = std::max(0.0F, flash_ - 4 * static_cast<float>(frame.seconds));
    animator_.play(pose, frame.seconds);
}

void Puppet::draw(Shot& shot, float opacity, float scale) {
    if (opacity <= 0) return;
    mesh_.pose(world_transforms(character_->model, animator_.posture(), animator_.root()));
    const Affine size = Placement{.scale = {scale, scale, scale}}.affine();
    shot.drawings.push_back(
        {&mesh_, standing(feet_, yaw_) * size, Vec3{0.9F, 0.45F, 0.35F} * flash_, opacity});
}

}  // namespace footwork::app::rpg
