#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "files/make/making.hpp"
#include "files/role_colours.hpp"

namespace footwork::files {
namespace {

using Holds = doc::Layer::Holds;

/// Which of a level's cells have a picture over them.
class Cover {
public:
    explicit Cover(const Making& making)
        : level_(*making.cast.level),
          steps_(making.allowed.steps),
          side_(1 / making.placement.tiles_per_pixel),
          width_(static_cast<int>(std::ceil(level_.area.size.x / side_))),
          covered_(static_cast<std::size_t>(width_ * std::ceil(level_.area.size.y / side_))) {
        const doc::Document& document = making.document;
        for (const LayerCast& cast : making.cast.layers) {
            const doc::Layer& layer = *cast.layer;
            if (!layer.visible || layer.parallax != Point{1, 1}) continue;
            // A backdrop that fills the level lies behind the ground without showing it.
            const double filled =
                static_cast<double>(layer.cells.size()) * layer.cell_size.x * layer.cell_size.y;
            if (cast.verdict.hint == Hint::scenery &&
                filled > 0.8 * level_.area.size.x * level_.area.size.y)
                continue;
            for (const ArtCell& cell : layer.cells) {
                const doc::Tile& tile = document.tiles[cell.tile];
                if (document.can_show(tile)) mark(picture_of(layer, cell, tile));
            }
            for (const Part& part : cast.parts) {
                if (part.object != nullptr && part.tile != nullptr &&
                    document.can_show(*part.tile) && cast.verdict.hint != Hint::scenery) {
                    mark(layer.area_of(*part.object));
                }
            }
        }
    }

    /// Looks just under the middle of the area's top edge.
    [[nodiscard]] bool shows(const doc::Rect& area) const {
        const auto index = index_of(area.at({0.5, 0}) + Point{0, std::min(area.size.y, side_) / 2});
        return index && covered_[*index];
    }

private:
    [[nodiscard]] std::optional<std::size_t> index_of(Point point) const {
        if (!level_.area.overlaps({point, {}})) return std::nullopt;
        const Point cell = (point - level_.area.corner) * (1 / side_);
        const auto index =
            static_cast<std::size_t>(std::floor(cell.y) * width_ + std::floor(cell.x));
        return std::min(index, covered_.size() - 1);
    }

    void mark(const doc::Rect& area) {
        // A sample of a huge picture is enough, and keeps the time in step with the file's size.
        const auto samples = [this](double length) {
            return static_cast<int>(std::clamp(std::ceil(length / side_), 1.0, 32.0));
        };
        const int columns = samples(area.size.x);
        const int rows = samples(area.size.y);
        steps_.spend(std::size_t{2} * (columns * rows - 1));
        for (int sample = 0; sample < columns * rows; ++sample) {
            const int row = sample / columns;
            const auto index =
                index_of(area.at({(sample % columns + 0.5) / columns, (row + 0.5) / rows}));
            if (index) covered_[*index] = true;
        }
    }

    const doc::Level& level_;
    Allowance& steps_;
    double side_;
    int width_;
    std::vector<bool> covered_;
};

/// Whether pictures lie over at least half of the ground's surface.
bool shows_ground(const LevelCast& cast, const Cover& cover) {
    double balance = 0;
    const auto weigh = [&](const doc::Rect& area) {
        balance += cover.shows(area) ? area.size.x : -area.size.x;
    };
    for (const LayerCast& layer : cast.layers) {
        const auto is_ground = [](const Part& part) {
            return part.verdict.role == Role::solid || part.verdict.role == Role::one_way;
        };
        if (std::ranges::none_of(layer.parts, is_ground)) continue;
        for (const ArtCell& cell : layer.layer->cells) {
            if (!is_ground(layer.part_of(cell))) continue;
            const ArtCell* above = layer.layer->cell_at(cell.column, cell.row - 1);
            if (above == nullptr || !is_ground(layer.part_of(*above)))
                weigh(layer.layer->area_of(cell));
        }
        for (const Part& part : layer.parts) {
            if (part.object != nullptr && is_ground(part))
                weigh(layer.layer->area_of(*part.object));
        }
    }
    return balance > 0;
}

class ArtMaker {
public:
    ArtMaker(const Making& making, const ThingIndex& things)
        : document_(making.document),
          level_(*making.cast.level),
          placement_(making.placement),
          things_(things),
          cover_(making) {
        art_.background = level_.background;
        art_.parallax_origin = placement_.point(level_.parallax_origin);
        art_.pixels_per_tile = 1 / placement_.tiles_per_pixel;
        art_.shows_terrain = shows_ground(making.cast, cover_);
    }

    LevelArt make(const LevelCast& cast) && {
        std::optional<std::size_t> first_in_front;
        for (const LayerCast& layer : cast.layers) {
            const bool is_played_on = std::ranges::any_of(
                layer.parts, [](const Part& part) { return part.verdict.role == Role::solid; });
            if (is_played_on && layer.layer->visible && !layer.layer->cells.empty()) {
                first_in_front.reset();
            } else if (!first_in_front && layer.verdict.hint == Hint::front) {
                first_in_front = art_.layers.size();
            }
            if (layer.layer->visible || layer.layer->holds == Holds::values) add_layer(layer);
        }
        art_.layers_behind = first_in_front.value_or(art_.layers.size());
        return std::move(art_);
    }

private:
    /// From the pixels of the layer that is being made to tiles.
    [[nodiscard]] Point drawn_size(Point pixels) const { return placement_.size(pixels * scale_); }
    [[nodiscard]] Point drawn_vector(Point pixels) const {
        return placement_.vector(pixels * scale_);
    }

    /// Index in the art's own tiles. The role colours a placeholder. If `cut` has a size, only
    /// that part of the image is shown.
    std::uint32_t tile(std::uint32_t source, Role role, const doc::Rect& cut = {}) {
        const TileKey key{
            source, role, {scale_, cut.corner.x, cut.corner.y, cut.size.x, cut.size.y}};
        if (const auto known = tiles_.find(key); known != tiles_.end()) return known->second;
        ArtTile made = document_.tiles[source].art;
        if (cut.size != Point{}) made = {made.image, cut.corner, cut.size, cut.size};
        made.size = drawn_size(made.size);
        made.offset = drawn_vector(made.offset);
        made.colour = colour_of(role);
        for (ArtTile::Frame& frame : made.frames) frame.tile = tile(frame.tile, role);
        if (made.image) {
            const auto [entry, is_new] = images_.try_emplace(*made.image, art_.images.size());
            if (is_new) art_.images.push_back(document_.images[*made.image]);
            made.image = entry->second;
        }
        art_.tiles.push_back(std::move(made));
        return tiles_[key] = static_cast<std::uint32_t>(art_.tiles.size() - 1);
    }

    void add_layer(const LayerCast& cast) {
        const doc::Layer& layer = *cast.layer;
        scale_ = layer.art_scale;
        ArtLayer made{.name = layer.marks.name,
                      .offset = placement_.point(layer.offset * scale_ + layer.art_shift),
                      .parallax = layer.parallax,
                      .tint = layer.tint,
                      .cell_size = drawn_size(layer.cell_size),
                      .repeat = drawn_size(layer.repeat),
                      .is_drawn_upward = level_.is_drawn_upward,
                      .is_drawn_leftward = level_.is_drawn_leftward};
        if (layer.is_clipped) {
            const Point corner = placement_.point(level_.area.at({0, 1})) - made.offset;
            const Point size = placement_.size(level_.area.size);
            made.clip = Rect{corner.x, corner.y, size.x, size.y};
        }
        add_cells(cast, made);
        add_objects(cast, made);
        if (!made.cells.empty() || !made.sprites.empty()) art_.layers.push_back(std::move(made));
    }

    /// The values of an IntGrid layer that play a part but that no tiles dress.
    [[nodiscard]] std::vector<bool> bare_values(const LayerCast& cast) const {
        std::vector<std::size_t> dressed(cast.parts.size());
        for (const ArtCell& cell : cast.layer->cells) {
            if (cover_.shows(cast.layer->area_of(cell))) ++dressed[cast.part_of_tile.at(cell.tile)];
        }
        std::vector<bool> bare;
        bare.reserve(cast.parts.size());
        for (const Part& part : cast.parts) {
            bare.push_back(art_.shows_terrain && is_terrain(part) &&
                           dressed[bare.size()] * 8 < part.count);
        }
        return bare;
    }

    void add_cells(const LayerCast& cast, ArtLayer& made) {
        const doc::Layer& layer = *cast.layer;
        const std::vector<bool> wanted = layer.holds == Holds::values
                                             ? bare_values(cast)
                                             : std::vector<bool>(cast.parts.size(), true);
        for (std::size_t index = 0; index < layer.cells.size(); ++index) {
            const ArtCell& cell = layer.cells[index];
            const std::size_t number = cast.part_of_tile.at(cell.tile);
            const Part& part = cast.parts[number];
            if (!wanted[number]) continue;
            if (const auto thing = things_.find({&layer, index}); thing != things_.end()) {
                const doc::Rect picture = picture_of(layer, cell, *part.tile);
                add_sprite(
                    made,
                    {cell.tile, doc::Rect{picture.corner - layer.offset, picture.size}.corners(),
                     cell.flips, cell.alpha, thing->second},
                    part.verdict.role);
                continue;
            }
            made.cells.push_back({cell.column, -1 - cell.row, tile(cell.tile, part.verdict.role),
                                  cell.flips, cell.alpha});
            const ArtTile& art = art_.tiles[made.cells.back().tile];
            const double excess =
                std::max(art.size.x, art.size.y) - std::min(made.cell_size.x, made.cell_size.y);
            made.overhang = std::max(made.overhang, std::max(excess, 0.0) + std::abs(art.offset.x) +
                                                        std::abs(art.offset.y));
        }
    }

    void add_objects(const LayerCast& cast, ArtLayer& made) {
        const doc::Layer& layer = *cast.layer;
        std::vector<std::size_t> order(layer.objects.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t index) { return layer.objects[index].depth; });
        for (const std::size_t index : order) {
            const doc::Object& object = layer.objects[index];
            if (!object.tile || object.alpha == 0) continue;
            const auto thing = things_.find({&layer, index});
            ArtSprite sprite{*object.tile, object.pictures[0], object.flips, object.alpha};
            if (thing != things_.end()) sprite.thing = thing->second;
            const Role role = cast.parts.empty() ? Role::none : cast.parts[index].verdict.role;
            if (object.pieces.empty()) add_sprite(made, sprite, role);
            for (const doc::Piece& piece : object.pieces) {
                sprite.corners = piece.area.corners();
                add_sprite(made, sprite, role, piece.source);
            }
        }
    }

    /// `sprite` is still in the document's terms.
    void add_sprite(ArtLayer& made, ArtSprite sprite, Role role, const doc::Rect& cut = {}) {
        // The hero stands in for its marker, and the renderer draws things better than a
        // placeholder would. A placeholder for a backdrop would only hide the level.
        const bool needs_its_picture = sprite.thing || role == Role::none;
        if (role == Role::spawn ||
            (needs_its_picture && !document_.can_show(document_.tiles[sprite.tile])))
            return;
        sprite.tile = tile(sprite.tile, role, cut);
        for (Point& corner : sprite.corners) corner = drawn_vector(corner);
        made.sprites.push_back(sprite);
    }

    using TileKey = std::tuple<std::uint32_t, Role, std::array<double, 5>>;

    const doc::Document& document_;
    const doc::Level& level_;
    Placement placement_;
    double scale_ = 1;
    const ThingIndex& things_;
    Cover cover_;
    LevelArt art_;
    std::map<TileKey, std::uint32_t> tiles_;
    std::map<std::uint32_t, std::uint32_t> images_;
};

}  // namespace

LevelArt make_art(const Making& making, const ThingIndex& things) {
    return ArtMaker{making, things}.make(making.cast);
}

}  // namespace footwork::files
