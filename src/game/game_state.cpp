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

/// Counts a part of the state only if it is in use, so that a game with no use for a mechanic has
/// the hashes that it had before there was one.
template <class Value>
void add_section(Hasher& hasher, std::string_view tag, const std::vector<Value>& values) {
    if (std::ranges::any_of(values, [](const Value& value) { return value != Value{}; }))
        hasher.add_text(tag).add_all(values);
}

bool is_inside(const TileGrid& grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid.width() && y < grid.height();
}

/// How many of `size` bytes go in `Tally::user`.
std::size_t user_head(const GameState& state, std::size_t size) {
    if (size > state.tally.user.size() + state.more_user.size())
        detail::stop("this value is larger than GameOptions::memory");
    return std::min(size, state.tally.user.size());
}

}  // namespace

void GameState::read_user(std::span<std::byte> bytes) const {
    const std::size_t head = user_head(*this, bytes.size());
    std::copy_n(more_user.begin(), bytes.size() - head,
                std::copy_n(tally.user.begin(), head, bytes.begin()));
}

void GameState::write_user(std::span<const std::byte> bytes) {
    const std::size_t head = user_head(*this, bytes.size());
    std::ranges::copy(bytes.first(head), tally.user.begin());
    std::ranges::copy(bytes.subspan(head), more_user.begin());
}

TileKind GameState::tile(const TileGrid& level, int x, int y) const {
    if (!is_inside(level, x, y)) return TileKind::empty;
    const auto found = std::ranges::lower_bound(tiles, level.id_at(x, y), {}, &ChangedTile::cell);
    return found != tiles.end() && found->cell == level.id_at(x, y) ? found->kind : level.at(x, y);
}

bool GameState::set_tile(const TileGrid& level, int x, int y, TileKind kind) {
    if (!is_inside(level, x, y) || !level.has_kind(kind)) return false;
    if (kind == tile(level, x, y)) return true;
    const SolidId cell = level.id_at(x, y);
    const auto place = std::ranges::lower_bound(tiles, cell, {}, &ChangedTile::cell);
    if (place == tiles.end() || place->cell != cell) {
        if (tiles.empty() || tiles.front().cell != 0) return false;
        *std::shift_left(tiles.begin(), place, 1) = {cell, kind};
    } else if (kind != level.at(x, y)) {
        place->kind = kind;
    } else {
        std::shift_right(tiles.begin(), place + 1, 1);
        tiles.front() = {};
    }
    return true;
}

// Stored replays hold these hashes, and must differ only where play does. So `Hero::sprung`,
// `moves_changed_before_grant` and `flags_to_report` are left out: what they change shows in the
// rest as soon as it matters.
std::uint64_t GameState::hash() const {
    Hasher hasher;
    add_players(hasher.add(tally), players);
    hasher.add_all(crates).add_all(thing_memory).add_all(enemies);
    for (const Haul* held : {&haul, &haul_at_checkpoint}) {
        hasher.add_all(held->collected.words).add_all(held->flags.words);
        hasher.add(held->moves).add(held->orbs_left);
    }
    if (!rooms.empty()) hasher.add_all(rooms);
    add_section(hasher, "stances", stances);
    add_section(hasher, "projectiles", projectiles);
    add_section(hasher, "tiles", tiles);
    add_section(hasher, "state_memory", state_memory);
    add_section(hasher, "more_user", more_user);
    return hasher.value();
}

}  // namespace footwork
