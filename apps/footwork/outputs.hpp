#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include <footwork/files/draft.hpp>

#include "stop_watcher.hpp"

namespace footwork::app {

enum class FileKind : std::uint8_t { replay, trace, png, svg, settings };

/// The files that one command writes. None changes before `commit`, so a command that fails or is
/// stopped by a signal leaves them all as they were. A program has one at a time.
class Outputs {
public:
    using Fill = std::function<std::optional<Error>(std::ostream&)>;

    ~Outputs();

    /// Names files that the command reads, which no output may be, whether claimed yet or not.
    [[nodiscard]] std::optional<Error> spare(const std::vector<std::filesystem::path>& inputs);
    /// Call once for each output, as early as its name is known. Refuses an input, a file of
    /// another kind, one that is already claimed, and one that cannot be written. An empty path
    /// is a flag that was not given, and claims nothing.
    [[nodiscard]] std::optional<Error> claim(const std::filesystem::path& path, FileKind kind);

    /// `path` must have been claimed.
    [[nodiscard]] std::optional<Error> write(const std::filesystem::path& path,
                                             std::string_view contents);
    /// As `write`, for contents too large to hold at once.
    [[nodiscard]] std::optional<Error> stream(const std::filesystem::path& path, const Fill& fill);

    /// Puts all that was written in place. Call it last: it fails if standard output has.
    [[nodiscard]] std::optional<Error> commit();

private:
    /// Adds to `drafts_`.
    [[nodiscard]] std::optional<Error> open_draft(const std::filesystem::path& path);
    void drop_last_draft();

    /// As `files::destination_of` gives them.
    std::set<std::filesystem::path> inputs_;
    std::set<std::filesystem::path> claimed_;

    /// Guards `drafts_` against `watcher_`.
    std::mutex mutex_;
    std::vector<files::Draft> drafts_;
    std::optional<StopWatcher> watcher_;
};

/// The error, if anything that was printed did not arrive.
[[nodiscard]] std::optional<Error> flush_standard_output();

}  // namespace footwork::app
