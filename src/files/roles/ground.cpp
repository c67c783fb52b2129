#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "files/roles/casting.hpp"
#include "files/roles/clues.hpp"

namespace footwork::files {
namespace {

using Source = Verdict::Source;
using Holds = doc::Layer::Holds;

template <class Visit>
void for_each_layer(std::vector<LevelCast>& casts, const Visit& visit) {
    for (LevelCast& cast : casts) {
        for (LayerCast& layer : cast.layers) visit(layer, *cast.level);
    }
}

template <class Test>
double length_of(const std::vector<LevelCast>& casts, const Test& counts) {
    double length = 0;
    for (const LevelCast& cast : casts) {
        for_each_part(cast, [&](const Part& part) { length += counts(part) ? part.length() : 0; });
    }
    return length;
}

/// As `length_of`, but for the cells that have another right over them.
template <class Test>
double top_length_of(const std::vector<LevelCast>& casts, const Test& counts) {
    double length = length_of(casts, counts);
    for (const LevelCast& level : casts) {
        for (const LayerCast& cast : level.layers) {
            for (const ArtCell& cell : cast.layer->cells) {
                const ArtCell* const over = cast.layer->cell_at(cell.column, cell.row - 1);
                if (over != nullptr && counts(cast.part_of(cell)) && counts(cast.part_of(*over)))
                    length -= cast.layer->cell_size.x;
            }
        }
    }
    return length;
}

/// The least length of ground that can be all that a file has.
double enough_ground(const std::vector<LevelCast>& casts) {
    double width = 0;
    for (const LevelCast& cast : casts) width += cast.level->area.size.x;
    return width / 3;
}

bool is_solid(const Part& part) { return part.verdict.role == Role::solid; }
bool is_sure(const Part& part) { return part.verdict.is_surely_solid(); }

/// Ice and slopes are additions to the ground, and do not show how the rest of it is marked.
bool is_main(const Part& part) {
    return is_sure(part) && part.verdict.hint == Hint::plain && part.verdict.kind.empty();
}

/// Where the solid tiles of a "Ground" layer are flagged, its other tiles are not solid.
void trust_flags(LayerCast& cast) {
    double flagged = 0;
    double all = 0;
    for (const Part& part : cast.parts) {
        const Verdict& verdict = part.verdict;
        const bool is_flag = part.object == nullptr
                                 ? !part.tile->is_value && !verdict.is_from_layer()
                                 : verdict.key.by == RoleRule::By::property;
        if (is_flag && is_sure(part) && verdict.hint == Hint::plain && verdict.kind.empty())
            flagged += part.length();
        all += part.length();
    }
    for (Part& part : cast.parts) {
        if (flagged * 5 < all || !is_solid(part) || is_sure(part) || !part.verdict.is_from_layer())
            continue;
        part.verdict.overturn(Role::none, "only the parts of it that are flagged are solid");
    }
}

/// Whether most of a layer's platform cells have another right under them.
bool is_thick(const LayerCast& cast) {
    const auto is_platform = [&](const ArtCell* cell) {
        return cell != nullptr && cast.part_of(*cell).verdict.hint == Hint::platform;
    };
    std::size_t all = 0;
    std::size_t stacked = 0;
    for (const ArtCell& cell : cast.layer->cells) {
        if (!is_platform(&cell)) continue;
        ++all;
        if (is_platform(cast.layer->cell_at(cell.column, cell.row + 1))) ++stacked;
    }
    return stacked * 3 > all;
}

void settle_platforms(LayerCast& cast, const doc::Level& level, bool ground_is_shapes) {
    const auto is_platform = [](const Part& part) {
        return is_solid(part) && part.verdict.hint == Hint::platform;
    };
    if (std::ranges::none_of(cast.parts, is_platform)) return;
    const auto is_thin = [&level, thick = is_thick(cast)](const Part& part) {
        return part.object != nullptr
                   ? part.object->bounds().size.y <= 1.5 * level.figures.tile_height
                   : !thick;
    };
    for (Part& part : cast.parts) {
        if (!is_platform(part)) continue;
        if (part.object == nullptr && ground_is_shapes && part.verdict.is_from_layer()) {
            part.verdict.overturn(Role::none, "the ground is given as shapes");
        } else if (is_thin(part) && part.verdict.word != "bridge") {
            part.verdict.role = Role::one_way;
            part.verdict.reason += ", and the level has other ground";
        }
    }
}

/// In a layer with no gaps, the commonest tile stands for the air.
const Part* air_of(const LayerCast& cast, const doc::Level& level) {
    const doc::Layer& layer = *cast.layer;
    const auto cells = static_cast<double>(layer.cells.size());
    const double covered = cells * layer.cell_size.x * layer.cell_size.y;
    if (cells == 0 || covered < 0.98 * level.area.size.x * level.area.size.y ||
        cast.parts.size() < 2)
        return nullptr;
    const Part& commonest = *std::ranges::max_element(cast.parts, {}, &Part::count);
    return commonest.verdict.is_from_layer() ? &commonest : nullptr;
}

/// Whether a layer has no gaps, and no tile that is common enough to stand for them.
bool is_one_picture(const LayerCast& cast, const doc::Level& level) {
    const Part* air = air_of(cast, level);
    return air != nullptr && air->count * 5 < cast.layer->cells.size();
}

void clear_air(LayerCast& cast, const doc::Level& level) {
    const Part* air = air_of(cast, level);
    for (Part& part : cast.parts) {
        if (&part != air || !is_solid(part)) continue;
        part.verdict.overturn(Role::none, "this tile fills the gaps, so it is taken as air");
        part.verdict.key = own_key(part);
    }
}

bool could_be_ground(const Part& part) {
    if (part.verdict.role != Role::none || part.verdict.is_specific() ||
        part.verdict.hint == Hint::not_solid || !part.verdict.is_from_layer() ||
        part.layer->parallax != Point{1, 1}) {
        return false;
    }
    return part.object == nullptr ||
           (part.tile == nullptr && part.verdict.source == Source::nothing &&
            part.marks().name.empty() && part.marks().type.empty());
}

/// In pixels: how much of a layer could be walked along, were it solid.
double walkable_length(const LayerCast& cast, const doc::Level& level) {
    double length = 0;
    for (const Part& part : cast.parts) {
        if (part.object != nullptr && could_be_ground(part)) length += part.length();
    }
    const Part* air = air_of(cast, level);
    const auto is_filled = [&](int column, int row) {
        const ArtCell* cell = cast.layer->cell_at(column, row);
        return cell != nullptr && &cast.part_of(*cell) != air &&
               could_be_ground(cast.part_of(*cell));
    };
    for (const ArtCell& cell : cast.layer->cells) {
        const bool is_top = cast.layer->area_of(cell).corner.y > level.area.corner.y &&
                            !is_filled(cell.column, cell.row - 1);
        if (is_top && is_filled(cell.column, cell.row) && is_filled(cell.column + 1, cell.row)) {
            length += cast.layer->cell_size.x;
        }
    }
    return length;
}

/// Flags are not heeded in a backdrop, unless it turns out to be the ground.
bool has_unheeded_flag(const Part& part) {
    return could_be_ground(part) && part.verdict.unheeded == Role::solid;
}

bool is_mostly_flagged(const LayerCast& cast) {
    double flagged = 0;
    double all = 0;
    for (const Part& part : cast.parts) {
        flagged += has_unheeded_flag(part) ? part.length() : 0;
        all += part.length();
    }
    return flagged * 5 > all;
}

/// Whether what falls from `place` meets a part of this layer that `counts`.
template <class Test>
bool lies_under(const LayerCast& cast, Point place, const Test& counts) {
    const double reach = cast.layer->cell_size.x / 2;
    const auto is_under = [&](const doc::Rect& area) {
        return area.corner.x - reach < place.x && place.x < area.end().x + reach &&
               area.end().y >= place.y;
    };
    return std::ranges::any_of(cast.layer->cells,
                               [&](const ArtCell& cell) {
                                   return is_under(cast.layer->area_of(cell)) &&
                                          counts(cast.part_of(cell));
                               }) ||
           std::ranges::any_of(cast.parts, [&](const Part& part) {
               return part.object != nullptr && counts(part) &&
                      is_under(cast.layer->area_of(*part.object));
           });
}

/// Whether a hero would fall out of some level but for the unmarked layer `name`.
bool alone_holds_a_start(const std::vector<LevelCast>& casts, const std::string& name) {
    const auto holds = [](const Part& part) {
        return lists("solid one_way zone moving_platform falling_block spring crate",
                     name_of(part.verdict.role));
    };
    return std::ranges::any_of(casts, [&](const LevelCast& cast) {
        const std::optional<Point> start = marked_start(cast);
        return start &&
               std::ranges::none_of(
                   cast.layers,
                   [&](const LayerCast& layer) { return lies_under(layer, *start, holds); }) &&
               std::ranges::any_of(cast.layers, [&](const LayerCast& layer) {
                   return layer.layer->marks.name == name &&
                          lies_under(layer, *start, could_be_ground);
               });
    });
}

/// Bare rectangles called "Coins" that stand in rows with like ones of ground are blocks that hold
/// coins.
void find_item_blocks(LevelCast& level) {
    const auto key_of = [](const Part& part, double widths_across) {
        const doc::Rect area = part.layer->area_of(*part.object);
        return std::array{area.corner.x + widths_across * area.size.x, area.corner.y, area.size.x,
                          area.size.y};
    };
    std::set<std::array<double, 4>> blocks;
    for_each_part(level, [&](const Part& part) {
        if (part.tile == nullptr && is_solid(part)) blocks.insert(key_of(part, 0));
    });
    const auto may_be_block = [](const Part& part) {
        const Verdict& verdict = part.verdict;
        return part.tile == nullptr && verdict.role == Role::pickup && verdict.is_from_layer() &&
               !verdict.is_named();
    };
    for (LayerCast& cast : level.layers) {
        const auto in_rows = std::ranges::count_if(cast.parts, [&](const Part& part) {
            return may_be_block(part) &&
                   (blocks.contains(key_of(part, -1)) || blocks.contains(key_of(part, 1)));
        });
        if (in_rows < 2 || in_rows * 5 < std::ssize(cast.parts)) continue;
        for (Part& part : cast.parts) {
            if (!may_be_block(part)) continue;
            part.verdict.overturn(Role::solid, "they stand in rows with blocks of ground");
            part.verdict.hint = Hint::ground;
        }
    }
}

/// Higher is likelier. Logic layers come before art, and scenery last.
double likelihood(const LayerCast& cast, double length, double enough) {
    if (is_mostly_flagged(cast)) return length * 1000;
    if (cast.verdict.hint == Hint::scenery) return length / 1000;
    if (cast.layer->holds == Holds::values) return length * 1000;
    if (cast.layer->holds == Holds::objects) return length >= enough ? length * 1000 : length / 10;
    return cast.verdict.hint == Hint::front ? length / 4 : length;
}

}  // namespace

std::optional<Point> marked_start(const LevelCast& cast) {
    std::optional<Point> start;
    for_each_part(cast, [&](const Part& part) {
        if (!start && part.verdict.role == Role::spawn && part.object != nullptr)
            start = part.middle();
    });
    return start;
}

void settle_ground(std::vector<LevelCast>& casts) {
    trust_solid_flags(casts);
    for_each_layer(casts, [](LayerCast& cast, const doc::Level& level) {
        trust_flags(cast);
        clear_air(cast, level);
    });
    std::ranges::for_each(casts, find_item_blocks);
    std::ranges::for_each(casts, trust_tracing);
    std::ranges::for_each(casts, trust_bare_ground);
    std::ranges::for_each(casts, find_fringes);
    const double enough = enough_ground(casts);
    const bool is_marked = length_of(casts, is_main) >= enough;
    for (LevelCast& cast : casts) {
        for_each_part(cast, [&](Part& part) {
            // A shape with no picture has no use but to be solid.
            if (!is_marked || part.tile == nullptr || !is_solid(part) ||
                part.verdict.hint != Hint::ground)
                return;
            part.verdict.overturn(Role::none, "what is solid is marked more plainly elsewhere");
        });
    }
    const auto is_other = [](const Part& part) {
        return is_solid(part) && part.verdict.hint != Hint::platform;
    };
    if (top_length_of(casts, is_other) < enough) return;
    const bool ground_is_shapes = length_of(casts, [&](const Part& part) {
                                      return part.tile == nullptr && is_main(part);
                                  }) >= enough;
    for_each_layer(casts, [&](LayerCast& cast, const doc::Level& level) {
        settle_platforms(cast, level, ground_is_shapes);
    });
}

void find_unmarked_ground(std::vector<LevelCast>& casts) {
    const double enough = enough_ground(casts);
    const auto is_deliberate = [](const Part& part) {
        const bool is_addition = part.verdict.hint == Hint::slope || !part.verdict.kind.empty();
        return is_solid(part) && !is_addition && (part.verdict.is_from_layer() || is_sure(part));
    };
    if (length_of(casts, is_main) > 0) return;
    const double found = length_of(casts, is_solid);
    const bool has_some = length_of(casts, is_deliberate) > 0 || found >= enough;

    // Levels of one project share their layers' names.
    using Name = std::pair<std::string, Holds>;
    std::map<Name, double> scores;
    std::map<Name, double> lengths;
    for (const LevelCast& level : casts) {
        const std::vector<Point> places = places_to_reach(level);
        for (const LayerCast& cast : level.layers) {
            // Only a layer of tiles whose name says nothing can add to ground that a name gives.
            if (has_some &&
                (cast.verdict.source != Source::nothing || cast.layer->holds != Holds::tiles ||
                 cast.layer->is_automatic || is_one_picture(cast, *level.level)))
                continue;
            const Name name{cast.layer->marks.name, cast.layer->holds};
            const double length =
                likelihood(cast, walkable_length(cast, *level.level), level.level->area.size.x / 3);
            lengths[name] += length;
            scores[name] += length * (1 + 3 * share_borne(*cast.layer, places));
        }
    }
    const auto best =
        std::ranges::max_element(scores, {}, [](const auto& entry) { return entry.second; });
    if (best == scores.end() || best->second <= 0) return;
    const bool is_too_little = found < enough && lengths[best->first] > 2 * found;
    if (has_some && !is_too_little && !alone_holds_a_start(casts, best->first.first)) return;
    const std::string reason =
        has_some ? "the marked ground cannot be all, and this layer is the likeliest"
                 : "nothing is marked as ground, and this layer is the likeliest";

    for_each_layer(casts, [&](LayerCast& cast, const doc::Level& level) {
        const bool is_chosen = Name{cast.layer->marks.name, cast.layer->holds} == best->first;
        const bool goes_by_flags = is_chosen && is_mostly_flagged(cast);
        for (Part& part : cast.parts) {
            if (goes_by_flags) {
                if (has_unheeded_flag(part))
                    part.verdict = {{Role::solid},
                                    Source::word,
                                    part.verdict.key,
                                    "it has the only tiles that are flagged as solid"};
            } else if (is_chosen && could_be_ground(part)) {
                part.verdict = {{Role::solid}, Source::default_ground, part.verdict.key, reason};
            } else if (!has_some && part.object != nullptr && is_solid(part) &&
                       cast.layer->area_of(*part.object).end().y >= level.area.end().y) {
                part.verdict.overturn(Role::none, "it lies under the real ground, where falls end");
            }
        }
        if (is_chosen) clear_air(cast, level);
    });
    find_marker_values(casts);
}

}  // namespace footwork::files
