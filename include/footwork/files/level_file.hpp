#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_art.hpp>
#include <footwork/files/level_settings.hpp>
#include <footwork/game/level.hpp>

namespace footwork::files {

/// The role that like parts of a level were given, and why.
struct RoleGuess {
    /// Such as "layer 'Ground'" or "object 'Coin'".
    std::string part;
    Role role = Role::none;
    /// As in `RoleRule`.
    std::string kind;
    /// Such as "its name has the word 'ground'".
    std::string reason;
    /// How many cells or objects.
    std::size_t count = 0;
    /// False if the author used the role's own name, or the settings file gave it.
    bool guessed = true;
    /// What a settings file would say to match these parts.
    RoleRule::By by = RoleRule::By::layer;
    std::string match;
    /// False if such a rule would also change other parts.
    bool match_is_exact = true;
};

/// A level's size and contents in its editor's terms.
struct LevelFigures {
    /// In cells.
    int width = 0;
    int height = 0;
    /// A cell's size in pixels.
    int tile_width = 0;
    int tile_height = 0;
    /// Cells that are not empty, over all tile layers (Tiled) or IntGrid layers (LDtk).
    std::size_t tiles = 0;
    std::size_t objects = 0;
};

struct LoadedLevel {
    /// It has a `Role::spawn` thing unless there is nowhere to stand.
    Level level;
    LevelArt art;
    LevelFigures figures;
    /// The width of one of the map's cells, in tiles.
    double scale = 1;
    /// True if no spawn is marked, so that one was chosen.
    bool spawn_guessed = false;
    std::vector<RoleGuess> guesses;
};

/// All that a Tiled map, a Tiled world or an LDtk project holds.
struct LevelFile {
    /// In the file's order; at least one.
    std::vector<LoadedLevel> levels;
    /// Index of the level that was asked for, or else of the first with a marked spawn.
    std::size_t chosen = 0;
    LevelSettings settings;
    /// What was missing or doubtful, but did not stop the loading.
    std::vector<Error> warnings;
    /// Every file that was read or looked for. If one changes or appears, load again.
    std::vector<std::filesystem::path> sources;

    /// The chosen level and those that it is joined to, as one level with rooms.
    std::optional<LoadedLevel> world;

    /// What to play: the world if there is one, or else the chosen level alone.
    [[nodiscard]] const LoadedLevel& chosen_level() const {
        return world ? *world : levels[chosen];
    }
};

/// Which of a file's levels are played as one world with the chosen one.
enum class Joining : std::uint8_t {
    none,
    /// Rooms that touch, and those that teleports and doors refer to. Levels that each have a
    /// spawn and a door of their own stay apart.
    connected,
    /// Those too: each door leads to the next level.
    linear,
    /// Every level of the chosen one's world, and by position wherever they touch.
    all,
};

struct LoadOptions {
    /// The name of the level to choose.
    std::string level;
    /// A settings file to use instead of the one beside the level.
    std::filesystem::path settings;
    /// Kinds to know besides the built-in ones and those of the settings.
    std::vector<std::string> enemy_kinds;
    Joining joining = Joining::connected;
};

/// Reads a Tiled map (TMX or JSON), a Tiled world or an LDtk project, told apart by content, with
/// its settings.
[[nodiscard]] Result<LevelFile> load_levels(const std::filesystem::path& path,
                                            const LoadOptions& options = {});

/// A settings file that states what was guessed, for the author to correct. As it stands it
/// changes nothing.
[[nodiscard]] std::string guessed_settings(const LevelFile& file);

}  // namespace footwork::files
