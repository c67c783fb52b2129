#pragma once

#include <span>
#include <vector>

#include "solve/proof/flood.hpp"

namespace footwork::proof {

/// Everywhere that a level's platforms, falling blocks, crates and enemies could ever be.
class Movers {
public:
    /// If `restarts`, they may also begin again where the level has them. All must outlive it.
    Movers(const Game& game, std::span<const game::Fixture> fixtures, const Scenery& scenery,
           bool restarts);

    /// Floods the crates, and the enemies if they matter. False if the work ran out.
    bool follow(bool with_enemies, std::int64_t& work_left);
    /// Lets a hero in `space` set off from each.
    void add_to(Space& space) const;

    /// The fastest that any ground moves a body sideways, in tiles a second.
    [[nodiscard]] double fastest_ground() const;
    /// Whether the hero of `flood` comes to one that it could take anywhere, such as a bee.
    [[nodiscard]] bool is_unbounded(Flood& flood) const;
    /// Whether it comes to any.
    [[nodiscard]] bool is_met(Flood& flood) const;
    /// Whether a solid that moves could be in `box`.
    [[nodiscard]] bool may_fill(const Box& box) const;

private:
    /// One could be anywhere in `box`, and act from `reach` farther off.
    struct Part {
        Box box;
        Fixed reach;
        Grip grip;
    };

    void add_platforms();
    bool follow_crates(std::int64_t& work_left);
    bool follow_enemies(std::int64_t& work_left);
    void add_flyer(const EnemySlot& slot, const Thing* thing);
    /// Adds to `found` where bodies that start at `starts` can be.
    bool flood_from(const Moves& moves, std::span<const Vec2> starts, std::span<const Part> holds,
                    Part like, std::vector<Part>& found, std::int64_t& work_left) const;
    static void add_parts(std::span<const Part> parts, Space& space);

    const Game& game_;
    std::span<const game::Fixture> fixtures_;
    const Scenery& scenery_;
    bool restarts_;
    std::vector<Part> solids_;
    std::vector<Part> enemies_;
    std::vector<Box> unbounded_;
};

/// Where `body` is once it has been moved out of any solid of `game` that it starts in.
[[nodiscard]] Vec2 freed_place(const Game& game, Body body, SolidId itself = 0);

}  // namespace footwork::proof
