#pragma once

#include <map>
#include <utility>

#include "platformer/view/scene.hpp"
#include "platformer/view/terrain_patch.hpp"

namespace footwork::app {

/// Draws terrain that has no art of its own, a patch at a time as it comes into view.
class DressedTerrain {
public:
    /// Call before drawing each frame.
    void prepare(const Level& level, const Rect& view);

    /// Plants and spikes, which go behind everything else, as ladders do.
    void draw_plants(const Scene& scene) const;
    void draw_ladders(const Scene& scene) const;
    void draw_ground(const Scene& scene) const;
    /// Water and lava, which go in front of the characters.
    void draw_liquid(const Scene& scene) const;

private:
    std::map<std::pair<int, int>, TerrainPatch> patches_;
    std::vector<const TerrainPatch*> visible_;
};

}  // namespace footwork::app
