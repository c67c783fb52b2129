#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <footwork/core/field.hpp>

namespace footwork::files {

/// What a file's lengths and speeds are written in. Times are always in seconds.
enum class Units : std::uint8_t {
    tiles,
    /// A level's own pixels, with y down.
    pixels,
    /// The same, with speeds and accelerations counted in sixtieths of a second.
    pixels_per_tick,
};

/// As written in a file, such as "pixels per tick".
[[nodiscard]] std::string_view name_of(Units units);

/// How a file writes one kind of value.
struct WrittenUnit {
    /// Such as "pixels/s".
    std::string name;
    /// What one of it is in the field's own unit.
    double size = 1;
};

/// For a `Field::unit` such as "tiles/s". One that has no length in it stays as it is.
[[nodiscard]] WrittenUnit written_unit(std::string_view unit, Units units, double tiles_per_pixel);

/// A preset and changes to it, for any game, as read from TOML:
///
///     version = 1
///     preset = "classic"
///     [jump]
///     height = 3.5
struct TuningFile {
    struct Entry {
        /// With its tables, such as "jump.height".
        std::string key;
        /// A list of texts is given as one text, with ", " between them.
        std::variant<bool, double, std::string> value;
        int line = 0;
        /// Where it was written, if not in the tuning's own file.
        std::string file;
        Units units = Units::tiles;
    };

    /// Empty when it came from no file.
    std::string file;
    /// Empty if none is named.
    std::string preset;
    int preset_line = 0;
    /// In the file's order.
    std::vector<Entry> entries;
    /// What the `[enemy.NAME]` tables hold, with keys such as "NAME.run.speed".
    std::vector<Entry> enemies;
    /// Those of its own file.
    Units units = Units::tiles;
    /// The size of a pixel of the level that it is for. `load_levels` sets it for a level's own
    /// tuning. While it is 0, an entry in pixels is an error.
    double tiles_per_pixel = 0;
    /// The table of a settings file that holds it, such as {"tuning"}. Empty for a tuning file.
    std::vector<std::string> table;
    /// It is one level's, and also has the preset and entries of the settings for every level.
    bool inherits = false;

    /// The NAME of each `[enemy.NAME]` table, in snake case and sorted.
    [[nodiscard]] std::vector<std::string> enemy_kinds() const;
    /// Sets the field of each entry, and stops at an unknown key or a bad value.
    [[nodiscard]] std::optional<Error> apply(std::span<const Field> fields) const;
    /// An error about `entry` that names the file, the line and the key.
    [[nodiscard]] Error error_at(const Entry& entry, std::string message) const;
    /// The same for an error whose place is a key.
    [[nodiscard]] Error error_at(const Error& about_key) const;
    /// A warning for each entry that has no effect because another is given in its place.
    [[nodiscard]] std::vector<Error> overruled() const;
};

/// `name` stands for the file in errors.
[[nodiscard]] Result<TuningFile> parse_tuning(std::string_view toml, std::string name = {});

/// Reads a tuning file, relative to `folder`. A bare word, with no dot or slash, is a preset. Of a
/// level's settings file, it reads the tuning.
[[nodiscard]] Result<TuningFile> read_tuning(std::string_view preset_or_path,
                                             const std::filesystem::path& folder = {});

/// The tuning that `file` describes: `make_tuning(file, hero_preset)`. `preset` gives a tuning for
/// a name, and is asked for "default" if the file names none. `fields(tuning)` must exist.
template <class Tuning>
[[nodiscard]] Result<Tuning> make_tuning(const TuningFile& file,
                                         Result<Tuning> (*preset)(std::string_view)) {
    Result<Tuning> tuning = preset(file.preset.empty() ? "default" : file.preset);
    if (!tuning) {
        return file.error_at({.key = "preset", .line = file.preset_line}, tuning.error().message);
    }
    if (auto error = file.apply(fields(*tuning))) return *error;
    if constexpr (requires { validate(*tuning); }) {
        if (auto error = validate(*tuning)) return file.error_at(*error);
    }
    return tuning;
}

/// A tuning file that holds every one of `fields`, each under its help and range.
[[nodiscard]] std::string tuning_toml(std::span<const Field> fields);

}  // namespace footwork::files
