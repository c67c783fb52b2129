#pragma once

#include <footwork/game/game.hpp>

#include "platformer/view/scene.hpp"

/// How the things that the weather, a switch or a blow works are drawn, and what flies.
namespace footwork::app {

/// Fills what is seen of `area` with copies of a prop, each about a tile wide.
void draw_tiled(const Scene& scene, std::string_view tag, const Rect& area);

void draw_switch(const Scene& scene, const Thing& thing, const Rect& area, bool is_on);
void draw_breakable(const Scene& scene, const Thing& thing, const Rect& area);
/// For wind and gravity.
void draw_current(const Scene& scene, const Thing& thing, const Rect& area);
void draw_lava(const Scene& scene, const Rect& area);
void draw_turning_platform(const Scene& scene, const Rect& area, double radians);
/// Where a block will appear once it has what it needs.
void draw_ghost(const Scene& scene, const Rect& area);

void draw_projectiles(const Scene& scene, const Game& game);
void draw_rope(const Scene& scene, Point hands, Point anchor);
/// Over the level's own pictures, which know nothing of them.
void draw_changed_tiles(const Scene& scene, const Game& game);

}  // namespace footwork::app
