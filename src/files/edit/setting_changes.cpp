#include <algorithm>
#include <cmath>

#include "files/edit/reading.hpp"
#include "files/role_names.hpp"
#include "files/roles/rules.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

/// The `[levels.NAME]` table of a level, or null.
const LevelSettings* table_of(const LevelFile& file, std::size_t level) {
    const std::vector<LevelSettings>& tables = file.settings.levels;
    const std::string& name = file.levels[level].level.name;
    auto found = std::ranges::find(tables, name, &LevelSettings::level);
    if (found != tables.end()) return &*found;
    // Another spelling serves, unless it is the very name of another level.
    found = std::ranges::find_if(tables, [&](const LevelSettings& table) {
        return snake_case(table.level) == snake_case(name) &&
               std::ranges::none_of(file.levels, [&](const LoadedLevel& other) {
                   return other.level.name == table.level;
               });
    });
    return found != tables.end() ? &*found : nullptr;
}

std::vector<std::string> tables_of(const LevelFile& file, std::size_t level) {
    const LevelSettings* const table = table_of(file, level);
    return {"levels", table != nullptr ? table->level : file.levels[level].level.name};
}

/// Rounded to the nearest of `steps` in 1.
std::string list_text(std::span<const double> numbers, double steps) {
    std::string text;
    for (const double number : numbers)
        text += (text.empty() ? "[" : ", ") + number_text(std::round(number * steps) / steps + 0.0);
    return text + "]";
}

/// `area` is in the level's own tiles.
std::string place_text(const LoadedLevel& level, Units units, const Rect& area) {
    // The level's own units may be those of another settings file.
    LoadedLevel measure;
    measure.figures = level.figures;
    measure.scale = level.scale;
    measure.corner_pixels = level.corner_pixels;
    measure.units = units;
    const auto written = [&](double x, double y) {
        const auto held = [](double tiles) {
            return std::clamp<double>(tiles, -coordinate_limit, coordinate_limit);
        };
        return measure.as_written({held(x), held(y)});
    };
    const doc::Rect box = doc::Rect::around(
        {written(area.x, area.y), written(area.x + area.width, area.y + area.height)});
    const std::array numbers{box.corner.x, box.corner.y, box.size.x, box.size.y};
    return list_text(std::span{numbers}.first(box.size == Point{} ? 2 : 4),
                     units == Units::tiles ? 1000 : 10);
}

/// The `[levels.NAME]` table of the chosen level, if that states this edge.
const LevelSettings* table_with_edge(const LevelFile& file, std::size_t side) {
    const LevelSettings* const table = table_of(file, file.chosen);
    return table != nullptr && table->edges.at(side) ? table : nullptr;
}

Error overruled(const std::string& why) {
    return {.message = "That would not change this part: " + why + ". Choose a narrower rule."};
}

}  // namespace

std::optional<Point> corner_of_level(const LevelFile& file, std::size_t level) {
    if (!file.world) return level == file.chosen ? std::optional{Point{}} : std::nullopt;
    const std::vector<Room>& rooms = file.world->level.rooms;
    const auto room = std::ranges::find(rooms, file.levels[level].level.name, &Room::name);
    return room != rooms.end() ? std::optional{to_point(room->bounds.corner())} : std::nullopt;
}

std::size_t level_at(const LevelFile& file, Point place) {
    if (!file.world) return file.chosen;
    const Level& world = file.world->level;
    const Vec2 held{std::clamp(place.x, 0.0, world.bounds.right.to_double()),
                    std::clamp(place.y, 0.0, world.bounds.top.to_double())};
    const std::string& name = world.rooms[world.room_at(held)].name;
    return std::ranges::find_if(
               file.levels, [&](const LoadedLevel& loaded) { return loaded.level.name == name; }) -
           file.levels.begin();
}

std::vector<Marker> markers_of(const LevelFile& file) {
    const Level& level = file.chosen_level().level;
    std::vector<Marker> markers;
    for (const Thing& thing : level.things) {
        const Point feet = to_point(thing.box.feet());
        if (thing.role == Role::spawn) markers.push_back({Role::spawn, {feet.x, feet.y, 0, 0}});
        // An edge is no place, nor is a goal of taking all of something, which covers its level.
        const bool is_place =
            thing.is_unseen ? thing.name == "goal" && thing.awaits.empty() : thing.is_exit();
        if (thing.role != Role::door || !is_place) continue;
        const Point centre = to_point(thing.box.centre());
        Point size{thing.box.width().to_double(), thing.box.height().to_double()};
        if (std::max(size.x, size.y) <= 0.25) size = {};
        markers.push_back(
            {Role::door, {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}});
    }
    return markers;
}

std::vector<std::string> role_choices(const LevelFile& file) {
    std::vector<std::string> choices;
    for (const std::string_view name : meaning_names()) {
        if (name != "exit") choices.emplace_back(name);
    }
    for (std::string& kind : file.settings.tuning.enemy_kinds()) {
        if (std::ranges::count(choices, kind) == 0) choices.push_back(std::move(kind));
    }
    return choices;
}

const RoleRule* stated_rule(const LevelFile& file, const PartMatch& match,
                            std::optional<std::size_t> only_in) {
    const LevelSettings* const settings = only_in ? table_of(file, *only_in) : &file.settings;
    if (settings == nullptr) return nullptr;
    const Key wanted = normal({match.by, match.match});
    const auto rule = std::ranges::find_if(settings->rules, [&](const RoleRule& stated) {
        return normal({stated.by, stated.match}) == wanted;
    });
    return rule != settings->rules.end() ? &*rule : nullptr;
}

std::vector<std::string> rule_for(const LevelFile& file, const PartMatch& match,
                                  std::optional<std::size_t> only_in) {
    std::vector<std::string> tables =
        only_in ? tables_of(file, *only_in) : std::vector<std::string>{};
    const RoleRule* const stated = stated_rule(file, match, only_in);
    tables.emplace_back(rule_tables[static_cast<std::size_t>(match.by)]);
    tables.push_back(stated != nullptr ? stated->match : valid_utf8(match.match));
    return tables;
}

std::vector<SettingChange> change_role(const std::vector<std::string>& rule,
                                       const std::string& choice) {
    return {{rule, "kind", ""}, {rule, "role", choice.empty() ? "" : '"' + choice + '"'}};
}

SettingChange change_hitbox(const std::vector<std::string>& rule,
                            const std::optional<Hitbox>& hitbox) {
    return {rule, "hitbox", hitbox ? list_text(*hitbox, 10000) : ""};
}

std::vector<SettingChange> place_marker(const LevelFile& file, const Marker& marker,
                                        std::optional<std::size_t> from) {
    const Rect& area = marker.area;
    const std::size_t level = level_at(file, {area.x + area.width / 2, area.y + area.height / 2});
    const bool is_spawn = marker.role == Role::spawn;
    const LevelSettings* const table = table_of(file, level);
    const bool is_for_level =
        file.levels.size() > 1 ||
        (table != nullptr && (is_spawn ? table->spawn.has_value() : table->goal.has_value()));
    const Point corner = corner_of_level(file, level).value_or(Point{});
    std::vector<SettingChange> changes{
        {is_for_level ? tables_of(file, level) : std::vector<std::string>{},
         is_spawn ? "spawn" : "goal",
         place_text(file.levels[level],
                    is_for_level && table != nullptr ? table->units : file.settings.units,
                    {area.x - corner.x, area.y - corner.y, area.width, area.height})}};
    if (!is_spawn && from && *from != level)
        changes.push_back({tables_of(file, *from), "goal", ""});
    return changes;
}

std::string_view edge_choice(const LevelFile& file, std::size_t side) {
    // In the order of `EdgeRule`, and so of `Edge`.
    constexpr std::array<std::string_view, 4> choices{"wall", "open", "kill", "exit"};
    const LevelSettings* const table = table_with_edge(file, side);
    const std::optional<EdgeRule> stated =
        (table != nullptr ? *table : file.settings).edges.at(side);
    if (stated) return choices[static_cast<std::size_t>(*stated)];
    const Edges& edges = file.levels[file.chosen].level.edges;
    const std::array by_side{edges.left, edges.right, edges.bottom, edges.top};
    return choices[static_cast<std::size_t>(by_side[side])];
}

SettingChange change_edge(const LevelFile& file, std::size_t side, const std::string& choice) {
    std::vector<std::string> tables;
    if (table_with_edge(file, side) != nullptr) tables = tables_of(file, file.chosen);
    tables.emplace_back("edges");
    return {std::move(tables), std::string{edge_names.at(side)}, '"' + choice + '"'};
}

std::optional<Error> check_role(const LevelFile& after, const LevelPart& before,
                                const std::string& choice) {
    const std::optional<LevelPart> now = describe_part(after, before.id);
    if (!now || choice.empty() || now->reason != before.reason) return std::nullopt;
    if (choice == name_of(now->role) || choice == now->kind) return std::nullopt;
    return overruled(now->reason);
}

std::optional<Error> check_hitbox(const LevelFile& after, PartId id,
                                  const std::optional<Hitbox>& hitbox) {
    const auto is_near = [](double one, double other) { return std::abs(one - other) < 1e-3; };
    const std::optional<LevelPart> now = describe_part(after, id);
    if (!hitbox || !now || !now->hitbox || std::ranges::equal(*hitbox, *now->hitbox, is_near))
        return std::nullopt;
    return overruled("another rule gives it a box");
}

}  // namespace footwork::files
