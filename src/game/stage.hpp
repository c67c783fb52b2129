#pragma once

#include <optional>
#include <string>
#include <vector>

#include <footwork/game/game.hpp>

#include "game/bestiary.hpp"
#include "game/fixture.hpp"

namespace footwork {

/// The part of a game that never changes, with its things made ready for quick use.
class Stage {
public:
    Stage(Level played, HeroController heroes, GameOptions chosen);

    [[nodiscard]] std::optional<std::size_t> flag_index(std::string_view name) const;
    /// Where a thing is and what it does in `state`, `ticks_ago` (0 or 1).
    [[nodiscard]] ThingState thing_state(std::size_t index, const GameState& state,
                                         std::uint32_t ticks_ago = 0) const;
    /// A hero at the last checkpoint or the start, with the moves that have been gained.
    [[nodiscard]] Player fresh_player(std::size_t player, const GameState& state) const;

    Level level;
    HeroController controller;
    GameOptions options;
    int respawn_ticks;
    /// One for each of the level's things.
    std::vector<game::Fixture> fixtures;
    /// Sorted.
    std::vector<std::string> flag_names;
    /// The envelopes of every fixture, and of those that are solids or are set off by touch.
    BoxIndex everything;
    BoxIndex solids;
    BoxIndex triggers;
    /// Every layer that some fixture or crate is on.
    Layers layers = 0;
    /// The things that are spawns, gates, and falling blocks (by slot).
    std::vector<std::uint32_t> spawns;
    std::vector<std::uint32_t> gates;
    std::vector<std::uint32_t> blocks;
    game::Bestiary bestiary;
    /// The state before the first step.
    GameState start;

private:
    void name_flags();
    void add_fixture(const Thing& thing, std::uint32_t& collectables);
};

}  // namespace footwork
