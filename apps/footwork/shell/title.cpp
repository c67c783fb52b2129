#include "shell/title.hpp"

#include <cmath>

#include "folders.hpp"
#include "shell/theme.hpp"

namespace footwork::app {
Result<TitleScreen> TitleScreen::load() {
    Result<Landscape> landscape = Landscape::load();
    if (!landscape) return landscape.error();
    TitleScreen screen;
    screen.landscape_ = *std::move(landscape);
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
    landscape_.draw_backdrop(canvas, {4 * seconds_, 6});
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
