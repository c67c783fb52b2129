#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <footwork/core/input.hpp>
#include <footwork/core/tick_rate.hpp>
#include <footwork/game/game_state.hpp>

namespace footwork {

/// A game as `search` sees it. `solve` has one for `Game`; write your own for any other game whose
/// step is repeatable and whose state fits a fixed number of bytes.
class Searchable {
public:
    /// States are told apart at this many grains, from 0 (about a tile) to nearly exact.
    static constexpr std::size_t grains = 4;

    enum class Outcome : std::uint8_t { playing, lost, won };

    /// What a tick led to.
    struct Tick {
        Outcome outcome = Outcome::playing;
        /// At rest on something, with time to choose what to do next.
        bool settled = true;
        /// A held input ends early when this changes, so that a landing or an edge is not missed.
        std::uint32_t moment = 0;
        /// The last tick on which some move still works. Small differences matter most here, so
        /// such states are searched at the finer grains sooner.
        bool last_chance = false;
    };

    struct Summary {
        /// In tiles. The search takes turns between rarely visited places.
        Vec2 place;
        /// Of the states that share a key, only one is searched at that grain. Leave out goals
        /// that change nothing but the score.
        std::array<std::uint64_t, grains> keys{};
        /// How many goals have been gained.
        std::uint32_t gains = 0;
        /// How much worse off than it could be, as a detour in tiles: lost health, for example.
        int toll = 0;
        /// Names the place at which a death would start again.
        std::uint32_t restart = 0;
        /// In 3D, where `place` is as seen from above.
        Fixed height;
    };

    struct Move {
        Buttons buttons;
        /// Held until the game is settled again, instead of for a few ticks.
        bool until_settled = false;
    };

    virtual ~Searchable() = default;

    /// An independent game in the same state, for another thread.
    [[nodiscard]] virtual std::unique_ptr<Searchable> copy() const = 0;
    [[nodiscard]] virtual std::size_t state_size() const = 0;
    virtual void save(std::span<std::byte> state) const = 0;
    virtual void load(std::span<const std::byte> state) = 0;

    [[nodiscard]] virtual TickRate rate() const { return {}; }
    virtual void step(Buttons buttons) = 0;
    /// Called after every step, so it should be cheap.
    [[nodiscard]] virtual Tick tick() const = 0;
    [[nodiscard]] virtual Summary summary() const = 0;
    /// Adds the moves worth trying from here. Of two that end alike, the earlier is kept.
    virtual void list_moves(std::size_t grain, std::vector<Move>& moves) const = 0;

    /// Goals are things to gain on the way to a win, and are never lost while playing.
    [[nodiscard]] virtual std::size_t goal_count() const { return 0; }
    /// One bit for each goal.
    [[nodiscard]] virtual Bits gained() const { return Bits{}; }
    /// Makes `distance` lead to the nearest of `goals`, or to the win if that is open now.
    virtual void aim(const Bits& /*goals*/) {}
    /// A guess in tiles. A bad one costs time, and never a wrong answer.
    [[nodiscard]] virtual Fixed distance(Vec2 /*place*/) { return 0; }
    /// The same for a game whose summary has a `height`.
    [[nodiscard]] virtual Fixed distance_in_space(Vec2 place, Fixed /*height*/) {
        return distance(place);
    }
};

struct SearchProgress {
    std::int64_t ticks_simulated = 0;
    /// The most goals gained in one run so far, and how many there are.
    std::size_t gained = 0;
    std::size_t goals = 0;
};

struct SearchLimits {
    /// The most ticks to simulate.
    std::int64_t budget = 20'000'000;
    /// The most bytes for what the search remembers.
    std::size_t memory = std::size_t{1} << 30;
    /// 0 uses every core. The result is the same with any number.
    int threads = 0;
    /// Called often, on the calling thread. Return false to stop.
    std::function<bool(const SearchProgress&)> progress;
};

enum class SearchEnd : std::uint8_t {
    won,
    /// Every state that the finest grain tells apart was tried. That is still no proof.
    exhausted,
    out_of_ticks,
    out_of_memory,
    stopped,
};

struct SearchResult {
    SearchEnd end = SearchEnd::exhausted;
    /// One input a tick: the win, or else the run that gained most.
    std::vector<Input> route;
    std::int64_t ticks_simulated = 0;
    /// The goals that any run gained.
    Bits ever_gained = Bits{};
    /// The bottom-left corner of each tile that any run came to.
    std::vector<Vec2> places;
    /// Places where a run was settled, about half a tile apart.
    std::vector<Vec2> footings;
};

/// Looks for inputs that win `game` from its present state.
[[nodiscard]] SearchResult search(const Searchable& game, const SearchLimits& limits = {});

/// Spends the budget on a win that takes fewer ticks than `route`, which must win. The result has
/// `route` itself if there is none.
[[nodiscard]] SearchResult quicken(const Searchable& game, std::span<const Input> route,
                                   const SearchLimits& limits = {});

}  // namespace footwork
