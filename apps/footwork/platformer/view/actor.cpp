#include "platformer/view/actor.hpp"

#include <footwork/collision/solid.hpp>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;

void Actor::after_tick(const Sprites& sprites, const Bearing& bearing) {
    if (&sprites != sprites_) *this = {sprites, bearing};
    const bool teleported = length(bearing.feet - bearing_.feet) > motion_limit;
    previous_feet_ = teleported ? bearing.feet : bearing_.feet;
    if (bearing.entries != bearing_.entries) animator_.restart();
    bearing_ = bearing;
}

void Actor::react(const Event& event) {
    switch (event.kind) {
        case EventKind::jump: stretch_ = 0.3; break;
        case EventKind::bounce: stretch_ = 0.5; break;
        case EventKind::dash: stretch_ = -0.25; break;
        case EventKind::land: stretch_ = -std::min(event.amount.to_double() / 55, 0.4); break;
        case EventKind::hurt:
        case EventKind::death: flash_ = 1; break;
        default: break;
    }
}

void Actor::update(double seconds) {
    Pose pose = bearing_.pose;
    // A state of the user's own may have no clip in this sheet.
    if (sprites_->clips().find(pose.clip) == nullptr) pose = {name_id("idle")};
    animator_.play(sprites_->clips(), pose, seconds);
    stretch_ *= std::exp(-11 * seconds);
    flash_ = std::max(0.0, flash_ - 6 * seconds);
}

Point Actor::feet(double blend) const { return between(previous_feet_, bearing_.feet, blend); }

void Actor::draw(Canvas& canvas, double blend) const {
    sprites_->draw(canvas, animator_.image(),
                   {.feet = feet(blend),
                    .size = bearing_.size.y,
                    .stretch{bearing_.facing / (1 + 0.8 * stretch_), 1 + stretch_},
                    .tint = faded(white, bearing_.opacity),
                    .flash = flash_});
}

}  // namespace footwork::app
