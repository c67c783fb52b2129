#pragma once

#include <cstdint>
#include <vector>

#include <footwork/game/game_state.hpp>
#include <footwork/game/level.hpp>

#include "game/route.hpp"

namespace footwork::game {

/// A thing with its properties read and checked, so that a step needs no look-ups or decimals.
struct Fixture {
    Role role = Role::none;
    /// Where it starts. For a blade, its head when hanging straight down.
    Box box;
    /// Everywhere that it can be.
    Box envelope;
    /// Its number among the things of its kind that have something in the game's state. For a
    /// door, its room.
    std::uint32_t slot = 0;

    /// 0 for something that is only touched.
    Layers layers = 0;
    bool one_way = false;
    Material material;

    Route route;
    /// A head start on its route or its cycle.
    Time phase = 0;
    /// The cycle of a timed trap or a blade, and how much of it a trap is out for.
    Time period = 0;
    Time active = 0;

    /// A blade's arm, and how far it swings to each side.
    Fixed length;
    Fixed degrees;

    /// A falling block shakes for `delay`, falls as far as `drop`, and is back after `lifetime`
    /// unless that is 0.
    Time delay = 0;
    Time lifetime = 0;
    Fixed drop;

    /// The flags and moves that it grants or, for a gate, needs.
    std::vector<std::uint32_t> flags;
    std::uint32_t moves = 0;

    /// Where its route or swing has it at `time`.
    [[nodiscard]] Box box_at(Time time) const;
    /// Where a falling block is, `time` after it was stood on.
    [[nodiscard]] Box box_after_trigger(Time time) const;
    /// Whether `haul`, with what `gift` grants if there is one, has all that this gate needs.
    [[nodiscard]] bool is_opened_by(const Haul& haul, const Fixture* gift = nullptr) const;
    [[nodiscard]] bool is_out_at(Time time) const {
        return period == 0 || (time + phase) % period < active;
    }
};

/// Reads all but the slot, flags and moves, which depend on the other things.
Fixture fixture_of(const Thing& thing, const Level& level);

}  // namespace footwork::game
