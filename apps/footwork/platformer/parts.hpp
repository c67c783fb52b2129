#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "games/games.hpp"
#include "platformer/platformer_simulation.hpp"

namespace footwork::app {

/// A level or a world that gets a verdict of its own.
struct OpenPart {
    OpenGame opened;
    /// Parts with the same number are played one after another, as one game.
    std::size_t game = 0;
    /// Whether play starts in it, so that the settings' `spawn` is its own.
    bool starts_play = true;
    /// It is a room that was asked for without the world that it is played in.
    bool is_out_of_its_world = false;

    [[nodiscard]] const PlatformerSimulation& platformer() const {
        return static_cast<const PlatformerSimulation&>(*opened.simulation);
    }
    [[nodiscard]] const Level& level() const { return platformer().game().level(); }
    [[nodiscard]] const files::LoadedLevel& loaded() const {
        return platformer().file().chosen_level();
    }
    /// Its rooms, or else itself.
    [[nodiscard]] std::vector<std::string> level_names() const;
    /// Those of `level_names` whose author has marked a spawn.
    [[nodiscard]] std::vector<std::string> marked_spawns() const;
};

struct OpenParts {
    std::vector<OpenPart> parts;
    /// Every file that was read.
    std::vector<std::filesystem::path> files;
    /// Of those that are not faults.
    std::vector<std::string> warnings;
    std::vector<Error> faults;
};

/// What `solve` searches of `source`: the games that `play` makes of its file, each cut into the
/// parts that do not depend on one another. With no file, it is the teaching levels.
[[nodiscard]] Result<OpenParts> open_parts(const Source& source);

}  // namespace footwork::app
