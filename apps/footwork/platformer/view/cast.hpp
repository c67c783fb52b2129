#pragma once

#include <map>
#include <string>

#include <footwork/files/level_settings.hpp>
#include <footwork/game/game.hpp>

#include "platformer/view/actor.hpp"

namespace footwork::app {

/// The heroes and enemies that are near the camera, and the sheets that they are drawn from.
class Cast {
public:
    [[nodiscard]] static Result<Cast> load(const files::LevelSettings& settings);

    /// Call after each tick, and when the camera has jumped.
    void track(const Game& game, const Rect& area);
    /// Forgets where they were, so that none glides from there.
    void forget() { actors_.clear(); }
    void update(double seconds);
    void draw(Canvas& canvas, double blend) const;

    /// Null for one that is not tracked.
    [[nodiscard]] Actor* find(ActorId id);

private:
    void track(ActorId id, const Sprites& sprites, const Bearing& bearing);

    std::map<std::string, Sprites, std::less<>> sheets_;
    std::map<ActorId, Actor> actors_;
};

}  // namespace footwork::app
