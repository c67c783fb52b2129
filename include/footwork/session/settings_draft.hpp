#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_parts.hpp>

#include <footwork/session/toml_edit.hpp>

namespace footwork::session {

/// Edits to a level's settings that are not saved yet. They are made on top of the file as it is at
/// the time, so it can be changed elsewhere meanwhile.
class SettingsDraft {
public:
    /// What one action of the user's changes.
    using Edit = std::vector<files::SettingChange>;

    [[nodiscard]] bool empty() const { return edits_.empty(); }
    void add(Edit edit) { edits_.push_back(std::move(edit)); }
    void undo() { edits_.pop_back(); }

    /// What `file` would hold once saved.
    [[nodiscard]] Result<std::string> text(const std::filesystem::path& file) const;
    /// Leaves it empty, unless it fails.
    [[nodiscard]] std::optional<Error> save(const std::filesystem::path& file);
    /// A line for each key that it changes.
    [[nodiscard]] std::vector<std::string> summary() const;

private:
    [[nodiscard]] std::vector<TomlChange> changes() const;

    std::vector<Edit> edits_;
};

}  // namespace footwork::session
