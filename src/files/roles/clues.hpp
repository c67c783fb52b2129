#pragma once

#include <map>
#include <set>
#include <string>

#include "files/roles/verdict.hpp"

namespace footwork::files {

/// Reads what the marks of one layer, tile or object say, taken alone.
class ClueReader {
public:
    explicit ClueReader(const std::vector<std::string>& enemy_kinds);

    [[nodiscard]] Verdict of_layer(const doc::Layer& layer);
    [[nodiscard]] Verdict of_part(const Part& part);
    /// From the name of the part's picture, which is the weakest clue.
    [[nodiscard]] Verdict of_picture(const Part& part);

private:
    struct Clues;

    [[nodiscard]] Verdict of_name(const std::string& name, bool is_object);
    void add_name(Clues& clues, const std::string& name, std::string_view what, const Key& key);
    void add_property(Clues& clues, const std::string& key, const Properties::Value& value);
    [[nodiscard]] Verdict best(const doc::Marks& marks, RoleRule::By by, bool is_object);

    std::set<std::string> enemy_kinds_;
    std::map<std::pair<std::string, bool>, Verdict> names_;
};

/// Whether a property counts as set: true, not zero, or any text, as an empty one is in old files.
[[nodiscard]] bool is_set(const Properties::Value& value);
[[nodiscard]] std::string value_text(const Properties::Value& value);
/// The key that picks out this tile, value or object, and as few others as its marks allow.
[[nodiscard]] Key own_key(const Part& part);

}  // namespace footwork::files
