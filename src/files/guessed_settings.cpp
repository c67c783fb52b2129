#include <algorithm>
#include <cctype>
#include <map>

#include <footwork/files/gltf.hpp>

#include "files/role_names.hpp"
#include "files/roles/rules.hpp"
#include "files/text.hpp"
#include "files/toml.hpp"

namespace footwork::files {
namespace {

constexpr std::string_view introduction =
    R"(# What Footwork guessed. Change a role, or remove a line to have it guessed again.
# `footwork info` shows the result. A line that starts with # does nothing: those that are
# guesses would, as rules, also change parts that were given another role.
#
# Roles: none solid one_way ladder hazard zone spawn checkpoint orb pickup door gate teleport
#   moving_platform spring falling_block blade crate
# Ground, zones and enemies by kind: rock wood ice conveyor water boar snail bee hunter
# With properties: Lift = { role = "moving_platform", move_y = 4, speed = 2 }
version = 1

# A preset or a tuning file.
# tuning = "default"

# The size of one of the map's cells, in tiles. The default hero is about one tile tall.
)";

std::string role_text(const RoleGuess& guess) {
    std::string role = toml_string(name_of(guess.role));
    if (guess.kind.empty()) return role;
    const auto meaning = meaning_named(guess.kind);
    if (meaning && meaning->role == guess.role) return toml_string(guess.kind);
    return "{ role = " + role + ", kind = " + toml_string(guess.kind) + " }";
}

std::string spawn_lines(const LoadedLevel& loaded) {
    const auto spawn = std::ranges::find(loaded.level.things, Role::spawn, &Thing::role);
    if (!loaded.spawn_guessed) return {};
    const Vec2 feet = spawn != loaded.level.things.end() ? spawn->box.feet() : Vec2{};
    return "\n# No spawn is marked. To fix one, give the feet in cells from the bottom-left "
           "corner.\n# spawn = [" +
           number_text(feet.x.to_double() / loaded.scale) + ", " +
           number_text(feet.y.to_double() / loaded.scale) + "]\n";
}

}  // namespace

std::string confirming_line(const RoleGuess& guess) {
    const std::string match = valid_utf8(guess.match);
    const bool is_bare = !match.empty() && std::ranges::all_of(match, [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_' || letter == '-');
    });
    return "[" + std::string{rule_tables[static_cast<std::size_t>(guess.by)]} + "] " +
           (is_bare ? match : toml_string(match)) + " = " +
           (guess.role == Role::gate ? R"({ role = "gate", needs = "key" })"
                                     : toml_string(name_of(guess.role)));
}

std::string guessed_rules(std::span<const RoleGuess> guesses) {
    // A key can stand only once in its table, so a second role for it is a comment.
    std::map<Key, std::map<std::string, const RoleGuess*>> rules;
    for (const RoleGuess& guess : guesses)
        rules[normal({guess.by, guess.match})].emplace(role_text(guess), &guess);
    std::string toml;
    std::optional<RoleRule::By> table;
    for (const auto& [key, roles] : rules) {
        if (table != key.by)
            toml += "\n[" + std::string{rule_tables[static_cast<std::size_t>(key.by)]} + "]\n";
        table = key.by;
        for (const auto& [role, guess] : roles) {
            const bool is_rule = guess->match_is_exact && roles.size() == 1 &&
                                 normal({key.by, valid_utf8(guess->match)}) == key;
            toml += (is_rule ? "" : "# ") + toml_string(valid_utf8(guess->match)) + " = " + role +
                    "  # " + valid_utf8(guess->reason) + "\n";
        }
    }
    return toml;
}

std::string guessed_settings(const LevelFile& file) {
    std::vector<RoleGuess> guesses;
    for (const LoadedLevel& level : file.levels) {
        guesses.insert(guesses.end(), level.guesses.begin(), level.guesses.end());
    }
    // Not the world, since a spawn is measured from the corner of its own level.
    const LoadedLevel& first = file.levels[file.chosen];
    return std::string{introduction} + "scale = " + number_text(first.scale) + "\n" +
           spawn_lines(first) + guessed_rules(guesses);
}

}  // namespace footwork::files
