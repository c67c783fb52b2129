#include <footwork/files/level_art.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "files/tint.hpp"

namespace footwork::files {
namespace {

/// A tiny image repeated across a wide view would otherwise take all the memory there is.
constexpr int most_repeats = 256;

struct Span {
    double low;
    double high;
};

Span span_of(const Corners& corners, double Point::* axis) {
    const auto [low, high] = std::ranges::minmax(corners, {}, axis);
    return {low.*axis, high.*axis};
}

const ArtTile& frame_at(const LevelArt& art, std::uint32_t index, double seconds) {
    const ArtTile& tile = art.tiles[index];
    double length = 0;
    for (const ArtTile::Frame& frame : tile.frames) length += frame.milliseconds;
    if (length <= 0) return tile;
    double time = std::fmod(seconds * 1000, length);
    for (const ArtTile::Frame& frame : tile.frames) {
        time -= frame.milliseconds;
        if (time < 0) return art.tiles[frame.tile];
    }
    return tile;
}

Corners source_of(const ArtTile& tile, Flips flips) {
    Corners source{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    for (Point& corner : source) {
        // From the screen back to the image, so the flips are undone in reverse order.
        if (flips.x) corner.x = 1 - corner.x;
        if (flips.y) corner.y = 1 - corner.y;
        if (flips.diagonal) std::swap(corner.x, corner.y);
        corner = tile.source_corner +
                 Point{corner.x * tile.source_size.x, corner.y * tile.source_size.y};
    }
    return source;
}

bool is_seen(const ArtLayer& layer, const ArtView& view) {
    if (!layer.room) return true;
    const Rect& room = *layer.room;
    const bool stays_put = layer.parallax == Point{1, 1} && (layer.repeat == Point{} || layer.clip);
    const Point reach = stays_put ? view.size * 0.5 : Point{};
    return std::abs(view.centre.x - room.x - room.width / 2) <= room.width / 2 + reach.x &&
           std::abs(view.centre.y - room.y - room.height / 2) <= room.height / 2 + reach.y;
}

/// Cuts an upright quad down to what lies in `area`.
void cut_to(ArtQuad& quad, const Rect& area) {
    const ArtQuad whole = quad;
    const Point size = whole.corners[2] - whole.corners[0];
    if (size.x == 0 || size.y == 0) return;
    for (std::size_t index = 0; index < quad.corners.size(); ++index) {
        Point& corner = quad.corners[index];
        corner = {std::clamp(corner.x, area.x, area.x + area.width),
                  std::clamp(corner.y, area.y, area.y + area.height)};
        const Point from = corner - whole.corners[0];
        quad.source[index] = whole.source[0] +
                             (whole.source[1] - whole.source[0]) * (from.x / size.x) +
                             (whole.source[3] - whole.source[0]) * (from.y / size.y);
    }
}

/// One layer as a view sees it.
struct Painter {
    const LevelArt& art;
    const ArtLayer& layer;
    double seconds;
    /// Where the layer's origin is drawn.
    Point origin;
    /// The view, relative to that.
    Span across;
    Span up;
    std::vector<ArtQuad>& quads;

    void add(const ArtSprite& sprite, Point shift) const {
        const ArtTile& tile = frame_at(art, sprite.tile, seconds);
        const Colour tint = tinted(layer.tint, plain_tint(sprite.alpha));
        ArtQuad quad{sprite.corners,
                     tile.image,
                     source_of(tile, sprite.flips),
                     tint,
                     tinted(tile.colour, tint),
                     sprite.thing};
        for (Point& corner : quad.corners) corner = corner + origin + shift;
        if (const auto& clip = layer.clip) {
            cut_to(quad, {origin.x + clip->x, origin.y + clip->y, clip->width, clip->height});
            if (quad.corners[0].x == quad.corners[2].x || quad.corners[0].y == quad.corners[2].y)
                return;
        }
        if (quad.image && art.images[*quad.image].missing) quad.image.reset();
        if (quad.image || quad.fill.alpha > 0) quads.push_back(quad);
    }

    void add(const ArtCell& cell) const {
        const ArtTile& tile = art.tiles[cell.tile];
        const auto [width, height] =
            cell.flips.diagonal ? Point{tile.size.y, tile.size.x} : tile.size;
        const Corners corners{{{0, 0}, {width, 0}, {width, height}, {0, height}}};
        add({cell.tile, corners, cell.flips, cell.alpha},
            Point{cell.column * layer.cell_size.x, cell.row * layer.cell_size.y} + tile.offset);
    }

    void add_cells() const {
        const auto cells_in = [this](Span span, double size) {
            return Span{std::floor((span.low - layer.overhang) / size),
                        std::floor((span.high + layer.overhang) / size)};
        };
        const Span columns = cells_in(across, layer.cell_size.x);
        const Span rows = cells_in(up, layer.cell_size.y);
        const auto first_from = [this](double row, double column) {
            return std::ranges::lower_bound(
                layer.cells, std::pair{-row, column}, {}, [](const ArtCell& cell) {
                    return std::pair<double, double>{-cell.row, cell.column};
                });
        };
        std::vector<const ArtCell*> seen;
        auto cell = first_from(rows.high, columns.low);
        while (cell != layer.cells.end() && cell->row >= rows.low) {
            if (cell->column < columns.low) {
                cell = first_from(cell->row, columns.low);
            } else if (cell->column > columns.high) {
                cell = first_from(cell->row - 1, columns.low);
            } else {
                seen.push_back(&*cell++);
            }
        }
        if (layer.is_drawn_upward || layer.is_drawn_leftward) {
            std::ranges::stable_sort(seen, {}, [this](const ArtCell* one) {
                return std::pair{layer.is_drawn_upward ? one->row : -one->row,
                                 layer.is_drawn_leftward ? -one->column : one->column};
            });
        }
        for (const ArtCell* const one : seen) add(*one);
    }

    /// The shift of the first copy of `span` that is in `view`, and how many are.
    static std::pair<double, int> copies(Span span, Span view, double repeat) {
        // One that is too short to see would make the count infinite.
        if (repeat < 1e-6) return {0, span.high >= view.low && span.low <= view.high ? 1 : 0};
        const double first = std::ceil((view.low - span.high) / repeat);
        const double count = std::floor((view.high - span.low) / repeat) - first + 1;
        return {first * repeat, static_cast<int>(std::clamp<double>(count, 0, most_repeats))};
    }

    void add_copies(const ArtSprite& sprite) const {
        if (sprite.thing) return add(sprite, {});
        const auto [x, columns] =
            copies(span_of(sprite.corners, &Point::x), across, layer.repeat.x);
        const auto [y, rows] = copies(span_of(sprite.corners, &Point::y), up, layer.repeat.y);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                add(sprite, {x + column * layer.repeat.x, y + row * layer.repeat.y});
            }
        }
    }
};

}  // namespace

void LevelArt::add_quads(const ArtLayer& layer, const ArtView& view,
                         std::vector<ArtQuad>& quads) const {
    if (!is_seen(layer, view)) return;
    const Point travel = view.centre - parallax_origin;
    const Point origin =
        layer.offset + Point{travel.x * (1 - layer.parallax.x), travel.y * (1 - layer.parallax.y)};
    const Point low = view.centre - view.size * 0.5 - origin;
    const Point high = low + view.size;
    const Painter painter{*this,           layer,           view.seconds, origin,
                          {low.x, high.x}, {low.y, high.y}, quads};
    painter.add_cells();
    for (const ArtSprite& sprite : layer.sprites) painter.add_copies(sprite);
}

bool LevelArt::shows(std::size_t thing) const {
    return std::ranges::any_of(layers, [thing](const ArtLayer& layer) {
        return std::ranges::any_of(
            layer.sprites, [thing](const ArtSprite& sprite) { return sprite.thing == thing; });
    });
}

}  // namespace footwork::files
