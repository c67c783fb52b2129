#include "folders.hpp"
#include "games/games.hpp"
#include "rpg/rpg_simulation.hpp"
#include "rpg/rpg_view.hpp"

namespace footwork::app {

GameKind rpg_game() {
    using enum Button;
    return {.name = "rpg",
            .title = "Third person",
            .blurb = "Explore islands in the sky. Fight the boars and find every orb.",
            .levels = {{"Isles", asset("rpg/isles.glb")}, {"Citadel", asset("rpg/citadel.glb")}},
            .hints = {{.action = "Move", .buttons = {up, left, down, right}, .pad = "Stick"},
                      {.action = "Look", .mouse = "Right drag", .pad = "Right stick"},
                      {"Run", {run}},
                      {"Jump", {jump}},
                      {"Attack", {attack}}},
            .multisampled = true,
            .load = rpg::RpgSimulation::load,
            .show = rpg::show};
}

}  // namespace footwork::app
