#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <footwork/game/thing_kind.hpp>

namespace footwork::game {

/// What a `needs` or `grants` property names.
struct Gains {
    /// Places in `Game::flag_names`.
    std::vector<std::uint32_t> flags;
    std::uint32_t moves = 0;

    [[nodiscard]] bool empty() const { return flags.empty() && moves == 0; }
    /// Whether `haul` has them all, with `gift` if there is one.
    [[nodiscard]] bool are_in(const Haul& haul, const Gains* gift = nullptr) const {
        const auto is_held = [&](std::uint32_t flag) {
            return haul.flags.has(flag) ||
                   (gift != nullptr && std::ranges::count(gift->flags, flag) > 0);
        };
        const std::uint32_t held_moves = haul.moves | (gift != nullptr ? gift->moves : 0);
        return (held_moves & moves) == moves && std::ranges::all_of(flags, is_held);
    }
};

/// Ties a thing to its kind and to its places in the game's state.
struct Fixture {
    std::unique_ptr<ThingKind> kind;
    /// Its number among the takeable things, the enemies or the crates. For a door, its room.
    std::uint32_t slot = 0;
    /// Its first word of `GameState::thing_memory`.
    std::uint32_t memory_start = 0;
    Gains needs;
    Gains grants;
    Gains until;
    /// For a conditional thing that moves or wakes: its word of `GameState::thing_memory`, which
    /// holds twice the ticks that it has been on for, and one more if it was on in the last.
    std::optional<std::uint32_t> clock;

    [[nodiscard]] bool has_needs(const Haul& haul) const {
        return needs.are_in(haul) && (until.empty() || !until.are_in(haul));
    }
};

}  // namespace footwork::game
