#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_art.hpp>
#include <footwork/files/tuning_file.hpp>
#include <footwork/game/level.hpp>

namespace footwork::files {

/// Gives a role to the parts of a level that match, whatever would have been guessed.
struct RoleRule {
    /// Each is a table of the settings file. Where several rules match, the last listed here wins.
    enum class By : std::uint8_t { layer, tag, property, value, tile, object };

    By by = By::layer;
    /// A name, a number, a range such as "3-7", or one of those after "owner:". For a property,
    /// its name or "name=value".
    std::string match;
    /// None keeps the guess and only adds `properties`.
    std::optional<Role> role;
    /// An enemy's kind, a zone's tag, or what the ground is made of, such as "ice".
    std::string kind;
    /// Added to the part's own, in the units of its settings. `hitbox` is a text of four numbers.
    Properties properties;
    int line = 0;
    /// It is a `[thing.NAME]` table, and so need not match anything.
    bool declares_kind = false;
};

/// What wins, in place of a level's own exits. With neither a place nor names, it is those exits.
struct StatedGoal {
    /// A point or, with a size, the corner of a rectangle that is nearest the origin.
    std::optional<Point> place;
    Point size;
    /// Names of pickups and enemies, in snake case. All that have one must be taken or killed.
    std::vector<std::string> all_of;
};

/// An `Edge`, or a way out.
enum class EdgeRule : std::uint8_t { wall, open, kill, exit };

/// The keys of `[edges]`, in the order of `Side`.
inline constexpr std::array<std::string_view, 4> edge_names{"left", "right", "bottom", "top"};

/// What a level's `NAME.footwork.toml` says. Paths are ready to open.
struct LevelSettings {
    /// Empty if there is no such file.
    std::filesystem::path file;
    /// The size of one of the map's cells, in the tiles that heroes are tuned in.
    std::optional<double> scale;
    /// Where the feet start: in the map's cells from its bottom-left corner, or in its pixels.
    std::optional<Point> spawn;
    /// From `tuning = "PRESET or FILE"` or a `[tuning]` table, with the `[enemy.NAME]` tables.
    /// With none of those it is empty, which means the default preset.
    TuningFile tuning;
    /// `[art]`: an Aseprite sheet's JSON for "hero" or an enemy kind.
    std::map<std::string, std::filesystem::path> art;
    /// `[sounds]`: a sound file for an event, such as "jump".
    std::map<std::string, std::filesystem::path> sounds;
    /// A glTF model for the third-person hero. Empty for the built-in one.
    std::filesystem::path character;
    /// `[clips]`: the model's or sheet's own name for a clip, such as "Sprint" for "run".
    std::map<std::string, std::string> clips;
    /// `[fields]`: which of Footwork's properties an author's own stands for, or "none".
    std::map<std::string, std::string> fields;
    std::vector<RoleRule> rules;
    /// Of its places, its tuning and its rules' properties.
    Units units = Units::tiles;
    std::optional<StatedGoal> goal;
    /// By `Side`.
    std::array<std::optional<EdgeRule>, 4> edges;
    /// The `[levels.NAME]` tables. Each says more of one level, whose NAME is its `level`.
    std::vector<LevelSettings> levels;
    std::string level;
};

/// For another game: a warning for each key of `settings` that only a 2D level reads.
[[nodiscard]] std::vector<Error> keys_for_2d(const LevelSettings& settings);

/// Where the settings of `level` are kept: `NAME.footwork.toml` beside it, in any letter case.
[[nodiscard]] std::filesystem::path settings_path(const std::filesystem::path& level);

[[nodiscard]] Result<LevelSettings> read_settings(const std::filesystem::path& path);
/// As if the file at `path` held `toml`.
[[nodiscard]] Result<LevelSettings> parse_settings(std::string_view toml,
                                                   const std::filesystem::path& path);

/// Reads `chosen`, or if that is empty the file beside `level`, which need not exist.
[[nodiscard]] Result<LevelSettings> find_settings(const std::filesystem::path& level,
                                                  const std::filesystem::path& chosen = {});

}  // namespace footwork::files
