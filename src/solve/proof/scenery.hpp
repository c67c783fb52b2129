#pragma once

#include <span>
#include <vector>

#include <footwork/game/game.hpp>

#include "solve/proof/spans.hpp"

namespace footwork::proof {

/// To the proof, a breakable block is a gate that the right move opens.
inline bool may_open(const ThingSetup& setup) {
    return setup.role == Role::gate || setup.role == Role::breakable;
}

/// All of a level that stays where it is, by height. Tiles in a row are one solid.
class Scenery {
public:
    /// `game` must outlive it. A gate's solid has its thing's id.
    explicit Scenery(const Game& game);

    /// Round everything, with room above it.
    [[nodiscard]] const Box& area() const { return area_; }
    /// Below this row, every body is dead. Without falls that kill there is nothing more down
    /// there.
    [[nodiscard]] int lowest_row() const { return lowest_row_; }
    [[nodiscard]] bool falls_kill() const { return game_.rules().falls_kill; }
    [[nodiscard]] const World& terrain() const { return game_.level().terrain; }
    [[nodiscard]] std::span<const Solid> solids() const { return solids_; }

    /// Gates are shut until this is called.
    void open_gate(std::size_t thing) { is_open_[thing] = true; }
    /// Whether it surely stops a body from every side.
    [[nodiscard]] bool blocks(const Solid& solid) const;
    /// Whether no part of `box` lies outside what `blocks`.
    [[nodiscard]] bool buries(const Box& box) const;

    /// Calls `visit` once with each solid that has a part between these heights, and some more.
    template <class Visit>
    void for_each_between(Length bottom, Length top, const Visit& visit) const {
        const std::size_t first = shelf_of(bottom);
        for (std::size_t shelf = first; shelf <= shelf_of(top); ++shelf) {
            for (const std::uint32_t index : shelves_[shelf]) {
                if (shelf == first || shelf_of(solids_[index].bounds.bottom.raw()) == shelf)
                    visit(solids_[index]);
            }
        }
    }

private:
    [[nodiscard]] std::size_t shelf_of(Length height) const;
    void add_tiles(const TileGrid& tiles);

    const Game& game_;
    Box area_;
    int lowest_row_ = 0;
    std::vector<Solid> solids_;
    /// For each tile of height, the solids that reach into it.
    std::vector<std::vector<std::uint32_t>> shelves_;
    std::vector<bool> is_open_;
};

/// The x that a solid takes up between two heights, which are not included.
[[nodiscard]] Span extent_between(const Solid& solid, Length bottom, Length top);
/// The same for a line, with both heights included.
[[nodiscard]] Span extent_between(Vec2 from, Vec2 to, Length bottom, Length top);

}  // namespace footwork::proof
