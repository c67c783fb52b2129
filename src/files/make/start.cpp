#include "files/make/start.hpp"

#include <algorithm>
#include <map>

#include <footwork/collision/probe.hpp>

namespace footwork::files {
namespace {

constexpr Vec2 small_body{0.7, 0.95};
constexpr Vec2 tall_body{0.8, 1.9};

/// The level's open tiles, numbered by which connected space each is in.
class Spaces {
public:
    explicit Spaces(const Level& level)
        : width_(level.terrain.tiles().width()),
          height_(level.terrain.tiles().height()),
          numbers_(std::size_t{1} * width_ * height_) {
        const Probe probe{level.terrain};
        const auto look = [&](int x, int y) {
            return probe.blocked(Box::of_cell(x, y).grown(-0.3)) ? closed : open;
        };
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) at(x, y) = look(x, y);
        }
        int count = 0;
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                if (at(x, y) == open) fill(x, y, ++count);
            }
        }
    }

    /// The space that a body with its feet here is in. Zero if none.
    [[nodiscard]] int around(Vec2 feet) const {
        const int x = feet.x.floor();
        for (const int y : {(feet.y + Fixed{0.5}).floor(), feet.y.floor() + 1}) {
            if (inside(x, y) && numbers_[index(x, y)] != closed) return numbers_[index(x, y)];
        }
        return closed;
    }

private:
    static constexpr int closed = 0;
    static constexpr int open = -1;

    [[nodiscard]] bool inside(int x, int y) const {
        return x >= 0 && y >= 0 && x < width_ && y < height_;
    }
    [[nodiscard]] std::size_t index(int x, int y) const { return std::size_t{1} * y * width_ + x; }
    int& at(int x, int y) { return numbers_[index(x, y)]; }

    void fill(int start_x, int start_y, int number) {
        at(start_x, start_y) = number;
        for (std::vector<std::pair<int, int>> edge{{start_x, start_y}}, next; !edge.empty();
             edge.swap(next)) {
            next.clear();
            for (const auto& [from_x, from_y] : edge) {
                for (const auto& [x, y] : {std::pair{from_x + 1, from_y},
                                           {from_x - 1, from_y},
                                           {from_x, from_y + 1},
                                           {from_x, from_y - 1}}) {
                    if (!inside(x, y) || at(x, y) != open) continue;
                    at(x, y) = number;
                    next.emplace_back(x, y);
                }
            }
        }
    }

    int width_;
    int height_;
    std::vector<int> numbers_;
};

/// Somewhere to stand.
struct Spot {
    Vec2 feet;
    /// In tiles of walking that it is worth to avoid it.
    int drawback = 0;
    /// How many spots can be walked to on each side.
    int to_left = 0;
    int to_right = 0;
    /// Index of the next one to the left, if `to_left` is not zero.
    std::size_t left = 0;
};

std::optional<Spot> spot_below(const Level& level, Vec2 from) {
    const Probe probe{level.terrain};
    const Box body = Box::standing_at(from, small_body);
    if (probe.blocked(body)) return std::nullopt;
    const auto ground = probe.sweep(body, Side::down, Fixed{1} - Fixed::epsilon());
    if (!ground || ground->normal.y < 0.7) return std::nullopt;
    const Vec2 feet = from - Vec2{0, ground->distance};
    const Box tall = Box::standing_at(feet, tall_body);
    if (probe.on(layer::hazard).overlap(Box::standing_at(feet, small_body).grown(0.2)))
        return std::nullopt;
    int drawback = ground->one_way ? 10 : 0;
    if (probe.blocked(tall)) drawback += 60;
    if (probe.on(layer::water).overlap(tall)) drawback += 60;
    if (ground->material.bounce_height > 0 || ground->material.conveyor_speed != 0) drawback += 60;
    // The top of a wall that reaches the level's edge is outside it.
    if (tall.top > level.bounds.top) drawback += feet.y >= level.bounds.top ? 100'000 : 100;
    return Spot{feet, drawback};
}

std::vector<Spot> find_spots(const Level& level) {
    const TileGrid& grid = level.terrain.tiles();
    std::vector<Spot> spots;
    std::size_t beside = 0;
    for (int x = 0; x < grid.width(); ++x) {
        const std::size_t column = spots.size();
        for (int y = 0; y <= grid.height(); ++y) {
            auto spot = spot_below(level, {Fixed{x} + Fixed{0.5}, y});
            if (!spot) continue;
            const Fixed step = spot->feet.y.floor() == spot->feet.y.ceil() ? 0.5 : 1.05;
            while (beside < column && spots[beside].feet.y < spot->feet.y - step) ++beside;
            if (beside < column && spots[beside].feet.y <= spot->feet.y + step) {
                spot->left = beside;
                spot->to_left = spots[beside].to_left + 1;
            }
            spots.push_back(*spot);
        }
        beside = column;
    }
    for (std::size_t index = spots.size(); index-- > 0;) {
        if (spots[index].to_left > 0) spots[spots[index].left].to_right = spots[index].to_right + 1;
    }
    return spots;
}

/// The space with the most ground and the most things in it.
int main_space(const Level& level, const Spaces& spaces, const std::vector<Spot>& spots) {
    constexpr int worth_of_a_thing = 10;
    std::map<int, long long> worth;
    for (const Spot& spot : spots) ++worth[spaces.around(spot.feet)];
    for (const Thing& thing : level.things) {
        const auto found = worth.find(spaces.around(thing.box.feet()));
        if (found != worth.end()) found->second += worth_of_a_thing;
    }
    worth[0] = 0;
    return std::ranges::max_element(worth, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

}  // namespace

std::optional<Vec2> choose_start(const Level& level) {
    const std::vector<Spot> spots = find_spots(level);
    if (spots.empty()) return std::nullopt;
    const Spaces spaces{level};
    const int space = main_space(level, spaces, spots);
    TileWorld busy;
    for (const Thing& thing : level.things) {
        if (thing.role == Role::pickup || thing.role == Role::checkpoint) continue;
        busy.add({.bounds = thing.box.grown(thing.role == Role::enemy ? 4 : 1)});
    }
    const auto cost = [&](const Spot& spot) {
        const int walk = spot.to_left + spot.to_right + 1;
        int sum =
            spot.drawback + spot.feet.x.floor() + spot.feet.y.floor() - 2 * std::min(walk, 12);
        if (walk < 3) sum += 300;
        if (spot.to_left == 0 || spot.to_right == 0) sum += 3;
        if (Probe{busy}.blocked(Box::standing_at(spot.feet, small_body))) sum += 200;
        return spaces.around(spot.feet) == space ? sum : sum + 50'000;
    };
    return std::ranges::min_element(spots, {}, cost)->feet;
}

std::optional<Vec2> nearest_room(const Level& level, Vec2 feet) {
    constexpr int steps_a_tile = 8;
    constexpr int farthest = 3 * steps_a_tile;
    const Probe probe{level.terrain};
    for (int step = 0; step <= farthest; ++step) {
        for (const Side side : {Side::up, Side::right, Side::left, Side::down}) {
            const Vec2 place = feet + toward(side, Fixed{step} / steps_a_tile);
            // An author may drop the hero in from above, but we never put it there.
            const bool is_inside = place.x >= level.bounds.left && place.x <= level.bounds.right &&
                                   place.y >= level.bounds.bottom &&
                                   (place.y < level.bounds.top || step == 0);
            if (is_inside && !probe.blocked(Box::standing_at(place, small_body))) return place;
        }
    }
    return std::nullopt;
}

}  // namespace footwork::files
