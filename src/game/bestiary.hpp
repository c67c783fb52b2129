#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <footwork/game/game.hpp>

namespace footwork::game {

/// A kind of enemy as this game plays it. An object that overrides its kind has a breed of its own.
struct Breed {
    std::string kind;
    EnemyController controller;
    /// Its place in `Bestiary::navigations`.
    std::optional<std::size_t> navigation;
};

/// The part of a game's enemies that never changes.
struct Bestiary {
    /// First come the kinds themselves, in the order of their names, if any can be spawned.
    std::vector<Breed> breeds;
    std::size_t spawnable = 0;
    /// A deque, since path finders point into it.
    std::deque<Navigation> navigations;
    /// For each of the level's own enemies, by slot, its place in the level's list of things.
    std::vector<std::uint32_t> things;
    /// By slot, those that appear only once their needs are met.
    std::map<std::size_t, EnemySlot> waiting;
};

/// Fills in the bestiary of an otherwise finished stage, and the enemies of its starting state.
void breed_enemies(detail::Stage& stage);

}  // namespace footwork::game
