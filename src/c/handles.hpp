#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/game/game.hpp>
#include <footwork/solve/solve.hpp>

#include "c/boundary.hpp"
#include "c/kept_solids.hpp"
#include "c/units.hpp"

namespace footwork::c {

class HostState;
using HostStates = std::vector<std::shared_ptr<const HostState>>;

struct HeroKind {
    HeroController controller;
    /// Equal if a hero of one kind can carry on as the other with the same state machine.
    std::uint64_t layout = 0;
};

}  // namespace footwork::c

struct FootworkTuning {
    /// Shared with the heroes that were made from it, and so replaced instead of changed.
    std::shared_ptr<const footwork::c::HeroKind> heroes;
    footwork::EnemyKinds enemies;
    footwork::c::HostStates states;
    footwork::ThingKinds things;

    [[nodiscard]] bool has_callbacks() const { return !states.empty() || !things.names().empty(); }
};

struct FootworkLevel {
    footwork::Level level;
    footwork::c::Units units;
    /// The caller's name for the bottom-left cell.
    int first_column = 0;
    int bottom_row = 0;
    /// By fill, those that are in use.
    std::map<int, footwork::TileKind> tile_kinds;
    int defined_tiles = 0;
    footwork::c::KeptSolids solids;
    FootworkQuery query = nullptr;
    void* user = nullptr;
};

struct FootworkGame {
    /// What its copies share.
    struct Origin {
        FootworkTuning tuning;
        std::vector<std::string> warnings;
        /// For a replay, so that the program can find the level's file again.
        std::map<std::string, std::string, std::less<>> notes;
    };

    footwork::Game game;
    footwork::c::Units units;
    std::shared_ptr<const Origin> origin;
};

struct FootworkSolution {
    footwork::Solution solution;
    footwork::c::Units units;
    footwork::TickRate rate;
};

namespace footwork::c {

inline constexpr std::string_view hero_kind = "hero";

// Each group is defined in the file of its name.

// tuning.cpp
[[nodiscard]] std::shared_ptr<const HeroKind> make_hero_kind(const HeroTuning& tuning,
                                                             TickRate rate,
                                                             const HostStates& states);
const EnemyTuning& kind_named(const EnemyKinds& kinds, std::string_view name);
/// Refuses one that a role, the hero or another sort of kind has.
void check_name_is_free(std::string_view name, bool is_taken);

// states.cpp
void add_states(HeroController& controller, const HostStates& states);
void add_layout(Hasher& hasher, const HostStates& states);

// level.cpp
/// If `name` is a kind of terrain, how to add that.
[[nodiscard]] std::optional<std::string> terrain_advice(std::string_view name);

// game.cpp
void step_game(FootworkGame& game, std::span<const Input> inputs);
using PlayersInputs = std::array<Input, 64>;
[[nodiscard]] std::span<const Input> given_inputs(const Game& game, const FootworkInput* inputs,
                                                  std::size_t count, PlayersInputs& room);

// solve.cpp
/// A null `options` gives the defaults.
[[nodiscard]] FootworkSolveOptions given_solve_options(const FootworkSolveOptions* options,
                                                       bool has_callbacks);
/// Whether to go on.
[[nodiscard]] bool report_progress(const FootworkSolveOptions& options, std::int64_t budget,
                                   const SearchProgress& now);

/// Calls the caller's `release` when the last kind that needs `user` is gone.
class UserData {
public:
    UserData(FootworkRelease release, void* user) : release_(release), user_(user) {}
    UserData(const UserData&) = delete;
    UserData& operator=(const UserData&) = delete;
    ~UserData() {
        if (is_ours_ && release_ != nullptr) release_(user_);
    }

    /// Until this is called it is still the caller's, as it must be after a refusal.
    void take_over() { is_ours_ = true; }

private:
    FootworkRelease release_;
    void* user_;
    bool is_ours_ = false;
};

}  // namespace footwork::c
