#include <footwork/replay/snapshot.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include <footwork/replay/replay.hpp>

#include "replay/state_bytes.hpp"

namespace footwork {
namespace {

static_assert(std::endian::native == std::endian::little);

struct Preamble {
    static constexpr std::array<char, 4> our_magic{'F', 'W', 'S', 'N'};

    std::array<char, 4> magic = our_magic;
    std::uint32_t version = replay::snapshot_version;
    std::uint64_t fingerprint = 0;
    /// Of the bytes that follow.
    std::uint64_t checksum = 0;
};

bool within(Fixed value, Fixed lowest, Fixed highest) {
    return value >= lowest && value <= highest;
}

bool within(Vec2 vector, Fixed limit) {
    return within(vector.x, -limit, limit) && within(vector.y, -limit, limit);
}

constexpr int farthest = coordinate_limit + 100;

/// One that has just been spawned is in no state yet.
bool is_known(const MachineState& machine, std::string_view state_name) {
    return machine.current == StateId::none || !state_name.empty();
}

bool is_sound(const Body& body) {
    const Material& ground = body.ground;
    return within(body.position, farthest) && within(body.velocity, speed_limit) &&
           within(body.carried, speed_limit) && within(body.size.x, Fixed::epsilon(), 256) &&
           within(body.size.y, Fixed::epsilon(), 256) && within(body.ground_normal, 2) &&
           (body.facing == 1 || body.facing == -1) && within(ground.friction, 0, 100) &&
           within({ground.conveyor_speed, ground.bounce_height}, speed_limit);
}

bool is_sound(const Hero& hero) {
    const Rise& rise = hero.rise;
    return is_sound(hero.body) && within(rise.coast_seconds, 0, 60) &&
           within(rise.powered_seconds, 0, 60) && within(hero.last_drop, 0, speed_limit) &&
           within(hero.swing_reach, 0, speed_limit) && hero.machine.ticks_in_state <= INT32_MAX;
}

bool is_sound(const EnemySlot& slot, const Game& game) {
    if (!slot.present()) return true;
    if (slot.breed >= game.breed_count()) return false;
    const Enemy& enemy = slot.enemy;
    const Navigation* const ways = game.navigation_of(slot);
    const std::size_t spots = ways != nullptr ? ways->spots().size() : 0;
    const std::size_t links = ways != nullptr ? ways->links().size() : 0;
    const auto names_one = [](std::uint32_t index, std::size_t count) {
        return index == Journey::none || index < count;
    };
    return is_known(enemy.brain.machine, game.controller_of(slot).state_name(enemy)) &&
           is_sound(enemy.body) && names_one(enemy.journey.goal, spots) &&
           names_one(enemy.journey.stop, spots) && names_one(enemy.journey.link, links) &&
           within(enemy.brain.strike_reach, 0, speed_limit) &&
           enemy.brain.machine.ticks_in_state <= INT32_MAX &&
           std::ranges::all_of(
               std::array{enemy.home, enemy.waypoint, enemy.quarry, slot.previous_position},
               [](Vec2 place) { return within(place, farthest); });
}

bool has_sound_mechanics(const GameState& state, const Game& game) {
    const auto sound_stance = [&](const Stance& stance) {
        return std::max(stance.gravity, stance.own_gravity) <= Gravity::right &&
               stance.hold <= Hold::waiting && stance.holder < state.players.size();
    };
    const auto sound_projectile = [](const Projectile& shot) {
        return within(shot.position, farthest) && within(shot.velocity, speed_limit) &&
               within({shot.radius, shot.gravity}, speed_limit);
    };
    const auto sound_tile = [&](const ChangedTile& tile) {
        return game.level().terrain.tiles().has_kind(tile.kind);
    };
    return std::ranges::all_of(state.stances, sound_stance) &&
           std::ranges::all_of(state.projectiles, sound_projectile) &&
           std::ranges::all_of(state.tiles, sound_tile) &&
           std::ranges::is_sorted(state.tiles, {}, &ChangedTile::cell);
}

/// Whether `state` can be stepped in `game` with every index and sum in range.
bool is_sound(const GameState& state, const Game& game) {
    const std::vector<Thing>& things = game.level().things;
    const auto is_a = [&](std::uint32_t index, Role role) {
        return index < things.size() && things[index].role == role;
    };
    const auto crates_in = [](const GameState& holder) {
        std::vector<std::uint32_t> indices(holder.crates.size());
        std::ranges::transform(holder.crates, indices.begin(), &Crate::thing);
        std::ranges::sort(indices);
        return indices;
    };
    const Tally& tally = state.tally;
    const auto sound_player = [&](const Player& player) {
        return is_known(player.hero.machine, game.controller().state_name(player.hero)) &&
               is_sound(player.hero) && within(player.previous_position, farthest);
    };
    const auto sound_crate = [](const Crate& crate) {
        return is_sound(crate.body) && within(crate.motion, motion_limit) &&
               within(crate.push, -speed_limit, speed_limit);
    };
    const auto sound_enemy = [&](const EnemySlot& slot) { return is_sound(slot, game); };
    const auto sound_haul = [&](const Haul& haul) {
        return haul.orbs_left >= 0 && haul.orbs_left <= std::ssize(things);
    };
    const auto sound_room = [&](std::uint32_t room) { return room < game.level().rooms.size(); };
    return (tally.checkpoint == Tally::no_checkpoint || is_a(tally.checkpoint, Role::checkpoint) ||
            is_a(tally.checkpoint, Role::spawn) || is_a(tally.checkpoint, Role::custom)) &&
           std::ranges::all_of(state.rooms, sound_room) &&
           std::ranges::all_of(state.players, sound_player) &&
           std::ranges::all_of(state.crates, sound_crate) &&
           crates_in(state) == crates_in(game.state()) &&
           std::ranges::all_of(state.enemies, sound_enemy) && sound_haul(state.haul) &&
           sound_haul(state.haul_at_checkpoint) && has_sound_mechanics(state, game);
}

std::uint64_t fingerprint_in(int version, const HeroController& controller) {
    Hasher hasher;
    hasher.add(version).add(controller.rate().hertz());
    // Stored snapshots hold this, so a field counts only from the version that brought it.
    HeroTuning tuning = controller.tuning();
    HeroTuning usual;
    std::vector<Field> counted = fields(tuning);
    std::erase_if(counted, [version](const Field& field) {
        if (field.key == "crouch.crawls" || field.key == "air.keeps_speed") return version == 1;
        // These two show in the states and in the jump's height, and only if they are changed.
        return field.key == "crouch.enabled" || field.key == "jump.speed";
    });
    hash_fields(hasher, counted, fields(usual), "wall_climb.enabled");
    HeroStates states = controller.states();
    hash_fields(hasher, states.fields());
    for (const StateId id : controller.states().ids()) {
        const StateOptions& options = controller.states().options(id);
        hasher.add(id).add_text(options.name).add(options.priority);
        hasher.add(options.enabled).add(options.reenter);
    }
    return hasher.add(std::uint64_t{controller.states().changes()}).value();
}

std::uint64_t fingerprint_in(int version, const Game& game) {
    const Rules& rules = game.rules();
    Hasher hasher;
    hasher.add(fingerprint_in(version, game.controller())).add(game.level().hash());
    hasher.add(std::array{rules.walls_at_edges, rules.traps_kill, rules.falls_kill,
                          rules.crushing_kills, rules.door_needs_orbs, rules.death_returns_orbs,
                          static_cast<bool>(rules.after_step)});
    hasher.add(std::bit_cast<std::uint64_t>(rules.respawn_seconds));
    if (!rules.collecting_wins) hasher.add_text("collecting_wins");
    for (const std::string& flag : game.flag_names()) hasher.add_text(flag);
    for (const Player& player : game.state().players) hasher.add(player.hero.health.team);
    return hasher.add(game.enemy_kinds().hash()).add(std::uint64_t{game.enemies().size()}).value();
}

bool is_fingerprint_of(const Game& game, std::uint64_t stored) {
    for (int version = simulation_version; version >= 1; --version) {
        if (fingerprint_in(version, game) == stored) return true;
    }
    return false;
}

}  // namespace

std::uint64_t fingerprint(const HeroController& controller) {
    return fingerprint_in(simulation_version, controller);
}

std::uint64_t fingerprint(const Game& game) { return fingerprint_in(simulation_version, game); }

std::vector<std::byte> save_snapshot(const Game& game) {
    std::vector<std::byte> bytes(sizeof(Preamble) + replay::size_of(game.state()));
    const std::span<std::byte> state = std::span{bytes}.subspan(sizeof(Preamble));
    replay::pack(game.state(), state);
    const Preamble preamble{.fingerprint = fingerprint(game),
                            .checksum = Hasher{}.add_bytes(state).value()};
    std::memcpy(bytes.data(), &preamble, sizeof preamble);
    return bytes;
}

std::optional<Error> load_snapshot(Game& game, std::span<const std::byte> bytes) {
    Preamble preamble{.magic = {}};
    if (bytes.size() >= sizeof preamble)
        std::memcpy(static_cast<void*>(&preamble), bytes.data(), sizeof preamble);
    if (preamble.magic != Preamble::our_magic) return Error{.message = "this is not a snapshot"};
    if (preamble.version < 1 || preamble.version > replay::snapshot_version) {
        return Error{.message = "this snapshot has format version " +
                                std::to_string(preamble.version) + ", and only versions up to " +
                                std::to_string(replay::snapshot_version) + " can be read here"};
    }
    if (!is_fingerprint_of(game, preamble.fingerprint)) {
        return Error{.message =
                         "this snapshot is of another level, tuning or set of rules, or of a newer "
                         "Footwork"};
    }
    bytes = bytes.subspan(sizeof preamble);
    GameState state = game.state();
    std::vector<std::byte> whole(replay::size_of(state));
    // The parts that an older version lacks are left at zero.
    if (bytes.size() != replay::size_of(state, preamble.version) ||
        Hasher{}.add_bytes(bytes).value() != preamble.checksum)
        return Error{.message = "this snapshot is damaged or cut off"};
    std::ranges::copy(bytes, whole.begin());
    replay::unpack(whole, state);
    if (!is_sound(state, game))
        return Error{.message = "this snapshot holds values that no game can"};
    game.state() = state;
    return std::nullopt;
}

}  // namespace footwork
