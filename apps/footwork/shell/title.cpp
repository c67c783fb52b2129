#include "shell/title.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "folders.hpp"
#include "shell/theme.hpp"

namespace footwork::app {
namespace {

/// Lengths are in screen heights.
struct Layer {
    const char* file;
    double top;
    double height;
    double speed;
};

constexpr auto scenery = std::to_array<Layer>({{"sky.png", 0, 1, 0},
                                               {"mountains.png", 0.34, 0.78, 0.015},
                                               {"hills.png", 0.56, 0.62, 0.04},
                                               {"trees.png", 0.4, 0.8, 0.1}});

}  // namespace

Result<TitleScreen> TitleScreen::load() {
    TitleScreen screen;
    for (const Layer& layer : scenery) {
        Result<Texture> texture = Texture::load(asset("art/dusk") / layer.file, Filter::smooth);
        if (!texture) return texture.error();
        screen.layers_.push_back(*std::move(texture));
    }
    for (const auto& [sprites, file] :
         {std::pair{&screen.hero_, "art/hero.json"}, std::pair{&screen.boar_, "art/boar.json"}}) {
        Result<Sprites> loaded = Sprites::load(asset(file));
        if (!loaded) return loaded.error();
        *sprites = *std::move(loaded);
    }
    return screen;
}

void TitleScreen::draw_backdrop(Canvas& canvas, double seconds) {
    seconds_ += seconds;
    const auto [screen_width, screen_height] = canvas.size();
    for (std::size_t index = 0; index < scenery.size(); ++index) {
        const Layer& layer = scenery[index];
        const Texture& texture = layers_[index];
        Rect area{0, layer.top * screen_height, 0, layer.height * screen_height};
        area.width = area.height * texture.width() / texture.height();
        if (layer.speed == 0) area.width = std::max(area.width, screen_width);
        area.x = -std::fmod(seconds_ * layer.speed * screen_height, area.width);
        while (area.x < screen_width) {
            canvas.draw(texture, {.area = area});
            area.x += area.width;
        }
    }
    draw_chase(canvas);
}

/// The hero runs on the spot with a boar at its heels, while the ground goes by.
void TitleScreen::draw_chase(Canvas& canvas) const {
    constexpr Colour ground{34, 24, 62};
    constexpr double tiles_high = 10;
    const double scale = canvas.size().y / tiles_high;
    const double width = canvas.size().x / scale;
    canvas.set_transform({{0, canvas.size().y - 0.8 * scale}, scale, true});
    for (int tuft = static_cast<int>(seconds_ * 6) - 2; tuft < seconds_ * 6 + 2 * width + 2;
         ++tuft) {
        const double size = static_cast<double>(mix(tuft) % 100) / 100;
        canvas.circle({tuft / 2.0 - seconds_ * 3, -0.2}, 0.15 + 0.35 * size * size, {50, 38, 90});
    }
    canvas.rectangle({0, -1, width, 1}, ground);
    const double gap = 2.5 + 0.3 * std::sin(seconds_ * 1.3);
    boar_.draw(canvas, "run", {.feet = {0.24 * width - gap, 0}, .size = 0.9}, seconds_);
    hero_.draw(canvas, "run", {.feet = {0.24 * width, 0}, .size = 0.95}, seconds_);
    canvas.set_transform({});
}

double TitleScreen::draw_name(Canvas& canvas) {
    const double unit = canvas.text_size();
    const double middle = canvas.size().x / 2;
    const double top = canvas.size().y / 2 - 160 * unit;
    canvas.text("Footwork", {middle, top}, {6 * unit, theme::accent, Align::centre});
    canvas.text("Three ways to move", {middle, top + 62 * unit},
                {unit, theme::text, Align::centre});
    return top + 60 * unit;
}

void TitleScreen::play_sounds(Mixer& mixer) {
    mixer.loop(Channel::music, asset("sounds/music.ogg"));
    mixer.loop(Channel::ambient, asset("sounds/ambient.ogg"));
}

void TitleScreen::click(Mixer& mixer) {
    mixer.play(Channel::effects, asset("sounds/grab.ogg"), {.volume = 0.5, .pitch = 1.6});
}

}  // namespace footwork::app
