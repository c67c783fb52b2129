#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/game/game.hpp>
#include <footwork/solve/search.hpp>

namespace footwork {

enum class Verdict : std::uint8_t {
    /// The route was played again from the start, and won.
    solved,
    /// A goal lies outside a bound on all motion.
    impossible,
    not_found,
};

/// As written in reports, such as "not_found".
[[nodiscard]] std::string_view name_of(Verdict verdict);

/// A press of a button in a route, and how much its timing matters.
struct Press {
    /// Slack is measured up to this long each way.
    static constexpr double most_slack_seconds = 0.15;

    /// Its place in the route, from 0.
    std::size_t tick = 0;
    Button button = Button::jump;
    /// Where the feet were.
    Vec2 at;
    /// How many ticks earlier or later it can come and still lead to the same footing.
    int early = 0;
    int late = 0;

    /// How many ticks will do. 1 is frame-perfect.
    [[nodiscard]] int window() const { return early + 1 + late; }
};

/// A place that can be reached alive, and from which no win was found.
struct SoftLock {
    enum class Cause : std::uint8_t {
        /// Such as a pit, or a drop that leaves something behind.
        place,
        /// A death starts again here, at a checkpoint or a room's spawn.
        restart,
        /// A block has fallen for good, or a crate is where it cannot be pushed back.
        used_up,
    };

    Vec2 at;
    /// Leads there from the start.
    std::vector<Input> route;
    /// The index of a thing that is needed and was not reached from there.
    std::size_t cut_off = 0;
    /// Whether a way was found to die there, start again, and then win.
    bool can_die = false;
    /// Round all the places that the hero can get to from there.
    Box area;
    /// The role and the feet of `cut_off`, which outlast an edit of the level.
    Role cut_off_role = Role::none;
    Vec2 cut_off_at;
    /// A bound on all motion shows that there is no win without a death. If not, a search failed.
    bool proven = false;
    Cause cause = Cause::place;
    /// In a world, the name of the room that `at` is in, and that room's bottom-left corner.
    std::string room;
    Vec2 room_corner;
};

/// As written in reports, such as "used_up".
[[nodiscard]] std::string_view name_of(SoftLock::Cause cause);

/// Where the best attempt stopped, and what is in its way.
struct Blocked {
    enum class By : std::uint8_t {
        gap,
        ledge,
        hazard,
        wall,
        /// Or a breakable block.
        gate,
        /// An opening that is lower or narrower than the body.
        squeeze,
        /// One that a win needs dead.
        enemy,
        /// There is nothing to win by.
        no_goal,
        /// The way on looks open.
        unknown,
    };

    By by = By::unknown;
    /// The last place for the feet before it: beside a wall or a gate, and else on the last
    /// footing.
    Vec2 at;
    /// The index of the thing that it keeps the hero from, and of the gate if it is one.
    std::optional<std::size_t> goal;
    std::optional<std::size_t> gate;
    /// In tiles: the width of a gap or a hazard, the height of a ledge, the thickness of a wall.
    double size = 0;
    /// For a gap, a hazard or a ledge: no input takes the hero over one on level ground that is
    /// larger than this. None if nothing bounds it.
    std::optional<double> limit;
};

/// As written in reports, such as "ledge".
[[nodiscard]] std::string_view name_of(Blocked::By by);

/// How much of a level was searched for soft locks.
enum class Coverage : std::uint8_t { none, part, whole };

[[nodiscard]] std::string_view name_of(Coverage coverage);

/// A flag or a move that a route gains.
struct RouteGain {
    std::string name;
    /// The index of the orb or pickup that grants it.
    std::size_t thing = 0;
    /// Its place in the route, from 0.
    std::size_t tick = 0;
};

/// A run that follows a solution's route for `after` ticks, and then goes its own way.
struct RouteBranch {
    std::size_t after = 0;
    std::vector<Input> inputs;
};

/// A room, an orb, a pickup or the win, in terms that outlast an edit of the level.
struct Landmark {
    /// The name of the room that it is, or is in. Empty for the win, and in a level with none.
    std::string room;
    /// `Role::none` for a room, and `Role::door` for the win.
    Role role = Role::none;
    /// Of an orb or a pickup: its name, and its feet from the corner of its room.
    std::string name;
    Vec2 at;
    bool reached = false;
    /// The fewest flags and moves that any run had when it got there, in the order gained.
    std::vector<std::string> held;
    /// That run. In a level with no rooms and nothing to gain, only the route's own are given.
    RouteBranch route;
};

/// Such as "room 'Cellar'" or "pickup 'Coin' at (12.5, 3) in room 'Cellar'".
[[nodiscard]] std::string describe(const Landmark& landmark);

struct Solution;

struct SolveOptions {
    SearchLimits limits;
    /// After the search, up to this much of what is left of the budget goes on exploring the whole
    /// level, or on each room of a world, for all that is said of what can be reached. 0 leaves
    /// that out.
    std::int64_t survey_ticks = 4'000'000;
    /// A solution from before a change of the level or the tuning. Its routes are tried first, and
    /// its win is kept unless a short search finds a quicker one.
    const Solution* baseline = nullptr;
    /// After a win, spends up to half of what is left of the budget on a quicker one.
    bool fastest = false;
};

struct Solution {
    Verdict verdict = Verdict::not_found;
    /// Why it is not solved, as a sentence for the level's author.
    std::string reason;
    /// One input a tick: the win, or else the run that gained most.
    std::vector<Input> route;
    /// The feet after each tick of the route.
    std::vector<Vec2> path;
    /// Those of a winning route, leaving out the four directions.
    std::vector<Press> presses;
    /// Rows of tiles that the hero came to.
    std::vector<Box> reached;
    /// The indices of the orbs and pickups that no run collected, and of doors if none won.
    std::vector<std::size_t> not_reached;
    std::vector<SoftLock> soft_locks;
    /// Whether the survey ran until it found no new place.
    bool surveyed = false;
    /// In all, and until the search ended.
    std::int64_t ticks_simulated = 0;
    std::int64_t ticks_searched = 0;
    /// Those of the route, in order.
    std::vector<RouteGain> gains;
    /// The win, then each room, then each orb and pickup, in the level's order.
    std::vector<Landmark> landmarks;
    Goal::Kind goal = Goal::Kind::none;
    /// Unless it is solved.
    std::optional<Blocked> blocked;
    Coverage soft_lock_search = Coverage::none;
    /// Of the route: each state that is more than standing, running or falling, and "jump",
    /// "stomp" and "spring", in the order first used.
    std::vector<std::string> moves_used;
    int damage_taken = 0;
    /// Whether the body is ever wholly outside the level, as over a wall that reaches its top.
    bool leaves_map = false;
};

/// Searches for a way for the first hero to win `game` from its present state without dying. With
/// more than one thread, `Rules::after_step` is called from several at once, each on a game of its
/// own.
[[nodiscard]] Solution solve(const Game& game, const SolveOptions& options = {});

/// Why no input at all can win `game`, if a bound on all motion shows that. It says nothing of a
/// hero who is in the air, or of a game with several players, or with rules, states or things of
/// your own.
[[nodiscard]] std::optional<std::string> prove_impossible(const Game& game);

/// All of the run that came to `solution.landmarks[landmark]`.
[[nodiscard]] std::vector<Input> route_to(const Solution& solution, std::size_t landmark);

/// Whether `route` wins `game` from its present state.
[[nodiscard]] bool wins(Game game, std::span<const Input> route);

}  // namespace footwork
