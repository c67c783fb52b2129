#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/core/field.hpp>

namespace footwork::session {

struct TomlChange {
    /// Dotted, in lower case, such as "jump.height".
    std::string key;
    /// As TOML, such as `3.5` or `"classic"`. Empty removes the key.
    std::string value;
    /// The tables that `key` is in, as they are written, such as {"levels", "Cave 1.2"}.
    std::vector<std::string> tables;
    /// A key that the last of those may be written as the value of, when it has no other.
    std::string sole_key;
};

/// With its tables, and quoted as TOML needs it.
[[nodiscard]] std::string dotted_key(const TomlChange& change);

/// The change that stores what `field` now holds.
[[nodiscard]] TomlChange change_for(const Field& field);

/// `toml` with one value replaced, added or removed, and every other byte as it was.
[[nodiscard]] Result<std::string> edit_toml(std::string toml, const TomlChange& change);

/// What `edit_toml_file` would write.
[[nodiscard]] Result<std::string> edited_toml_file(const std::filesystem::path& file,
                                                   std::span<const TomlChange> changes);

/// Makes all the changes or none. A file that does not exist is created.
[[nodiscard]] std::optional<Error> edit_toml_file(const std::filesystem::path& file,
                                                  std::span<const TomlChange> changes);

}  // namespace footwork::session
