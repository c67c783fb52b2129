#include <algorithm>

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
    return snake_case(linked_path({}, std::string{name}).stem().string());
}

class PassageFinder {
public:
    PassageFinder(std::span<const MadeLevel> made, const LevelFile& file)
        : made_(made), file_(file) {
        for (std::size_t level = 0; level < made.size(); ++level) {
            levels_.emplace(level_key(file.levels[level].level.name), level);
            for_each_part(made[level].making.cast, [&](const Part& part) {
                if (part.object == nullptr) return;
                by_id_.emplace(part.object->id, Mark{level, &part});
                if (!part.marks().name.empty())
                    by_name_[part.marks().name].emplace(level, Mark{level, &part});
            });
        }
    }

    /// `thing` was made from `object`, in the level `from`.
    [[nodiscard]] std::optional<Mark> target_of(const doc::Object& object, const Thing& thing,
                                                std::size_t from) const {
        std::optional<Mark> target = by_reference(object);
        if (!target) target = by_names(thing.properties);
        return target && target->level != from ? target : std::nullopt;
    }

    [[nodiscard]] std::optional<Vec2> feet_at(const Mark& mark) const {
        if (mark.part == nullptr) return std::nullopt;
        const doc::Rect area = mark.part->layer->area_of(*mark.part->object);
        const Vec2 feet = made_[mark.level].making.placement.place(area.at({0.5, 1}));
        return nearest_room(file_.levels[mark.level].level, feet).value_or(feet);
    }

private:
    [[nodiscard]] std::optional<Mark> by_reference(const doc::Object& object) const {
        std::optional<Mark> any;
        for (const doc::Link& link : object.links) {
            const auto found = by_id_.find(link.object);
            if (link.level.empty() || found == by_id_.end()) continue;
            if (names_a_path(link.field, file_.settings)) return found->second;
            if (!any) any = found->second;
        }
        return any;
    }

    [[nodiscard]] std::optional<std::size_t> level_named(std::string_view name) const {
        const auto found = name.empty() ? levels_.end() : levels_.find(level_key(name));
        return found != levels_.end() ? std::optional{found->second} : std::nullopt;
    }

    [[nodiscard]] std::optional<Mark> by_names(const Properties& properties) const {
        const std::string_view target = properties.text("target", properties.text("destination"));
        std::optional<std::size_t> level;
        for (const auto& [key, value] : properties.values) {
            if (!level && mentions(key, "map level room next"))
                level = level_named(properties.text(key));
        }
        if (const auto named = by_name_.find(target); named != by_name_.end()) {
            if (!level) return named->second.begin()->second;
            if (named->second.contains(*level)) return named->second.at(*level);
        }
        if (!level) level = level_named(target);
        return level ? std::optional{Mark{*level}} : std::nullopt;
    }

    std::span<const MadeLevel> made_;
    const LevelFile& file_;
    std::map<std::string, std::size_t> levels_;
    std::map<std::string_view, Mark> by_id_;
    std::map<std::string_view, std::map<std::size_t, Mark>> by_name_;
};

}  // namespace

std::vector<Passage> find_passages(std::span<const MadeLevel> made, const LevelFile& file) {
    if (made.size() < 2) return {};
    const PassageFinder finder{made, file};
    std::vector<Passage> passages;
    for (std::size_t level = 0; level < made.size(); ++level) {
        for (const LayerCast& cast : made[level].making.cast.layers) {
            for (std::size_t index = 0; index < cast.layer->objects.size(); ++index) {
                const auto number = made[level].things.find({cast.layer, index});
                if (number == made[level].things.end()) continue;
                const Thing& thing = file.levels[level].level.things[number->second];
                if ((thing.role != Role::teleport && thing.role != Role::door) ||
                    !thing.path.empty())
                    continue;
                if (const auto target = finder.target_of(cast.layer->objects[index], thing, level))
                    passages.push_back(
                        {level, number->second, target->level, finder.feet_at(*target)});
            }
        }
    }
    return passages;
}

}  // namespace footwork::files
