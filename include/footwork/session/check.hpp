#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <footwork/session/parts.hpp>
#include <footwork/session/solved_level.hpp>

namespace footwork::session {

/// Each is as the flag of `footwork solve` that has its name.
struct CheckOptions {
    std::optional<std::int64_t> budget;
    /// In bytes.
    std::size_t memory = SearchLimits{}.memory;
    int threads = 0;
    bool fastest = false;
    std::filesystem::path baseline;
    /// Called now and then with a level and its budget. Return false to give that level up.
    std::function<bool(const Level&, std::int64_t, const SearchProgress&)> progress;
    /// Called with each warning, before any search.
    std::function<void(const std::string&)> warn;
    /// Called with each part as soon as it is decided. An error ends the check.
    std::function<std::optional<Error>(std::size_t, SolvedLevel&)> take;
};

/// What `footwork solve` says.
struct Report {
    std::vector<SolvedLevel> levels;
    /// For the routes in `json`.
    ScriptWords words;

    /// `impossible` if any level is, and else `not_found` if any is.
    [[nodiscard]] Verdict verdict() const;
    /// Whether something of the baseline was lost, or a soft lock is new.
    [[nodiscard]] bool has_losses() const;
    /// Whether there was a baseline, and all of it is still there.
    [[nodiscard]] bool has_everything() const;

    [[nodiscard]] std::string text() const;
    /// It can be stored as a baseline.
    [[nodiscard]] std::string json() const { return report_json(levels, words); }
};

/// Opens a level with its settings, and gives each of its parts the program's verdict. A level that
/// was not understood gets none: the error is its first fault.
[[nodiscard]] Result<Report> check(const Source& source, const CheckOptions& options = {});
/// The same for parts that are already open. Their warnings are not passed on.
[[nodiscard]] Result<Report> check(const OpenParts& opened, const CheckOptions& options = {});
/// The same for the hammer, a 3D level or any other game that has `Simulation::solve`.
[[nodiscard]] Result<Report> check(const Simulation& simulation, const CheckOptions& options = {});

}  // namespace footwork::session
