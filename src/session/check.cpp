#include <footwork/session/check.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include <footwork/session/text.hpp>

#include "session/doubts.hpp"
#include "session/expectation.hpp"

namespace footwork::session {
namespace {

std::string hero_of(const Loaded& loaded) {
    if (!loaded.tuning_file.empty()) return loaded.tuning_file.filename().string();
    const std::string preset = loaded.preset.empty() ? "default" : loaded.preset;
    return loaded.tuning_table.empty() ? preset : preset + ", with the level's own tuning";
}

/// They take up to a tenth of the budget, on top of it.
std::vector<Fix> fixes_for(const OpenPart& part, Solution& solution, const SearchLimits& limits) {
    // A level that was given up is not searched again.
    if (!solution.blocked || !limits.progress({solution.ticks_simulated})) return {};
    const Game& game = part.simulation.game();
    const auto with_hero = [&part](const HeroTuning& tuning) {
        return part.simulation.extensions().make_game(part.level(), tuning);
    };
    Fixes fixes = find_fixes(game.controller().tuning(), *solution.blocked, with_hero,
                             {limits.budget / 10, limits.memory, limits.threads});
    solution.ticks_simulated += fixes.ticks_simulated;
    const Loaded& loaded = part.simulation.loaded();
    HeroTuning tuning;
    for (Fix& fix : fixes.found) {
        const std::string_view unit = find_field(fields(tuning), fix.key)->unit;
        const double size = files::written_unit(unit, loaded.units, loaded.tiles_per_pixel).size;
        fix.from /= size;
        fix.to /= size;
    }
    return std::move(fixes.found);
}

SolvedLevel solve_level(const OpenPart& part, SolveOptions options,
                        std::optional<Expectation> expected, Doubts& doubts) {
    const Game& game = part.simulation.game();
    if (expected && !expected->solution.landmarks.empty()) options.baseline = &expected->solution;
    SolvedLevel level{game, solve(game, options), assumptions_of(part), part.marked_spawns(),
                      hero_of(part.simulation.loaded())};
    Solution& solution = level.solution;
    level.fixes = fixes_for(part, solution, options.limits);
    std::vector<std::string> doubted;
    if (solution.verdict == Verdict::impossible) doubted = doubts.of(part);
    if (!doubted.empty()) {
        constexpr std::size_t most = 8;
        if (const std::size_t count = doubted.size(); count > most) {
            doubted.resize(most);
            doubted.push_back(fmt::format("there are {} more doubts", count - most));
        }
        solution.verdict = Verdict::not_found;
        solution.reason += fmt::format("; but {}", fmt::join(doubted, "; and "));
    }
    if (expected)
        level.changes =
            Comparison{changes_between(expected->solution, solution), *std::move(expected)};
    return level;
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

SearchLimits limits_for(const Level& level, std::int64_t usual, const CheckOptions& options) {
    const std::int64_t budget = options.budget.value_or(usual);
    return {budget, options.memory, options.threads,
            [&level, &options, budget](const SearchProgress& now) {
                return !options.progress || options.progress(level, budget, now);
            }};
}

/// Empty if there is no baseline.
Result<std::vector<Expectation>> read_expectations(std::span<const OpenPart> parts,
                                                   bool is_whole_file,
                                                   const CheckOptions& options) {
    if (options.baseline.empty()) return std::vector<Expectation>{};
    const std::string file = options.baseline.string();
    Result<std::vector<Baseline>> baselines = read_baseline(file, parts.front().simulation.words());
    if (!baselines) return baselines.error();
    Result<std::vector<Expectation>> expected =
        expectations_of(parts, *std::move(baselines), is_whole_file);
    if (!expected) return Error{.file = file, .message = expected.error().message};
    for (std::size_t index = 0; index < parts.size() && options.warn; ++index) {
        const Solution& old = (*expected)[index].solution;
        const std::string& name = parts[index].level().name;
        if (old.landmarks.empty())
            options.warn(Error{file, name, "is not in it, and is taken as new"}.text());
        if (hides_breaks(old)) {
            options.warn(
                Error{file, name,
                      "its survey was cut short, so no sequence break can be told; write it again "
                      "with a larger --budget"}
                    .text());
        }
    }
    return expected;
}

/// A file that holds one level is free to be renamed.
Result<Expectation> read_expectation(const Simulation& simulation,
                                     const std::filesystem::path& file) {
    Result<std::vector<Baseline>> baselines = read_baseline(file, simulation.words());
    if (!baselines) return baselines.error();
    const Loaded& loaded = simulation.loaded();
    for (Baseline& old : *baselines) {
        if (old.name == loaded.name() || (baselines->size() == 1 && !loaded.is_one_of_many))
            return Expectation{std::move(old.solution)};
    }
    return Error{.file = file.string(), .message = "says nothing of " + in_quotes(loaded.name())};
}

}  // namespace

Verdict Report::verdict() const {
    for (const Verdict verdict : {Verdict::impossible, Verdict::not_found}) {
        if (std::ranges::any_of(levels, [&](const SolvedLevel& level) {
                return level.solution.verdict == verdict;
            }))
            return verdict;
    }
    return Verdict::solved;
}

bool Report::has_losses() const {
    return std::ranges::any_of(
        levels, [](const SolvedLevel& level) { return level.changes && level.changes->fails(); });
}

bool Report::has_everything() const {
    return std::ranges::all_of(levels, [](const SolvedLevel& level) {
        return level.changes && !level.changes->fails() && level.changes->removed.empty();
    });
}

std::string Report::text() const {
    std::string all;
    for (const SolvedLevel& level : levels) all += report_text(level);
    return all;
}

Result<Report> check(const Source& source, const CheckOptions& options) {
    const Result<OpenParts> opened = open_parts({&source, 1});
    if (!opened) return opened.error();
    if (options.warn) std::ranges::for_each(opened->warnings, options.warn);
    return check(*opened, options);
}

Result<Report> check(const OpenParts& opened, const CheckOptions& options) {
    // Whatever verdict it got would be of another level than its author's.
    if (!opened.faults.empty()) return opened.faults.front();
    Result<std::vector<Expectation>> expected =
        read_expectations(opened.parts, opened.is_whole_file, options);
    if (!expected) return expected.error();
    Doubts doubts;
    Report report{.words = opened.parts.front().simulation.words()};
    for (std::size_t index = 0; index < opened.parts.size(); ++index) {
        const OpenPart& part = opened.parts[index];
        SolvedLevel& level = report.levels.emplace_back(solve_level(
            part,
            {.limits = limits_for(part.level(), usual_budget(part.level()), options),
             .fastest = options.fastest},
            expected->empty() ? std::nullopt : std::optional{std::move((*expected)[index])},
            doubts));
        if (auto error = options.take ? options.take(index, level) : std::nullopt) return *error;
    }
    return report;
}

Result<Report> check(const Simulation& simulation, const CheckOptions& options) {
    std::optional<Expectation> expected;
    if (!options.baseline.empty()) {
        Result<Expectation> read = read_expectation(simulation, options.baseline);
        if (!read) return read.error();
        expected = *std::move(read);
    }
    Level named;
    named.name = simulation.loaded().name();
    const std::shared_ptr<SolvedLevel> level =
        simulation.solve({.limits = limits_for(named, simulation.usual_budget(), options),
                          .baseline = expected ? &expected->solution : nullptr,
                          .fastest = options.fastest});
    if (!level) return Error{.message = "this game cannot be searched"};
    level->hero = hero_of(simulation.loaded());
    if (expected)
        level->changes =
            Comparison{changes_between(expected->solution, level->solution), *std::move(expected)};
    if (auto error = options.take ? options.take(0, *level) : std::nullopt) return *error;
    return Report{{std::move(*level)}, simulation.words()};
}

}  // namespace footwork::session
