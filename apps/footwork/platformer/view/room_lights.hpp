#pragma once

#include <map>

#include <footwork/game/game.hpp>

#include "platformer/view/scene.hpp"

namespace footwork::app {

/// Keeps the eye on the hero's room: the others are dim, and what lies between them is dark.
class RoomLights {
public:
    void update(const Game& game, double seconds);
    /// Makes the next `update` go straight to rest.
    void snap() { lights_.clear(); }
    void draw(const Scene& scene, const Game& game, Colour dark, bool all_lit) const;

private:
    /// From 0 to 1, for the hero's room and those that are still fading.
    std::map<std::size_t, double> lights_;
};

}  // namespace footwork::app
