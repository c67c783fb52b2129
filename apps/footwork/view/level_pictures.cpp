#include "view/level_pictures.hpp"

#include <footwork/collision/probe.hpp>

#include "view/plane.hpp"
#include "view/sprites.hpp"
#include "warnings.hpp"

namespace footwork::app {
using namespace plane;
namespace {

/// Tiles of an image with this name only mark out shapes in the editor.
constexpr std::string_view blockout_image = "blockout.png";

std::optional<Texture> texture_of(const files::ArtImage& source, Filter filter) {
    if (source.missing || source.path.filename() == blockout_image) return std::nullopt;
    const Result<Image> image = files::load_art_image(source);
    if (image) return Texture{*image, filter};
    // A bad header is already among the level's warnings.
    if (files::image_size(source.path)) warn(image.error().text());
    return std::nullopt;
}

}  // namespace

LevelPictures::LevelPictures(const files::LoadedLevel& level)
    : art_(level.art), terrain_(level.level.terrain), shown_things_(level.level.things.size()) {
    for (const files::ArtImage& image : art_.images) {
        textures_.push_back(texture_of(image, filter_for(art_.pixels_per_tile)));
    }
    std::size_t shown = 0;
    std::size_t lacking = 0;
    for (const files::ArtLayer& layer : art_.layers) {
        for (const files::ArtCell& cell : layer.cells) {
            if (art_.tiles[cell.tile].image) ++(has_picture(cell.tile) ? shown : lacking);
        }
        for (const files::ArtSprite& sprite : layer.sprites) {
            if (sprite.thing && has_picture(sprite.tile)) shown_things_[*sprite.thing] = true;
            if (!has_picture(sprite.tile) && is_ladder(sprite.corners, layer.offset))
                lacks_ladders_ = true;
        }
    }
    shows_terrain_ = art_.shows_terrain && lacking <= shown;
}

bool LevelPictures::is_ladder(const files::Corners& corners, Point offset) const {
    const Point middle = between(corners[0], corners[2], 0.5) + offset;
    const bool is_in_range = std::max(std::abs(middle.x), std::abs(middle.y)) < coordinate_limit;
    return is_in_range && length(corners[1] - corners[0]) <= 2 &&
           Probe{terrain_, layer::ladder}.overlap(box_of(grown({middle.x, middle.y, 0, 0}, 0.1)));
}

bool LevelPictures::has_picture(std::uint32_t tile) const {
    const auto image = art_.tiles[tile].image;
    return image && textures_[*image];
}

void LevelPictures::draw_behind(Canvas& canvas, const Rect& view, double seconds,
                                const ThingShift& shift) const {
    draw(canvas, view, seconds, std::span{art_.layers}.first(art_.layers_behind), shift);
}

void LevelPictures::draw_in_front(Canvas& canvas, const Rect& view, double seconds,
                                  const ThingShift& shift) const {
    draw(canvas, view, seconds, std::span{art_.layers}.subspan(art_.layers_behind), shift);
}

void LevelPictures::draw(Canvas& canvas, const Rect& view, double seconds,
                         std::span<const files::ArtLayer> layers, const ThingShift& shift) const {
    const Point centre = centre_of(view);
    const files::ArtView seen{centre, {view.width, view.height}, seconds};
    std::vector<files::ArtQuad> quads;
    for (const files::ArtLayer& layer : layers) art_.add_quads(layer, seen, quads);

    for (const files::ArtQuad& quad : quads) {
        const bool has_image = quad.image && textures_[*quad.image];
        if (!has_image &&
            (!shows_terrain_ || quad.thing || (lacks_ladders_ && is_ladder(quad.corners))))
            continue;
        const std::optional<Point> moved = quad.thing ? shift(*quad.thing) : Point{};
        if (!moved) continue;
        std::array<Vertex, 4> corners;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            corners[index] = {quad.corners[index] + *moved, has_image ? quad.tint : quad.fill,
                              quad.source[index]};
        }
        canvas.quad(corners, has_image ? *textures_[*quad.image] : Texture{});
    }
}

}  // namespace footwork::app
