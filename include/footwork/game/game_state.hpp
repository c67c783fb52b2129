#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <footwork/collision/gravity.hpp>
#include <footwork/collision/tile_grid.hpp>
#include <footwork/combat/projectile.hpp>
#include <footwork/enemy/enemy.hpp>
#include <footwork/platformer/hero.hpp>

namespace footwork {

/// A fixed number of switches.
struct Bits {
    std::vector<std::uint32_t> words;

    explicit Bits(std::size_t count = 0) : words((count + 31) / 32) {}

    [[nodiscard]] bool has(std::size_t index) const {
        return (words[index / 32] >> index % 32 & 1U) != 0;
    }
    void set(std::size_t index, bool on = true) {
        const std::uint32_t bit = 1U << index % 32;
        words[index / 32] = on ? words[index / 32] | bit : words[index / 32] & ~bit;
    }
    /// The 32 from `first` on, as one word.
    [[nodiscard]] std::uint32_t word_from(std::size_t first) const {
        const std::uint64_t both =
            std::uint64_t{words[(first + 31) / 32]} << 32 | words[first / 32];
        return static_cast<std::uint32_t>(both >> first % 32);
    }
    /// How many are on.
    [[nodiscard]] std::size_t count() const {
        std::size_t on = 0;
        for (const std::uint32_t word : words) on += static_cast<std::size_t>(std::popcount(word));
        return on;
    }

    friend bool operator==(const Bits&, const Bits&) = default;
};

/// What the players have gathered. A checkpoint keeps a copy.
struct Haul {
    /// One for each thing that `is_takeable`, in the level's order.
    Bits collected;
    /// One for each of `Game::flag_names`.
    Bits flags;
    /// The states that pickups have switched on, one bit for each `StateId`.
    std::uint32_t moves = 0;
    std::int32_t orbs_left = 0;

    friend bool operator==(const Haul&, const Haul&) = default;
};

struct Player {
    Hero hero;
    /// Where its feet were before the last step. A teleport or a respawn moves this too, so
    /// drawing between the two never shows a streak.
    Vec2 previous_position;
    /// How long the hero has been dead; 0 while it lives.
    std::uint16_t dead_ticks = 0;
    /// Not zero from a teleport until the hero has stepped off every teleport.
    std::uint16_t just_teleported = 0;

    friend bool operator==(const Player&, const Player&) = default;
};

/// Room for one enemy.
struct EnemySlot {
    Enemy enemy;
    /// Where its feet were before the last step.
    Vec2 previous_position;
    /// Which of the game's controllers moves it; see `Game::controller_of`.
    std::uint32_t breed = 0;

    /// False for an empty slot. A corpse is present until it has faded.
    [[nodiscard]] bool present() const { return enemy.id() != 0; }

    friend bool operator==(const EnemySlot&, const EnemySlot&) = default;
};

struct Crate {
    Body body;
    /// How far it moved in the last tick.
    Vec2 motion;
    /// The speed at which heroes pushed it in the last tick.
    Fixed push;
    /// Its place in the level's list of things.
    std::uint32_t thing = 0;

    friend bool operator==(const Crate&, const Crate&) = default;
};

enum class Hold : std::uint16_t {
    none,
    /// A crate that is being carried, and the hero who carries it.
    held,
    /// A crate that has been let go. It is a solid again once it is at rest and clear of heroes.
    thrown,
    /// A crate that has yet to appear.
    waiting,
};

/// Which way a hero, an enemy or a crate falls, and who holds it.
struct Stance {
    Gravity gravity = Gravity::down;
    /// Where no zone says otherwise. The body turns to it as soon as there is room.
    Gravity own_gravity = Gravity::down;
    Hold hold = Hold::none;
    /// The player who holds or threw it.
    std::uint32_t holder = 0;

    friend bool operator==(const Stance&, const Stance&) = default;
};

/// A cell that is no longer as the level has it.
struct ChangedTile {
    /// As `TileGrid::id_at` gives it, or 0 for room that is not in use.
    SolidId cell = 0;
    TileKind kind = TileKind::empty;
    std::uint16_t unused = 0;

    friend bool operator==(const ChangedTile&, const ChangedTile&) = default;
};

/// The counters of a game.
struct Tally {
    static constexpr std::uint32_t no_checkpoint = UINT32_MAX;

    /// Steps since the game was made.
    std::uint32_t tick = 0;
    /// Steps since the level last restarted. Platforms and timed traps are functions of it.
    std::uint32_t level_tick = 0;
    /// The clock on the display: it carries on through deaths and stops at the door.
    std::uint32_t clock_ticks = 0;
    std::uint32_t deaths = 0;
    /// The place in the level's list of things of the last checkpoint, or of a room's spawn.
    std::uint32_t checkpoint = no_checkpoint;
    /// Not zero once a hero has entered the open door.
    std::uint32_t won = 0;
    /// The id given out last. Enemies' ids follow the heroes', and none is given out twice.
    ActorId last_id = 0;
    /// The start of a plain value of your own; see `GameState::user`.
    std::array<std::byte, 32> user{};

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// All that changes in a `Game`. A copy is a snapshot. No list in it changes size during play, so
/// assigning to an earlier copy allocates nothing.
struct GameState {
    Tally tally;
    std::vector<Player> players;
    Haul haul;
    Haul haul_at_checkpoint;
    /// Lowest first.
    std::vector<Crate> crates;
    /// What each thing that has a memory remembers, in the level's order.
    std::vector<std::uint32_t> thing_memory;
    /// The level's enemies in its order, then the spare slots.
    std::vector<EnemySlot> enemies;
    /// The room that each player is in. Empty if the level has none.
    std::vector<std::uint32_t> rooms;
    /// For each player, those of `Haul::moves` that the game's own code had switched on or off
    /// before a pickup granted them. Losing the pickup puts them back as the code had them.
    std::vector<std::uint32_t> moves_changed_before_grant;
    /// The flags that `Game::set_flag` has changed, until a step has reported their gates.
    Bits flags_to_report;
    /// One for each player, then each enemy, then each crate in the level's order.
    std::vector<Stance> stances;
    /// Pass over those that are not flying.
    std::vector<Projectile> projectiles;
    /// In order of their cells, so the unused come first.
    std::vector<ChangedTile> tiles;
    /// The `StateSet::extra_memory` of each player, then of each enemy.
    std::vector<std::byte> state_memory;
    /// What of `GameOptions::memory` does not fit in `Tally::user`.
    std::vector<std::byte> more_user;

    /// Your own value, all zero bytes at first. It is hashed and rewound with the rest. One that is
    /// larger than `GameOptions::memory` stops the program.
    template <Plain Value>
    [[nodiscard]] Value user() const {
        Value value;
        read_user(std::as_writable_bytes(std::span{&value, 1}));
        return value;
    }
    template <Plain Value>
    void set_user(const Value& value) {
        write_user(std::as_bytes(std::span{&value, 1}));
    }
    void read_user(std::span<std::byte> bytes) const;
    void write_user(std::span<const std::byte> bytes);

    /// `level` is the grid of the game's level. See `Game::set_tile`.
    [[nodiscard]] TileKind tile(const TileGrid& level, int x, int y) const;
    [[nodiscard]] bool set_tile(const TileGrid& level, int x, int y, TileKind kind);

    /// The same on every compiler and CPU.
    [[nodiscard]] std::uint64_t hash() const;

    friend bool operator==(const GameState&, const GameState&) = default;
};

}  // namespace footwork
