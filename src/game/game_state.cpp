#include <footwork/game/game_state.hpp>

#include <algorithm>

namespace footwork {
namespace {

void add_players(Hasher& hasher, const std::vector<Player>& players) {
    if (std::ranges::none_of(players, [](const Player& one) { return one.hero.sprung != 0; })) {
        hasher.add_all(players);
        return;
    }
    std::vector<Player> unsprung = players;
    for (Player& player : unsprung) player.hero.sprung = 0;
    hasher.add_all(unsprung);
}

}  // namespace

// Stored replays hold these hashes, and must differ only where play does. So `Hero::sprung` and the
// last two members are left out: what they change shows in the rest as soon as it matters.
std::uint64_t GameState::hash() const {
    Hasher hasher;
    add_players(hasher.add(tally), players);
    hasher.add_all(crates).add_all(thing_memory).add_all(enemies);
    for (const Haul* held : {&haul, &haul_at_checkpoint}) {
        hasher.add_all(held->collected.words).add_all(held->flags.words);
        hasher.add(held->moves).add(held->orbs_left);
    }
    if (!rooms.empty()) hasher.add_all(rooms);
    return hasher.value();
}

}  // namespace footwork
