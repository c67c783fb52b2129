#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "files/roles/casting.hpp"

// Many games turn their enemies round with unseen boxes, and call those obstacles or bouncers.
namespace footwork::files {
namespace {

/// Bounds the work in a level with very many objects or layers.
constexpr std::size_t most_fenced = 256;

/// Whether a bare object would stop or throw the hero only because of a vague word.
bool may_be_a_post(const Part& part) {
    const Verdict& verdict = part.verdict;
    return part.tile == nullptr && !verdict.is_named() &&
           (verdict.role == Role::spring ||
            (verdict.role == Role::solid && verdict.hint == Hint::ground));
}

bool is_painted(const Part& post, const LevelCast& level) {
    return std::ranges::any_of(level.layers, [&](const LayerCast& cast) {
        if (cast.layer->cells.empty() || cast.verdict.hint == Hint::scenery) return false;
        const auto [column, row] = cast.layer->cell_of(post.middle());
        return cast.layer->cell_at(column, row) != nullptr;
    });
}

/// Whether an enemy stands in a row between `post` and the next of `posts`.
bool pens_an_enemy(const Part& post, const std::vector<Part*>& posts,
                   const std::vector<Point>& enemies, double reach) {
    const Point here = post.middle();
    return std::ranges::any_of(std::array{-1.0, 1.0}, [&](double side) {
        const auto way_to = [&](Point place) {
            const double way = (place.x - here.x) * side;
            return way > 0 && std::abs(place.y - here.y) <= reach ? way : HUGE_VAL;
        };
        double next = HUGE_VAL;
        for (const Part* other : posts) next = std::min(next, way_to(other->middle()));
        return next < HUGE_VAL &&
               std::ranges::any_of(enemies, [&](Point enemy) { return way_to(enemy) < next; });
    });
}

}  // namespace

void find_enemy_fences(LevelCast& level) {
    std::map<Key, std::vector<Part*>> kinds;
    std::vector<Point> enemies;
    std::size_t candidates = 0;
    bool has_tiles = false;
    for_each_part(level, [&](Part& part) {
        has_tiles |= part.object == nullptr;
        if (part.object != nullptr && part.verdict.role == Role::enemy)
            enemies.push_back(part.middle());
        if (!may_be_a_post(part)) return;
        kinds[part.verdict.key].push_back(&part);
        ++candidates;
    });
    // In a level with no tiles, it says nothing that an object is not painted.
    if (!has_tiles || std::max({candidates, enemies.size(), level.layers.size()}) > most_fenced)
        return;
    const double cell = level.level->figures.tile_height;
    for (const auto& kind : kinds) {
        const std::vector<Part*>& posts = kind.second;
        const auto is_fence = [&](const Part* post) {
            const Point size = post->object->bounds().size;
            return std::max(size.x, size.y) <= 3 * cell &&
                   pens_an_enemy(*post, posts, enemies, cell);
        };
        // A few may stand in a bush.
        const auto painted = std::ranges::count_if(
            posts, [&](const Part* post) { return is_painted(*post, level); });
        if (painted * 2 >= std::ssize(posts) || !std::ranges::all_of(posts, is_fence)) continue;
        for (Part* post : posts)
            post->verdict.overturn(Role::none, "nothing shows them, and they fence enemies in");
    }
}

}  // namespace footwork::files
