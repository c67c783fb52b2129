#include "files/make/terrain_builder.hpp"

#include <algorithm>
#include <tuple>

#include <footwork/collision/probe.hpp>

#include "files/limits.hpp"
#include "files/refusal.hpp"

namespace footwork::files {
namespace {

constexpr Fixed ladder_top_depth = 0.125;

bool are_alike(const Shape& a, const Shape& b) {
    return a.layers == b.layers && a.one_way == b.one_way && a.material == b.material;
}

bool is_whole_block(const Shape& shape) {
    return shape.layers == layer::terrain && !shape.one_way && shape.points.empty() &&
           shape.bounds == Box::of_cell(0, 0);
}

bool is_whole(Fixed value) { return value.floor() == value.ceil(); }

}  // namespace

std::size_t TerrainBuilder::define(std::vector<Shape> shapes) {
    Hasher hasher;
    for (const Shape& shape : shapes) {
        hasher.add(shape.bounds)
            .add_all(shape.points)
            .add(shape.layers)
            .add(shape.one_way)
            .add(shape.material);
    }
    const auto [entry, is_new] = set_by_hash_.try_emplace(hasher.value(), sets_.size());
    if (is_new) sets_.push_back(std::move(shapes));
    return entry->second;
}

TileKind TerrainBuilder::kind_of(std::vector<Shape> shapes) {
    TileGrid& grid = world_.tiles();
    for (const TileKind plain : {TileKind::empty, TileKind::solid, TileKind::one_way}) {
        if (std::ranges::equal(grid.shapes(plain), shapes)) return plain;
    }
    const TileKind kind = grid.define(std::move(shapes));
    if (kind == TileKind::empty) refuse("goes past the limit of 65535 different cells");
    return kind;
}

void TerrainBuilder::stamp(int x, int y, std::size_t set) {
    TileGrid& grid = world_.tiles();
    const TileKind old = grid.at(x, y);
    allowed_.steps.spend(1 + sets_[set].size());
    const auto [entry, is_new] = unions_.try_emplace({old, set}, old);
    if (is_new) {
        std::vector<Shape> shapes{grid.shapes(old).begin(), grid.shapes(old).end()};
        for (const Shape& shape : sets_[set]) {
            for (const Shape& other : shapes) allowed_.steps.spend(16 + other.points.size());
            // Where two layers agree on a shape, the one that says what it is made of stays.
            const auto twin = std::ranges::find_if(shapes, [&](Shape other) {
                other.material = other.material == Material{} || shape.material == Material{}
                                     ? shape.material
                                     : other.material;
                return other == shape;
            });
            if (twin == shapes.end()) {
                shapes.push_back(shape);
            } else if (shape.material != Material{}) {
                *twin = shape;
            }
        }
        if (!std::ranges::equal(shapes, grid.shapes(old)))
            entry->second = kind_of(std::move(shapes));
    }
    grid.set(x, y, entry->second);
}

void TerrainBuilder::add_tile_shape(Shape shape) {
    const auto [left, bottom, right, top] = shape.bounds;
    const TileGrid& grid = world_.tiles();
    if (!shape.points.empty()) return add_free_shape(std::move(shape));
    if (std::ranges::all_of(std::array{left, bottom, right, top}, is_whole) && left >= 0 &&
        bottom >= 0 && right <= grid.width() && top <= grid.height() && bottom < top) {
        const int lowest = shape.one_way ? top.floor() - 1 : bottom.floor();
        shape.bounds = Box::of_cell(0, 0);
        const std::size_t set = define({shape});
        for (int y = lowest; y < top.floor(); ++y) {
            for (int x = left.floor(); x < right.floor(); ++x) stamp(x, y, set);
        }
        return;
    }
    Shape* last = boxes_.empty() ? nullptr : &boxes_.back();
    if (last != nullptr && are_alike(*last, shape) &&
        last->bounds == Box{last->bounds.left, bottom, left, top}) {
        last->bounds.right = right;
    } else {
        check_limit(boxes_.size() * 4, limits::free_corners, "corners of shapes off the grid");
        boxes_.push_back(std::move(shape));
    }
}

void TerrainBuilder::add_free_shape(Shape shape) {
    allowed_.free_corners.spend(std::max<std::size_t>(4, shape.points.size()));
    allowed_.cover(shape.bounds);
    // It is also looked at from each shape that it lies on.
    allowed_.steps.spend(piles_[{shape.bounds.left.floor(), shape.bounds.bottom.floor()}]++);
    world_.add(std::move(shape));
}

void TerrainBuilder::flush_boxes() {
    std::ranges::stable_sort(boxes_, {}, [](const Shape& box) {
        return std::tuple{box.layers, box.bounds.left, box.bounds.right, box.bounds.bottom};
    });
    for (std::size_t first = 0, next = 0; first < boxes_.size(); first = next) {
        Shape& column = boxes_[first];
        Box& bounds = column.bounds;
        for (next = first + 1;
             next < boxes_.size() && !column.one_way && are_alike(column, boxes_[next]); ++next) {
            const Box& above = boxes_[next].bounds;
            if (above != Box{bounds.left, bounds.top, bounds.right, above.top}) break;
            bounds.top = above.top;
        }
        add_free_shape(column);
    }
    boxes_.clear();
}

void TerrainBuilder::cap_ladder(const Box& ladder) {
    const Vec2 middle{ladder.feet().x, ladder.top};
    const Box across_the_top = Box::around(middle, middle).grown(ladder_top_depth / 2);
    const Box just_above = across_the_top.moved({0, ladder_top_depth / 2});
    if (Probe{world_, layer::ladder}.overlap(just_above) || Probe{world_}.overlap(across_the_top))
        return;
    Shape cap{.bounds = {ladder.left, ladder.top - ladder_top_depth, ladder.right, ladder.top},
              .one_way = true};
    const int x = ladder.left.floor();
    const int y = ladder.top.ceil() - 1;
    const TileGrid& grid = world_.tiles();
    if (ladder != Box::of_cell(x, y) || grid.at(x, y) == TileKind::empty)
        return add_free_shape(cap);
    cap.bounds = cap.bounds.moved({-x, -y});
    stamp(x, y, define({cap}));
}

std::vector<Box> TerrainBuilder::find_ladders() const {
    std::vector<Box> ladders;
    const TileGrid& grid = world_.tiles();
    if ((grid.defined_layers() & layer::ladder) != 0) {
        grid.for_each_cell({0, 0, grid.width(), grid.height()}, [&](int x, int y, TileKind kind) {
            if (grid.at(x, y + 1) == kind) return;
            for (const Shape& shape : grid.shapes(kind)) {
                if (shape.layers == layer::ladder) ladders.push_back(shape.bounds.moved({x, y}));
            }
        });
    }
    for (const Shape& shape : world_.shapes()) {
        if (shape.layers == layer::ladder) ladders.push_back(shape.bounds);
    }
    return ladders;
}

void TerrainBuilder::open_cell(int x, int y, bool keeps_top) {
    TileGrid& grid = world_.tiles();
    std::vector<Shape> shapes;
    for (Shape shape : grid.shapes(grid.at(x, y))) {
        if (is_whole_block(shape) && !keeps_top) continue;
        if (is_whole_block(shape)) {
            shape.one_way = true;
            shape.bounds.bottom = shape.bounds.top - ladder_top_depth;
        }
        shapes.push_back(std::move(shape));
    }
    grid.set(x, y, TileKind::empty);
    stamp(x, y, define(std::move(shapes)));
}

// Authors lay a ladder over a floor and expect to climb through, as in arcade games.
void TerrainBuilder::cut_hatches(const Box& ladder) {
    const TileGrid& grid = world_.tiles();
    const auto is_block = [&](int x, int y) {
        return std::ranges::any_of(grid.shapes(grid.at(x, y)), is_whole_block);
    };
    const auto has_ladder = [&](int x, int y) {
        allowed_.steps.spend(1);
        return Probe{world_, layer::ladder}.overlap(Box::of_cell(x, y).grown(-0.45)).has_value();
    };
    const Box middles = ladder.grown(-0.45);
    if (middles.width() < 0 || middles.height() < 0) return;
    grid.for_each_cell(middles, [&](int x, int top, TileKind /*kind*/) {
        allowed_.steps.spend(1);
        if (!is_block(x, top) || is_block(x, top + 1)) return;
        int under = top;
        while (is_block(x, under) && has_ladder(x, under)) --under;
        if (under == top || is_block(x, under) || !has_ladder(x, under)) return;
        for (int y = top; y > under; --y) open_cell(x, y, y == top);
    });
}

void TerrainBuilder::finish() {
    flush_boxes();
    for (const Box& ladder : find_ladders()) cut_hatches(ladder);
    for (const Box& ladder : find_ladders()) cap_ladder(ladder);
}

}  // namespace footwork::files
