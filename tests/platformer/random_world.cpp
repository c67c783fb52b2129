#include "platformer/random_world.hpp"

#include "support/rig.hpp"

namespace footwork::test {
namespace {

Shape random_tile(Random& random) {
    switch (random.between(0, 11)) {
        case 0: return polygon({{0, 0}, {1, 0}, {1, 1}});
        case 1: return polygon({{0, 0}, {1, 0}, {0, 1}});
        case 2: return polygon({{0, 0}, {1, 0}, {1, 0.5}});
        case 3: return polygon({{0, 1}, {1, 1}, {0, 0}});
        case 4: return one_way(block(0, 0, 1, 1));
        case 5: return block(0, 0.5, 1, 1);
        case 6:
            return {.bounds = Box::of_cell(0, 0),
                    .layers = random.one_in(2) ? layer::ladder : layer::water};
        case 7:
            return {.bounds = Box::of_cell(0, 0),
                    .material = {.friction = 0.1, .conveyor_speed = random.between(-3, 3)}};
        default: return block(0, 0, 1, 1);
    }
}

Shape random_shape(Random& random) {
    const Vec2 centre{random.fixed(1, RoomPlan::width - 1), random.fixed(0, RoomPlan::height - 4)};
    const auto nearby = [&] { return centre + Vec2{random.fixed(-3, 3), random.fixed(-2, 2)}; };
    switch (random.between(0, 5)) {
        case 0: return {.bounds = Box::around(nearby(), nearby())};
        case 1: return polygon({nearby(), nearby()});
        case 2: return one_way(polygon({nearby(), nearby()}));
        case 3:
            return {.bounds = Box::standing_at(centre, {1, 0.25}),
                    .material = {.bounce_height = random.between(0, 3)}};
        default: return polygon({nearby(), nearby(), nearby()});
    }
}

Shape laid_out(const Shape& shape, const Layout& layout) {
    Shape result = shape;
    const Box& bounds = shape.bounds;
    result.bounds =
        Box::around(layout.point(bounds.corner()), layout.point({bounds.right, bounds.top}));
    if (!layout.mirrored) return result;
    for (Vec2& point : result.points) point.x = bounds.width() - point.x;
    result.material.conveyor_speed = -shape.material.conveyor_speed;
    return result;
}

template <class Item>
void shuffle(std::vector<Item>& items, std::uint32_t seed) {
    Random random{seed};
    for (int last = static_cast<int>(items.size()) - 1; seed != 0 && last > 0; --last) {
        std::swap(items[last], items[random.between(0, last)]);
    }
}

/// Whether the line through `a` and `b` has the solid on one side and the box on the other.
bool separates(Vec2 a, Vec2 b, const Solid& solid, const Box& box) {
    const auto side = [&](Vec2 point) {
        return std::int64_t{(b.x - a.x).raw()} * (point.y - a.y).raw() -
               std::int64_t{(b.y - a.y).raw()} * (point.x - a.x).raw();
    };
    const Box local = box.moved(-solid.bounds.corner());
    const auto [box_low, box_high] =
        std::minmax({side(local.corner()), side({local.right, local.bottom}),
                     side({local.right, local.top}), side({local.left, local.top})});
    std::int64_t low = 0;
    std::int64_t high = 0;
    for (const Vec2 point : solid.points) {
        low = std::min(low, side(point));
        high = std::max(high, side(point));
    }
    return box_high <= low || box_low >= high;
}

}  // namespace

RoomPlan RoomPlan::random(Random& random, TickRate rate) {
    RoomPlan plan;
    // Walls of no thickness at all, and a floor of little.
    plan.shapes = {block(0, -0.05, width, 0), polygon({{0, -1}, {0, height}}),
                   polygon({{width, -1}, {width - 2, height}}),
                   polygon({{-1, height}, {width, height - 2}})};
    for (int y = 0; y < height - 4; ++y) {
        for (int x = 0; x < width; ++x) {
            if (!random.one_in(12)) continue;
            const Shape shape = random_tile(random);
            for (int run = random.between(1, 4); run > 0 && x < width; --run)
                plan.tiles.push_back({x++, y, shape});
        }
    }
    for (int count = random.between(0, 12); count > 0; --count)
        plan.shapes.push_back(random_shape(random));
    for (int count = random.between(-2, 4); count > 0; --count) {
        const Fixed fastest = random.one_in(4) ? 30 : 5;
        const Vec2 velocity{random.fixed(-fastest, fastest) * random.between(0, 1),
                            random.fixed(-fastest, fastest)};
        plan.shuttles.push_back({random_shape(random), rate.per_tick(velocity),
                                 rate.ticks(Fixed{6} / fastest), random.between(0, 20)});
    }
    return plan;
}

Input Layout::input(Input plain) const {
    if (!mirrored) return plain;
    const Buttons held = plain.buttons;
    plain.buttons.set(Button::left, held.has(Button::right));
    plain.buttons.set(Button::right, held.has(Button::left));
    plain.stick_x = static_cast<std::int8_t>(-plain.stick_x);
    return plain;
}

Room::Room(const RoomPlan& plan, const std::optional<Layout>& layout)
    : fixed_(layout ? 0 : RoomPlan::width, layout ? 0 : RoomPlan::height),
      shuttles_(plan.shuttles),
      motions_(shuttles_.size()) {
    std::vector<Shape> shapes = plan.shapes;
    for (const auto& [x, y, shape] : plan.tiles) {
        TileGrid& grid = fixed_.tiles();
        if (layout) {
            shapes.push_back(shape);
            shapes.back().bounds = shape.bounds.moved({x, y});
        } else if (shape == block(0, 0, 1, 1)) {
            grid.set(x, y, TileKind::solid);
        } else {
            grid.set(
                x, y,
                shape == one_way(block(0, 0, 1, 1)) ? TileKind::one_way : grid.define({shape}));
        }
    }
    const Layout chosen = layout.value_or(Layout{});
    shuffle(shapes, chosen.shuffle_seed);
    shuffle(shuttles_, chosen.shuffle_seed);
    for (const Shape& shape : shapes) fixed_.add(laid_out(shape, chosen));
    for (Shuttle& shuttle : shuttles_) {
        shuttle.shape = laid_out(shuttle.shape, chosen);
        shuttle.motion = chosen.vector(shuttle.motion);
    }
}

void Room::advance() {
    for (std::size_t index = 0; index < shuttles_.size(); ++index) {
        Shuttle& shuttle = shuttles_[index];
        const int leg = shuttle.ticks_each_way + shuttle.pause_ticks;
        const Vec2 heading = tick_ / leg % 2 == 0 ? shuttle.motion : -shuttle.motion;
        motions_[index] = tick_ % leg < shuttle.ticks_each_way ? heading : Vec2{};
        shuttle.shape.bounds = shuttle.shape.bounds.moved(motions_[index]);
    }
    ++tick_;
}

void Room::query(const Query& query, SolidSink report) const {
    constexpr SolidId first_shuttle = 100000;
    fixed_.query(query, report);
    for (std::size_t index = 0; index < shuttles_.size(); ++index) {
        if (!shuttles_[index].shape.bounds.touches(query.area)) continue;
        Solid solid = shuttles_[index].shape.solid(first_shuttle + static_cast<SolidId>(index));
        solid.motion = motions_[index];
        report(solid);
    }
}

bool is_inside_a_solid(const World& world, const Box& box) {
    bool inside = false;
    world.query({box, layer::terrain}, [&](const Solid& solid) {
        if (solid.one_way || !solid.bounds.overlaps(box)) return;
        for (std::size_t index = 0; index < solid.points.size(); ++index) {
            if (separates(solid.points[index], solid.points[(index + 1) % solid.points.size()],
                          solid, box))
                return;
        }
        inside = true;
    });
    return inside;
}

}  // namespace footwork::test
