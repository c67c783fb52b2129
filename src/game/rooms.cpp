#include "game/rooms.hpp"

#include <algorithm>

namespace footwork::game {
namespace {

constexpr int far_off = coordinate_limit + 200;

Box transposed(const Box& box) { return {box.bottom, box.left, box.top, box.right}; }

}  // namespace

std::vector<Box> outer_parts(const Level& level, const Box& room, Side side, Box strip) {
    const bool is_upright = side == Side::left || side == Side::right;
    const auto upright = [is_upright](const Box& box) {
        return is_upright ? box : transposed(box);
    };
    std::vector<Box> cuts;
    for (const Room& other : level.rooms) {
        if (other.bounds.overlaps(strip)) cuts.push_back(upright(other.bounds));
    }
    strip = upright(strip);
    const Box beside = upright(room);
    cuts.push_back({strip.left, strip.top, strip.right, strip.top});
    std::ranges::sort(cuts, {}, &Box::bottom);
    std::vector<Box> parts;
    for (const Box& cut : cuts) {
        if (greater(strip.bottom, beside.bottom) < lesser(cut.bottom, beside.top))
            parts.push_back(upright({strip.left, strip.bottom, strip.right, cut.bottom}));
        strip.bottom = greater(strip.bottom, cut.top);
    }
    return parts;
}

std::vector<Box> edge_walls(const Level& level) {
    const bool is_alone = level.rooms.empty();
    const int thickness = is_alone ? 64 : 1;
    std::vector<Box> walls;
    for (std::size_t room = 0; room < std::max<std::size_t>(level.rooms.size(), 1); ++room) {
        const Box& box = level.bounds_of(room);
        const Edges& edges = level.edges_of(room);
        const auto add = [&](Edge edge, Side side, const Box& strip) {
            if (edge != Edge::wall) return;
            for (const Box& part : outer_parts(level, box, side, strip)) walls.push_back(part);
        };
        // Deep enough that a hero who is falling out is dead before it can pass under.
        const int depth = edges.bottom == Edge::open ? 8 + Edges::longest_fall : 8;
        const Fixed foot = is_alone ? Fixed{-far_off} : box.bottom - depth;
        add(edges.left, Side::left, {box.left - thickness, foot, box.left, far_off});
        add(edges.right, Side::right, {box.right, foot, box.right + thickness, far_off});
        add(edges.bottom, Side::down, {box.left, box.bottom - thickness, box.right, box.bottom});
        add(edges.top, Side::up, {box.left, box.top, box.right, box.top + thickness});
    }
    return walls;
}

}  // namespace footwork::game
