#include "solve/mazes.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <footwork/core/random.hpp>

#include "solve/courses.hpp"

namespace footwork::testing {
namespace {

constexpr int room_width = 24;
constexpr int room_height = 10;
constexpr int ladder_column = 3;

class Maze {
public:
    explicit Maze(const MazePlan& plan)
        : plan_(plan),
          random_(plan.seed),
          parents_(std::size_t{1} * plan.columns * plan.rows, -1),
          rows_(std::size_t{1} * plan.rows * room_height,
                std::string(std::size_t{1} * plan.columns * room_width, '#')) {}

    Level build() {
        for (int room = 0; room < count(); ++room) furnish(room);
        parents_[0] = 0;
        dig_from(0);
        int last = 0;
        for (int room = 0; room < count(); ++room) {
            if (way_to(room).size() > way_to(last).size()) last = room;
        }
        at(0, 5, 1) = '@';
        at(last, 21, 1) = 'D';
        std::string drawing;
        for (const std::string& row : rows_) drawing.insert(0, row + "\n");
        Level level = drawn(drawing);
        for (int room = 0; room < count(); ++room)
            level.rooms.push_back({"room " + std::to_string(room),
                                   Box{0, 0, room_width, room_height}.moved(corner(room))});
        add_locks(level, way_to(last));
        return level;
    }

private:
    [[nodiscard]] int count() const { return plan_.columns * plan_.rows; }
    [[nodiscard]] Vec2 corner(int room) const {
        return {room % plan_.columns * room_width, room / plan_.columns * room_height};
    }
    char& at(int room, int x, int y) {
        return rows_[corner(room).y.floor() + y][corner(room).x.floor() + x];
    }
    int roll(int low, int high) {
        return random_.fixed(low, Fixed{high + 1} - Fixed::epsilon()).floor();
    }

    void furnish(int room) {
        for (int y = 1; y < room_height - 1; ++y) {
            for (int x = 1; x < room_width - 1; ++x) at(room, x, y) = '.';
        }
        for (int x = 8, end = x + roll(1, 3); x < end; ++x) at(room, x, 1) = '^';
        const int height = roll(1, 3);
        for (int y = 1; y <= height; ++y) at(room, 14, y) = at(room, 15, y) = '#';
        at(room, 15, height + roll(1, 3)) = '$';
        if (room % 4 == 3) at(room, 14, height + 1) = 'N';
    }

    void join(int one, int other) {
        const int low = std::min(one, other);
        if (std::abs(one - other) == plan_.columns) {
            for (int y = 1; y <= room_height; ++y) at(low, ladder_column, y) = 'H';
            return;
        }
        for (const int y : {1, 2}) at(low, room_width - 1, y) = at(low, room_width, y) = '.';
    }

    void dig_from(int first) {
        for (std::vector<int> trail{first}; !trail.empty();) {
            const int room = trail.back();
            std::vector<int> ways;
            for (const int next :
                 {room - 1, room + 1, room - plan_.columns, room + plan_.columns}) {
                const bool is_beside = next / plan_.columns == room / plan_.columns ||
                                       next % plan_.columns == room % plan_.columns;
                if (next >= 0 && next < count() && is_beside && parents_[next] < 0)
                    ways.push_back(next);
            }
            if (ways.empty()) {
                trail.pop_back();
                continue;
            }
            trail.push_back(ways[roll(0, static_cast<int>(ways.size()) - 1)]);
            parents_[trail.back()] = room;
            join(room, trail.back());
        }
    }

    [[nodiscard]] std::vector<int> way_to(int room) const {
        std::vector<int> way{room};
        while (way.back() != 0) way.push_back(parents_[way.back()]);
        std::ranges::reverse(way);
        return way;
    }

    [[nodiscard]] bool lies_past(int room, int other) const {
        return std::ranges::count(way_to(room), other) > 0;
    }

    [[nodiscard]] std::size_t distance(int one, int other) const {
        const std::vector<int> first = way_to(one);
        const std::vector<int> second = way_to(other);
        const auto [a, b] = std::ranges::mismatch(first, second);
        return static_cast<std::size_t>((first.end() - a) + (second.end() - b));
    }

    void add_locks(Level& level, const std::vector<int>& way) const {
        int opened = 0;
        for (int key = 0; key < plan_.keys; ++key) {
            const int shut = way[(key + 1) * (way.size() - 1) / plan_.keys];
            const int before = parents_[shut];
            const Box gate = std::abs(shut - before) == plan_.columns
                                 ? Box::of_cell(ladder_column, room_height - 1)
                                 : Box{room_width - 1, 1, room_width, 3};
            int hiding_place = before;
            for (int room = 0; room < count(); ++room) {
                if (lies_past(room, opened) && !lies_past(room, shut) &&
                    distance(room, before) > distance(hiding_place, before))
                    hiding_place = room;
            }
            const std::string name = "key" + std::to_string(key + 1);
            level.things.push_back({.role = Role::gate,
                                    .box = gate.moved(corner(std::min(shut, before))),
                                    .properties = {{{"needs", name}}}});
            level.things.push_back({.role = Role::pickup,
                                    .box = Box::of_cell(19, 5).moved(corner(hiding_place)),
                                    .properties = {{{"grants", name}}}});
            opened = shut;
        }
    }

    MazePlan plan_;
    Random random_;
    std::vector<int> parents_;
    /// From the bottom up.
    std::vector<std::string> rows_;
};

}  // namespace

Level maze_world(const MazePlan& plan) { return Maze{plan}.build(); }

}  // namespace footwork::testing
