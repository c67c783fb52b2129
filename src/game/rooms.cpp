#include "game/rooms.hpp"

#include <algorithm>

namespace footwork::game {
namespace {

constexpr int far_off = coordinate_limit + 200;

/// Adds the parts of `strip` that no room cuts and that lie beside `room`.
void add_walls(const Level& level, const Box& room, Box strip, std::vector<Box>& walls) {
    std::vector<Box> cuts;
    for (const Room& other : level.rooms) {
        if (other.bounds.overlaps(strip)) cuts.push_back(other.bounds);
    }
    cuts.push_back({strip.left, strip.top, strip.right, strip.top});
    std::ranges::sort(cuts, {}, &Box::bottom);
    for (const Box& cut : cuts) {
        if (greater(strip.bottom, room.bottom) < lesser(cut.bottom, room.top))
            walls.push_back({strip.left, strip.bottom, strip.right, cut.bottom});
        strip.bottom = greater(strip.bottom, cut.top);
    }
}

}  // namespace

std::vector<Box> edge_walls(const Level& level) {
    if (level.rooms.empty()) {
        constexpr int thickness = 64;
        const Box& bounds = level.bounds;
        return {{bounds.left - thickness, -far_off, bounds.left, far_off},
                {bounds.right, -far_off, bounds.right + thickness, far_off}};
    }
    // Deep enough that a hero who is falling out is dead before it can pass under.
    constexpr int depth = 8;
    std::vector<Box> walls;
    for (const Room& room : level.rooms) {
        const Box& box = room.bounds;
        add_walls(level, box, {box.left - 1, box.bottom - depth, box.left, far_off}, walls);
        add_walls(level, box, {box.right, box.bottom - depth, box.right + 1, far_off}, walls);
    }
    return walls;
}

}  // namespace footwork::game
