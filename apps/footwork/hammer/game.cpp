#include "games/games.hpp"
#include "hammer/climb_view.hpp"

namespace footwork::app {

GameKind hammer_game() {
    return {
        .name = "hammer",
        .title = "Hammer climb",
        .blurb = "A pot, a hammer and a mountain. Every slip is yours to keep.",
        .levels = {{"The mountain", climbing::mountain_file()}},
        .hints = {{.action = "Swing", .mouse = "Move the mouse", .pad = "Right stick"},
                  {.action = "Nudge",
                   .buttons = {Button::left, Button::right, Button::up, Button::down}}},
        .load = climbing::ClimbSimulation::load,
        .show = climbing::show_climb,
    };
}

}  // namespace footwork::app
