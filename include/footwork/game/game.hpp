#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/enemy/kinds.hpp>
#include <footwork/game/game_state.hpp>
#include <footwork/game/game_world.hpp>
#include <footwork/game/goal.hpp>
#include <footwork/game/level.hpp>
#include <footwork/game/save.hpp>
#include <footwork/game/thing_kind.hpp>
#include <footwork/platformer/controller.hpp>

namespace footwork {

class Game;

/// The rules of the game. Switch any off, and put your own in `after_step`.
struct Rules {
    /// If not, each `Edge::wall` is open.
    bool walls_at_edges = true;
    bool traps_kill = true;
    /// Falling below the level kills, and so does leaving it by an `Edge::kill`.
    bool falls_kill = true;
    bool crushing_kills = true;
    /// The door is shut until every orb is collected.
    bool door_needs_orbs = true;
    /// What was collected since the last checkpoint goes back on a restart. In a level of rooms it
    /// never does.
    bool death_returns_orbs = true;
    /// From a death to the restart. The level restarts only if no other hero is alive. [0, 60]
    double respawn_seconds = 1.5;
    /// Runs at the end of every step. To keep replays and rollback exact, it should read and
    /// change nothing but the game.
    std::function<void(Game&)> after_step;
    /// A level with no exit is won by collecting all its orbs and pickups. The clock stops, but
    /// the heroes play on.
    bool collecting_wins = true;
};

struct GameOptions {
    /// How many heroes there are, one input each. Their ids count from 1.
    int players = 1;
    Rules rules;
    /// Flags of your own, beside those that the level names.
    std::vector<std::string> flags;
    /// Each player's team. Those left out are on `Team::heroes`.
    std::vector<Team> teams;
    EnemyKinds enemy_kinds;
    /// How many enemies of `Game::spawn_enemy` there can be at once. Above zero, links are baked
    /// for every kind that finds its way; remove those that you will not spawn.
    int spare_enemies = 0;
    /// A thing of `Role::custom` whose kind is not among them stops the program.
    ThingKinds thing_kinds;
    /// The size of the largest value that `GameState::user` is to hold, in bytes.
    std::size_t memory = 32;
    /// How many shots can be in flight at once. A game with the built-in `shoot` has room for 4
    /// more for each character that can use it.
    int projectiles = 0;
    /// How many cells `Game::set_tile` can have changed at once.
    int changed_tiles = 0;
};

/// How the enemy `thing` is tuned: as its kind, or as a boar if that is unknown, with its
/// properties on top. A value that its field cannot take is passed over, and added to `refused`.
[[nodiscard]] EnemyTuning enemy_tuning(const EnemyKinds& kinds, const Thing& thing,
                                       std::vector<Error>* refused = nullptr);

/// A level being played: heroes, enemies, traps, orbs, door, checkpoints and platforms. It is a
/// convenience over `HeroController`. A copy is cheap, and plays on independently, on any thread.
class Game {
public:
    explicit Game(Level level, HeroController controller = HeroController{},
                  GameOptions options = {});

    /// One tick, with one input for each player; those left out hold nothing. Allocates nothing.
    void step(std::span<const Input> inputs);
    void step(const Input& input) { step({&input, 1}); }

    /// What happened in the last step.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] Events& events() { return events_; }

    /// Copy it to take a snapshot, and assign that back to restore it.
    [[nodiscard]] const GameState& state() const { return state_; }
    [[nodiscard]] GameState& state() { return state_; }

    [[nodiscard]] const Hero& hero(std::size_t player = 0) const {
        return state_.players[player].hero;
    }
    [[nodiscard]] Hero& hero(std::size_t player = 0) { return state_.players[player].hero; }
    /// What a hero shows, and what its swing hurt in the last step, whichever way it falls.
    [[nodiscard]] Pose pose(std::size_t player = 0) const;
    [[nodiscard]] std::optional<Strike> strike(std::size_t player = 0) const;
    /// Whether the state `id` would want to run if the hero now held `buttons`, which are as it
    /// sees them.
    [[nodiscard]] bool would_run(StateId id, Buttons buttons, std::size_t player = 0) const;
    /// For the functions of `StateSet` that take it.
    [[nodiscard]] std::span<const std::byte> extra_memory(std::size_t player = 0) const;
    [[nodiscard]] Gravity gravity(std::size_t player = 0) const {
        return state_.stances[player].gravity;
    }
    /// From the next step on, wherever no zone says otherwise, until the hero dies.
    void set_gravity(std::size_t player, Gravity gravity) {
        state_.stances[player].own_gravity = gravity;
    }
    /// Lands a blow that comes from `source`.
    HitResult hit(std::size_t player, Hit blow, Vec2 source);
    HitResult hit(EnemySlot& slot, Hit blow, Vec2 source);
    /// False if as many are in flight as there is room for.
    bool fire(const Shot& shot, Vec2 from, ActorId owner, Team team);

    [[nodiscard]] Save save() const;
    /// Starts again, with the progress of `save`. Gives a sentence for each part of it that this
    /// level no longer has.
    std::vector<std::string> load(const Save& save);

    [[nodiscard]] const Goal& goal() const;
    [[nodiscard]] bool won() const;
    /// Its place in `level().rooms`; 0 if there are none.
    [[nodiscard]] std::size_t room(std::size_t player = 0) const {
        return state_.rooms.empty() ? 0 : state_.rooms[player];
    }
    /// Those of the whole level, or of the first hero's room if its doors only lead on.
    [[nodiscard]] int orbs_left() const;
    [[nodiscard]] int deaths() const { return static_cast<int>(state_.tally.deaths); }
    [[nodiscard]] double clock_seconds() const {
        return state_.tally.clock_ticks * rate().tick_seconds();
    }
    [[nodiscard]] bool door_open() const { return orbs_left() == 0 || !rules().door_needs_orbs; }

    /// The names in the level's `needs` and `grants` that are not moves, and those in the options.
    [[nodiscard]] std::span<const std::string> flag_names() const;
    /// False for a name that is not in `flag_names`.
    [[nodiscard]] bool flag(std::string_view name) const;
    /// Returns false, changing nothing, for a name that is not in `flag_names`. A gate that it
    /// opens is reported once: by this step if called from `Rules::after_step`, or else by the
    /// next.
    bool set_flag(std::string_view name, bool on = true);

    [[nodiscard]] const Level& level() const;
    [[nodiscard]] const HeroController& controller() const;
    [[nodiscard]] const GameOptions& options() const;
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] TickRate rate() const { return controller().rate(); }
    [[nodiscard]] GameWorld world() const { return {*stage_, state_}; }

    [[nodiscard]] TileKind tile(int x, int y) const {
        return state_.tile(level().terrain.tiles(), x, y);
    }
    /// The change is a part of the state, and lasts through a death. False, changing nothing,
    /// outside the grid, or past `GameOptions::changed_tiles`.
    [[nodiscard]] bool set_tile(int x, int y, TileKind kind) {
        return state_.set_tile(level().terrain.tiles(), x, y, kind);
    }

    /// For `level().things[index]`.
    [[nodiscard]] ThingState thing(std::size_t index) const;
    /// Whether it has been collected, broken or switched, or as an enemy, killed.
    [[nodiscard]] bool is_taken(std::size_t index) const;
    /// As `ThingKind::key` gives it.
    [[nodiscard]] std::uint64_t thing_key(std::size_t index) const;
    /// One for each of the level's things.
    [[nodiscard]] std::span<const ThingSetup> setups() const;
    /// Adds to `found` the index of each thing that is in `area` or can come into it.
    void find_things(const Box& area, std::vector<std::size_t>& found) const;

    /// Pass over the slots that are not `present`. A restart puts back the level's own enemies,
    /// and removes those that were spawned. Enemies far from every hero's room stand still.
    [[nodiscard]] std::span<const EnemySlot> enemies() const { return state_.enemies; }
    /// Null if there is no such enemy.
    [[nodiscard]] EnemySlot* find_enemy(ActorId id);
    /// Returns its id, or 0 if there is no such kind or no spare slot is empty.
    ActorId spawn_enemy(std::string_view kind, Vec2 feet, Team team = Team::enemies);
    /// At once, with no event. False if there is no such enemy.
    bool remove_enemy(ActorId id);
    /// Every `EnemySlot::breed` is below this.
    [[nodiscard]] std::size_t breed_count() const;
    /// These need a slot of this game's that is present.
    [[nodiscard]] Pose pose(const EnemySlot& slot) const;
    [[nodiscard]] Gravity gravity(const EnemySlot& slot) const {
        return state_.stances[body_number(slot)].gravity;
    }
    [[nodiscard]] const EnemyController& controller_of(const EnemySlot& slot) const;
    [[nodiscard]] std::string_view kind_of(const EnemySlot& slot) const;
    /// Null for a kind that does not find its way.
    [[nodiscard]] const Navigation* navigation_of(const EnemySlot& slot) const;
    [[nodiscard]] const EnemyKinds& enemy_kinds() const;
    /// Draws the links of every kind that finds its way here.
    void draw_navigation(DebugDraw& draw) const;

private:
    struct Attacker {
        std::size_t player = 0;
        std::optional<Strike> strike;
    };

    /// Its place in `GameState::stances`.
    [[nodiscard]] std::size_t body_number(const EnemySlot& slot) const {
        return state_.players.size() + static_cast<std::size_t>(&slot - state_.enemies.data());
    }
    void step_hero(std::size_t index, const Input& input, const GameWorld& geometry,
                   detail::Triggers& things);
    void step_enemies(const GameWorld& geometry);
    void step_enemy(EnemySlot& slot, std::span<const Target> targets, const GameWorld& geometry);
    void fire(Shot shot, const Body& shooter, Gravity falls, ActorId owner, Team team);
    /// Gives whether it met a living, hostile one.
    bool strike_enemies(const Strike& strike, Vec2 source, const World& walls);
    void stomp_enemies(std::size_t player, const World& walls);
    void deal_heroes_blows(const World& walls, detail::Triggers& things);
    void deal_crates_blows(const World& walls, detail::Triggers& things);
    void fly_projectiles(const World& walls, detail::Triggers& things);
    void deal_enemies_blows(const World& walls);

    /// All that is worked out once from the level and never changes; shared between copies.
    std::shared_ptr<const detail::Stage> stage_;
    GameState state_;
    Events events_;
    /// Those of the last step, for each player.
    std::vector<Deeds> deeds_;
    /// Working room for a step, which keeps nothing in it for the next.
    std::vector<Target> targets_;
    std::vector<Target> targets_in_view_;
    std::vector<Attacker> attackers_;
    std::vector<PathFinder> paths_;
    std::vector<std::uint64_t> crate_cells_;
};

}  // namespace footwork
