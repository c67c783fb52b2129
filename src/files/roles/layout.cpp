#include <algorithm>
#include <map>

#include "files/roles/casting.hpp"

// What the lay of a layer's cells says, where its words say little.
namespace footwork::files {
namespace {

/// Bounds the work in a level with very many layers or objects.
constexpr std::size_t most_sampled = 64;

bool is_tiled_ground(const LayerCast& cast, std::string_view words) {
    return cast.layer->holds == doc::Layer::Holds::tiles && cast.verdict.role == Role::solid &&
           lists(words, cast.verdict.word);
}

bool rests_on(const doc::Layer& fringe, const doc::Layer& ground) {
    const auto resting = std::ranges::count_if(fringe.cells, [&](const ArtCell& cell) {
        const auto [column, row] = ground.cell_of(fringe.area_of(cell).at({0.5, 1.5}));
        return ground.is_top(column, row);
    });
    return resting * 10 >= std::ssize(fringe.cells) * 9;
}

bool bears(const doc::Layer& layer, Point feet) {
    constexpr int reach = 3;
    const auto [column, row] = layer.cell_of(feet);
    for (int down = 0; down <= reach; ++down) {
        for (const int across : {-1, 0, 1}) {
            if (layer.is_top(column + across, row + down)) return true;
        }
    }
    return false;
}

}  // namespace

void find_fringes(LevelCast& level) {
    const auto ground = std::ranges::find_if(level.layers, [](const LayerCast& cast) {
        return is_tiled_ground(cast, "ground terrain platform");
    });
    if (ground == level.layers.end()) return;
    for (LayerCast& cast : level.layers) {
        if (!is_tiled_ground(cast, "grass") || !rests_on(*cast.layer, *ground->layer)) continue;
        for (Part& part : cast.parts) {
            if (part.verdict.hint == Hint::ground && part.verdict.is_from_layer())
                part.verdict.overturn(Role::none, "it only grows on the ground");
        }
    }
}

void find_marker_values(std::vector<LevelCast>& casts) {
    constexpr std::size_t several = 3;
    const auto is_presumed = [](const Part& part) {
        return part.verdict.source == Verdict::Source::default_ground && part.object == nullptr &&
               part.tile->is_value && part.marks().name.empty();
    };
    struct Cells {
        std::size_t all = 0;
        std::size_t lone = 0;
    };
    std::map<const doc::Tile*, Cells> values;
    for (const LevelCast& level : casts) {
        for (const LayerCast& cast : level.layers) {
            if (std::ranges::none_of(cast.parts, is_presumed)) continue;
            for (const ArtCell& cell : cast.layer->cells) {
                const auto is_empty = [&](int across, int down) {
                    return cast.layer->cell_at(cell.column + across, cell.row + down) == nullptr;
                };
                Cells& cells = values[cast.part_of(cell).tile];
                ++cells.all;
                if (is_empty(-1, 0) && is_empty(1, 0) && is_empty(0, -1)) ++cells.lone;
            }
        }
    }
    for (LevelCast& level : casts) {
        for_each_part(level, [&](Part& part) {
            if (!is_presumed(part)) return;
            const Cells& cells = values.at(part.tile);
            if (cells.lone >= several && cells.lone * 2 > cells.all)
                part.verdict.overturn(Role::none, "its cells stand alone, as marks do");
        });
    }
}

std::vector<Point> places_to_reach(const LevelCast& level) {
    std::vector<Point> places;
    for_each_part(level, [&](const Part& part) {
        if (part.object != nullptr && places.size() < most_sampled &&
            lists("spawn checkpoint orb pickup door", name_of(part.verdict.role)))
            places.push_back(part.layer->area_of(*part.object).at({0.5, 1}));
    });
    return places;
}

double share_borne(const doc::Layer& layer, const std::vector<Point>& places) {
    if (layer.cells.empty()) return 0;
    const auto borne =
        std::ranges::count_if(places, [&](Point feet) { return bears(layer, feet); });
    // A few places show little.
    constexpr std::size_t telling = 10;
    return static_cast<double>(borne) / static_cast<double>(std::max(places.size(), telling));
}

}  // namespace footwork::files
