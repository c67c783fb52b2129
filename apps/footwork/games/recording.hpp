#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <footwork/replay/replay.hpp>

#include "games/games.hpp"

namespace footwork::app {

/// An empty replay of `simulation`, which `source` opened, as it is set up now, with paths as seen
/// from `file`.
[[nodiscard]] Replay new_replay(const Source& source, Simulation& simulation,
                                const std::filesystem::path& file);

/// If `replay` is from an earlier version of the simulation, a clause that says so.
[[nodiscard]] std::optional<std::string> corrections_since(const Replay& replay);

/// Refuses a file that a `ReplayFile` must not or cannot write, as `Outputs::claim` does.
[[nodiscard]] std::optional<Error> check_recording(
    const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs);

/// `file` with a dash and `tag` before its extension.
[[nodiscard]] std::filesystem::path tagged(const std::filesystem::path& file, std::string_view tag);

/// Keeps a file in step with a replay that is being made, so that a crash loses under a second.
/// What the file held stays until there is a second to write, or a finished replay of any length.
class ReplayFile {
public:
    explicit ReplayFile(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Call after each tick.
    [[nodiscard]] std::optional<Error> update(const Replay& replay);
    /// Call when the replay has been cut back to `ticks`.
    void rewound_to(std::size_t ticks);
    [[nodiscard]] std::optional<Error> finish(const Replay& replay);

private:
    [[nodiscard]] std::optional<Error> append(std::string_view text);

    std::filesystem::path path_;
    /// Closed whenever the file must be written afresh.
    std::ofstream stream_;
    std::size_t written_ticks_ = 0;
};

/// A replay, with its game set up as it was recorded.
struct OpenReplay {
    Replay replay;
    OpenGame game;
    /// What is not as it was, each as a clause such as "the level has changed".
    std::vector<std::string> changes;
    std::vector<std::string> warnings;
};

/// Whatever `instead` names takes the place of what was recorded.
[[nodiscard]] Result<OpenReplay> open_replay(const std::filesystem::path& file,
                                             const Source& instead);

}  // namespace footwork::app
