#include "platformer/view/cast.hpp"

#include <ranges>

#include "folders.hpp"
#include "platformer/view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

/// A hero taller than this is drawn with the long-legged sheet.
constexpr double tall_above = 1.4;
constexpr double vanish_seconds = 0.35;

Bearing bearing_of(const Game& game, const Player& player) {
    const Hero& hero = player.hero;
    const double tick = game.rate().tick_seconds();
    const bool blinks = hero.health.invulnerable() && !hero.health.stunned() &&
                        std::fmod(hero.health.invulnerable_ticks * tick, 0.16) < 0.08;
    return {.feet = point_of(hero.body.position),
            .size = point_of(game.controller().build().standing_size),
            .facing = 1.0 * hero.body.facing,
            .pose = game.controller().pose(hero, game.world()),
            .entries = hero.machine.entries,
            .opacity = (blinks ? 0.4 : 1) - player.dead_ticks * tick / vanish_seconds};
}

}  // namespace

Result<Cast> Cast::load(const files::LevelSettings& settings) {
    std::map<std::string, std::filesystem::path> files = settings.art;
    if (files.contains("hero")) files.try_emplace("tall_hero", files["hero"]);
    for (const std::string name : {"hero", "tall_hero", "boar", "snail", "bee", "hunter"}) {
        files.try_emplace(name, asset("art") / (name + ".json"));
    }
    Cast cast;
    for (const auto& [name, file] : files) {
        const bool is_users_hero = name.ends_with("hero") && settings.art.contains("hero");
        Result<Sprites> sprites =
            is_users_hero ? Sprites::load(file, settings.clips) : Sprites::load(file);
        if (!sprites) return sprites.error();
        cast.sheets_.emplace(name, *std::move(sprites));
    }
    return cast;
}

void Cast::track(const Game& game, const Rect&) {
    for (const Player& player : game.state().players) {
        const Bearing bearing = bearing_of(game, player);
        track(player.hero.id, sheets_.at(bearing.size.y > tall_above ? "tall_hero" : "hero"),
              bearing);
    }
}

void Cast::track(ActorId id, const Sprites& sprites, const Bearing& bearing) {
    actors_.try_emplace(id, sprites, bearing).first->second.after_tick(sprites, bearing);
}

void Cast::update(double seconds) {
    for (auto& [id, actor] : actors_) actor.update(seconds);
}

void Cast::draw(Canvas& canvas, double blend) const {
    // Heroes have the lowest ids, and go in front.
    for (const auto& [id, actor] : actors_ | std::views::reverse) actor.draw(canvas, blend);
}

Actor* Cast::find(ActorId id) {
    const auto found = actors_.find(id);
    return found == actors_.end() ? nullptr : &found->second;
}

}  // namespace footwork::app
