#include <footwork/session/platformer_simulation.hpp>
#include "folders.hpp"
#include "games/games.hpp"
#include "library.hpp"
#include "platformer/platformer_view.hpp"

namespace footwork::app {
namespace {

Result<std::unique_ptr<Simulation>> load_platformer(const Source& source) {
    Result<PlatformerSimulation> opened = PlatformerSimulation::open(source);
    if (!opened) return opened.error();
    return std::unique_ptr<Simulation>{std::make_unique<PlatformerSimulation>(*std::move(opened))};
}

}  // namespace

GameKind platformer_game() {
    using enum Button;
    return {.name = "platformer",
            .title = "Platformer",
            .blurb = "Run, jump, crawl and hang. Gather the orbs to open the door.",
            .levels = {{"Meadow", asset("levels/meadow.tmx")},
                       {"Grotto", asset("levels/grotto.tmx")},
                       {"Summit", asset("levels/summit.tmx")},
                       {"Keep", asset("levels/keep.world")},
                       {"Foundry", asset("levels/foundry.world")},
                       {"Playground", asset("levels/playground.tmx")}},
            .hints = {{.action = "Move", .buttons = {left, right}, .pad = "Stick"},
                      {"Jump", {jump}},
                      {"Crouch", {down}},
                      {"Attack", {attack}}},
            .load = load_platformer,
            .show = show_platformer};
}

}  // namespace footwork::app
