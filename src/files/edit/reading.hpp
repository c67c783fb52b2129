#pragma once

#include <footwork/files/level_parts.hpp>

#include "files/roles/verdict.hpp"

namespace footwork::files {

struct Reading {
    doc::Document document;
    /// One for each of its levels.
    std::vector<LevelCast> casts;
};

/// Where one of the file's levels has its corner in the chosen one. None if it is no room of that.
[[nodiscard]] std::optional<Point> corner_of_level(const LevelFile& file, std::size_t level);

}  // namespace footwork::files
