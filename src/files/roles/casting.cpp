#include "files/roles/casting.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "files/roles/clues.hpp"
#include "files/roles/rules.hpp"
#include "files/roles/switches.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

using Source = Verdict::Source;

Verdict no_role(Key key, std::string reason) {
    return {{}, Source::word, std::move(key), std::move(reason)};
}

/// Whether a part keeps its own role in a layer that is marked as no part of the game.
bool survives_scenery(const Part& part, const Verdict& own, const Verdict& layer) {
    if (part.object != nullptr)
        return own.is_specific() || (own.is_surely_solid() && own.kind.empty());
    const bool is_flag = own.key.by == RoleRule::By::property || own.key.by == RoleRule::By::tag;
    if (own.is_named() && own.key.by != RoleRule::By::property) return true;
    if (!own.is_specific() || layer.hint != Hint::scenery) return own.is_specific();
    // Ground is drawn in backdrops too, flags and all; and a class may only say what a tile shows.
    if (own.role == Role::ladder || own.role == Role::zone) return true;
    return own.role != Role::one_way && part.layer->parallax == Point{1, 1} &&
           (is_flag || own.role == Role::door || own.role == Role::spawn);
}

/// Whether a layer's role says more than a word in the part's own name.
bool layer_knows_better(const Verdict& own, const Verdict& layer) {
    // A block that is called after a pickup holds one.
    if (own.role == Role::pickup && !own.is_named() && lists("block brick", layer.word))
        return true;
    if (own.kind == "water" && layer.role == Role::hazard)
        return layer.source != Source::exact_name;
    if (own.is_named() || !layer.is_specific()) return false;
    if (own.hint == Hint::start) return layer.role != Role::spawn;
    if (layer.role == Role::checkpoint || layer.role == Role::orb)
        return own.role == Role::pickup || own.hint == Hint::maybe_exit;
    return layer.role == Role::enemy && (own.role == Role::pickup || own.role == Role::crate);
}

/// Whether a "Spawn" is among enemies or pickups, and so may bring one of those.
bool spawns_with_others(const Verdict& own, const Verdict& layer) {
    return own.role == Role::spawn && own.is_named() &&
           (layer.role == Role::enemy || layer.role == Role::pickup) &&
           !mentions(layer.key.match, "player hero");
}

/// Whether a word for a marker only describes a kind of ground, as in "LightWall".
bool describes_ground(const Part& part) {
    const std::string& name = part.marks().name;
    const std::vector<std::string> words = words_of(name);
    if (words.size() < 2 || mentions(name, "enemy ai camera cam secret")) return false;
    const std::optional<Sense> subject = sense_of(words.back(), false);
    return subject && subject->hint == Hint::ground;
}

Verdict combine(const Part& part, Verdict own, Verdict layer, ClueReader& reader) {
    if (layer.source != Source::nothing && layer.role == Role::none) {
        if (!layer.is_named() && survives_scenery(part, own, layer)) return own;
        if (own.is_specific() || own.is_surely_solid()) layer.unheeded = own.role;
        return layer;
    }
    if (own.is_specific()) {
        if (layer_knows_better(own, layer)) return layer;
        if (spawns_with_others(own, layer)) {
            own.unheeded = layer.role;
            layer.unheeded = own.role;
            return own.source == Source::exact_name ? own : layer;
        }
        if (own.role == Role::none && !own.is_named() && layer.is_surely_solid()) {
            if (part.object == nullptr && describes_ground(part)) return layer;
            own.unheeded = layer.role;
        }
        if (own.role == layer.role && own.kind.empty()) own.kind = layer.kind;
        if (layer.role == Role::enemy && lists("hazard moving_platform", name_of(own.role)))
            own.unheeded = layer.role;
        return own;
    }
    if (own.role == Role::solid && !own.kind.empty() && layer.role <= Role::one_way)
        layer.kind = own.kind;
    // One layer often holds both ends of a level.
    if (layer.role == Role::spawn || layer.role == Role::door) {
        Verdict picture = reader.of_picture(part, layer.role == Role::door ? "spawn" : "door");
        if (lists("start spawn end exit goal finish", picture.word)) return picture;
    }
    if (layer.is_specific()) return layer;
    const std::string_view telling = part.object != nullptr
                                         ? "hazard ladder zone pickup spring enemy spawn"
                                         : "hazard ladder zone pickup spring";
    if (Verdict picture = reader.of_picture(part, telling);
        picture.is_specific() && !own.is_named())
        return picture;
    if (own.source == Source::nothing || own.hint == Hint::front) return layer;
    if (own.hint == Hint::ground && layer.is_surely_solid()) return layer;
    if (own.role == Role::solid && own.kind.empty()) own.kind = layer.kind;
    return own;
}

/// An object that only shares a layer with others may be their path, or a note.
void excuse_helpers(LayerCast& cast, const std::set<std::string_view>& linked) {
    using enum doc::Outline::Form;
    for (Part& part : cast.parts) {
        const doc::Object& object = *part.object;
        const Role role = part.verdict.role;
        const bool is_ground = role == Role::solid || role == Role::one_way;
        const bool is_region = is_ground || role == Role::ladder || role == Role::zone;
        const bool is_borrowed =
            part.verdict.is_from_layer() || part.verdict.hint == Hint::maybe_exit;
        if (object.text) {
            part.verdict = no_role(own_key(part), "it is a text");
            part.verdict.source = Source::role_name;
        } else if (is_borrowed && role != Role::teleport && object.outline.form != area &&
                   linked.contains(object.id)) {
            part.verdict = no_role(own_key(part), "it marks another object's path");
            // The author's own link says so, which makes it no guess.
            part.verdict.source = Source::role_name;
        } else if (is_region && object.outline.form == point) {
            part.verdict = no_role(own_key(part), "a point has no area");
        } else if (role > Role::zone && object.outline.form == line &&
                   (part.verdict.is_from_layer() ||
                    (role == Role::door && mentions(object.marks.name, "path route track")))) {
            part.verdict = no_role(own_key(part), "a line here is taken as a path");
        }
    }
}

LayerCast cast_layer(const doc::Document& document, const doc::Layer& layer, const Fields& fields,
                     ClueReader& reader) {
    LayerCast cast{&layer, reader.of_layer(layer)};
    if (layer.holds == doc::Layer::Holds::image) return cast;
    for (const ArtCell& cell : layer.cells) {
        const auto [entry, is_new] = cast.part_of_tile.try_emplace(cell.tile, cast.parts.size());
        if (is_new) cast.parts.push_back({&layer, &document.tiles[cell.tile]});
        ++cast.parts[entry->second].count;
    }
    for (const doc::Object& object : layer.objects) {
        cast.parts.push_back(
            {&layer, object.tile ? &document.tiles[*object.tile] : nullptr, &object, 1});
    }
    for (Part& part : cast.parts) {
        part.fields = &fields;
        Verdict own = reader.of_part(part);
        part.shape_roles = reader.of_shapes(part, own);
        part.verdict = combine(part, std::move(own), cast.verdict, reader);
        if (part.verdict.hint == Hint::portal && !may_have_a_path(part)) {
            part.verdict.overturn(Role::door, "it leads nowhere in this file");
            part.verdict.hint = Hint::maybe_exit;
        }
    }
    return cast;
}

LevelCast cast_level(const doc::Document& document, const doc::Level& level,
                     const std::shared_ptr<const Fields>& fields, ClueReader& reader) {
    std::set<std::string_view> linked;
    for (const doc::Layer& layer : level.layers) {
        for (const doc::Object& object : layer.objects) {
            for (const doc::Link& link : object.links) linked.insert(link.object);
        }
    }
    LevelCast cast{.level = &level, .fields = fields};
    for (const doc::Layer& layer : level.layers) {
        cast.layers.push_back(cast_layer(document, layer, *fields, reader));
        if (layer.holds == doc::Layer::Holds::objects) excuse_helpers(cast.layers.back(), linked);
    }
    return cast;
}

/// How surely a part marks where the hero starts. Zero is not at all.
int spawn_rank(const Part& part) {
    const Verdict& verdict = part.verdict;
    if (verdict.ruled) return 7;
    if (!verdict.is_from_layer()) {
        if (verdict.is_named()) return 6;
        if (verdict.hint == Hint::hero) return verdict.has_strange_words ? 3 : 5;
        return verdict.has_strange_words ? 2 : 4;
    }
    if (verdict.has_strange_words) return 0;
    return part.marks().name.empty() && part.marks().type.empty() ? 3 : 1;
}

void choose_spawns(LevelCast& cast) {
    std::array<std::size_t, 8> counts{};
    for_each_part(cast, [&](const Part& part) {
        if (part.verdict.role == Role::spawn) counts[spawn_rank(part)] += part.count;
    });
    // Many of a doubtful kind, or many "spawns" beside one player, bring something other than
    // heroes.
    for (int rank = 1; rank <= 4; ++rank) {
        if (counts[rank] > (rank <= 2 ? 2 : 8)) counts[rank] = 0;
    }
    if (counts[5] > 0 && counts[6] > counts[5]) counts[6] = 0;
    int best = 7;
    while (best > 1 && counts[best] == 0) --best;
    for_each_part(cast, [&](Part& part) {
        if (part.verdict.role != Role::spawn || (spawn_rank(part) == best && counts[best] > 0))
            return;
        part.verdict.overturn(Role::none, counts[best] > 0
                                              ? "the start is marked more plainly elsewhere"
                                              : "it seems to bring something other than the hero");
    });
}

void choose_doors(LevelCast& cast) {
    bool has_sure_exit = false;
    bool has_other_exit = false;
    bool has_possible_exit = false;
    bool has_end = false;
    std::optional<doc::Rect> start;
    for_each_part(cast, [&](const Part& part) {
        const Verdict& verdict = part.verdict;
        if (verdict.role == Role::door && verdict.hint != Hint::maybe_exit) {
            has_sure_exit = true;
            has_other_exit |= !verdict.word.starts_with("door");
        }
        has_possible_exit |= verdict.role == Role::door && verdict.hint == Hint::maybe_exit;
        has_end |=
            verdict.role == Role::door && verdict.word == "end" && !verdict.has_strange_words;
        if (verdict.role != Role::spawn || part.object == nullptr || start) return;
        // Grown, so that a point at a door's foot counts as in it.
        const doc::Rect area = part.layer->area_of(*part.object);
        start = {area.corner - Point{1, 1}, area.size + Point{2, 2}};
    });
    for_each_part(cast, [&](Part& part) {
        Verdict& verdict = part.verdict;
        if (verdict.role != Role::door || verdict.ruled) return;
        if (has_possible_exit && verdict.word.starts_with("door")) verdict.unheeded = Role::door;
        if (verdict.source == Source::exact_name) return;
        if (verdict.hint == Hint::maybe_exit &&
            (has_sure_exit || (has_end && verdict.word == "flag"))) {
            verdict.overturn(Role::none, "the exit is marked more plainly elsewhere");
        } else if (has_other_exit && verdict.word.starts_with("door")) {
            verdict.overturn(Role::gate, "the exit is something else, so this is a barrier");
            verdict.source = Source::word;
        } else if (start && part.object != nullptr &&
                   part.layer->area_of(*part.object).overlaps(*start)) {
            verdict.overturn(Role::none, "the hero starts in it");
        }
    });
}

bool is_far_from(std::optional<Point> start, const Part& end, const doc::Level& level) {
    constexpr double past_half_way = 0.55;
    if (!start) return false;
    const Point way = end.middle() - *start;
    const Point size = level.area.size;
    return (size.x >= size.y ? std::abs(way.x) / size.x : std::abs(way.y) / size.y) > past_half_way;
}

bool has_a_door(LevelCast& cast) { return !parts_with(cast, Role::door).empty(); }

/// A door that is tied to a button, and leads nowhere, bars the way. It may still be the exit if it
/// is at the far end, in a game whose levels end at doors.
void find_switched_doors(LevelCast& cast, bool doors_end_levels) {
    std::set<std::string_view> switches;
    std::set<std::string_view> switched;
    for_each_part(cast, [&](const Part& part) {
        const doc::Marks& marks = part.marks();
        if (part.object == nullptr ||
            !mentions(marks.name + " " + marks.type, "button switch lever plate"))
            return;
        switches.insert(part.object->id);
        for (const doc::Link& link : part.object->links) switched.insert(link.object);
    });
    const auto is_to_a_switch = [&](const doc::Link& link) {
        return switches.contains(link.object);
    };
    const auto names_a_level = [](const auto& property) {
        return mentions(property.first, "map level room next");
    };
    const std::optional<Point> start = marked_start(cast);
    for_each_part(cast, [&](Part& part) {
        Verdict& verdict = part.verdict;
        if (verdict.role != Role::door || !verdict.word.starts_with("door") || verdict.ruled ||
            verdict.source == Source::exact_name || part.object == nullptr)
            return;
        const doc::Object& door = *part.object;
        if ((door.links.empty() && !switched.contains(door.id)) ||
            !std::ranges::all_of(door.links, is_to_a_switch) ||
            std::ranges::any_of(door.marks.properties.values, names_a_level) ||
            (doors_end_levels && is_far_from(start, part, *cast.level)))
            return;
        verdict.overturn(Role::gate, "a switch works it, so it is a barrier");
        verdict.source = Source::word;
    });
}

/// With no other way out, a switch that is called after the end is the end.
void find_ending_switch(LevelCast& cast) {
    std::vector<Part*> switches;
    for_each_part(cast, [&](Part& part) {
        const std::string names = part.marks().name + " " + part.marks().type;
        if (part.object != nullptr && part.verdict.role == Role::none && !part.verdict.ruled &&
            mentions(names, "switch lever button") &&
            mentions(names, "exit finish final end goal win"))
            switches.push_back(&part);
    });
    if (has_a_door(cast) || switches.size() != 1) return;
    switches[0]->verdict = {{Role::door, Hint::maybe_exit},
                            Source::word,
                            {RoleRule::By::object, "#" + switches[0]->object->id},
                            "it is a switch that is called after the end, and nothing else is"};
}

/// A teleport to a map that was not opened ends this one.
void find_ways_to_other_maps(LevelCast& cast) {
    if (cast.level->place.layout != doc::WorldPlace::Layout::alone) return;
    for_each_part(cast, [](Part& part) {
        Verdict& verdict = part.verdict;
        if (verdict.role != Role::teleport || verdict.ruled || may_have_a_path(part) ||
            !names_a_map(part.marks()))
            return;
        verdict.overturn(Role::door, "it leads to another map");
        verdict.source = Source::word;
    });
}

/// A level with no way out has no use for one checkpoint at its far end, or for one gate that
/// nothing opens, unless that is the way out.
void find_unmarked_exit(LevelCast& cast) {
    std::vector<Part*> ends;
    bool has_collectables = false;
    for_each_part(cast, [&](Part& part) {
        if (lists("door checkpoint gate", name_of(part.verdict.role))) ends.push_back(&part);
        has_collectables |= is_collectable(part.verdict.role);
    });
    if (ends.size() != 1 || ends[0]->object == nullptr) return;
    const Part& end = *ends[0];
    Verdict& verdict = ends[0]->verdict;
    if (verdict.role == Role::door || verdict.ruled || verdict.source == Source::exact_name) return;
    const bool is_exit = verdict.role == Role::checkpoint
                             ? is_far_from(marked_start(cast), end, *cast.level)
                             : verdict.word == "gate" && !has_collectables && !end.has("needs") &&
                                   !end.has("locked");
    if (!is_exit) return;
    verdict.overturn(Role::door, "it is the only one, and nothing else ends the level");
    verdict.source = Source::word;
    verdict.hint = Hint::maybe_exit;
}

bool states_an_end(const LevelSettings& settings) {
    return settings.goal || std::ranges::count(settings.edges, std::optional{EdgeRule::exit}) > 0;
}

void name_unknown_enemy(Part& part) {
    Verdict& verdict = part.verdict;
    if (verdict.role != Role::enemy || !verdict.kind.empty()) return;
    verdict.kind = "boar";
    verdict.reason += "; its kind is unknown, so it is a boar";
    verdict.source = Source::word;
}

}  // namespace

std::vector<LevelCast> cast_roles(const doc::Document& document, const LevelSettings& settings,
                                  const MapSettings& maps,
                                  const std::vector<std::string>& enemy_kinds, Notes& notes) {
    ClueReader reader{enemy_kinds};
    std::vector<LevelCast> casts;
    casts.reserve(document.levels.size());
    const auto shared_fields = std::make_shared<const Fields>(settings.fields);
    for (const doc::Level& level : document.levels) {
        std::shared_ptr<const Fields> fields = shared_fields;
        if (!maps.of(casts.size()).empty())
            fields = std::make_shared<const Fields>(maps.fields_of(casts.size()));
        casts.push_back(cast_level(document, level, fields, reader));
    }
    settle_ground(casts);
    find_unmarked_ground(casts);
    trust_shapes(casts);
    std::ranges::for_each(casts, find_enemy_fences);
    std::ranges::for_each(casts, find_deadly_obstacles);
    apply_rules(casts, maps, are_shared(settings, document), notes);
    const bool doors_end_levels = std::ranges::count_if(casts, has_a_door) * 2 >= std::ssize(casts);
    for (LevelCast& cast : casts) {
        read_captions(cast);
        choose_spawns(cast);
        find_switches(cast);
        find_switched_doors(cast, doors_end_levels);
        find_painted_doors(cast);
        choose_doors(cast);
        find_ways_to_other_maps(cast);
        for_each_part(cast, name_unknown_enemy);
    }
    if (casts.size() == 1 && !states_an_end(maps.stating(0, states_an_end))) {
        find_ending_switch(casts[0]);
        find_unmarked_exit(casts[0]);
    }
    doubt_crates_and_water(casts);
    measure_hazards(document, casts);
    return casts;
}

}  // namespace footwork::files
