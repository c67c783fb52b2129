#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <footwork/files/tuning_file.hpp>

namespace footwork::files {

inline constexpr std::size_t toml_size_limit = std::size_t{4} << 20;

/// One value of a TOML file. A list is given as one text, with ", " between its items.
struct TomlValue {
    /// Its tables, then its own key.
    std::vector<std::string> path;
    decltype(TuningFile::Entry::value) value;
    int line = 0;

    /// This value under a dotted key made of the path's parts from `first` on.
    [[nodiscard]] TuningFile::Entry entry(std::size_t first = 0) const;
};

/// Every value but `version`, which must be 1 if given, in the file's order. An empty
/// `[enemy.NAME]` table is reported as the value `true`.
[[nodiscard]] Result<std::vector<TomlValue>> parse_toml(std::string_view text,
                                                        const std::string& file);

/// Puts `value`, less the first `depth` parts of its path, where it belongs in a tuning.
[[nodiscard]] std::optional<Error> add_to_tuning(TuningFile& tuning, const TomlValue& value,
                                                 std::size_t depth);

/// An error has only a message.
[[nodiscard]] Result<Units> read_units(const TomlValue& value);
/// Whether it is under one of the keys of a level's settings file.
[[nodiscard]] bool is_a_setting(const TomlValue& value);

/// `text` as a quoted TOML string on one line.
[[nodiscard]] std::string toml_string(std::string_view text);

}  // namespace footwork::files
