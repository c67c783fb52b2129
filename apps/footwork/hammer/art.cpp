#include "hammer/art.hpp"

#include <algorithm>
#include <cmath>

#include "folders.hpp"

namespace footwork::app::climbing {

Result<Art> Art::load() {
    Art art;
    const std::pair<std::string, Texture*> pictures[] = {
        {"pot", &art.pot},     {"torso", &art.torso},   {"face", &art.face},
        {"arm", &art.arm},     {"shaft", &art.shaft},   {"head", &art.head},
        {"rock", &art.rock},   {"wood", &art.wood},     {"ice", &art.ice},
        {"turf", &art.turf},   {"snow", &art.snow},     {"pine", &art.pine},
        {"tuft", &art.tuft},   {"tent", &art.tent},     {"peaks", &art.peaks},
        {"ridge", &art.ridge}, {"forest", &art.forest}, {"cloud", &art.cloud}};
    for (const auto& [name, texture] : pictures) {
        Result<Texture> loaded = Texture::load(asset("hammer/" + name + ".png"), Filter::smooth);
        if (!loaded) return loaded.error();
        *texture = *std::move(loaded);
    }
    return art;
}

void place(Canvas& canvas, const Texture& picture, const Placing& placing) {
    const double width = picture.width() * std::abs(placing.scale.x) / Art::pixels_per_metre;
    const double height = picture.height() * std::abs(placing.scale.y) / Art::pixels_per_metre;
    canvas.draw(picture,
                {.area = {placing.at.x - width / 2, placing.at.y - height / 2, width, height},
                 .tint = placing.tint,
                 .flip_x = placing.scale.x < 0,
                 .flip_y = placing.scale.y < 0,
                 .radians = placing.radians});
}

Surface surface_of(const Material& material) {
    if (material.tag == name_id("wood")) return Surface::wood;
    const bool slippery = material.friction < 0.25 && material.friction > 0;
    return material.tag == name_id("ice") || slippery ? Surface::ice : Surface::rock;
}

Colour mixed(Colour from, Colour to, double share) {
    const auto part = [&](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, std::clamp(share, 0.0, 1.0))));
    };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue),
            part(from.alpha, to.alpha)};
}

}  // namespace footwork::app::climbing
