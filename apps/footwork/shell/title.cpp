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
                                               {"mountains.png", 0.34, 0.78, 0.008},
                                               {"hills.png", 0.56, 0.62, 0.02},
                                               {"trees.png", 0.46, 0.8, 0.05}});

}  // namespace

Result<TitleScreen> TitleScreen::load() {
    TitleScreen screen;
    for (const Layer& layer : scenery) {
        Result<Texture> texture = Texture::load(asset("art/dusk") / layer.file, Filter::smooth);
        if (!texture) return texture.error();
        screen.layers_.push_back(*std::move(texture));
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
    mixer.loop(Channel::music, asset("sounds/music.ogg"), {.volume = 0.5});
    mixer.loop(Channel::ambient, asset("sounds/ambient.ogg"), {.volume = 0.5});
}

void TitleScreen::click(Mixer& mixer) {
    mixer.play(Channel::effects, asset("sounds/grab.ogg"), {.volume = 0.5, .pitch = 1.6});
}

}  // namespace footwork::app
