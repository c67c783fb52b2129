#pragma once

#include "graphics/canvas.hpp"
#include "sound/mixer.hpp"
#include "view/landscape.hpp"

namespace footwork::app {

/// The scene behind the title menu.
class TitleScreen {
public:
    /// Needs a GL context.
    [[nodiscard]] static Result<TitleScreen> load();

    void draw_backdrop(Canvas& canvas, double seconds);
    /// Returns how far down the screen it reaches.
    static double draw_name(Canvas& canvas);

    /// Puts the title's loops in place of a level's.
    static void play_sounds(Mixer& mixer);
    /// The sound of a menu being worked.
    static void click(Mixer& mixer);

private:
    void draw_chase(Canvas& canvas) const;

    Landscape landscape_;
    Sprites hero_;
    Sprites boar_;
    double seconds_ = 0;
};

}  // namespace footwork::app
