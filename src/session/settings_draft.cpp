#include <footwork/session/settings_draft.hpp>

#include <algorithm>

namespace footwork::session {

std::vector<TomlChange> SettingsDraft::changes() const {
    std::vector<TomlChange> all;
    for (const Edit& edit : edits_) {
        for (const auto& [tables, key, value] : edit)
            all.push_back({key, value, tables, key == "spawn" || key == "goal" ? "" : "role"});
    }
    return all;
}

Result<std::string> SettingsDraft::text(const std::filesystem::path& file) const {
    return edited_toml_file(file, changes());
}

std::optional<Error> SettingsDraft::save(const std::filesystem::path& file) {
    if (auto error = edit_toml_file(file, changes())) return error;
    edits_.clear();
    return std::nullopt;
}

std::vector<std::string> SettingsDraft::summary() const {
    std::vector<std::string> lines;
    for (const TomlChange& change : changes()) {
        // A kind only ever goes with a change of role.
        if (change.key == "kind") continue;
        const std::string key = dotted_key(change) + " ";
        std::erase_if(lines, [&](const std::string& line) { return line.starts_with(key); });
        lines.push_back(key + (change.value.empty() ? "is removed" : "= " + change.value));
    }
    return lines;
}

}  // namespace footwork::session
