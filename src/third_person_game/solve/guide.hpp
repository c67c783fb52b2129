#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <queue>
#include <unordered_map>
#include <vector>

#include <footwork/third_person/game.hpp>

namespace footwork::third_person {

/// All that a prop passes through on its route.
[[nodiscard]] Box3 range_of(const Prop& prop);

/// A guess at how far each place is from the nearest of some goals. It spreads out from them
/// through cubes of a metre, only as far as it is asked about. Walls, voids and high climbs are
/// dear but never closed, so a wrong guess only costs time.
class Guide {
public:
    /// `game` says which gates are shut. `goals` are where the feet should get to.
    Guide(Game game, std::span<const Vec3> goals);

    [[nodiscard]] float distance(Vec3 feet);

private:
    using Cell = std::array<int, 3>;

    struct Cube {
        float distance = Box3::endless;
        /// Of its centre above what can be stood on.
        float height = 0;
        bool has_trap = false;
        bool is_final = false;
    };
    struct CellHash {
        std::size_t operator()(const Cell& cell) const { return Hasher{}.add(cell).value(); }
    };

    [[nodiscard]] static Cell cell_of(Vec3 point);
    [[nodiscard]] static Vec3 centre(const Cell& cell);
    Cube& cube(const Cell& cell);
    void reach(const Cell& cell, float distance);
    [[nodiscard]] float cost(const Cell& from, const Cell& to);
    void settle_next();

    Game game_;
    Box3 bounds_;
    /// How high the hero gets from a floor.
    float rise_;
    /// For each metre above that.
    float climb_cost_;
    /// Where the hero needs no floor: on a platform's way, a ladder or a spring, or in water.
    std::vector<Box3> supports_;
    std::vector<Box3> traps_;
    /// From where a teleport leads to where it is.
    std::multimap<Cell, Cell> teleports_;
    std::unordered_map<Cell, Cube, CellHash> cubes_;
    using Entry = std::pair<float, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace footwork::third_person
