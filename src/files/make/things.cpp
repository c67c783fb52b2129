#include <algorithm>

#include "files/limits.hpp"
#include "files/make/making.hpp"
#include "files/make/paths.hpp"
#include "files/refusal.hpp"
#include "files/roles/clues.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

bool is_thing(const Part& part) { return part.verdict.role != Role::none && !is_terrain(part); }

bool travels(Role role) {
    return lists("moving_platform hazard enemy teleport custom", name_of(role));
}

/// Whether touching cells of this role are one thing, as the two tiles of a door are.
bool spans_cells(Role role) {
    return lists("spawn checkpoint door gate teleport moving_platform turning_platform flood",
                 name_of(role));
}

bool holds_a_key(const Part& part) {
    return part.verdict.hint == Hint::key ||
           std::ranges::any_of(part.marks().properties.values, [](const auto& property) {
               return lists("type item content loot", property.first) &&
                      mentions(value_text(property.second), "key");
           });
}

/// A locked gate that names no flag needs a key, wherever that is or is not. A door that was only
/// guessed to be a gate may be mere scenery, so it is locked only in a game that has a key.
void fit_lock(const Part& part, const Making& making, Properties& properties) {
    const Verdict& verdict = part.verdict;
    const bool is_plain_door =
        verdict.word.starts_with("door") && !properties.values.contains("locked");
    if (verdict.source != Verdict::Source::exact_name)
        properties.values.try_emplace("locked", true);
    if (properties.is_on("locked") && properties.words("needs").empty() && !part.has("until") &&
        (making.has_key || !is_plain_door))
        properties.values["needs"] = std::string{"key"};
}

class ThingMaker {
public:
    ThingMaker(const Making& making, Level& level)
        : making_(making), things_(level.things), paths_(making) {}

    void add_layer(const LayerCast& cast) {
        const doc::Layer& layer = *cast.layer;
        if (std::ranges::none_of(cast.parts, is_thing)) return;
        for (std::size_t index = 0; index < layer.cells.size(); ++index) {
            if (is_thing(cast.part_of(layer.cells[index])) && !index_.contains({&layer, index}))
                add_cells(cast, index);
        }
        for (std::size_t index = 0; index < layer.objects.size(); ++index) {
            const Part& part = cast.parts[index];
            if (!is_thing(part)) continue;
            index_[{&layer, index}] = static_cast<std::uint32_t>(things_.size());
            const std::vector<doc::Outline> shapes = shapes_of(part);
            // A thing that is drawn as a line starts at one end of it.
            const bool is_line =
                part.object->outline.form == doc::Outline::Form::line && travels(part.verdict.role);
            within("object " + part.object->id, [&] {
                add(part, is_line ? doc::Rect{shapes[0].points[0], {}} : bounds_of(shapes));
            });
        }
    }

    [[nodiscard]] ThingIndex index() && { return std::move(index_); }

private:
    void add_cells(const LayerCast& cast, std::size_t first) {
        const doc::Layer& layer = *cast.layer;
        const Part& part = cast.part_of(layer.cells[first]);
        const auto thing = static_cast<std::uint32_t>(things_.size());
        index_[{&layer, first}] = thing;
        std::vector<doc::Outline> shapes;
        for (std::vector open{&layer.cells[first]}; !open.empty();) {
            const ArtCell cell = *open.back();
            open.pop_back();
            making_.allowed.detail.spend(bulk(*cast.part_of(cell).tile));
            for (doc::Outline& shape : shapes_of(cast.part_of(cell), cell))
                shapes.push_back(std::move(shape));
            if (!spans_cells(part.verdict.role)) break;
            check_limit(index_.size(), limits::objects, "cells that are things");
            for (const auto& [across, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const ArtCell* next = layer.cell_at(cell.column + across, cell.row + down);
                if (next == nullptr || cast.part_of(*next).verdict.role != part.verdict.role)
                    continue;
                if (index_.try_emplace({&layer, next - layer.cells.data()}, thing).second)
                    open.push_back(next);
            }
        }
        add(part, bounds_of(shapes));
    }

    void add(const Part& part, const doc::Rect& area) {
        making_.allowed.things.spend();
        if (part.verdict.role == Role::crate) making_.allowed.crates.spend();
        const Verdict& verdict = part.verdict;
        const doc::Marks& marks = part.marks();
        Thing thing{
            .role = verdict.role,
            .box = making_.placement.box(area),
            .kind = verdict.role == Role::enemy || verdict.role == Role::custom ? verdict.kind : "",
            .name = valid_utf8(marks.name.empty() ? marks.type : marks.name),
            .properties = settled_properties(part, making_)};
        if (thing.role == Role::enemy && part.hitbox && thing.box.width() > 0) {
            thing.properties.values.try_emplace("body_width", thing.box.width().to_double());
            thing.properties.values.try_emplace("body_height", thing.box.height().to_double());
        }
        making_.allowed.cover(thing.box);
        if (travels(thing.role)) paths_.lay(part, area, thing);
        making_.allowed.detail.spend(doc::bulk(thing.properties) + thing.name.size() +
                                     thing.path.size() * sizeof(Point));
        things_.push_back(std::move(thing));
    }

    const Making& making_;
    std::vector<Thing>& things_;
    PathFinder paths_;
    ThingIndex index_;
};

}  // namespace

Properties settled_properties(const Part& part, const Making& making) {
    Properties properties = part.properties();
    auto& values = properties.values;
    for (const char* key : {"speed", "height", "length"}) {
        const double value = properties.number(key, 0);
        if (value != 0 && !part.extra.values.contains(key))
            values[key] = in_tiles(value, part, making.placement);
    }
    const Verdict& verdict = part.verdict;
    if (verdict.role == Role::pickup && holds_a_key(part))
        values.try_emplace("grants", std::string{"key"});
    if (verdict.role == Role::moving_platform && !verdict.kind.empty()) {
        const Material material = material_of(part, properties);
        values["tag"] = verdict.kind;
        values["friction"] = material.friction.to_double();
        values["conveyor_speed"] = material.conveyor_speed.to_double();
    }
    if (verdict.role == Role::spring && !values.contains("height")) {
        values["height"] = material_of(part, properties).bounce_height.to_double();
    }
    if (verdict.role == Role::zone && !verdict.kind.empty())
        values.try_emplace("tag", verdict.kind);
    if (verdict.role == Role::flood &&
        mentions(part.marks().name + " " + part.marks().type, "lava"))
        values.try_emplace("tag", std::string{"lava"});
    if (verdict.role == Role::wind && verdict.word == "updraft")
        values.try_emplace("direction", std::string{"up"});
    if (verdict.role == Role::gate) fit_lock(part, making, properties);
    return properties;
}

bool grants_a_key(const Part& part) {
    if (!is_collectable(part.verdict.role)) return false;
    if (!part.has("grants")) return part.verdict.role == Role::pickup && holds_a_key(part);
    return std::ranges::count(part.properties().words("grants"), "key", lower_case) > 0;
}

ThingIndex make_things(const Making& making, Level& level) {
    ThingMaker maker{making, level};
    for (const LayerCast& cast : making.cast.layers) {
        within("layer " + in_quotes(cast.layer->marks.name), [&] { maker.add_layer(cast); });
    }
    return std::move(maker).index();
}

}  // namespace footwork::files
