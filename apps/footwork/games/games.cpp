#include "games/games.hpp"

#include <SDL3/SDL_cpuinfo.h>
#include <algorithm>
#include <array>

#include "text.hpp"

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
void choose_built_in(const GameKind& kind, Source& source) {
    source.file = kind.levels.front().file;
    for (const BuiltInLevel& level : kind.levels) {
        if (lower_case(source.level) != lower_case(level.title)) continue;
        source.file = level.file;
        source.level.clear();
    }
    for (const BuiltInLevel& level : kind.levels) {
        if (source.level == level.file.stem()) source.file = level.file;
    }
}

}  // namespace

std::vector<GameKind> games() {
    std::vector<GameKind> all;
#if FOOTWORK_HAS_JOLT
    if (cpu_runs_jolt()) {
        all.push_back(hammer_game());
    }
#endif
    return all;
}

std::string game_name(const Source& source) {
    if (!source.game.empty()) return lower_case(source.game);
    const std::string extension = lower_case(source.file.extension().string());
    return extension == ".glb" || extension == ".gltf" ? "rpg" : "platformer";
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
        if (kind->levels.empty())
            return Error{.message = "no built-in level was found; name a file"};
        choose_built_in(*kind, source);
    }
    Result<std::unique_ptr<Simulation>> simulation = kind->load(source);
    if (!simulation) return simulation.error();
    return OpenGame{*std::move(kind), std::move(source), *std::move(simulation)};
}

}  // namespace footwork::app
