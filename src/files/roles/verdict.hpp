#pragma once

#include <compare>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "files/document.hpp"
#include "files/roles/vocabulary.hpp"

namespace footwork::files {

/// How a settings file names a part.
struct Key {
    RoleRule::By by = RoleRule::By::layer;
    std::string match;

    friend auto operator<=>(const Key&, const Key&) = default;
};

/// A role, and the evidence for it.
struct Verdict : Sense {
    enum class Source : std::uint8_t {
        /// Nothing about the part says anything.
        nothing,
        /// It is the likeliest ground in a level that marks none.
        default_ground,
        word,
        /// A role's own name, in any style, such as "MovingPlatform".
        role_name,
        /// A role's name spelled as the manual has it, so its author's lengths are in tiles.
        exact_name,
    };

    Source source = Source::nothing;
    Key key;
    std::string reason;
    /// A rule of the settings file gave or confirmed it.
    bool ruled = false;

    [[nodiscard]] bool is_named() const { return source >= Source::role_name; }
    [[nodiscard]] bool is_from_layer() const { return key.by == RoleRule::By::layer; }
    /// Says more than whether the part is solid. A marker such as a camera's area is specific.
    [[nodiscard]] bool is_specific() const {
        return role == Role::none ? source != Source::nothing && hint == Hint::plain
                                  : role != Role::solid;
    }
    /// Solid, whatever else the level holds.
    [[nodiscard]] bool is_surely_solid() const {
        return role == Role::solid && (hint == Hint::plain || hint == Hint::slope);
    }
    /// Changes the role, and says why after what was already said.
    void overturn(Role to, const std::string& why) {
        unheeded = std::exchange(role, to);
        reason += (reason.empty() ? "" : ", but ") + why;
        if (to == Role::none) kind.clear();
    }
};

/// From `[fields]`: which of our properties each of the author's stands for, or "none".
using Fields = std::map<std::string, std::string>;

/// All of one tile's cells in a layer, or one object.
struct Part {
    const doc::Layer* layer = nullptr;
    /// Either or both.
    const doc::Tile* tile = nullptr;
    const doc::Object* object = nullptr;
    std::size_t count = 0;
    Verdict verdict;
    /// What the settings file adds to its properties.
    Properties extra;
    /// Where each of those was written, and its `kind`.
    std::map<std::string, Error> written_at;
    /// What each of those is in, until the level's scale is known.
    std::map<std::string, Units> units;
    const Fields* fields = nullptr;
    /// All of it that can be touched, as shares of its tile or object with y down: from the
    /// settings file, or else what a hazard's picture shows. It turns with a flipped tile.
    std::optional<doc::Rect> hitbox;
    /// One for each of its tile's shapes, if they are marked apart, as ground with spikes on top
    /// is.
    std::vector<Role> shape_roles;

    /// Its layer's properties, then its own, then those from the settings file. Each of the
    /// author's that `fields` renames is there under both names.
    [[nodiscard]] Properties properties() const;
    /// Whether `properties` would have `key`.
    [[nodiscard]] bool has(std::string_view key) const;
    /// Whether `shape_roles` hold. They do while its role is the most specific of them.
    [[nodiscard]] bool has_mixed_shapes() const;
    /// Ours for the name of one of the author's fields.
    [[nodiscard]] std::string meaning_of(const std::string& field) const;

    [[nodiscard]] const doc::Marks& marks() const {
        return object != nullptr ? object->marks : tile->marks;
    }
    /// Of its object, in the level's pixels.
    [[nodiscard]] Point middle() const { return layer->area_of(*object).at({0.5, 0.5}); }
    /// In pixels, over all its cells.
    [[nodiscard]] double length() const {
        return object != nullptr ? object->bounds().size.x
                                 : static_cast<double>(count) * layer->cell_size.x;
    }
};

struct LayerCast {
    const doc::Layer* layer = nullptr;
    /// What the layer's own marks say.
    Verdict verdict;
    /// For an object layer, one for each object, in order.
    std::vector<Part> parts;
    /// From a tile's index in the document to its index in `parts`.
    std::unordered_map<std::uint32_t, std::size_t> part_of_tile;

    [[nodiscard]] const Part& part_of(const ArtCell& cell) const {
        return parts[part_of_tile.at(cell.tile)];
    }
};

/// The role of every part of a level. It points into the document.
struct LevelCast {
    const doc::Level* level = nullptr;
    /// One for each of the level's.
    std::vector<LayerCast> layers;
    /// Those of the world's settings, and of the level's own. Its parts point to it.
    std::shared_ptr<const Fields> fields;
};

/// Calls `visit` with each part of a level.
template <class Cast, class Visit>
void for_each_part(Cast& cast, const Visit& visit) {
    for (auto& layer : cast.layers) {
        for (auto& part : layer.parts) visit(part);
    }
}

[[nodiscard]] inline std::vector<Part*> parts_with(LevelCast& level, Role role) {
    std::vector<Part*> found;
    for_each_part(level, [&](Part& part) {
        if (part.verdict.role == role) found.push_back(&part);
    });
    return found;
}

}  // namespace footwork::files
