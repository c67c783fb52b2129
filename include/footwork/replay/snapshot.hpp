#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <footwork/game/game.hpp>

namespace footwork {

/// Two peers with equal fingerprints play the same inputs the same way. It covers the simulation's
/// version, the tick rate, the tuning, and each state's name and options, but not the code of your
/// own states.
[[nodiscard]] std::uint64_t fingerprint(const HeroController& controller);
/// The same, with the level, the enemies, the rules, the flags and the number of players.
[[nodiscard]] std::uint64_t fingerprint(const Game& game);

/// The game's state for a file or the wire, the same on every little-endian machine. Within one
/// program, a copy of `Game::state` is quicker.
[[nodiscard]] std::vector<std::byte> save_snapshot(const Game& game);

/// Refuses, changing nothing, bytes that are damaged, of a later format, from a game with another
/// fingerprint, or that hold values which no game can. One that an earlier version of the
/// simulation saved is loaded.
[[nodiscard]] std::optional<Error> load_snapshot(Game& game, std::span<const std::byte> bytes);

}  // namespace footwork
