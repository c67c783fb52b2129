#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

#include <footwork/enemy/kinds.hpp>
#include <footwork/model/stage.hpp>
#include <footwork/third_person/enemy.hpp>
#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

class Game;

/// The rules of the game. Switch any off, and put your own in `after_step`.
struct Rules {
    bool traps_kill = true;
    bool falls_kill = true;
    bool crushing_kills = true;
    /// The door is shut until every orb is collected.
    bool door_needs_orbs = true;
    /// What was collected since the last checkpoint goes back on a restart.
    bool death_returns_orbs = true;
    /// From a death to the restart.
    double respawn_seconds = 1.5;
    /// Runs at the end of every step. To keep replays, rollback and the solver exact, it should
    /// read and change nothing but the game.
    std::function<void(Game&)> after_step;
};

/// What a prop of `Role::custom` does. Each function is given the prop's place in the stage's list,
/// may be left empty, and is bound as `Rules::after_step` is.
struct ThingKind {
    /// Whether it blocks characters until it is done.
    bool solid = false;
    /// On every tick, before the hero moves.
    std::function<void(Game&, std::size_t)> step;
    /// On each tick that the hero touches its box.
    std::function<void(Game&, std::size_t)> touch;
    /// Once for each swing that reaches it.
    std::function<void(Game&, std::size_t, const Hit&)> strike;
};

struct GameOptions {
    TickRate rate;
    /// Makes the hero's states, at the start and whenever the tuning changes.
    std::function<States(const Tuning&)> states = built_in_states;
    /// An unknown kind is a boar. Skills of your own are for 2D bodies, and are passed over.
    EnemyKinds enemy_kinds;
    Rules rules;
    /// Flags of your own, beside those that the stage names.
    std::vector<std::string> flags;
    /// By the `kind` of a prop.
    std::map<std::string, ThingKind> thing_kinds;
};

struct Spawn {
    Vec3 feet;
    float yaw = 0;
    /// True if the stage marks none, so that one was chosen.
    bool guessed = false;
};

struct Score {
    std::uint32_t tick = 0;
    /// Stops at a win.
    std::uint32_t clock_ticks = 0;
    /// How long the hero has been dead, or 0.
    std::uint32_t dead_ticks = 0;
    std::int32_t deaths = 0;
    std::int32_t orbs_left = 0;
    std::uint32_t won = 0;
};

/// One of the stage's props as it is now.
struct PropView {
    Vec3 feet;
    /// Degrees about its feet since the start.
    float turn = 0;
    /// An orb or pickup that is taken, a gate or door that is open, or the current checkpoint.
    bool done = false;
};

/// A hero on a stage with its orbs, traps, door, platforms, crates and enemies, in a Jolt world of
/// its own. In events the hero is 1, and `whom` names a prop by its place in the stage's list. A
/// copy shares the stage and its meshes, and plays on independently, on any thread.
class Game {
public:
    [[nodiscard]] static Result<Game> create(Stage3 stage, const Tuning& tuning = {},
                                             const GameOptions& options = {});
    Game(const Game& other);
    Game& operator=(const Game& other);
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    void step(const Input& input);
    /// Those of the last step. Your rules may add to them.
    [[nodiscard]] const Events& events() const;
    [[nodiscard]] Events& events();

    [[nodiscard]] const Stage3& stage() const;
    [[nodiscard]] const GameOptions& options() const;
    [[nodiscard]] TickRate rate() const { return options().rate; }
    /// None if there is nothing to stand on; the hero then starts above the middle, and falls.
    [[nodiscard]] const std::optional<Spawn>& spawn() const;
    [[nodiscard]] const Score& score() const;
    /// Ends the game, as an open door does.
    void win();
    [[nodiscard]] Hero& hero();
    [[nodiscard]] const Hero& hero() const;

    [[nodiscard]] PropView prop(std::size_t index) const;
    /// Does to a prop what the hero would: it is taken, or is no longer solid, and its `grants` are
    /// set.
    void finish(std::size_t prop);

    /// Those of the stage's `grants` and `needs`, and of the options.
    [[nodiscard]] std::span<const std::string> flag_names() const;
    [[nodiscard]] bool flag(std::string_view name) const;
    /// Returns false, changing nothing, for a name that is not in `flag_names`.
    bool set_flag(std::string_view name, bool on = true);

    /// A plain value of your own with no padding: up to 32 bytes for the game, and 8 for each prop.
    /// Each starts as zero bytes, and is copied, hashed and rewound with the rest. A prop's is
    /// cleared by a restart.
    template <class Value>
    [[nodiscard]] Value user(std::optional<std::size_t> prop = {}) const {
        static_assert(std::is_trivially_copyable_v<Value>);
        Value value;
        std::memcpy(static_cast<void*>(&value), user_bytes(prop, sizeof value), sizeof value);
        return value;
    }
    template <class Value>
    void set_user(const Value& value, std::optional<std::size_t> prop = {}) {
        static_assert(std::is_trivially_copyable_v<Value>);
        std::memcpy(user_bytes(prop, sizeof value), &value, sizeof value);
    }

    /// One for each enemy of the stage, with ids from 2. Pass over those whose brain is `gone`.
    [[nodiscard]] std::span<const Enemy> enemies() const;
    /// To move, hurt or `send` one.
    [[nodiscard]] std::span<Enemy> enemies();
    /// `enemy` must be one of `enemies()`.
    [[nodiscard]] const EnemyTuning& tuning(const Enemy& enemy) const;
    [[nodiscard]] std::string_view state_name(const Enemy& enemy) const;
    [[nodiscard]] Pose pose(const Enemy& enemy) const;

    /// Whether the hero's body fits at `feet`.
    [[nodiscard]] bool has_room(Vec3 feet) const;
    /// The props' properties that could not be used.
    [[nodiscard]] const std::vector<Error>& warnings() const;

    /// Play carries on from where it is. After an error nothing has changed.
    [[nodiscard]] std::optional<Error> set_tuning(const Tuning& tuning);

    /// Opaque bytes, for a game of the same stage and the same version of Jolt.
    [[nodiscard]] std::string snapshot() const;
    /// False, changing nothing, if the bytes are damaged or from another stage.
    bool restore(const std::string& snapshot);
    /// The same with no check and no allocation, for rollback and search. `state` has
    /// `state_size()` bytes, and must have been saved by this game or a copy of it.
    [[nodiscard]] std::size_t state_size() const;
    void save(std::span<std::byte> state) const;
    void load(std::span<const std::byte> state);
    /// Of everything that can affect what happens next.
    [[nodiscard]] std::uint64_t hash() const;

private:
    class Play;

    explicit Game(std::unique_ptr<Play> play);
    [[nodiscard]] std::byte* user_bytes(std::optional<std::size_t> prop, std::size_t size) const;

    std::unique_ptr<Play> play_;
};

}  // namespace footwork::third_person
