#include <algorithm>
#include <map>

#include <footwork/files/image.hpp>

#include "files/roles/casting.hpp"

namespace footwork::files {
namespace {

/// Pixels unpacked and looked at, for one file. Past it, hazards fill their cells.
constexpr double most_pixels_measured = 4.0 * Image::most_pixels;

/// Whether what the editor shows of a part is all that we know of its size in the game.
bool is_sized_by_picture(const Part& part) {
    if (part.verdict.role != Role::hazard || part.hitbox || part.tile == nullptr ||
        !part.tile->shapes.empty() || !part.layer->visible)
        return false;
    if (part.object == nullptr) return true;
    const doc::Object& object = *part.object;
    // A game may turn an entity by a field, which the editor does not show.
    const bool may_turn =
        std::ranges::any_of(object.marks.properties.values, [](const auto& field) {
            return mentions(field.first,
                            "rotation rotate angle direction dir facing orientation flip side");
        });
    return !may_turn && object.alpha > 0 && object.pieces.empty() && !object.pictures.empty() &&
           std::ranges::equal(object.pictures[0], object.outline.points);
}

/// Adds two opposite corners of the pixels that are not clear, as shares of the tile.
void add_shown_corners(const Image& image, const ArtTile& art, std::vector<Point>& corners) {
    const Point end = art.source_corner + art.source_size;
    if (art.source_corner.x < 0 || art.source_corner.y < 0 || end.x > image.width ||
        end.y > image.height)
        return;
    const int left = static_cast<int>(art.source_corner.x);
    const int top = static_cast<int>(art.source_corner.y);
    Point low = art.source_size;
    Point high;
    for (int y = 0; y + 1 <= art.source_size.y; ++y) {
        for (int x = 0; x + 1 <= art.source_size.x; ++x) {
            if (image.at(left + x, top + y).alpha == 0) continue;
            low = {std::min<double>(low.x, x), std::min<double>(low.y, y)};
            high = {std::max(high.x, x + 1.0), y + 1.0};
        }
    }
    if (high == Point{}) return;
    for (const Point corner : {low, high})
        corners.push_back({corner.x / art.source_size.x, corner.y / art.source_size.y});
}

}  // namespace

void measure_hazards(const doc::Document& document, std::vector<LevelCast>& casts) {
    std::map<const doc::Tile*, std::vector<Point>> corners;
    // By image, so that each is unpacked once and only one is held.
    std::map<std::uint32_t, std::vector<std::pair<const doc::Tile*, const ArtTile*>>> pictures;
    for (const LevelCast& cast : casts) {
        for_each_part(cast, [&](const Part& part) {
            if (!is_sized_by_picture(part) || !corners.try_emplace(part.tile).second) return;
            const auto add = [&](const doc::Tile& shown) {
                if (document.can_show(shown))
                    pictures[*shown.art.image].emplace_back(part.tile, &shown.art);
            };
            add(*part.tile);
            for (const ArtTile::Frame& frame : part.tile->art.frames)
                add(document.tiles[frame.tile]);
        });
    }
    double pixels = 0;
    for (const auto& [index, shown] : pictures) {
        if (pixels > most_pixels_measured) return;
        const Result<Image> image = load_art_image(document.images[index]);
        if (!image) continue;
        pixels += static_cast<double>(image->pixels.size());
        for (const auto& [tile, art] : shown) {
            pixels += art->source_size.x * art->source_size.y;
            if (pixels > most_pixels_measured) return;
            add_shown_corners(*image, *art, corners[tile]);
        }
    }
    for (LevelCast& cast : casts) {
        for_each_part(cast, [&](Part& part) {
            if (is_sized_by_picture(part) && !corners[part.tile].empty())
                part.hitbox = doc::Rect::around(corners[part.tile]);
        });
    }
}

}  // namespace footwork::files
