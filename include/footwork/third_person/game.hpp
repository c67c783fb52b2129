#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <footwork/enemy/kinds.hpp>
#include <footwork/model/stage.hpp>
#include <footwork/third_person/enemy.hpp>
#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

struct GameOptions {
    TickRate rate;
    /// Makes the hero's states, at the start and whenever the tuning changes.
    States (*states)(const Tuning&) = built_in_states;
    /// An unknown kind is a boar. Skills of your own are for 2D bodies, and are passed over.
    EnemyKinds enemy_kinds;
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
/// its own. In events the hero is 1, and `whom` names a prop by its place in the stage's list.
class Game {
public:
    /// How long after a death the level starts again.
    static constexpr double restart_seconds = 1.5;

    [[nodiscard]] static Result<Game> create(Stage3 stage, const Tuning& tuning = {},
                                             const GameOptions& options = {});
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    void step(const Input& input);
    /// Those of the last step.
    [[nodiscard]] const Events& events() const;

    [[nodiscard]] const Stage3& stage() const;
    [[nodiscard]] TickRate rate() const;
    /// None if there is nothing to stand on; the hero then starts above the middle, and falls.
    [[nodiscard]] const std::optional<Spawn>& spawn() const;
    [[nodiscard]] const Score& score() const;
    [[nodiscard]] Hero& hero();
    [[nodiscard]] const Hero& hero() const;
    [[nodiscard]] PropView prop(std::size_t index) const;
    /// One for each enemy of the stage, with ids from 2. Pass over those whose brain is `gone`.
    [[nodiscard]] std::span<const Enemy> enemies() const;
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
    /// Of everything that can affect what happens next.
    [[nodiscard]] std::uint64_t hash() const;

private:
    class Rules;

    explicit Game(std::unique_ptr<Rules> rules);

    std::unique_ptr<Rules> rules_;
};

}  // namespace footwork::third_person
