#include "platformer/view/cast.hpp"

#include <ranges>
#include <utility>

#include <footwork/session/settings_names.hpp>

#include "folders.hpp"
#include "library.hpp"
#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

/// A hero taller than this is drawn with the long-legged sheet.
constexpr double tall_above = 1.4;
constexpr double vanish_seconds = 0.35;

Point feet_of_body(const Body& body, Gravity gravity) {
    return to_point(to_world(to_view(body, gravity).position, gravity));
}

Bearing bearing_of(const Game& game, std::size_t index) {
    const Player& player = game.state().players[index];
    const Hero& hero = player.hero;
    const double tick = game.rate().tick_seconds();
    const bool blinks = hero.health.invulnerable() && !hero.health.stunned() &&
                        std::fmod(hero.health.invulnerable_ticks * tick, 0.16) < 0.08;
    return {.feet = feet_of_body(hero.body, game.gravity(index)),
            .size = to_point(game.controller().build().standing_size),
            .facing = 1.0 * hero.body.facing,
            .pose = game.pose(index),
            .entries = hero.machine.entries,
            .opacity = (blinks ? 0.4 : 1) - player.dead_ticks * tick / vanish_seconds,
            .gravity = game.gravity(index)};
}

Bearing bearing_of(const Game& game, const EnemySlot& slot) {
    const Enemy& enemy = slot.enemy;
    const EnemyController& controller = game.controller_of(slot);
    return {.feet = feet_of_body(enemy.body, game.gravity(slot)),
            .size = to_point(to_view(enemy.body, game.gravity(slot)).size),
            .facing = 1.0 * enemy.body.facing,
            .pose = game.pose(slot),
            .entries = enemy.brain.machine.entries,
            .opacity = controller.opacity(enemy),
            .gravity = game.gravity(slot)};
}

}  // namespace

Result<Cast> Cast::load(const files::LevelSettings& settings, const Game& game) {
    if (auto error = check_art_names(settings, game.enemy_kinds())) return *std::move(error);
    std::map<std::string, std::filesystem::path> files = settings.art;
    if (files.contains("hero")) files.try_emplace("tall_hero", files["hero"]);
    for (const std::string name :
         {"hero", "tall_hero", "boar", "snail", "bee", "hunter", "warden"}) {
        files.try_emplace(name, asset("art") / (name + ".json"));
    }
    Cast cast;
    for (const auto& [name, file] : settings.art) cast.users_sheets_.insert(name);
    for (const auto& [name, file] : files) {
        const bool is_users_hero =
            (name == "hero" || name == "tall_hero") && settings.art.contains("hero");
        Result<Sprites> sprites =
            is_users_hero ? Sprites::load(file, settings.clips) : Sprites::load(file);
        if (!sprites) return sprites.error();
        cast.sheets_.emplace(name, *std::move(sprites));
    }
    return cast;
}

void Cast::defer_to(const LevelPictures& pictures, const Level& level) {
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        const Thing& thing = level.things[index];
        if (thing.role != Role::enemy) continue;
        const bool pictured = pictures.shows_thing(index) && !users_sheets_.contains(thing.kind);
        if (pictured) pictured_slots_[index] = is_pictured_.size();
        is_pictured_.push_back(pictured);
    }
}

const Sprites& Cast::sheet_of(const Game& game, const EnemySlot& slot) const {
    const std::string_view kind = game.kind_of(slot);
    const auto sheet =
        sheets_.find(users_sheets_.contains(kind) ? kind : game.controller_of(slot).tuning().art);
    return sheet != sheets_.end() ? sheet->second : sheets_.at("boar");
}

void Cast::track(const Game& game, const Rect& area) {
    std::map<ActorId, Actor> before = std::exchange(actors_, {});
    const auto follow = [&](ActorId id, const Sprites& sprites, const Bearing& bearing) {
        actors_.insert(before.extract(id));
        actors_.try_emplace(id, sprites, bearing).first->second.after_tick(sprites, bearing);
    };
    for (std::size_t player = 0; player < game.state().players.size(); ++player) {
        const Bearing bearing = bearing_of(game, player);
        follow(game.hero(player).id, sheets_.at(bearing.size.y > tall_above ? "tall_hero" : "hero"),
               bearing);
    }
    const Box near = box_of(area);
    for (std::size_t index = 0; index < game.enemies().size(); ++index) {
        const EnemySlot& slot = game.enemies()[index];
        if (!slot.present() || !near.contains(slot.enemy.body.position)) continue;
        Bearing bearing = bearing_of(game, slot);
        if (index < is_pictured_.size() && is_pictured_[index]) bearing.opacity = 0;
        follow(slot.enemy.id(), sheet_of(game, slot), bearing);
    }
}

std::optional<Point> Cast::picture_feet(const Game& game, std::size_t thing, double blend) {
    const auto slot = pictured_slots_.find(thing);
    if (slot == pictured_slots_.end()) return std::nullopt;
    const Enemy& enemy = game.enemies()[slot->second].enemy;
    const Actor* actor = find(enemy.id());
    return actor != nullptr && enemy.alive() ? std::optional{actor->feet(blend)} : std::nullopt;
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
