#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_art.hpp>
#include <footwork/files/level_settings.hpp>
#include <footwork/game/thing_kind.hpp>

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
    /// It is a guess that could keep a hero from a win: ground, a hazard or a lock that may be
    /// none, scenery that may be ground, or a goal that may be an ornament.
    bool doubtful = false;
    /// The evidence is weak or points two ways, so the author should look at it first.
    bool needs_checking = false;

    /// Like tiles, values or objects among those parts.
    struct Member {
        /// What a settings file would say to match them, such as a tile's number.
        RoleRule::By by = RoleRule::By::tile;
        std::string match;
        /// A tile's name is that of its image file, if it has one to itself.
        std::string name;
        /// Their class.
        std::string type;
        std::size_t count = 0;
    };
    /// Tiles and values by number, then objects. In a world, only those of the first room to have
    /// any.
    std::vector<Member> members;
};

/// A guess's members in lines of text, such as "tiles 3 x25, 7 'Spike' x2". Empty if they say
/// nothing that the guess does not. Those past `most` are only counted.
[[nodiscard]] std::vector<std::string> member_lines(const RoleGuess& guess, std::size_t most);

/// The table and line of a settings file that would confirm it, such as `[values] Wood = "solid"`.
[[nodiscard]] std::string confirming_line(const RoleGuess& guess);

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
    /// The indices of the spawns that were chosen. In a world, each room that a door leads to has
    /// one if it marks none.
    std::vector<std::size_t> guessed_spawns;
    /// Its hero, from the settings for every level and for this one. It has no kinds of enemy.
    TuningFile tuning;
    /// Those of its settings.
    Units units = Units::tiles;
    /// Where its editor has its bottom-left corner.
    Point corner_pixels;

    [[nodiscard]] double tiles_per_pixel() const { return scale / figures.tile_width; }
    /// A place in this one level, as its settings would write it.
    [[nodiscard]] Point as_written(Vec2 place) const;
};

/// A piece of a file that is won or lost by itself, whatever happens in the others.
struct GamePart {
    /// The index of the level in which it starts.
    std::size_t first = 0;
    /// Parts with the same number are played one after another, as one game.
    std::size_t game = 0;
    /// If it is more than that one level.
    std::optional<LoadedLevel> world;
};

struct Reading;

/// All that a Tiled map, a Tiled world or an LDtk project holds.
struct LevelFile {
    /// In the file's order; at least one.
    std::vector<LoadedLevel> levels;
    /// Index of the level that was asked for, or else of the first with a marked spawn.
    std::size_t chosen = 0;
    /// Its tuning is that of the chosen level, with every kind of enemy.
    LevelSettings settings;
    /// What was missing or doubtful, but did not stop the loading.
    std::vector<Error> warnings;
    /// Every file that was read or looked for. If one changes or appears, load again.
    std::vector<std::filesystem::path> sources;

    /// The chosen level and those that it is joined to, as one level with rooms.
    std::optional<LoadedLevel> world;
    /// Those of `warnings` that say that the level is not as its author made it: a room, a tileset
    /// or a template is missing, or something that was written cannot be used. It can be played,
    /// but no verdict on it can be trusted.
    std::vector<Error> faults;
    /// With `Joining::part`, every part of the file. Each level is in one.
    std::vector<GamePart> parts;
    /// Each tile and object as it was read, for `level_parts.hpp`. Reset it to free that memory.
    std::shared_ptr<const Reading> reading;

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
    /// Those too: each door leads to the next level, as far as they have one tuning.
    linear,
    /// Every level of the chosen one's world, and by position wherever they touch.
    all,
    /// As `linear`, but a line is cut into its levels if no flag or move is carried from one to the
    /// next. `LoadOptions::level` chooses the part that holds that level, and moves no start.
    part,
};

struct LoadOptions {
    /// The name of the level to choose.
    std::string level;
    /// A settings file to use instead of the one beside the level.
    std::filesystem::path settings;
    /// Kinds to know besides the built-in ones and those of the settings.
    std::vector<std::string> enemy_kinds;
    Joining joining = Joining::connected;
    /// The `RoleGuess::part` of doubtful guesses to read in the hero's favour: ground, gates and
    /// scenery as one-way ground, and hazards and goals as scenery. What is out of reach even so
    /// does not rest on those guesses.
    std::vector<std::string> doubted;
    /// What to take the settings file to hold, such as edits that are not saved yet.
    std::optional<std::string> settings_text;
    /// A part whose name, class or layer is that of one of these becomes a thing of that kind.
    ThingKinds thing_kinds;
};

/// Reads a Tiled map (TMX or JSON), a Tiled world or an LDtk project, told apart by content, with
/// its settings.
[[nodiscard]] Result<LevelFile> load_levels(const std::filesystem::path& path,
                                            const LoadOptions& options = {});

/// A settings file that states what was guessed, for the author to correct. As it stands it
/// changes nothing.
[[nodiscard]] std::string guessed_settings(const LevelFile& file);

}  // namespace footwork::files
