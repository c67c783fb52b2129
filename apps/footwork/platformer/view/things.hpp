#pragma once

#include <map>
#include <optional>

#include <footwork/game/game.hpp>

#include "platformer/view/scene.hpp"
#include "view/level_pictures.hpp"

namespace footwork::app {

/// Follows the level's things that are near the camera, and draws those that have no picture.
class Things {
public:
    /// Notes where those in `area` are. Call after each tick, and when the camera has jumped.
    void track(const Game& game, const Rect& area);
    /// Forgets where they were, so that none glides from there.
    void forget() { tracks_.clear(); }
    void react(const Event& event, double seconds);

    /// How far a thing is from where the level put it, or nothing if it is gone or far away.
    [[nodiscard]] std::optional<Point> shift(const Game& game, std::size_t thing,
                                             double blend) const;
    /// The `hint` property of the nearest thing that has one and is close to `place`.
    [[nodiscard]] std::string_view hint_near(const Game& game, Point place) const;

    void draw(const Scene& scene, const Game& game, const LevelPictures& pictures) const;

private:
    struct Track {
        ThingState state;
        Rect previous;
        /// When it was last bounced on.
        double struck_seconds = -1e9;
        /// From 0 to 1: how far timed spikes are out.
        double raised = 0;

        [[nodiscard]] Rect area(double blend) const;
    };

    static void draw_thing(const Scene& scene, const Game& game, std::size_t index,
                           const Track& track);

    std::map<std::size_t, Track> tracks_;
};

}  // namespace footwork::app
