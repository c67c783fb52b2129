#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include <footwork/enemy/kinds.hpp>
#include <footwork/game/thing_kind.hpp>

#include "files/make/making.hpp"

namespace footwork::files {

/// Turns the lengths that rules gave the parts of `cast` in pixels into tiles, with y up.
void convert_ruled_lengths(LevelCast& cast, double tiles_per_pixel);

/// Finds what was written on parts, or for them in a settings file, and cannot be used as it
/// stands.
class PropertyCheck {
public:
    /// `enemy_kinds` are those beside the built-in ones.
    PropertyCheck(std::vector<std::string> enemy_kinds, const ThingKinds& thing_kinds,
                  Notes& notes);

    void check_level(const Making& making);
    void check_fields(const LevelSettings& settings);
    /// Once every level is checked. A rule's key is unknown if none of its parts reads it.
    void finish();

private:
    using Keys = std::vector<std::string_view>;

    [[nodiscard]] const Keys& keys_read_by(Role role);
    [[nodiscard]] bool reads(Role role, std::string key);
    [[nodiscard]] std::vector<Error> unusable_values(const Part& part, const Making& making) const;
    void add_ignored_keys(const Part& part, std::vector<Error>& found);
    void note_rule_keys(const Part& part);

    const EnemyKinds built_in_kinds_;
    std::vector<std::string> enemy_kinds_;
    const ThingKinds& thing_kinds_;
    Notes& notes_;
    std::map<Role, Keys> keys_;
    /// Each by its file and place.
    std::set<std::pair<std::string, std::string>> read_keys_;
    std::map<std::pair<std::string, std::string>, std::string> unread_keys_;
};

}  // namespace footwork::files
