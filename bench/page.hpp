#pragma once

#include <filesystem>
#include <optional>

#include <footwork/core/result.hpp>

#include "report.hpp"

namespace footwork::bench {

/// Why the Markdown file at `path` could not take figures, if it could not.
[[nodiscard]] std::optional<Error> check_page(const std::filesystem::path& path);

/// Replaces the measured part of that page, and its chart in `images` beside it. It changes
/// nothing unless `figures` are those of a whole run.
[[nodiscard]] std::optional<Error> write_page(const std::filesystem::path& path,
                                              const Figures& figures);

}  // namespace footwork::bench
