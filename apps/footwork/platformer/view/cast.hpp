#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include <footwork/files/level_settings.hpp>
#include <footwork/game/game.hpp>

#include "platformer/view/actor.hpp"
#include "view/level_pictures.hpp"

namespace footwork::app {

/// The heroes and enemies that are near the camera, and the sheets that they are drawn from.
class Cast {
public:
    [[nodiscard]] static Result<Cast> load(const files::LevelSettings& settings, const Game& game);

    /// Leaves the enemies that the level has pictures for, and the settings no sheet, to those.
    void defer_to(const LevelPictures& pictures, const Level& level);

    /// Call after each tick, and when the camera has jumped.
    void track(const Game& game, const Rect& area);
    /// Forgets where they were, so that none glides from there.
    void forget() { actors_.clear(); }
    void update(double seconds);
    void draw(Canvas& canvas, double blend) const;

    /// Null for one that is not tracked.
    [[nodiscard]] Actor* find(ActorId id);
    /// Where to show the level's own picture of the enemy `thing`, if it is to be seen.
    [[nodiscard]] std::optional<Point> picture_feet(const Game& game, std::size_t thing,
                                                    double blend);

private:
    [[nodiscard]] const Sprites& sheet_of(const Game& game, const EnemySlot& slot) const;

    std::map<std::string, Sprites, std::less<>> sheets_;
    std::set<std::string, std::less<>> users_sheets_;
    std::map<ActorId, Actor> actors_;
    /// The slot of each enemy thing that the level's own picture shows, and whether a slot is one.
    std::map<std::size_t, std::size_t> pictured_slots_;
    std::vector<bool> is_pictured_;
};

}  // namespace footwork::app
