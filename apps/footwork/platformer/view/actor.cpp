#include "platformer/view/actor.hpp"

#include <numbers>

#include <footwork/collision/solid.hpp>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

/// The commoner clip that is most like one which few sheets have.
Pose stand_in_for(Pose pose) {
    for (const auto& [rare, common] : {std::pair{"wall_climb", "climb"},
                                       {"pound", "air"},
                                       {"glide", "air"},
                                       {"grapple", "hang"},
                                       {"attack_up", "attack"},
                                       {"attack_down", "attack"}}) {
        if (pose.clip == name_id(rare)) pose.clip = name_id(common);
    }
    return pose;
}

}  // namespace

void Actor::after_tick(const Sprites& sprites, const Bearing& bearing) {
    if (&sprites != sprites_) *this = {sprites, bearing};
    const bool teleported =
        length(bearing.feet - bearing_.feet) > motion_limit || bearing.gravity != bearing_.gravity;
    previous_feet_ = teleported ? bearing.feet : bearing_.feet;
    if (bearing.entries != bearing_.entries) animator_.restart();
    bearing_ = bearing;
}

void Actor::react(const Event& event) {
    switch (event.kind) {
        case EventKind::jump: stretch_ = 0.3; break;
        case EventKind::bounce: stretch_ = 0.5; break;
        case EventKind::dash:
        case EventKind::shoot:
        case EventKind::lift: stretch_ = -0.25; break;
        case EventKind::land: stretch_ = -std::min(event.amount.to_double() / 55, 0.4); break;
        case EventKind::hurt:
        case EventKind::death: flash_ = 1; break;
        default: break;
    }
}

void Actor::update(double seconds) {
    Pose pose = bearing_.pose;
    // A state of the user's own may have no clip in this sheet.
    if (sprites_->clips().find(pose.clip) == nullptr) pose = stand_in_for(pose);
    if (sprites_->clips().find(pose.clip) == nullptr) pose = {name_id("idle")};
    animator_.play(sprites_->clips(), pose, seconds);
    stretch_ *= std::exp(-11 * seconds);
    flash_ = std::max(0.0, flash_ - 6 * seconds);
}

Point Actor::feet(double blend) const { return between(previous_feet_, bearing_.feet, blend); }

Point Actor::middle(double blend) const {
    return feet(blend) + to_point(to_world(Vec2{0, 1}, bearing_.gravity)) * (bearing_.size.y / 2);
}

Placing Actor::placing(double blend, Point size) const {
    // Each gravity is a turn, and two of them a mirror image as well.
    constexpr std::array<double, 4> half_turns{0, 1, -0.5, 0.5};
    constexpr std::array<double, 4> mirrors{1, -1, -1, 1};
    const auto way = static_cast<std::size_t>(bearing_.gravity);
    return {.feet = feet(blend),
            .stretch{size.x * bearing_.facing * mirrors[way], size.y},
            .radians = half_turns[way] * std::numbers::pi};
}

void Actor::draw(Canvas& canvas, double blend) const {
    Placing shown = placing(blend, {1 / (1 + 0.8 * stretch_), 1 + stretch_});
    shown.size = bearing_.size.y;
    shown.tint = faded(white, bearing_.opacity);
    shown.flash = flash_;
    sprites_->draw(canvas, animator_.image(), shown);
}

}  // namespace footwork::app
