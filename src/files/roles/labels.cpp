#include <algorithm>
#include <set>

#include "files/roles/casting.hpp"
#include "files/roles/clues.hpp"
#include "files/text.hpp"

// What an author says of one part by way of others: a caption beside it, or the company it keeps.
namespace footwork::files {
namespace {

using Source = Verdict::Source;

/// Bounds the work in a level with very many captions or doors.
constexpr std::size_t most_labels = 16;

bool says_only(const std::string& text, Role role) {
    const std::optional<Sense> sense = sense_of(text, false);
    return sense && sense->role == role && !sense->has_strange_words;
}

/// Whether the tile of `part` is used only near `caption`, and is no piece of something larger.
bool is_captioned(const Part& part, const LayerCast& cast, const doc::Rect& caption) {
    constexpr std::size_t most_cells = 8;
    if (part.object != nullptr || part.count > most_cells || part.verdict.ruled ||
        part.verdict.source > Source::default_ground)
        return false;
    const doc::Layer& layer = *cast.layer;
    const Point reach = layer.cell_size + layer.cell_size;
    const doc::Rect near{caption.corner - reach, caption.size + reach + reach};
    return std::ranges::all_of(layer.cells, [&](const ArtCell& cell) {
        const auto is_clear = [&](int across, int down) {
            const ArtCell* const other = layer.cell_at(cell.column + across, cell.row + down);
            return other == nullptr || other->tile == cell.tile;
        };
        return &cast.part_of(cell) != &part ||
               (layer.area_of(cell).overlaps(near) && is_clear(-1, 0) && is_clear(1, 0) &&
                is_clear(0, -1));
    });
}

/// One in the ground's layer comes first, since that is the layer which the game reads.
Part* tile_beside(const Part& caption, LevelCast& level) {
    const doc::Rect area = caption.layer->area_of(*caption.object);
    Part* best = nullptr;
    for (LayerCast& cast : level.layers) {
        for (Part& part : cast.parts) {
            if ((best == nullptr || part.verdict.source > best->verdict.source) &&
                is_captioned(part, cast, area))
                best = &part;
        }
    }
    return best;
}

void read_captions_of(Role role, LevelCast& level) {
    std::size_t compared = 0;
    for (const Part* caption : parts_with(level, Role::none)) {
        if (caption->object == nullptr || !caption->object->text) continue;
        const std::string& shown = *caption->object->text;
        const std::string& words = says_only(shown, role) ? shown : caption->marks().name;
        if (!says_only(words, role) || ++compared > most_labels) continue;
        Part* const tile = tile_beside(*caption, level);
        if (tile == nullptr) continue;
        tile->verdict = {{.role = role,
                          .hint = role == Role::door ? Hint::maybe_exit : Hint::start,
                          .has_strange_words = true},
                         Source::word,
                         own_key(*tile),
                         "it is only beside the caption " + in_quotes(words)};
        return;
    }
}

const Properties::Value* value_of(const Part& part, const std::string& key) {
    const auto& values = part.marks().properties.values;
    const auto found = values.find(key);
    return found != values.end() ? &found->second : nullptr;
}

/// Whether several kinds of object with no role have this property too.
bool marks_scenery(const std::string& key, const Properties::Value& value, const LevelCast& level) {
    constexpr std::size_t several = 3;
    std::set<std::string> kinds;
    for_each_part(level, [&](const Part& part) {
        const Properties::Value* const own = value_of(part, key);
        if (part.object != nullptr && part.verdict.role == Role::none && own != nullptr &&
            *own == value)
            kinds.insert(part.marks().name + part.marks().type);
    });
    return kinds.size() >= several;
}

bool is_water(const Verdict& verdict) {
    return verdict.role == Role::zone && verdict.kind == "water";
}

bool is_water_value(const Part& part) {
    return part.object == nullptr && part.tile->is_value && is_water(part.verdict);
}

/// Whether the start, an exit or something to collect lies in an IntGrid value of water. LDtk gives
/// names a capital, so a `Spawn` also says so: its author may be following our manual.
bool is_meant_for_swimming(LevelCast& level) {
    const auto has_our_name = [](const Part* spawn) { return spawn->verdict.is_named(); };
    if (std::ranges::any_of(parts_with(level, Role::spawn), has_our_name)) return true;
    const auto pools = std::ranges::find_if(level.layers, [](const LayerCast& cast) {
        return std::ranges::any_of(cast.parts, is_water_value);
    });
    if (pools == level.layers.end()) return false;
    bool is_sunk = false;
    for_each_part(level, [&](const Part& part) {
        const Role role = part.verdict.role;
        if (part.object == nullptr ||
            !(is_collectable(role) || role == Role::door || role == Role::spawn))
            return;
        const auto [column, row] = pools->layer->cell_of(part.middle());
        const ArtCell* const cell = pools->layer->cell_at(column, row);
        is_sunk = is_sunk || (cell != nullptr && is_water_value(pools->part_of(*cell)));
    });
    return is_sunk;
}

}  // namespace

void read_captions(LevelCast& level) {
    for (const Role role : {Role::spawn, Role::door}) {
        if (parts_with(level, role).empty()) read_captions_of(role, level);
    }
}

void find_painted_doors(LevelCast& level) {
    const std::vector<Part*> exits = parts_with(level, Role::door);
    if (exits.size() > most_labels) return;
    for (Part* door : exits) {
        if (door->object == nullptr || door->verdict.ruled ||
            !door->verdict.word.starts_with("door"))
            continue;
        for (const auto& property : door->marks().properties.values) {
            const auto is_set_apart = [&property](const Part* exit) {
                const Properties::Value* const own = value_of(*exit, property.first);
                return own != nullptr && std::holds_alternative<std::string>(*own) &&
                       *own != property.second && says_only(value_text(*own), Role::door);
            };
            if (std::ranges::none_of(exits, is_set_apart) ||
                !marks_scenery(property.first, property.second, level))
                continue;
            door->verdict.overturn(Role::none, "its " + in_quotes(property.first) +
                                                   " is that of the scenery, and not of the exit");
            door->verdict.source = Source::word;
            break;
        }
    }
}

void doubt_crates_and_water(std::vector<LevelCast>& casts) {
    const auto is_spelled_our_way = [](const Part* spawn) {
        return spawn->verdict.source == Source::exact_name;
    };
    for (LevelCast& level : casts) {
        if (std::ranges::any_of(parts_with(level, Role::spawn), is_spelled_our_way)) return;
    }
    const bool is_swum = std::ranges::any_of(casts, is_meant_for_swimming);
    for (LevelCast& level : casts) {
        for_each_part(level, [is_swum](Part& part) {
            Verdict& verdict = part.verdict;
            if (verdict.ruled) return;
            if (verdict.role == Role::crate && lists("crate box barrel", verdict.word)) {
                verdict.unheeded = Role::solid;
                verdict.reason += ", though in many games those cannot be pushed";
            } else if (is_water_value(part) && !is_swum) {
                // A value is never mere art, and of water that does anything, most kills.
                verdict.overturn(Role::hazard, "nothing lies in it, and most such water kills");
                verdict.kind.clear();
                verdict.source = Source::word;
            } else if (is_water(verdict)) {
                verdict.unheeded = Role::hazard;
                verdict.reason += ", though in many games water kills";
            }
        });
    }
}

}  // namespace footwork::files
