#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <footwork/collision/tile_world.hpp>
#include <footwork/core/result.hpp>

namespace footwork {

/// The part that something plays in a level.
enum class Role : std::uint8_t {
    /// Scenery.
    none,

    // These five never change, and so are usually shapes of `Level::terrain`.
    solid,
    one_way,
    ladder,
    /// As a `Thing`, it can be timed (`period`, `active`, `phase`) and can follow a path.
    hazard,
    /// A tagged region, such as water.
    zone,

    spawn,
    checkpoint,
    /// All must be collected before the door opens.
    orb,
    /// Optional.
    pickup,
    /// Ends the game. With a path, it leads there instead, once its own room's orbs are collected.
    door,
    /// Solid until the flags in its `needs` property are set.
    gate,
    /// Sends a hero to the end of its path.
    teleport,
    /// Follows its path: `speed`, `wait`, `loop`, `phase`, `one_way`.
    moving_platform,
    /// A platform whose top throws a body `height` up.
    spring,
    /// Drops `delay` seconds after it is stood on, and is back `respawn` seconds later.
    falling_block,
    /// A pendulum that kills: `length`, `angle`, `period`, `phase`.
    blade,
    /// Can be pushed and stood on.
    crate,
    enemy,
    /// Sets the flags that it `grants`: `by`, `toggle`, `seconds`, `once`.
    switch_,
    /// Solid until it is broken `by` a strike, head, pound or dash.
    breakable,
    /// Blows bodies in a `direction`, at a `speed`.
    wind,
    /// Bodies in it fall in its `direction`.
    gravity,
    /// Water, or with that `tag` lava, that rises: `height`, `speed`, `loop`.
    flood,
    /// Goes round once a `period`, or rocks by an `angle`.
    turning_platform,
    /// A point for the grapple.
    anchor,
    /// One of a game's own `ThingKinds`.
    custom,
};

/// As written in levels and reports, such as "one_way".
[[nodiscard]] std::string_view name_of(Role role);
/// The built-in role with exactly this name, if any. "exit" is another name for the door.
[[nodiscard]] std::optional<Role> role_named(std::string_view name);

[[nodiscard]] constexpr bool is_collectable(Role role) {
    return role == Role::orb || role == Role::pickup;
}
/// Whether the game remembers that it has been collected, broken or switched.
[[nodiscard]] constexpr bool is_takeable(Role role) {
    return is_collectable(role) || role == Role::switch_ || role == Role::breakable;
}
/// Whether it reads a `grants` property, or the properties `needs` and `until`.
[[nodiscard]] constexpr bool can_grant(Role role) {
    return is_takeable(role) || role == Role::enemy || role == Role::custom;
}
[[nodiscard]] constexpr bool can_need(Role role) {
    return role != Role::none && role != Role::spawn;
}

/// An author's own values on a thing. Keys are in lower_snake_case. Lengths are in tiles.
struct Properties {
    using Value = std::variant<bool, double, std::string>;

    std::map<std::string, Value, std::less<>> values;

    /// Each gives `otherwise` if the key is absent or holds another type. A number is also a
    /// switch that is on unless it is zero.
    [[nodiscard]] double number(std::string_view key, double otherwise) const;
    [[nodiscard]] bool is_on(std::string_view key, bool otherwise = false) const;
    [[nodiscard]] std::string_view text(std::string_view key,
                                        std::string_view otherwise = {}) const;
    /// The parts of a text between commas and spaces, as in `needs = "red_key, blue_key"`.
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;
};

/// Something placed in a level that has a role of its own.
struct Thing {
    Role role = Role::none;
    /// The area it covers. Characters start with their feet at `box.feet()`. A box with no size
    /// is a point where the feet go, and gets the usual size for its role.
    Box box;
    /// For an enemy or a custom thing, its kind, such as "boar".
    std::string kind;
    /// The author's name for it, for messages.
    std::string name;
    /// Where its feet go after `box.feet()`: a platform's stops, an enemy's patrol points, or the
    /// destination of a teleport or a door.
    std::vector<Vec2> path;
    Properties properties;
    /// For a door: the pickups and enemies, as indices in `Level::things`, that must all be
    /// collected or dead before it opens.
    std::vector<std::size_t> awaits;
    /// For a door: it is only a place, such as a goal or an edge to leave by, and has no picture.
    bool is_unseen = false;

    /// Where touching it can send a hero: only a teleport or a door does.
    [[nodiscard]] std::optional<Vec2> destination() const {
        const bool sends = role == Role::teleport || role == Role::door;
        return sends && !path.empty() ? std::optional{path.back()} : std::nullopt;
    }
    /// Whether it is a door that wins, and not one to somewhere else.
    [[nodiscard]] bool is_exit() const { return role == Role::door && path.empty(); }
    /// Whether the `by` of a switch or a breakable lists `cause`.
    [[nodiscard]] bool is_set_off_by(std::string_view cause) const;
};

/// Each property that a thing of this role reads, and whose value it cannot use as it stands. The
/// place of each is its key.
[[nodiscard]] std::vector<Error> check_properties(Role role, const Properties& properties);

/// Such as "orb 'Coin' at (12.5, 3)".
[[nodiscard]] std::string describe(const Thing& thing);

/// What a hero meets at one side of a level. To leave by it, lay a door along a wall.
enum class Edge : std::uint8_t {
    wall,
    /// A hero may pass and come back. A fall that ends nowhere kills in the end.
    open,
    /// A hero dies once it is wholly beyond it.
    kill,
};

struct Edges {
    /// How far below a bottom that does not kill a hero is given up, in tiles.
    static constexpr int longest_fall = 16;

    Edge left = Edge::wall;
    Edge right = Edge::wall;
    Edge bottom = Edge::kill;
    Edge top = Edge::open;

    /// Whether a body in `box` has died by leaving `bounds`.
    [[nodiscard]] bool kill(const Box& bounds, const Box& box) const {
        return box.top < bounds.bottom - (bottom == Edge::kill ? 0 : longest_fall) ||
               (left == Edge::kill && box.right <= bounds.left) ||
               (right == Edge::kill && box.left >= bounds.right) ||
               (top == Edge::kill && box.bottom >= bounds.top);
    }

    friend bool operator==(const Edges&, const Edges&) = default;
};

/// A part of a level that is a whole world. Heroes walk between rooms that touch.
struct Room {
    std::string name;
    Box bounds;
    /// Where its author put its bottom-left corner, from the first room's. Rooms that must not
    /// meet, such as those at different depths, may share a place but never their `bounds`.
    Vec2 place;
    /// In a line of levels whose last has no door, this is not the last. A win by collecting does
    /// not need what it holds.
    bool is_earlier_level = false;
    /// They hold where no other room adjoins.
    Edges edges;
};

/// A level as the games see it, with no art: in tiles, y up, from its bottom-left corner.
struct Level {
    std::string name;
    Box bounds;
    /// Ground, one-way platforms, and ladders, traps and zones on their own layers. To be stood
    /// on, the top of a ladder needs a one-way shape as well.
    TileWorld terrain;
    std::vector<Thing> things;
    /// Empty for a plain level. Otherwise all lie within `bounds`, play starts in the first, and a
    /// room's spawn becomes the checkpoint when a hero enters it.
    std::vector<Room> rooms;
    /// Those of `bounds`, if there are no rooms.
    Edges edges;

    /// The first room that holds `point`, or else the nearest. 0 if there are none.
    [[nodiscard]] std::size_t room_at(Vec2 point) const;
    [[nodiscard]] std::size_t room_of(const Thing& thing) const;
    /// The bounds of `room`, or the level's own if it has no rooms.
    [[nodiscard]] const Box& bounds_of(std::size_t room) const {
        return rooms.empty() ? bounds : rooms[room].bounds;
    }
    [[nodiscard]] const Edges& edges_of(std::size_t room) const {
        return rooms.empty() ? edges : rooms[room].edges;
    }
    /// For `things[thing]`. In a world it names the room, and measures from that room's corner.
    [[nodiscard]] std::string describe(std::size_t thing) const;
    /// Changes when anything that can affect play does.
    [[nodiscard]] std::uint64_t hash() const;
};

}  // namespace footwork
