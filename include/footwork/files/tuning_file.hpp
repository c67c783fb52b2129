#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <footwork/core/field.hpp>

namespace footwork::files {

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

    /// The NAME of each `[enemy.NAME]` table, in snake case and sorted.
    [[nodiscard]] std::vector<std::string> enemy_kinds() const;
    /// Sets the field of each entry, and stops at an unknown key or a bad value.
    [[nodiscard]] std::optional<Error> apply(std::span<const Field> fields) const;
    /// An error about `entry` that names the file, the line and the key.
    [[nodiscard]] Error error_at(const Entry& entry, std::string message) const;
};

/// `name` stands for the file in errors.
[[nodiscard]] Result<TuningFile> parse_tuning(std::string_view toml, std::string name = {});

/// Reads a tuning file, relative to `folder`. A bare word, with no dot or slash, is a preset.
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
    return tuning;
}

/// A tuning file that holds every one of `fields`, each under its help and range.
[[nodiscard]] std::string tuning_toml(std::span<const Field> fields);

}  // namespace footwork::files
