#include "hammer/climb_guide.hpp"

#include <algorithm>
#include <queue>

namespace footwork::hammer {
namespace {

/// What a place with no way to a flag is given.
constexpr double far_from_flag = 8000;

}  // namespace

ClimbGuide::ClimbGuide(const Climb& climb) {
    Point high = corner_ = climb.state().pot.position;
    const auto cover = [&](Point point) {
        corner_ = {std::min(corner_.x, point.x), std::min(corner_.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    };
    for (const Box& flag : climb.flags()) cover(to_point(flag.centre()));
    // The walls at the sides have no floor on them, and reach far above the level.
    for (const Edge& edge : climb.outline()) {
        if (edge.normal().y <= 0) continue;
        cover(edge.from);
        cover(edge.to);
    }
    const double margin = 2 * climb.tuning().arm.reach;
    corner_ = corner_ - Point{margin, margin};
    const Point size = high + Point{margin, margin} - corner_;
    constexpr double most_cells = 1e6;
    cell_ = std::max(cell_, std::sqrt(size.x * size.y / most_cells));
    columns_ = static_cast<int>(size.x / cell_) + 1;
    rows_ = static_cast<int>(size.y / cell_) + 1;
    mark_holds(climb);
    spread(climb);
}

Point ClimbGuide::centre(int column, int row) const {
    return corner_ + Point{column + 0.5, row + 0.5} * cell_;
}

bool ClimbGuide::has(int column, int row) const {
    return column >= 0 && column < columns_ && row >= 0 && row < rows_;
}

std::size_t ClimbGuide::index(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
}

void ClimbGuide::mark_holds(const Climb& climb) {
    const double room = climb.tuning().pot.radius * 0.75;
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            const bool fits = climb.clearance(centre(column, row), room) >= room;
            holds_.push_back(fits ? Hold::none : Hold::rock);
        }
    }
    for (const Edge& edge : climb.outline()) {
        const Point normal = edge.normal();
        const double friction = edge.material.friction.to_double() * climb.tuning().head.friction;
        if (normal.y < -0.1 || (normal.y < 0.7 && friction < 0.2)) continue;
        const int grips = 1 + static_cast<int>(length(edge.to - edge.from) / cell_);
        for (int grip = 0; grip <= grips; ++grip) {
            mark_reach(climb, edge.from + (edge.to - edge.from) * (1.0 * grip / grips),
                       normal.y > 0.4 ? Hold::floor : Hold::wall);
        }
    }
}

void ClimbGuide::mark_reach(const Climb& climb, Point grip, Hold hold) {
    const double reach = climb.tuning().arm.reach * (hold == Hold::floor ? 1 : 0.6);
    const Point first = (grip - corner_ - Point{reach, reach}) * (1 / cell_);
    const int cells = static_cast<int>(2 * reach / cell_) + 1;
    for (int row = static_cast<int>(first.y); row <= first.y + cells; ++row) {
        for (int column = static_cast<int>(first.x); column <= first.x + cells; ++column) {
            if (!has(column, row) || length(centre(column, row) - grip) > reach) continue;
            if (Hold& own = holds_[index(column, row)]; own != Hold::rock)
                own = std::min(own, hold);
        }
    }
}

void ClimbGuide::spread(const Climb& climb) {
    using Entry = std::tuple<double, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    distances_.assign(holds_.size(), far_from_flag);
    const auto reach = [&](int column, int row, double distance) {
        if (distance >= distances_[index(column, row)]) return;
        distances_[index(column, row)] = distance;
        open.emplace(distance, column, row);
    };
    for (const Box& flag : climb.flags()) {
        const Point place = (to_point(flag.centre()) - corner_) * (1 / cell_);
        reach(static_cast<int>(place.x), static_cast<int>(place.y), 0.0);
    }
    // For a metre into a cell of each kind: downward, level and upward.
    constexpr double costs[4][3] = {{1, 1, 1.5}, {1, 2, 8}, {1.5, 3, 24}, {200, 200, 200}};
    while (!open.empty()) {
        const auto [distance, column, row] = open.top();
        open.pop();
        if (distance > distances_[index(column, row)]) continue;
        const auto hold = static_cast<std::size_t>(holds_[index(column, row)]);
        for (int rise = -1; rise <= 1; ++rise) {
            for (int run = -1; run <= 1; ++run) {
                if (!has(column - run, row - rise)) continue;
                const double metres = length(Point{1.0 * run, 1.0 * rise}) * cell_;
                reach(column - run, row - rise, distance + metres * costs[hold][rise + 1]);
            }
        }
    }
}

double ClimbGuide::distance(Point pot) const {
    const Point place = (pot - corner_) * (1 / cell_) - Point{0.5, 0.5};
    const auto first_column = static_cast<int>(std::floor(place.x));
    const auto first_row = static_cast<int>(std::floor(place.y));
    double least = far_from_flag;
    for (const int row : {first_row, first_row + 1}) {
        for (const int column : {first_column, first_column + 1}) {
            if (!has(column, row)) continue;
            least =
                std::min(least, distances_[index(column, row)] + length(pot - centre(column, row)));
        }
    }
    return least;
}

}  // namespace footwork::hammer
