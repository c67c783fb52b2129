#include <footwork/game/game_state.hpp>

namespace footwork {

std::uint64_t GameState::hash() const {
    Hasher hasher;
    hasher.add(tally).add_all(players).add_all(crates).add_all(block_start_ticks).add_all(enemies);
    for (const Haul* held : {&haul, &haul_at_checkpoint}) {
        hasher.add_all(held->collected.words).add_all(held->flags.words);
        hasher.add(held->moves).add(held->orbs_left);
    }
    if (!rooms.empty()) hasher.add_all(rooms);
    return hasher.value();
}

}  // namespace footwork
