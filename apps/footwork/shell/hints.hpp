#pragma once

#include <string>
#include <vector>

#include "games/games.hpp"
#include "graphics/canvas.hpp"
#include "shell/controls.hpp"

namespace footwork::app {

/// Some key caps, and what they do.
struct Hint {
    std::vector<std::string> caps;
    std::string action;

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// For the device in use, with the player's own bindings.
[[nodiscard]] std::vector<Hint> game_hints(const OpenGame& game, const Controls& controls);
[[nodiscard]] std::vector<Hint> frozen_hints(const Controls& controls);
[[nodiscard]] std::vector<Hint> menu_hints(const Controls& controls, bool can_go_back);

/// Along the foot of the screen, in as many rows as they need.
void draw_hints(Canvas& canvas, const std::vector<Hint>& hints);

}  // namespace footwork::app
