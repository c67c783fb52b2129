#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <span>

#include <footwork/core/result.hpp>

namespace footwork::files {

/// The absolute path of the file that a write to `path` would reach, through any links. The file
/// need not exist.
[[nodiscard]] std::filesystem::path destination_of(const std::filesystem::path& path);

/// A file's new contents, written beside it until they are put in its place. A draft that is
/// destroyed before that leaves nothing behind.
class Draft {
public:
    /// Fails for a folder and for a read-only file. A pipe or a device is written to directly.
    [[nodiscard]] static Result<Draft> open(const std::filesystem::path& path);
    Draft(Draft&& other) noexcept;
    ~Draft();

    [[nodiscard]] std::ostream& stream() { return stream_; }
    /// Call when all is written. Gives the error of any write that failed.
    [[nodiscard]] std::optional<Error> close();
    /// Puts all of these closed drafts in place or, on an error, none.
    [[nodiscard]] static std::optional<Error> commit(std::span<Draft> drafts);
    /// Deletes the draft's own file. Another thread may be writing to the stream meanwhile.
    void discard() const;

private:
    explicit Draft(std::filesystem::path path) : path_(std::move(path)) {}

    std::filesystem::path path_;
    /// Both are empty for a pipe or a device.
    std::filesystem::path destination_;
    std::filesystem::path temporary_;
    std::ofstream stream_;
};

}  // namespace footwork::files
