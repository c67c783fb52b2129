#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_file.hpp>

namespace footwork::files {

// For an editor: which tile or object lies at a place, how it was read, and what to write in the
// settings to read it otherwise. Places are in the tiles of `LevelFile::chosen_level`.

/// One cell or object. It stays the same when the file is loaded again with other settings.
struct PartId {
    /// Index in `LevelFile::levels`.
    std::size_t level = 0;
    std::size_t layer = 0;
    std::size_t index = 0;

    friend bool operator==(const PartId&, const PartId&) = default;
};

/// A rule's way to pick a part out, together with others like it.
struct PartMatch {
    RoleRule::By by = RoleRule::By::layer;
    std::string match;
    /// Such as "object 'Mine'".
    std::string label;
    /// The cells and objects that it matches, in the part's level and in the whole file.
    std::size_t in_level = 0;
    std::size_t in_file = 0;
    /// An object's number means another object in another level, so its rule is always for one.
    bool is_for_one_level = false;
};

/// Left, bottom, right and top, as shares of a part.
using Hitbox = std::array<double, 4>;

struct LevelPart {
    PartId id;
    /// Such as "tile 3 of 'forest'" or "object 'Mine' #12".
    std::string name;
    std::string layer;
    /// As in `RoleGuess`.
    Role role = Role::none;
    std::string kind;
    std::string reason;
    bool guessed = true;
    /// The whole part, which `hitbox` is shares of. It turns with a flipped tile.
    Corners frame;
    /// Round all of it that can be touched. None for a point or a line.
    std::optional<Hitbox> hitbox;
    /// From the narrowest to the widest.
    std::vector<PartMatch> matches;
    /// Index of the match that gave it its role, or else of the one for all parts just like it.
    std::size_t usual_match = 0;
    /// Whether that rule holds in this level only.
    bool is_ruled_for_level = false;
};

/// Those within `reach` of `place`: first the ones with a role, and of those the smallest.
[[nodiscard]] std::vector<PartId> parts_at(const LevelFile& file, Point place, double reach = 0);
/// As `LevelPart::frame`, but quick enough for every frame. None if there is no such part.
[[nodiscard]] std::optional<Corners> frame_of(const LevelFile& file, PartId id);
/// None if there is no such part. It looks at every part of the file.
[[nodiscard]] std::optional<LevelPart> describe_part(const LevelFile& file, PartId id);
/// All that `match` picks out in one level.
[[nodiscard]] std::vector<PartId> parts_matched(const LevelFile& file, std::size_t level,
                                                const PartMatch& match);

/// Where a hero starts, or a place that wins.
struct Marker {
    /// `Role::spawn` or `Role::door`.
    Role role = Role::spawn;
    /// It has no size if it is a point, as the feet of a spawn are.
    Rect area;
};

[[nodiscard]] std::vector<Marker> markers_of(const LevelFile& file);
/// The index in `LevelFile::levels` of the room that holds `place`, or else is nearest.
[[nodiscard]] std::size_t level_at(const LevelFile& file, Point place);

/// One value to write in the settings file.
struct SettingChange {
    /// Spelled as in the file where it has them, such as {"levels", "Cave", "objects", "Mine"}.
    /// A rule that has only a `role` may be written there as that one value.
    std::vector<std::string> tables;
    std::string key;
    /// As TOML, in the file's own units. Empty removes the key.
    std::string value;
};

/// What a rule may give: each role, built-in material and kind of enemy.
[[nodiscard]] std::vector<std::string> role_choices(const LevelFile& file);

/// The tables of the rule for `match`: in the level `only_in`, or else in all.
[[nodiscard]] std::vector<std::string> rule_for(const LevelFile& file, const PartMatch& match,
                                                std::optional<std::size_t> only_in);
/// That rule as the settings have it, or null.
[[nodiscard]] const RoleRule* stated_rule(const LevelFile& file, const PartMatch& match,
                                          std::optional<std::size_t> only_in);
/// `choice` is one of `role_choices`. Empty goes back to the guess.
[[nodiscard]] std::vector<SettingChange> change_role(const std::vector<std::string>& rule,
                                                     const std::string& choice);
[[nodiscard]] SettingChange change_hitbox(const std::vector<std::string>& rule,
                                          const std::optional<Hitbox>& hitbox);
/// Gives the room at `marker` that spawn or goal. A stated goal leaves the room `from`.
[[nodiscard]] std::vector<SettingChange> place_marker(const LevelFile& file, const Marker& marker,
                                                      std::optional<std::size_t> from = {});

/// What one side of the chosen level does: "wall", "open", "kill" or "exit". `side` is an index in
/// `edge_names`.
[[nodiscard]] std::string_view edge_choice(const LevelFile& file, std::size_t side);
/// For every level, unless the chosen one has that edge in a table of its own.
[[nodiscard]] SettingChange change_edge(const LevelFile& file, std::size_t side,
                                        const std::string& choice);

// A rule can be overruled by a narrower one. Given the file as loaded after a change, these say why
// it did nothing to the part that it was made for.

[[nodiscard]] std::optional<Error> check_role(const LevelFile& after, const LevelPart& before,
                                              const std::string& choice);
[[nodiscard]] std::optional<Error> check_hitbox(const LevelFile& after, PartId id,
                                                const std::optional<Hitbox>& hitbox);

}  // namespace footwork::files
