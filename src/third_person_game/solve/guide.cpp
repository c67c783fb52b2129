#include "third_person_game/solve/guide.hpp"

#include <algorithm>

#include "third_person_game/solve/abilities.hpp"

namespace footwork::third_person {
namespace {

constexpr float deepest_look = 6;
constexpr float wall_cost = 40;
constexpr float farthest_guess = 4000;
/// Beyond this many, it guesses by the straight line to the last that it reached.
constexpr std::size_t most_cubes = 400'000;
constexpr std::array<std::array<int, 3>, 6> sides{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

Box3 grown(const Box3& box, Vec3 by) { return {box.low - by, box.high + by}; }

}  // namespace

Box3 range_of(const Prop& prop) {
    Box3 box = prop.box();
    if (prop.role != Role::moving_platform && prop.role != Role::hazard) return box;
    if (prop.properties.number("spin", 0) != 0) {
        const float arm =
            length(horizontal(box.centre() - prop.feet)) + length(horizontal(box.size())) / 2;
        box.add({prop.feet.x - arm, box.low.y, prop.feet.z - arm});
        box.add({prop.feet.x + arm, box.low.y, prop.feet.z + arm});
    }
    const Box3 start = box;
    for (const Vec3 stop : prop.path) {
        box.add(start.low + stop - prop.feet);
        box.add(start.high + stop - prop.feet);
    }
    return box;
}

Guide::Guide(Game game, std::span<const Vec3> goals)
    : game_(std::move(game)),
      bounds_(grown(game_.stage().box(), {6, 6, 6})),
      rise_(highest_rise(game_.hero())),
      climb_cost_(has_move(game_.hero(), "wall_jump") ? 4 : 10) {
    const std::vector<Prop>& props = game_.stage().props;
    for (const Prop& prop : props) {
        Box3 box = range_of(prop);
        if (prop.role == Role::hazard) traps_.push_back(grown(box, {0.5F, 0.5F, 0.5F}));
        if (prop.role == Role::teleport && !prop.path.empty())
            teleports_.emplace(cell_of(prop.path.back() + upward(0.5F)),
                               cell_of(prop.feet + upward(0.5F)));
        box.high.y += 1;
        if (prop.role == Role::spring)
            box.high.y += static_cast<float>(prop.properties.number("height", 3));
        if (prop.role == Role::spring || prop.role == Role::ladder)
            box = grown(box, {0.9F, 0, 0.9F});
        if (prop.role == Role::moving_platform || prop.role == Role::spring ||
            prop.role == Role::ladder || (prop.role == Role::zone && prop.kind == "water"))
            supports_.push_back(box);
    }
    for (const Vec3 goal : goals) reach(cell_of(goal + upward(0.5F)), 0);
}

Guide::Cell Guide::cell_of(Vec3 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)),
            static_cast<int>(std::floor(point.z))};
}

Vec3 Guide::centre(const Cell& cell) {
    // A little off, since levels are often built on a grid of half metres.
    return Vec3{static_cast<float>(cell[0]), static_cast<float>(cell[1]),
                static_cast<float>(cell[2])} +
           Vec3{0.487F, 0.513F, 0.491F};
}

Guide::Cube& Guide::cube(const Cell& cell) {
    const auto [entry, is_new] = cubes_.try_emplace(cell);
    Cube& found = entry->second;
    if (!is_new) return found;
    const Vec3 point = centre(cell);
    const auto holds = [point](const Box3& box) { return box.touches({point, point}); };
    const auto floor = game_.hero().world().ray(point, upward(-deepest_look));
    const bool has_floor =
        floor && floor->normal.y >= game_.hero().controller().body().least_rise();
    found.height = std::ranges::any_of(supports_, holds) ? 0
                   : has_floor                           ? floor->share * deepest_look
                                                         : Box3::endless;
    found.has_trap = std::ranges::any_of(traps_, holds);
    return found;
}

void Guide::reach(const Cell& cell, float distance) {
    Cube& reached = cube(cell);
    if (distance >= reached.distance) return;
    reached.distance = distance;
    open_.emplace(distance, cell);
}

float Guide::cost(const Cell& from, const Cell& to) {
    const Cube& end = cube(to);
    const bool in_reach = end.height <= rise_ + 1;
    float metres = end.height <= 1 ? 1.0F : in_reach ? 1.5F : 3.0F;
    if (to[1] > from[1]) metres = in_reach ? 1.5F : climb_cost_;
    if (to[1] < from[1]) metres = 1;
    if (end.has_trap) metres += 2;
    const bool walled =
        game_.hero().world().ray(centre(from), centre(to) - centre(from)).has_value();
    return walled ? metres + wall_cost : metres;
}

void Guide::settle_next() {
    const auto [distance, cell] = open_.top();
    open_.pop();
    if (std::exchange(cube(cell).is_final, true)) return;
    for (const auto& [x, y, z] : sides) {
        const Cell from{cell[0] + x, cell[1] + y, cell[2] + z};
        if (bounds_.touches({centre(from), centre(from)}) && !cube(from).is_final)
            reach(from, distance + cost(from, cell));
    }
    const auto [first, last] = teleports_.equal_range(cell);
    for (auto entry = first; entry != last; ++entry) reach(entry->second, distance + 1);
}

float Guide::distance(Vec3 feet) {
    const Vec3 point = grown(bounds_, {-1, -1, -1}).nearest(feet + upward(0.5F));
    const Cell cell = cell_of(point);
    while (!cube(cell).is_final && !open_.empty() && cubes_.size() < most_cubes) settle_next();
    if (!cube(cell).is_final) {
        return open_.empty()
                   ? farthest_guess
                   : std::min(open_.top().first + length(centre(open_.top().second) - point),
                              farthest_guess);
    }
    // The cube's own centre may be in a wall, or behind the hero.
    const World& world = game_.hero().world();
    float least = cube(cell).distance + length(centre(cell) - point);
    if (world.ray(point, centre(cell) - point)) least += wall_cost;
    for (const auto& [x, y, z] : sides) {
        const Cell next{cell[0] + x, cell[1] + y, cell[2] + z};
        const Vec3 way = centre(next) - point;
        const Cube& near = cube(next);
        if (y == 0 && near.is_final && near.distance + length(way) < least &&
            !world.ray(point, way))
            least = near.distance + length(way);
    }
    return std::min(least, farthest_guess);
}

}  // namespace footwork::third_person
