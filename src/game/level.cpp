#include <footwork/game/level.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace footwork {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Role::custom)> role_names{
    "none",
    "solid",
    "one_way",
    "ladder",
    "hazard",
    "zone",
    "spawn",
    "checkpoint",
    "orb",
    "pickup",
    "door",
    "gate",
    "teleport",
    "moving_platform",
    "spring",
    "falling_block",
    "blade",
    "crate",
    "enemy",
    "switch",
    "breakable",
    "wind",
    "gravity",
    "flood",
    "turning_platform",
    "anchor",
};

template <class Type>
const Type* value_of(const Properties& properties, std::string_view key) {
    const auto found = properties.values.find(key);
    return found == properties.values.end() ? nullptr : std::get_if<Type>(&found->second);
}

/// To one decimal, with none for a whole number.
std::string short_number(Fixed number) {
    const std::int64_t tenths =
        (std::int64_t{abs(number).raw()} * 10 + Fixed::scale / 2) / Fixed::scale;
    const std::string whole = (number < 0 && tenths > 0 ? "-" : "") + std::to_string(tenths / 10);
    return tenths % 10 == 0 ? whole : whole + "." + std::to_string(tenths % 10);
}

std::string describe_from(Vec2 origin, const Thing& thing) {
    std::string text{thing.role == Role::custom ? std::string_view{thing.kind}
                                                : name_of(thing.role)};
    if (!thing.name.empty() && thing.name != text) text += " '" + thing.name + "'";
    const Vec2 feet = thing.box.feet() - origin;
    return text + " at (" + short_number(feet.x) + ", " + short_number(feet.y) + ")";
}

void add_value(Hasher& hasher, bool value) { hasher.add(value); }
void add_value(Hasher& hasher, double value) { hasher.add(std::bit_cast<std::uint64_t>(value)); }
void add_value(Hasher& hasher, const std::string& value) { hasher.add_text(value); }

void add_edges(Hasher& hasher, const Edges& edges) {
    if (edges != Edges{}) hasher.add(edges.left).add(edges.right).add(edges.bottom).add(edges.top);
}

}  // namespace

std::string_view name_of(Role role) {
    return role == Role::custom ? "custom" : role_names[static_cast<std::size_t>(role)];
}

std::optional<Role> role_named(std::string_view name) {
    if (name == "exit") return Role::door;
    const auto found = std::ranges::find(role_names, name);
    if (found == role_names.end()) return std::nullopt;
    return static_cast<Role>(found - role_names.begin());
}

double Properties::number(std::string_view key, double otherwise) const {
    const auto* value = value_of<double>(*this, key);
    return value != nullptr ? *value : otherwise;
}

bool Properties::is_on(std::string_view key, bool otherwise) const {
    const auto* value = value_of<bool>(*this, key);
    return value != nullptr ? *value : number(key, otherwise ? 1 : 0) != 0;
}

std::string_view Properties::text(std::string_view key, std::string_view otherwise) const {
    const auto* value = value_of<std::string>(*this, key);
    return value != nullptr ? std::string_view{*value} : otherwise;
}

std::vector<std::string> Properties::words(std::string_view key) const {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view list = text(key);
    std::vector<std::string> found;
    for (auto start = list.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = list.find_first_of(separators, start);
        found.emplace_back(list.substr(start, end - start));
        start = list.find_first_not_of(separators, end);
    }
    return found;
}

std::size_t Level::room_at(Vec2 point) const {
    const auto distance = [point](const Room& room) {
        const Box& box = room.bounds;
        return greater(abs(point.x - clamp(point.x, box.left, box.right)),
                       abs(point.y - clamp(point.y, box.bottom, box.top)));
    };
    return static_cast<std::size_t>(std::ranges::min_element(rooms, {}, distance) - rooms.begin());
}

std::size_t Level::room_of(const Thing& thing) const {
    // A point on the line between two rooms stands on the floor of the upper one.
    return room_at(thing.box.centre() + Vec2{0, Fixed::epsilon()});
}

bool Thing::is_set_off_by(std::string_view cause) const {
    return std::ranges::count(properties.words("by"), cause) > 0;
}

std::string describe(const Thing& thing) { return describe_from({}, thing); }

std::string Level::describe(std::size_t thing) const {
    if (rooms.empty()) return footwork::describe(things[thing]);
    const Room& room = rooms[room_of(things[thing])];
    return describe_from(room.bounds.corner(), things[thing]) + " in room '" + room.name + "'";
}

std::uint64_t Level::hash() const {
    Hasher hasher;
    hasher.add(bounds).add(terrain.hash());
    for (const Thing& thing : things) {
        hasher.add(thing.role).add(thing.box).add_text(thing.kind).add_all(thing.path);
        for (const auto& [key, value] : thing.properties.values) {
            hasher.add_text(key);
            std::visit([&hasher](const auto& held) { add_value(hasher, held); }, value);
        }
        for (const std::uint64_t awaited : thing.awaits) hasher.add(awaited);
    }
    add_edges(hasher, edges);
    for (const Room& room : rooms) {
        hasher.add(room.bounds);
        if (room.is_earlier_level) hasher.add(true);
        add_edges(hasher, room.edges);
    }
    return hasher.value();
}

}  // namespace footwork
