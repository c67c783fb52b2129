#include "folders.hpp"
#include "games/games.hpp"
#include "platformer/platformer_simulation.hpp"
#include "platformer/platformer_view.hpp"

namespace footwork::app {
GameKind platformer_game() {
    using enum Button;
    return {.name = "platformer",
            .title = "Platformer",
            .blurb = "Run, jump, crawl and hang. Gather the orbs to open the door.",
            .levels = {{"Meadow", asset("levels/meadow.tmx")},
                       {"Grotto", asset("levels/grotto.tmx")},
                       {"Summit", asset("levels/summit.tmx")},
                       {"Keep", asset("levels/keep.world")},
                       {"Playground", asset("levels/playground.tmx")}},
            .words = {.buttons = {{"left", left},
                                  {"right", right},
                                  {"up", up},
                                  {"down", down},
                                  {"jump", jump},
                                  {"attack", attack},
                                  {"dash", dash}}},
            .hints = {{.action = "Move", .buttons = {left, right}, .pad = "Stick"},
                      {"Jump", {jump}},
                      {"Crouch", {down}},
                      {"Attack", {attack}}},
            .load = PlatformerSimulation::load,
            .show = show_platformer};
}

}  // namespace footwork::app
