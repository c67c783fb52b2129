#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include <footwork/game/game_state.hpp>

namespace footwork::replay {

inline constexpr std::uint32_t snapshot_version = 3;

/// Calls `visit(span)` for each run of plain values in `state` that a snapshot of `version` has. A
/// later version only adds parts at the end.
template <class State, class Visit>
void for_each_part(State& state, const Visit& visit, std::uint32_t version = snapshot_version) {
    // Naming every member makes this fail to compile when one is added.
    auto& [tally, players, haul, haul_at_checkpoint, crates, thing_memory, enemies, rooms,
           moves_changed_before_grant, flags_to_report, stances, projectiles, tiles, state_memory,
           more_user] = state;
    visit(std::span{&tally, 1});
    visit(std::span{players});
    for (auto* held : {&haul, &haul_at_checkpoint}) {
        auto& [collected, flags, moves, orbs_left] = *held;
        visit(std::span{collected.words});
        visit(std::span{flags.words});
        visit(std::span{&moves, 1});
        visit(std::span{&orbs_left, 1});
    }
    visit(std::span{crates});
    visit(std::span{thing_memory});
    visit(std::span{enemies});
    visit(std::span{rooms});
    if (version < 2) return;
    visit(std::span{moves_changed_before_grant});
    visit(std::span{flags_to_report.words});
    if (version < 3) return;
    visit(std::span{stances});
    visit(std::span{projectiles});
    visit(std::span{tiles});
    visit(std::span{state_memory});
    visit(std::span{more_user});
}

/// The same for every state of one game.
inline std::size_t size_of(const GameState& state, std::uint32_t version = snapshot_version) {
    std::size_t size = 0;
    for_each_part(state, [&](auto part) { size += part.size_bytes(); }, version);
    return size;
}

inline void pack(const GameState& state, std::span<std::byte> bytes) {
    std::byte* out = bytes.data();
    for_each_part(state, [&]<Plain Value>(std::span<const Value> part) {
        out = std::ranges::copy(std::as_bytes(part), out).out;
    });
}

/// `state` must be of the game that was packed, so that its lists have the right sizes.
inline void unpack(std::span<const std::byte> bytes, GameState& state) {
    const std::byte* in = bytes.data();
    for_each_part(state, [&](auto part) {
        std::copy_n(in, part.size_bytes(), std::as_writable_bytes(part).data());
        in += part.size_bytes();
    });
}

}  // namespace footwork::replay
