#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <footwork/session/platformer_simulation.hpp>

namespace footwork::session {

/// A level or a world that gets a verdict of its own.
struct OpenPart {
    /// It opens this part again.
    Source source;
    PlatformerSimulation simulation;
    /// Parts with the same number are played one after another, as one game.
    std::size_t game = 0;
    /// Whether play starts in it, so that the settings' `spawn` is its own.
    bool starts_play = true;
    /// It is a room that was asked for without the world that it is played in.
    bool is_out_of_its_world = false;

    [[nodiscard]] const Level& level() const { return simulation.game().level(); }
    [[nodiscard]] const files::LoadedLevel& loaded() const {
        return simulation.file().chosen_level();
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
    /// False if only one level of a file was asked for.
    bool is_whole_file = true;
};

/// The games that play makes of each source's file, each cut into the parts that do not depend on
/// one another.
[[nodiscard]] Result<OpenParts> open_parts(std::span<const Source> sources);

}  // namespace footwork::session
