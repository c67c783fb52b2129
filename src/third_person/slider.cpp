#include "third_person/slider.hpp"

#include <algorithm>

namespace footwork::third_person {

Vec3 Slider::slide(Vec3 from, Vec3 velocity, float seconds, Slide::Gait gait) {
    plan_.feet = from;
    plan_.velocity = velocity;
    plan_.seconds = seconds;
    plan_.gait = gait;
    const Vec3 to = physics_.slide(plan_, physics_.contacts_);
    float deepest = 0;
    for (const Slide::Contact& contact : contacts()) deepest = std::max(deepest, -contact.gap);
    if (deepest < 0.002F) return to;

    // Of two overlaps that are nearly parallel or face each other, Jolt passes over one.
    around_.gather(from, length(to - from) + 2 * plan_.radius);
    const bool deep = deepest > graze;
    if (deep && around_.depth_at(from) > graze) {
        buried_ = true;
        return from;
    }
    const std::optional<Vec3> clear = around_.pushed_out(to, plan_.radius);
    return clear && (!deep || around_.has_way(from, *clear)) ? *clear : from;
}

}  // namespace footwork::third_person
