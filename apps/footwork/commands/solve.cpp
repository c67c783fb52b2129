#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include <iostream>

#include <footwork/files/file.hpp>

#include <footwork/session/check.hpp>
#include "commands/command.hpp"
#include "games/recording.hpp"
#include "outputs.hpp"

#include "library.hpp"

namespace footwork::app {
namespace {

/// Says how far a search has got, now and then, on standard error.
class ProgressLine {
public:
    bool operator()(const Level& level, std::int64_t budget, const SearchProgress& now) {
        if (Clock::now() < due_) return true;
        due_ = Clock::now() + time_between;
        const std::string goals =
            now.goals > 0 ? fmt::format(", {} of {} goals", now.gained, now.goals) : "";
        std::cerr << fmt::format("{}: {}% of the budget{}\n", level.name,
                                 now.ticks_simulated * 100 / budget, goals);
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds time_between{2};

    Clock::time_point due_ = Clock::now() + time_between;
};

/// Where one part's files go.
class PartFiles {
public:
    PartFiles(const Source& source, Simulation& simulation, const Options& options,
              Outputs& outputs, std::string_view tag = {})
        : source_(source),
          simulation_(simulation),
          outputs_(outputs),
          record_(options.record),
          map_(options.map) {
        for (std::filesystem::path* file : {&record_, &map_}) {
            if (!tag.empty() && !file->empty()) *file = tagged(*file, tag);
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
        Replay replay = new_replay(source_, simulation_, file);
        const std::any start = simulation_.snapshot();
        for (const Input& input : route) {
            simulation_.step({&input, 1});
            replay.add({&input, 1}, simulation_.hash());
        }
        simulation_.restore(start);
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

    const Source& source_;
    Simulation& simulation_;
    Outputs& outputs_;
    std::filesystem::path record_;
    std::filesystem::path map_;
};

/// With no file, it is the built-in level that is named, or else the teaching levels.
Result<std::vector<Source>> sources_of(const Source& source) {
    if (!source.file.empty()) return std::vector{source};
    if (!source.level.empty()) {
        const Result<OpenGame> built_in = open_game(source);
        if (!built_in) return built_in.error();
        return std::vector{built_in->source};
    }
    constexpr std::size_t teaching_levels = 3;
    const GameKind kind = *find_game(source);
    std::vector<Source> sources(teaching_levels, source);
    for (std::size_t index = 0; index < teaching_levels; ++index)
        sources[index].file = kind.levels[index].file;
    return sources;
}

/// `subject` is whatever `check` takes, and has a part for each of `files`.
template <class Subject>
Result<Report> check_and_write(const Subject& subject, const std::vector<PartFiles>& files,
                               const Options& options) {
    for (const PartFiles& part : files) {
        if (auto error = part.claim()) return *error;
    }
    const auto take = [&](std::size_t index, SolvedLevel& level) {
        if (auto error = files[index].write(level); error || options.json) return error;
        std::cout << report_text(level);
        return flush_standard_output();
    };
    return check(subject, {options.budget, options.memory * files::megabyte, options.threads,
                           options.fastest, options.baseline, ProgressLine{}, warn, take});
}

Result<Report> check_platformer(const Options& options, Outputs& outputs) {
    const Result<std::vector<Source>> sources = sources_of(options.source);
    Result<OpenParts> opened = sources ? open_parts(*sources) : sources.error();
    if (!opened) return opened.error();
    // A built-in level is a file of its own, but only a part of what a baseline of all three holds.
    opened->is_whole_file = options.source.level.empty();
    for (const std::string& warning : opened->warnings) warn(warning);
    if (const std::vector<Error>& faults = opened->faults; !faults.empty()) {
        for (const Error& fault : std::span{faults}.first(faults.size() - 1))
            std::cerr << "footwork: " << fault.text() << '\n';
        return faults.back();
    }
    if (auto error = outputs.spare(opened->files)) return *error;
    std::vector<PartFiles> files;
    for (OpenPart& part : opened->parts) {
        files.emplace_back(part.source, part.simulation, options, outputs,
                           opened->parts.size() > 1 ? part.level().name : "");
    }
    return check_and_write(*opened, files, options);
}

Result<Report> check_other_game(const Options& options, Outputs& outputs) {
    const Result<OpenGame> game = open_game(options.source);
    if (!game) return game.error();
    Simulation& simulation = *game->simulation;
    for (const std::string& warning : simulation.loaded().warnings) warn(warning);
    if (auto error = outputs.spare(simulation.loaded().files)) return *error;
    return check_and_write(simulation, {PartFiles{game->source, simulation, options, outputs}},
                           options);
}

Result<ExitCode> solve_all(const Options& options) {
    Outputs outputs;
    if (auto error = outputs.spare({options.baseline})) return *error;
    const Result<Report> report = game_name(options.source) == "platformer"
                                      ? check_platformer(options, outputs)
                                      : check_other_game(options, outputs);
    if (!report) return report.error();

    if (options.json) {
        std::cout << report->json() << '\n';
    } else if (report->has_everything()) {
        std::cout << "nothing was lost\n";
    }
    if (auto error = outputs.commit()) return *error;
    if (report->has_losses() || report->verdict() == Verdict::impossible) return ExitCode::no;
    return report->verdict() == Verdict::solved ? ExitCode::yes : ExitCode::undecided;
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
