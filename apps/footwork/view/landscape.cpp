#include "view/landscape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "folders.hpp"

namespace footwork::app {
namespace {

struct Theme {
    const char* folder;
    Colour sky;
    Colour light;
};

constexpr std::array<Theme, 3> themes{{{"dusk", {168, 86, 140}, {255, 200, 170}},
                                       {"night", {20, 56, 108}, {124, 248, 232}},
                                       {"dawn", {144, 184, 224}, {255, 240, 190}}}};

/// Lengths are in eighteenths of the screen's height.
struct Layer {
    const char* file;
    double width;
    /// How far its bottom edge is above the screen's.
    double lift;
    /// How far it moves for a tile of the camera's travel.
    double parallax;
};

constexpr std::array<Layer, 3> layer_layout{
    {{"mountains.png", 34, 3.4, 0.08}, {"hills.png", 34, 2.6, 0.2}, {"trees.png", 38, 1.2, 0.42}}};

const Theme& nearest_theme(Colour sky) {
    return *std::ranges::min_element(themes, {}, [&](const Theme& theme) {
        return std::hypot(theme.sky.red - sky.red, theme.sky.green - sky.green,
                          theme.sky.blue - sky.blue);
    });
}

}  // namespace

Result<Landscape> Landscape::load(std::optional<Colour> sky_colour) {
    const Theme& theme = nearest_theme(sky_colour.value_or(themes[0].sky));
    const std::filesystem::path folder = asset("art") / theme.folder;
    Result<Sprites> plants = Sprites::load(folder / "plants.json");
    if (!plants) return plants.error();

    Landscape landscape{.plants = *std::move(plants), .light = theme.light};
    std::vector<std::pair<Texture*, const char*>> wanted{{&landscape.sky, "sky.png"},
                                                         {&landscape.rock, "rock.png"},
                                                         {&landscape.edges, "edges.png"}};
    for (std::size_t index = 0; index < layer_layout.size(); ++index) {
        wanted.emplace_back(&landscape.layers[index], layer_layout[index].file);
    }
    for (const auto& [texture, file] : wanted) {
        Result<Texture> loaded = Texture::load(folder / file, Filter::smooth);
        if (!loaded) return loaded.error();
        *texture = *std::move(loaded);
    }
    return landscape;
}

void Landscape::draw_backdrop(Canvas& canvas, Point travel) const {
    const Transform world = canvas.transform();
    const Point screen = canvas.size();
    const double unit = screen.y / 18;
    const double width = screen.x / unit;
    canvas.set_transform({{0, screen.y}, unit, true});

    const double cover = std::max(1.0, width / 32);
    canvas.draw(sky, {.area{width / 2 - 16 * cover, 9 - 9 * cover, 32 * cover, 18 * cover}});

    // However high the level, the land never sinks right out of sight.
    const double rise = 20 * (1 - std::exp(-std::max(travel.y, 0.0) / 24));
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layer_layout[index];
        const Texture& texture = layers[index];
        const double bottom = layer.lift - rise * layer.parallax;
        const double height = layer.width * texture.height() / texture.width();
        const double shift = travel.x * layer.parallax;
        for (int copy = static_cast<int>(std::floor(shift / layer.width));
             copy * layer.width - shift < width; ++copy) {
            canvas.draw(texture, {.area{copy * layer.width - shift, bottom, layer.width, height}});
        }
        if (bottom <= 0) continue;
        canvas.draw(texture,
                    {.area{0, 0, width, bottom}, .source{0, texture.height() - 1.0, 1, 1}});
    }
    canvas.set_transform(world);
}

}  // namespace footwork::app
