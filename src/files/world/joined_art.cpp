#include "files/world/joined_art.hpp"

#include <algorithm>
#include <iterator>

#include "files/document.hpp"

namespace footwork::files {

std::uint32_t JoinedArt::image_like(const ArtImage& image) {
    const auto [entry, is_new] = images_.try_emplace(doc::key_of(image), art_.images.size());
    if (is_new) art_.images.push_back(image);
    return entry->second;
}

void JoinedArt::add_backdrop(Colour colour, const Rect& area) {
    const auto tile = static_cast<std::uint32_t>(art_.tiles.size());
    art_.tiles.push_back({.colour = colour});
    const Corners corners{{{0, 0}, {area.width, 0}, {area.width, area.height}, {0, area.height}}};
    art_.layers.push_back({.name = "Background colour",
                           .offset = {area.x, area.y},
                           .sprites = {{tile, corners}},
                           .room = area});
}

void JoinedArt::add(const LevelArt& room, Point offset, const Box& bounds,
                    std::size_t first_thing) {
    if (std::exchange(is_empty_, false)) {
        art_ = {.background = room.background,
                .pixels_per_tile = room.pixels_per_tile,
                .shows_terrain = room.shows_terrain};
    }
    const Rect area{offset.x, offset.y, bounds.width().to_double(), bounds.height().to_double()};
    if (room.background && room.background != art_.background) add_backdrop(*room.background, area);

    const auto first_tile = static_cast<std::uint32_t>(art_.tiles.size());
    for (ArtTile tile : room.tiles) {
        if (tile.image) tile.image = image_like(room.images[*tile.image]);
        for (ArtTile::Frame& frame : tile.frames) frame.tile += first_tile;
        art_.tiles.push_back(std::move(tile));
    }
    const Point at_rest = room.parallax_origin + offset;
    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        ArtLayer layer = room.layers[index];
        layer.room = area;
        // All rooms share one parallax origin, so each layer takes its own into its offset.
        layer.offset =
            layer.offset + offset -
            Point{at_rest.x * (1 - layer.parallax.x), at_rest.y * (1 - layer.parallax.y)};
        for (ArtCell& cell : layer.cells) cell.tile += first_tile;
        for (ArtSprite& sprite : layer.sprites) {
            sprite.tile += first_tile;
            if (sprite.thing) *sprite.thing += static_cast<std::uint32_t>(first_thing);
        }
        (index < room.layers_behind ? art_.layers : in_front_).push_back(std::move(layer));
    }
}

LevelArt JoinedArt::finish() && {
    art_.layers_behind = art_.layers.size();
    std::ranges::move(in_front_, std::back_inserter(art_.layers));
    return std::move(art_);
}

}  // namespace footwork::files
