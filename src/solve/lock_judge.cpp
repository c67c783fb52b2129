#include "solve/lock_judge.hpp"

#include <algorithm>

#include "solve/game_search.hpp"
#include "solve/proof/proof.hpp"
#include "solve/used_up.hpp"

namespace footwork::solver {
namespace {

constexpr std::int64_t least_search = 300'000;

/// Holds nothing until the hero, who has died, starts again.
void wait_for_restart(Game& game, std::vector<Input>& route) {
    const int longest = game.rate().ticks(Fixed{game.rules().respawn_seconds} + 2);
    for (int tick = 0; tick < longest && game.events().count(EventKind::respawn) == 0; ++tick)
        game.step(route.emplace_back());
}

}  // namespace

LockJudge::LockJudge(const Game& game, const Chart& chart, std::span<const Input> route,
                     std::int64_t search_cost, Purse purse)
    : game_(game),
      chart_(chart),
      ticks_a_search_(std::max(least_search, 3 * search_cost)),
      purse_(std::move(purse)),
      blocks_(blocks_that_stay_down(chart)) {
    const std::vector<Thing>& things = game.level().things;
    // What a door awaits is not among what is compared.
    if (std::ranges::any_of(things, [](const Thing& thing) { return !thing.awaits.empty(); }))
        return;
    Game played = game;
    for (const Input& input : route) {
        played.step(input);
        for (const Event& event : played.events()) {
            if (event.kind == EventKind::orb ||
                (event.kind == EventKind::pickup && game.goal().kind == Goal::Kind::collect))
                collected_.push_back(event.whom);
        }
        if (played.hero().body.grounded()) footings_.try_emplace(key_of(played), collected_.size());
    }
    purse_.spend(std::ssize(route));
}

std::uint64_t LockJudge::key_of(const Game& game) const {
    const GameState& state = game.state();
    const Vec2 feet = game.hero().body.position;
    return Hasher{}
        .add(feet.x.floor())
        .add(feet.y)
        .add(state.haul.moves)
        .add_all(state.haul.flags.words)
        .add(state.tally.user)
        .add(what_is_used_up(game, blocks_))
        .value();
}

bool LockJudge::is_on_the_route(const Game& game) const {
    if (!game.hero().body.grounded() || !game.hero().health.alive()) return false;
    const auto footing = footings_.find(key_of(game));
    return footing != footings_.end() &&
           std::ranges::none_of(std::span{collected_}.first(footing->second),
                                [&](std::size_t thing) { return !game.is_taken(thing); });
}

SearchResult LockJudge::search_from(const Game& game, std::int64_t ticks,
                                    const std::function<bool(const Game&)>& is_done) {
    GameSearch searchable{game, chart_, GameSearch::Purpose::win};
    searchable.end_when(is_done);
    const SearchLimits limits = purse_.limits_for(ticks);
    SearchResult found = search_for_win(searchable, limits);
    purse_.spend(found.ticks_simulated);
    if (found.end == SearchEnd::out_of_memory ||
        (found.end == SearchEnd::out_of_ticks && limits.budget < ticks))
        found.end = SearchEnd::stopped;
    was_thorough_ = was_thorough_ && found.end != SearchEnd::stopped;
    return found;
}

std::optional<std::size_t> LockJudge::search_for_cut_off(const Game& game) {
    const SearchResult found = search_from(
        game, ticks_a_search_, [this](const Game& one) { return is_on_the_route(one); });
    if (found.end == SearchEnd::won || found.end == SearchEnd::stopped) return std::nullopt;
    const Goal& goal = game.goal();
    const std::vector<std::size_t> things =
        GameSearch{game, chart_, GameSearch::Purpose::win}.goal_things();
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!found.ever_gained.has(index) && std::ranges::binary_search(goal.needed, things[index]))
            return things[index];
    }
    for (const auto* list : {&goal.exits, &goal.enemies, &goal.needed}) {
        if (!list->empty()) return list->front();
    }
    return std::nullopt;
}

bool LockJudge::is_freed_by_death(Game game) {
    if (proof::prove(game, proof::Deaths::allowed)) return false;
    const auto is_dead = [](const Game& one) { return !one.hero().health.alive(); };
    // An enemy that needs several blows is easier waited for than searched for.
    Game waited = game;
    int ticks = 0;
    for (; ticks < game.rate().ticks(30) && !is_dead(waited); ++ticks) waited.step(Input{});
    purse_.spend(ticks);
    if (is_dead(waited)) {
        game = waited;
    } else {
        const SearchResult way = search_from(game, least_search / 2, is_dead);
        if (way.end != SearchEnd::won) return false;
        for (const Input& input : way.route) game.step(input);
    }
    std::vector<Input> wait;
    wait_for_restart(game, wait);
    return search_from(game, ticks_a_search_, [this](const Game& one) {
               return is_on_the_route(one);
           }).end == SearchEnd::won;
}

std::vector<SoftLock> LockJudge::sift(std::vector<SoftLock> suspects) {
    std::vector<SoftLock> locks;
    for (SoftLock& suspect : suspects) {
        Game game = game_;
        for (const Input& input : suspect.route) game.step(input);
        if (suspect.cause == SoftLock::Cause::restart) wait_for_restart(game, suspect.route);
        purse_.spend(std::ssize(suspect.route));
        if (suspect.cause != SoftLock::Cause::place) {
            suspect.at = game.hero().body.position;
            suspect.area = Box::around(suspect.at, suspect.at).grown(2);
            const auto is_in = [&](const SoftLock& lock) {
                return lock.area.grown(1).contains(suspect.at) &&
                       (lock.cause != SoftLock::Cause::place || !lock.can_die);
            };
            if (!game.hero().health.alive() || std::ranges::any_of(locks, is_in)) continue;
        }
        // A short search clears most suspects sooner than a proof would fail.
        const auto is_free = [this](const Game& one) { return is_on_the_route(one); };
        if (search_from(game, least_search / 15, is_free).end == SearchEnd::won) continue;
        const auto proved = proof::prove(game, proof::Deaths::forbidden);
        const std::optional<std::size_t> cut_off =
            proved ? proved->things.front() : search_for_cut_off(game);
        if (!cut_off) continue;

        if (suspect.cause != SoftLock::Cause::place) suspect.cut_off = *cut_off;
        const Thing& thing = game.level().things[suspect.cut_off];
        suspect.cut_off_role = thing.role;
        suspect.cut_off_at = thing.box.feet();
        if (const std::vector<Room>& rooms = game.level().rooms; !rooms.empty()) {
            const Room& room = rooms[game.level().room_at(suspect.at + Vec2{0, Fixed::epsilon()})];
            suspect.room = room.name;
            suspect.room_corner = room.bounds.corner();
        }
        suspect.proven = proved.has_value();
        suspect.can_die = suspect.cause != SoftLock::Cause::restart && is_freed_by_death(game);
        locks.push_back(std::move(suspect));
    }
    return locks;
}

}  // namespace footwork::solver
