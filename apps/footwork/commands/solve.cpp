#include <SDL3/SDL_timer.h>
#include <fmt/format.h>
#include <algorithm>
#include <iostream>

#include <footwork/files/file.hpp>

#include "commands/command.hpp"
#include "games/recording.hpp"
#include "platformer/baseline.hpp"
#include "platformer/platformer_simulation.hpp"
#include "platformer/solved_level.hpp"
#include "text.hpp"

namespace footwork::app {
namespace {

const PlatformerSimulation& platformer_of(const OpenGame& game) {
    return static_cast<const PlatformerSimulation&>(*game.simulation);
}

/// The world, if there is one, and each level that is not a room of it.
std::vector<Source> each_part_of(const Source& source, const files::LevelFile& file) {
    std::vector<Source> sources;
    if (file.world) sources.push_back(source);
    for (const files::LoadedLevel& loaded : file.levels) {
        if (file.world &&
            std::ranges::count(file.world->level.rooms, loaded.level.name, &Room::name) > 0)
            continue;
        sources.emplace_back(source).level = loaded.level.name;
        sources.back().joining = "none";
    }
    return sources;
}

/// The levels that `source` stands for.
Result<std::vector<Source>> levels_of(Source source) {
    if (source.joining.empty())
        source.joining = source.level.empty() || source.file.empty() ? "connected" : "none";
    if (game_name(source) != "platformer")
        return Error{.message =
                         "only the platformer can be solved; the other games cannot be searched"};
    const Result<OpenGame> game = open_game(source);
    if (!game) return game.error();
    for (const std::string& warning : game->simulation->loaded().warnings) warn(warning);

    const files::LevelFile& file = platformer_of(*game).file();
    const std::vector<files::LoadedLevel>& levels = file.levels;
    std::vector<Source> sources;
    if (source.file.empty() && source.level.empty()) {
        constexpr std::size_t teaching_levels = 3;
        for (std::size_t index = 0; index < teaching_levels; ++index)
            sources.emplace_back(source).file = game->kind.levels[index].file;
    } else if (source.level.empty() && levels.size() > 1) {
        sources = each_part_of(source, file);
    } else {
        sources.push_back(source);
    }
    return sources;
}

/// Says how far a search has got, now and then, on standard error.
class ProgressLine {
public:
    ProgressLine(std::string level, std::int64_t budget)
        : level_(std::move(level)), budget_(budget) {}

    bool operator()(const SearchProgress& now) {
        if (SDL_GetTicks() < due_) return true;
        due_ = SDL_GetTicks() + milliseconds_between;
        const std::string goals =
            now.goals > 0 ? fmt::format(", {} of {} goals", now.gained, now.goals) : "";
        std::cerr << fmt::format("{}: {}% of the budget{}\n", level_,
                                 now.ticks_simulated * 100 / budget_, goals);
        return true;
    }

private:
    static constexpr Uint64 milliseconds_between = 2000;

    std::string level_;
    std::int64_t budget_;
    Uint64 due_ = SDL_GetTicks() + milliseconds_between;
};

std::optional<Error> write_output(const std::filesystem::path& file, const OpenGame& game,
                                  std::string_view text) {
    if (auto error = check_outputs({file}, game.simulation->loaded().files)) return error;
    return files::write_file(file, text);
}

std::optional<Error> write_replay(const std::filesystem::path& file, const OpenGame& opened,
                                  std::span<const Input> route) {
    Replay replay = new_replay(opened, file);
    Game game = platformer_of(opened).game();
    for (const Input& input : route) {
        game.step(input);
        replay.add({&input, 1}, game.state().hash());
    }
    return write_output(file, opened, replay.text());
}

/// Where one level's files go.
struct Outputs {
    std::filesystem::path record;
    std::filesystem::path map;

    /// Before the search, so that a slip does not waste it.
    [[nodiscard]] std::optional<Error> check(const Loaded& loaded) const {
        for (const std::filesystem::path& file : {record, map}) {
            if (auto error = check_outputs({file}, loaded.files)) return error;
            std::error_code ignored;
            if (file.has_parent_path() &&
                !std::filesystem::is_directory(file.parent_path(), ignored))
                return Error{.file = file.string(), .message = "its folder does not exist"};
        }
        if (record.empty() || record != map) return std::nullopt;
        return Error{.file = map.string(), .message = "is named by both --record and --map"};
    }

    [[nodiscard]] std::optional<Error> write(const OpenGame& game, SolvedLevel& level) const {
        if (!map.empty()) {
            if (auto error = write_output(map, game, report_svg(level))) return error;
        }
        if (!record.empty() && level.solution.verdict == Verdict::solved) {
            if (auto error = write_replay(record, game, level.solution.route)) return error;
        }
        if (record.empty() && map.empty()) return std::nullopt;
        const std::filesystem::path beside =
            record.empty() ? std::filesystem::path{map}.replace_extension(".replay") : record;
        for (const SoftLock& lock : level.solution.soft_locks) {
            level.lock_replays.push_back(
                tagged(beside, fmt::format("soft-lock-{}", level.lock_replays.size() + 1)));
            if (auto error = write_replay(level.lock_replays.back(), game, lock.route))
                return error;
        }
        constexpr std::size_t most_breaks = 16;
        for (const SequenceBreak& early : level.changes.value_or(ReachChanges{}).breaks) {
            if (level.break_replays.size() == most_breaks) break;
            level.break_replays.push_back(
                tagged(beside, fmt::format("break-{}", level.break_replays.size() + 1)));
            if (auto error = write_replay(level.break_replays.back(), game,
                                          route_to(level.solution, early.landmark)))
                return error;
        }
        return std::nullopt;
    }
};

/// A file with one level may have been renamed.
const Solution* baseline_of(const std::vector<Baseline>& baselines, const std::string& name,
                            bool is_one_of_many) {
    const auto found = std::ranges::find(baselines, name, &Baseline::name);
    if (found != baselines.end()) return &found->solution;
    return baselines.size() == 1 && !is_one_of_many ? &baselines.front().solution : nullptr;
}

bool hides_breaks(const Solution& baseline) {
    return !baseline.surveyed && !std::ranges::all_of(baseline.landmarks, [](const Landmark& mark) {
        return mark.held.empty();
    });
}

std::int64_t usual_budget(const Level& level) {
    constexpr std::int64_t ticks_a_room = 2'000'000;
    return std::max(SearchLimits{}.budget, ticks_a_room * std::ssize(level.rooms));
}

Result<SolvedLevel> solve_one(const Source& source, const Options& options,
                              const std::vector<Baseline>& baselines, bool is_one_of_many) {
    const Result<OpenGame> game = open_game(source);
    if (!game) return game.error();
    const Loaded& loaded = game->simulation->loaded();
    const auto own = [&](const std::filesystem::path& file) {
        return is_one_of_many && !file.empty() ? tagged(file, loaded.name()) : file;
    };
    const Outputs outputs{own(options.record), own(options.map)};
    if (auto error = outputs.check(loaded)) return *error;
    if (auto error = check_outputs({outputs.record, outputs.map}, {options.baseline}))
        return *error;

    const PlatformerSimulation& platformer = platformer_of(*game);
    const std::int64_t budget = options.budget.value_or(usual_budget(platformer.game().level()));
    const SolveOptions wanted{.limits = {budget, options.memory * files::megabyte, options.threads,
                                         ProgressLine{loaded.name(), budget}},
                              .baseline = baseline_of(baselines, loaded.name(), is_one_of_many)};
    if (!options.baseline.empty() && wanted.baseline == nullptr) {
        const Error unknown{options.baseline.string(), "",
                            "says nothing of " + in_quotes(loaded.name())};
        if (!is_one_of_many) return unknown;
        warn(unknown.text());
    }
    if (wanted.baseline != nullptr && hides_breaks(*wanted.baseline)) {
        warn(Error{options.baseline.string(), loaded.name(),
                   "its survey was cut short, so no sequence break can be told; write it again "
                   "with a larger --budget"}
                 .text());
    }
    SolvedLevel level = solve_level(platformer.game(), platformer.file().chosen_level(), wanted);
    if (auto error = outputs.write(*game, level)) return *error;
    return level;
}

Result<ExitCode> solve_all(const Options& options) {
    const Result<std::vector<Source>> sources = levels_of(options.source);
    if (!sources) return sources.error();
    const ScriptWords words = find_game(options.source)->words;
    const Result<std::vector<Baseline>> baselines =
        options.baseline.empty() ? std::vector<Baseline>{} : read_baseline(options.baseline, words);
    if (!baselines) return baselines.error();
    std::vector<SolvedLevel> levels;
    for (const Source& source : *sources) {
        Result<SolvedLevel> level = solve_one(source, options, *baselines, sources->size() > 1);
        if (!level) return level.error();
        if (!options.json) std::cout << report_text(*level) << std::flush;
        levels.push_back(*std::move(level));
    }
    if (options.json) std::cout << report_json(levels, words) << '\n';

    const auto lost_something = [](const SolvedLevel& level) {
        return level.changes && !level.changes->lost.empty();
    };
    if (std::ranges::any_of(levels, lost_something)) return ExitCode::no;
    const auto any = [&](Verdict verdict) {
        return std::ranges::any_of(
            levels, [&](const SolvedLevel& level) { return level.solution.verdict == verdict; });
    };
    return any(Verdict::impossible)  ? ExitCode::no
           : any(Verdict::not_found) ? ExitCode::undecided
                                     : ExitCode::yes;
}

}  // namespace

Command solve_command() {
    return {"solve",
            "Search for a winning run; with no LEVEL, of the three teaching levels",
            {Flag::file, Flag::json, Flag::record, Flag::map, Flag::baseline, Flag::budget,
             Flag::memory, Flag::threads, Flag::game, Flag::level, Flag::world, Flag::tuning,
             Flag::settings},
            solve_all};
}

}  // namespace footwork::app
