#pragma once

#include <optional>
#include <string>
#include <vector>

#include <footwork/game/level.hpp>

namespace footwork {

/// A player's progress, by name, so that it still loads once the level or the tuning has been
/// edited. `Game::save` makes one, `Game::load` applies it, and `files::write_save` stores it. For
/// an exact state, see `save_snapshot`.
struct Save {
    /// Finds a thing again: by its place, or if it was moved, by its name or by being near.
    struct Mark {
        Role role = Role::none;
        std::string room;
        std::string name;
        /// Its feet, from the corner of its room.
        Vec2 place;

        friend bool operator==(const Mark&, const Mark&) = default;
    };

    /// Empty in a level with no rooms.
    std::string room;
    /// None for the start.
    std::optional<Mark> checkpoint;
    std::vector<std::string> flags;
    std::vector<std::string> moves;
    /// What was collected, broken or switched.
    std::vector<Mark> taken;
    int deaths = 0;
    double seconds = 0;
    /// The game's own, to fill in after saving and to read after loading.
    Properties values;
};

}  // namespace footwork
