#include <SDL3/SDL_timer.h>
#include <fmt/format.h>
#include <algorithm>
#include <iostream>

#include <footwork/files/file.hpp>

#include "commands/command.hpp"
#include "games/recording.hpp"
#include "outputs.hpp"
#include "platformer/solved_level.hpp"

namespace footwork::app {
namespace {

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

/// Where one part's files go.
class PartFiles {
public:
    PartFiles(const OpenPart& part, const Options& options, bool is_one_of_many, Outputs& outputs)
        : part_(part), outputs_(outputs), record_(options.record), map_(options.map) {
        for (std::filesystem::path* file : {&record_, &map_}) {
            if (is_one_of_many && !file->empty()) *file = tagged(*file, part.level().name);
        }
    }

    /// Before the search, so that a slip does not waste it.
    [[nodiscard]] std::optional<Error> claim() const {
        if (auto error = outputs_.claim(record_, FileKind::replay)) return error;
        return outputs_.claim(map_, FileKind::svg);
    }

    [[nodiscard]] std::optional<Error> write(SolvedLevel& level) const {
        const Solution& solution = level.solution;
        if (!map_.empty()) {
            if (auto error = outputs_.write(map_, report_svg(level))) return error;
        }
        if (!record_.empty() && solution.verdict == Verdict::solved) {
            if (auto error = write_replay(record_, solution.route)) return error;
        }
        for (const SoftLock& lock : solution.soft_locks) {
            const std::string tag = fmt::format("soft-lock-{}", level.lock_replays.size() + 1);
            if (auto error = write_beside(tag, lock.route, level.lock_replays.emplace_back()))
                return error;
        }
        if (!level.changes) return std::nullopt;
        constexpr std::size_t most_breaks = 16;
        for (const SequenceBreak& early : level.changes->breaks) {
            if (level.break_replays.size() == most_breaks) break;
            const std::string tag = fmt::format("break-{}", level.break_replays.size() + 1);
            if (auto error = write_beside(tag, route_to(solution, early.landmark),
                                          level.break_replays.emplace_back()))
                return error;
        }
        if (!level.changes->has_shortcut) return std::nullopt;
        return write_beside("shortcut", solution.route, level.shortcut_replay);
    }

private:
    [[nodiscard]] std::optional<Error> write_replay(const std::filesystem::path& file,
                                                    std::span<const Input> route) const {
        Replay replay = new_replay(part_.opened, file);
        Game game = part_.platformer().game();
        for (const Input& input : route) {
            game.step(input);
            replay.add({&input, 1}, game.state().hash());
        }
        return outputs_.write(file, replay.text());
    }

    /// Names `file` after the other files, unless there are none or the route has no ticks.
    [[nodiscard]] std::optional<Error> write_beside(std::string_view tag,
                                                    std::span<const Input> route,
                                                    std::filesystem::path& file) const {
        if ((record_.empty() && map_.empty()) || route.empty()) return std::nullopt;
        file = tagged(
            record_.empty() ? std::filesystem::path{map_}.replace_extension(".replay") : record_,
            tag);
        if (auto error = outputs_.claim(file, FileKind::replay)) return error;
        return write_replay(file, route);
    }

    const OpenPart& part_;
    Outputs& outputs_;
    std::filesystem::path record_;
    std::filesystem::path map_;
};

bool hides_breaks(const Solution& baseline) {
    return !baseline.surveyed && !std::ranges::all_of(baseline.landmarks, [](const Landmark& mark) {
        return mark.held.empty();
    });
}

SearchLimits limits_for(const Level& level, const Options& options) {
    constexpr std::int64_t ticks_a_room = 2'000'000;
    const std::int64_t budget = options.budget.value_or(
        std::max(SearchLimits{}.budget, ticks_a_room * std::ssize(level.rooms)));
    return {budget, options.memory * files::megabyte, options.threads,
            ProgressLine{level.name, budget}};
}

/// Empty if there is no baseline.
Result<std::vector<Expectation>> read_expectations(std::span<const OpenPart> parts,
                                                   const Options& options) {
    if (options.baseline.empty()) return std::vector<Expectation>{};
    const std::string file = options.baseline.string();
    Result<std::vector<Baseline>> baselines = read_baseline(file, parts.front().opened.kind.words);
    if (!baselines) return baselines.error();
    Result<std::vector<Expectation>> expected =
        expectations_of(parts, *std::move(baselines), options.source.level.empty());
    if (!expected) return Error{.file = file, .message = expected.error().message};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Solution& old = (*expected)[index].solution;
        const std::string& name = parts[index].level().name;
        if (old.landmarks.empty())
            warn(Error{file, name, "is not in it, and is taken as new"}.text());
        if (hides_breaks(old)) {
            warn(Error{file, name,
                       "its survey was cut short, so no sequence break can be told; write it again "
                       "with a larger --budget"}
                     .text());
        }
    }
    return expected;
}

Result<std::vector<SolvedLevel>> solve_parts(std::span<const OpenPart> parts,
                                             const Options& options, Outputs& outputs) {
    Result<std::vector<Expectation>> expected = read_expectations(parts, options);
    if (!expected) return expected.error();
    std::vector<PartFiles> files;
    for (const OpenPart& part : parts) {
        if (auto error = files.emplace_back(part, options, parts.size() > 1, outputs).claim())
            return *error;
    }
    Doubts doubts;
    std::vector<SolvedLevel> levels;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        SolvedLevel& level = levels.emplace_back(solve_level(
            parts[index],
            {.limits = limits_for(parts[index].level(), options), .fastest = options.fastest},
            expected->empty() ? std::nullopt : std::optional{std::move((*expected)[index])},
            doubts));
        if (auto error = files[index].write(level)) return *error;
        if (options.json) continue;
        std::cout << report_text(level);
        if (auto error = flush_standard_output()) return *error;
    }
    return levels;
}

ExitCode exit_code_of(std::span<const SolvedLevel> levels) {
    const auto fails = [](const SolvedLevel& level) {
        return level.changes && level.changes->fails();
    };
    if (std::ranges::any_of(levels, fails)) return ExitCode::no;
    const auto any = [&](Verdict verdict) {
        return std::ranges::any_of(
            levels, [&](const SolvedLevel& level) { return level.solution.verdict == verdict; });
    };
    return any(Verdict::impossible)  ? ExitCode::no
           : any(Verdict::not_found) ? ExitCode::undecided
                                     : ExitCode::yes;
}

Result<ExitCode> solve_all(const Options& options) {
    const Result<OpenParts> opened = open_parts(options.source);
    if (!opened) return opened.error();
    for (const std::string& warning : opened->warnings) warn(warning);
    // Whatever verdict it got would be of another level than its author's.
    if (const std::vector<Error>& faults = opened->faults; !faults.empty()) {
        for (const Error& fault : std::span{faults}.first(faults.size() - 1))
            std::cerr << "footwork: " << fault.text() << '\n';
        return faults.back();
    }
    Outputs outputs;
    if (auto error = outputs.spare(opened->files)) return *error;
    if (auto error = outputs.spare({options.baseline})) return *error;
    const Result<std::vector<SolvedLevel>> levels = solve_parts(opened->parts, options, outputs);
    if (!levels) return levels.error();

    const auto has_all = [](const SolvedLevel& level) {
        return level.changes && !level.changes->fails() && level.changes->removed.empty();
    };
    if (options.json) {
        std::cout << report_json(*levels, opened->parts.front().opened.kind.words) << '\n';
    } else if (std::ranges::all_of(*levels, has_all)) {
        std::cout << "nothing was lost\n";
    }
    if (auto error = outputs.commit()) return *error;
    return exit_code_of(*levels);
}

}  // namespace

Command solve_command() {
    return {"solve",
            "Search for a winning run; with no LEVEL, of the three teaching levels",
            {Flag::file, Flag::json, Flag::record, Flag::map, Flag::baseline, Flag::fastest,
             Flag::budget, Flag::memory, Flag::threads, Flag::game, Flag::level, Flag::world,
             Flag::tuning, Flag::settings},
            solve_all};
}

}  // namespace footwork::app
