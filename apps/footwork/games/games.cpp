#include "games/games.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#include <SDL3/SDL_cpuinfo.h>
#endif
#include <algorithm>
#include <array>
#include <utility>

#include "games/report.hpp"
#include "library.hpp"

namespace footwork::app {

// Each is defined in the folder of its name.
GameKind platformer_game();
GameKind rpg_game();
GameKind hammer_game();

namespace {

constexpr std::array<std::string_view, 3> game_names{"platformer", "rpg", "hammer"};

bool cpu_runs_jolt() {
#if defined(__x86_64__) || defined(_M_X64)
    return SDL_HasAVX2();
#else
    return true;
#endif
}

/// Points `source` at the built-in level that it names, or else at the first.
std::optional<Error> choose_built_in(const GameKind& kind, Source& source) {
    const std::string wanted = lower_case(std::exchange(source.level, {}));
    std::vector<std::string> names;
    for (const BuiltInLevel& level : kind.levels) {
        names.push_back(level.file.stem().string());
        if (wanted.empty() || wanted == names.back() || wanted == lower_case(level.title)) {
            source.file = level.file;
            return std::nullopt;
        }
    }
    const std::vector<std::string_view> known{names.begin(), names.end()};
    return Error{.message = "no built-in level is called " + in_quotes(wanted) + "; " +
                            suggest(wanted, known)};
}

}  // namespace

std::vector<GameKind> games() {
    std::vector<GameKind> all{platformer_game()};
#if FOOTWORK_HAS_JOLT
    if (cpu_runs_jolt()) {
        all.push_back(rpg_game());
        all.push_back(hammer_game());
    }
#endif
    return all;
}

std::string describe_scene([[maybe_unused]] const Simulation& simulation,
                           [[maybe_unused]] InfoForm form) {
#if FOOTWORK_HAS_JOLT
    return rpg::describe_stage(simulation, form);
#else
    return {};
#endif
}

Result<Feel> measure_scene_hero([[maybe_unused]] const Simulation& simulation) {
#if FOOTWORK_HAS_JOLT
    return rpg::measure_hero(simulation);
#else
    return Feel{};
#endif
}

Result<GameKind> find_game(const Source& source) {
    const std::string name = game_name(source);
    for (GameKind& kind : games()) {
        if (kind.name == name) return std::move(kind);
    }
    if (std::ranges::find(game_names, name) == game_names.end()) {
        return Error{.message = "unknown game '" + name + "'; " + suggest(name, game_names)};
    }
    const char* const lack = cpu_runs_jolt() ? "Jolt Physics, which this build was made without"
                                             : "a CPU with AVX2, which this one lacks";
    return Error{.message = "the " + name + " game needs " + lack + "; the platformer still plays"};
}

Result<OpenGame> open_game(Source source) {
    Result<GameKind> kind = find_game(source);
    if (!kind) return kind.error();
    source.game = kind->name;
    if (source.file.empty()) {
        if (auto error = choose_built_in(*kind, source)) return *error;
    }
    Result<std::unique_ptr<Simulation>> simulation = kind->load(source);
    if (!simulation) return simulation.error();
    return OpenGame{*std::move(kind), std::move(source), *std::move(simulation)};
}

}  // namespace footwork::app
