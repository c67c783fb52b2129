#include "files/read/ldtk_pictures.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::files::ldtk {
namespace {

/// Along one axis: a stretch of the tile, and the stretch of the entity that it is drawn over.
struct Slice {
    double from = 0;
    double length = 0;
    double to = 0;
    double drawn_length = 0;
};

/// Along one axis.
struct Fit {
    double tile = 0;
    double room = 0;
    double pivot = 0;

    [[nodiscard]] std::vector<Slice> scaled(double scale, bool is_cropped) const {
        const double shown = is_cropped ? std::min(tile, room / scale) : tile;
        return {{(tile - shown) * pivot, shown, (room - shown * scale) * pivot, shown * scale}};
    }

    /// Two borders at their own size, with the rest of the tile repeated between them.
    [[nodiscard]] std::vector<Slice> repeated(double before, double after) const {
        constexpr double most_copies = 1024;
        before = std::clamp(before, 0.0, tile);
        after = std::clamp(after, 0.0, tile - before);
        const double middle = tile - before - after;
        const double gap = room - before - after;
        std::vector<Slice> slices{{0, before, 0, before},
                                  {tile - after, after, room - after, after}};
        if (middle <= 1 || gap > most_copies * middle) {
            slices.push_back({before, middle, before, gap});
        } else {
            for (int copy = 0; copy * middle < gap; ++copy) {
                const double length = std::min(middle, gap - copy * middle);
                slices.push_back({before, length, before + copy * middle, length});
            }
        }
        std::erase_if(slices, [](const Slice& slice) {
            return slice.length <= 0 || slice.drawn_length <= 0;
        });
        return slices;
    }
};

/// Across, and down.
std::pair<std::vector<Slice>, std::vector<Slice>> slices_for(Node definition, Fit x, Fit y) {
    const std::string mode = definition["tileRenderMode"].text();
    if (mode == "Repeat") return {x.repeated(0, 0), y.repeated(0, 0)};
    if (mode == "NineSlice") {
        const std::vector<Node> borders = definition["nineSliceBorders"].items();
        // Clockwise from the top.
        const auto border = [&](int side) {
            return borders.size() == 4 ? borders[side].number() : 2;
        };
        return {x.repeated(border(3), border(1)), y.repeated(border(0), border(2))};
    }
    const Point fill{x.room / x.tile, y.room / y.tile};
    if (mode == "Stretch") return {x.scaled(fill.x, false), y.scaled(fill.y, false)};
    const bool covers = mode == "Cover" || mode == "Crop";
    double scale = covers ? std::max(fill.x, fill.y) : std::min(fill.x, fill.y);
    if (mode.starts_with("FullSize")) scale = 1;
    const bool is_cropped = covers || mode == "FullSizeCropped";
    return {x.scaled(scale, is_cropped), y.scaled(scale, is_cropped)};
}

}  // namespace

void draw_entity(Reader& reader, doc::Object& entity, Node definition, const doc::Rect& source,
                 const doc::Rect& area, Point pivot) {
    entity.alpha = definition["tileOpacity"].alpha();
    entity.pictures = {area.corners()};
    if (area.size.x <= 0 || area.size.y <= 0) return;
    const auto [across, down] = slices_for(definition, {source.size.x, area.size.x, pivot.x},
                                           {source.size.y, area.size.y, pivot.y});
    // A piece takes the room of several cells.
    reader.count_cells(8 * static_cast<double>(across.size()), static_cast<double>(down.size()));
    for (const Slice& y : down) {
        for (const Slice& x : across) {
            entity.pieces.push_back(
                {{source.corner + Point{x.from, y.from}, {x.length, y.length}},
                 {area.corner + Point{x.to, y.to}, {x.drawn_length, y.drawn_length}}});
        }
    }
    if (entity.pieces.size() != 1 || entity.pieces[0].source.size != source.size) return;
    entity.pictures = {entity.pieces[0].area.corners()};
    entity.pieces.clear();
}

}  // namespace footwork::files::ldtk
