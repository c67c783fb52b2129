#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include <footwork/core/result.hpp>

namespace footwork::files {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// All the bytes of a file or pipe, or an error if there are more than `size_limit`.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path,
                                            std::size_t size_limit = 256 * megabyte);

/// As `read_file`, for UTF-8 text: drops a byte order mark, and refuses UTF-16 by name.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& path,
                                            std::size_t size_limit = 256 * megabyte);

/// Creates or replaces a file. A reader sees the old contents or the new, never a part, and a
/// failure leaves the old file as it was. A read-only file is refused.
[[nodiscard]] std::optional<Error> write_file(const std::filesystem::path& path,
                                              std::string_view contents);

/// Renames a file that cannot be used, so that nothing overwrites it. Gives the error to show,
/// which has the `cause` and says where the file now is.
[[nodiscard]] Error set_aside(const std::filesystem::path& path, const std::string& cause);

/// As `write_file`, for contents too large to hold at once. If `fill` gives an error, the old file
/// stays.
[[nodiscard]] std::optional<Error> stream_file(
    const std::filesystem::path& path,
    const std::function<std::optional<Error>(std::ostream&)>& fill);

}  // namespace footwork::files
