#include "world.hpp"

#include <array>

namespace footwork::js {
namespace {

constexpr std::array<std::string_view, 5> shape_fills{"solid", "one_way", "ladder", "hazard",
                                                      "water"};
constexpr std::array<Layers, 5> fill_layers{layer::terrain, layer::terrain, layer::ladder,
                                            layer::hazard, layer::water};

}  // namespace

Layers layer_of_fill(std::string_view fill) {
    const auto found = std::ranges::find(shape_fills, fill);
    if (found != shape_fills.end()) return fill_layers[found - shape_fills.begin()];
    throw std::runtime_error{"unknown fill '" + std::string{fill} + "'; " +
                             suggest(fill, shape_fills)};
}

Failure OwnWorld::open(double columns, double rows, double pixels_per_tile) {
    return attempt([&] {
        const int width = whole_in_range(columns, 0, coordinate_limit, "columns");
        const int height = whole_in_range(rows, 0, coordinate_limit, "rows");
        in_range(pixels_per_tile, 1, 4096, "pixelsPerTile");
        space_ = {.pixels_per_tile = pixels_per_tile, .origin = {0, height * pixels_per_tile}};
        still_ = TileWorld{width, height};
    });
}

Shape OwnWorld::shape_of(const Surface& surface, const Box& bounds) const {
    constexpr double most_tiles = 100;
    const double tile = space_.pixels_per_tile;
    const double most = most_tiles * tile;
    const Material material{in_range(surface.friction, 0.001, 4, "friction"),
                            in_range(surface.conveyor_speed, -most, most, "conveyorSpeed") / tile,
                            in_range(surface.bounce_height, 0, most, "bounceHeight") / tile};
    return {bounds, {}, layer_of_fill(surface.fill), surface.fill == "one_way", material};
}

std::vector<Shape> OwnWorld::tile_shapes(const Surface& surface) const {
    const auto whole = [&](const std::string& fill) {
        Surface plain = surface;
        plain.fill = fill;
        return shape_of(plain, Box::of_cell(0, 0));
    };
    const auto slope = [&](Vec2 peak) {
        Shape shape = whole("solid");
        shape.points = {{0, 0}, {1, 0}, peak};
        return shape;
    };
    if (surface.fill == "empty") return {};
    if (surface.fill == "slope_up_right") return {slope({1, 1})};
    if (surface.fill == "slope_up_left") return {slope({0, 1})};
    if (surface.fill == "ladder_top") return {whole("ladder"), whole("one_way")};
    return {whole(surface.fill)};
}

Failure OwnWorld::set_tile(double column, double row, const Surface& surface) {
    return attempt([&] {
        TileGrid& tiles = still_.tiles();
        const int x = whole_in_range(column, 0, tiles.width() - 1, "column");
        const int y = tiles.height() - 1 - whole_in_range(row, 0, tiles.height() - 1, "row");
        std::vector<Shape> shapes = tile_shapes(surface);
        const bool is_empty = shapes.empty();
        TileKind& kind = tile_kinds_[{surface.fill, surface.friction, surface.conveyor_speed,
                                      surface.bounce_height}];
        if (kind == TileKind::empty && !is_empty) kind = tiles.define(std::move(shapes));
        if (kind == TileKind::empty && !is_empty)
            throw std::runtime_error{"a world has room for 65,000 different surfaces of tile"};
        tiles.set(x, y, kind);
    });
}

void OwnWorld::add_still(std::vector<Shape> pieces) {
    last_solid_ = static_cast<SolidId>(still_.shapes().size() + 1);
    piece_counts_[last_solid_] = static_cast<SolidId>(pieces.size());
    for (Shape& piece : pieces) still_.add(std::move(piece));
}

Failure OwnWorld::add_box(const Rect& rect, const Surface& surface) {
    return attempt([&] { add_still({shape_of(surface, box_of(space_, rect))}); });
}

Failure OwnWorld::add_polygon(const PointList& corners, const Surface& surface) {
    return attempt([&] {
        std::vector<Vec2> outline;
        for (const Point corner : emscripten::vecFromJSArray<Point>(corners))
            outline.push_back(place_of(space_, corner));
        in_range(static_cast<double>(outline.size()), 2, 1024, "the number of corners");
        std::vector<Shape> pieces;
        for (Shape& piece : convex_pieces(outline))
            pieces.emplace_back(shape_of(surface, piece.bounds)).points = std::move(piece.points);
        if (pieces.empty()) throw std::runtime_error{"the corners are all in one place"};
        add_still(std::move(pieces));
    });
}

Failure OwnWorld::add_platform(const Rect& rect, const Surface& surface) {
    return attempt([&] {
        platforms_.emplace(next_platform_, Platform{shape_of(surface, box_of(space_, rect))});
        last_solid_ = next_platform_++;
    });
}

Failure OwnWorld::move_platform(SolidId id, Point corner) {
    return attempt([&] {
        const auto found = platforms_.find(id);
        if (found == platforms_.end()) throw std::runtime_error{"the platform has been removed"};
        Platform& platform = found->second;
        Box& bounds = platform.shape.bounds;
        const Vec2 offset = place_of(space_, corner) - Vec2{bounds.left, bounds.top};
        bounds = bounds.moved(offset);
        if (platform.moved_at <= moves_at_last_step_) platform.motion = {};
        platform.motion += offset;
        // So far is a jump to another place, which carries nobody.
        if (abs(platform.motion.x) > motion_limit || abs(platform.motion.y) > motion_limit)
            platform.motion = {};
        platform.moved_at = ++moves_;
    });
}

void OwnWorld::remove(SolidId id) {
    platforms_.erase(id);
    const auto still = piece_counts_.extract(id);
    for (SolidId piece = 0; still && piece < still.mapped(); ++piece)
        still_.set_layers(id + piece, 0);
}

const World& OwnWorld::for_step(std::uint64_t& last_seen) {
    moves_seen_ = std::exchange(last_seen, moves_);
    moves_at_last_step_ = moves_;
    if (platforms_.empty()) return still_;
    return *this;
}

void OwnWorld::query(const Query& query, SolidSink report) const {
    still_.query(query, report);
    for (const auto& [id, platform] : platforms_) {
        const Shape& shape = platform.shape;
        if ((shape.layers & query.mask) == 0 || !shape.bounds.grown(1).overlaps(query.area))
            continue;
        Solid solid = shape.solid(id);
        if (platform.moved_at > moves_seen_) solid.motion = platform.motion;
        report(solid);
    }
}

EMSCRIPTEN_BINDINGS(world) {
    using namespace emscripten;
    value_object<Surface>("Surface")
        .field("fill", &Surface::fill)
        .field("friction", &Surface::friction)
        .field("conveyorSpeed", &Surface::conveyor_speed)
        .field("bounceHeight", &Surface::bounce_height);
    register_type<PointList>("Point[]");
    class_<OwnWorld>("World")
        .smart_ptr_constructor("SharedWorld", &std::make_shared<OwnWorld>)
        .function("open", &OwnWorld::open)
        .function("setTile", &OwnWorld::set_tile)
        .function("addBox", &OwnWorld::add_box)
        .function("addPolygon", &OwnWorld::add_polygon)
        .function("addPlatform", &OwnWorld::add_platform)
        .function("lastSolid", &OwnWorld::last_solid)
        .function("movePlatform", &OwnWorld::move_platform)
        .function("remove", &OwnWorld::remove);
}

}  // namespace footwork::js
