#include <algorithm>

#include "files/links.hpp"
#include "files/make/paths.hpp"
#include "files/make/start.hpp"
#include "files/text.hpp"
#include "files/world/world.hpp"

namespace footwork::files {
namespace {

/// An object, and the index of its level.
struct Mark {
    std::size_t level = 0;
    const Part* part = nullptr;
};

/// What a level is called by a property, which may give its file's whole path.
std::string level_key(std::string_view name) {
    return snake_case(written_path({}, std::string{name}).stem().string());
}

/// The texts of the properties that may name a level.
std::vector<std::string_view> level_names_in(const Properties& properties) {
    std::vector<std::string_view> names;
    for (const auto& [key, value] : properties.values) {
        if (!properties.text(key).empty() && mentions(key, "map level room next"))
            names.push_back(properties.text(key));
    }
    return names;
}

class PassageFinder {
public:
    PassageFinder(std::span<const MadeLevel> made, const LevelFile& file)
        : made_(made), file_(file) {
        for (std::size_t level = 0; level < made.size(); ++level) {
            levels_[level_key(file.levels[level].level.name)].push_back(level);
            for_each_part(made[level].making.cast, [&](const Part& part) {
                if (part.object == nullptr) return;
                by_id_[part.object->id].emplace(level, &part);
                if (!part.marks().name.empty()) by_name_[part.marks().name].emplace(level, &part);
            });
        }
    }

    /// Where the door or teleport `thing`, which was made from `from`, says that it leads.
    [[nodiscard]] std::optional<Mark> target_of(const Mark& from, const Thing& thing) const {
        if (const auto target = thing.path.empty() ? by_reference(from) : std::nullopt)
            return target;
        return by_names(from, thing);
    }

    [[nodiscard]] std::optional<Vec2> feet_at(const Mark& mark) const {
        if (mark.part == nullptr) return std::nullopt;
        const doc::Rect area = mark.part->layer->area_of(*mark.part->object);
        const Vec2 feet = made_[mark.level].making.placement.place(area.at({0.5, 1}));
        return nearest_room(file_.levels[mark.level].level, feet).value_or(feet);
    }

    /// Says why a door with no target, which is thus an exit, may not be meant as one.
    void doubt_exit(const Mark& from, const Thing& door, Notes& notes) const {
        const doc::Level& level = source_of(from.level);
        const auto error = [&](const std::string& message) {
            return Error{made_[from.level].making.document.file.string(),
                         "level " + in_quotes(level.name) + ", " + describe(door), message};
        };
        // A map that is opened alone leads to others that cannot be seen.
        if (level.place.layout == doc::WorldPlace::Layout::alone || notes.is_full()) return;
        for (const doc::Link& link : from.part->object->links) {
            if (names_a_path(link.field, *from.part) && !by_id_.contains(link.object))
                notes.fault(error(in_quotes(link.field) +
                                  " refers to an object that is gone; point it at another"));
        }
        for (const std::string_view name : level_names_in(door.properties)) {
            const std::string key = level_key(name);
            if (levels_.contains(key)) continue;
            const std::string lost =
                "leads to " + in_quotes(name) + ", which is no level of this file";
            const auto meant = std::ranges::find_if(
                levels_, [&](const auto& known) { return is_slip_of(key, known.first); });
            if (meant == levels_.end()) {
                notes.warn(error(lost + ", so it is taken as an exit"));
            } else {
                notes.fault(error(lost + "; did you mean " +
                                  in_quotes(source_of(meant->second[0]).name) + "?"));
            }
        }
    }

private:
    /// By the index of their level.
    using Objects = std::map<std::size_t, const Part*>;

    [[nodiscard]] const doc::Level& source_of(std::size_t level) const {
        return *made_[level].making.cast.level;
    }

    [[nodiscard]] std::optional<Mark> by_reference(const Mark& from) const {
        std::optional<Mark> any;
        for (const doc::Link& link : from.part->object->links) {
            const auto found = by_id_.find(link.object);
            if (found == by_id_.end() || from.part->meaning_of(link.field) == "none") continue;
            // Tiled counts ids from 1 in each map, and so refers only to the same one.
            const auto object =
                link.level.empty() ? found->second.find(from.level) : found->second.begin();
            if (object == found->second.end() || object->second == from.part) continue;
            const Mark mark{object->first, object->second};
            if (names_a_path(link.field, *from.part)) return mark;
            // In its own level, a door may as well refer to its key or its switch.
            if (!any && (mark.level != from.level || mark.part->verdict.role == Role::door))
                any = mark;
        }
        return any;
    }

    /// Of several with one name, it is the one that a path leads to, or else one of the same world.
    [[nodiscard]] std::optional<std::size_t> level_named(std::string_view name,
                                                         std::size_t from) const {
        const auto found = name.empty() ? levels_.end() : levels_.find(level_key(name));
        if (found == levels_.end()) return std::nullopt;
        const doc::Level& here = source_of(from);
        const auto path = written_path(here.file, std::string{name}).replace_extension();
        return *std::ranges::max_element(found->second, {}, [&](std::size_t level) {
            const doc::Level& there = source_of(level);
            return std::tuple{there.name == name && name.find('/') != name.npos,
                              !there.file.empty() &&
                                  std::filesystem::path{there.file}.replace_extension() == path,
                              there.place.world == here.place.world};
        });
    }

    [[nodiscard]] std::optional<Mark> by_names(const Mark& from, const Thing& thing) const {
        const Properties& properties = thing.properties;
        const std::string_view target = properties.text("target", properties.text("destination"));
        const std::vector<std::string_view> level_names = level_names_in(properties);
        std::optional<std::size_t> level;
        for (const std::string_view name : level_names) {
            if (!level) level = level_named(name, from.level);
        }
        // A teleport has found any object of that name in its own level already.
        if (!thing.path.empty() && level.value_or(from.level) == from.level) return std::nullopt;
        if (const auto named = by_name_.find(target); named != by_name_.end()) {
            for (const auto& [holder, part] : named->second) {
                if (level ? holder == *level : holder != from.level) return Mark{holder, part};
            }
            // With a guessed door, or a level that is not here, it names the way into the next map.
            const Verdict& verdict = from.part->verdict;
            const auto own = named->second.find(from.level);
            if (level_names.empty() && (verdict.is_named() || verdict.ruled) &&
                own != named->second.end() && own->second != from.part)
                return Mark{from.level, own->second};
        }
        if (!level) level = level_named(target, from.level);
        return level && level != from.level ? std::optional{Mark{*level}} : std::nullopt;
    }

    std::span<const MadeLevel> made_;
    const LevelFile& file_;
    std::map<std::string, std::vector<std::size_t>> levels_;
    std::map<std::string_view, Objects> by_id_;
    std::map<std::string_view, Objects> by_name_;
};

bool can_lead(const Thing& thing) {
    return thing.role == Role::teleport || thing.role == Role::door;
}

}  // namespace

void drop_far_sides(std::vector<Thing>& things, std::span<const Vec2> arrivals) {
    BoxIndex index;
    for (const Vec2 feet : arrivals) index.insert(Box::around(feet, feet), 0);
    for (Thing& thing : things) {
        if (thing.is_exit() && !thing.is_unseen)
            index.for_each(thing.box,
                           [&thing](std::uint32_t /*unused*/) { thing.role = Role::none; });
    }
}

std::vector<Passage> find_passages(std::span<const MadeLevel> made, LevelFile& file, Notes& notes) {
    const PassageFinder finder{made, file};
    std::vector<Passage> passages;
    for (std::size_t level = 0; level < made.size(); ++level) {
        std::vector<Thing>& things = file.levels[level].level.things;
        std::vector<Vec2> arrivals;
        for (const LayerCast& cast : made[level].making.cast.layers) {
            for (std::size_t index = 0; index < cast.layer->objects.size(); ++index) {
                const auto number = made[level].things.find({cast.layer, index});
                if (number == made[level].things.end() || !can_lead(things[number->second]))
                    continue;
                Thing& thing = things[number->second];
                const Mark from{level, &cast.parts[index]};
                const std::optional<Mark> target = finder.target_of(from, thing);
                if (!target) {
                    if (thing.role == Role::door) finder.doubt_exit(from, thing, notes);
                } else if (target->level != level) {
                    thing.path.clear();
                    passages.push_back(
                        {level, number->second, target->level, finder.feet_at(*target)});
                } else {
                    thing.path = {arrivals.emplace_back(*finder.feet_at(*target))};
                }
            }
        }
        drop_far_sides(things, arrivals);
    }
    return passages;
}

}  // namespace footwork::files
