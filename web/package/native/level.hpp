#pragma once

#include <footwork/session/level_source.hpp>

#include "values.hpp"

namespace footwork::js {

/// As the program's flags. Paths are from the working folder, which the TypeScript side sets.
struct LevelChoice {
    std::string file;
    std::string level;
    std::string tuning;
    std::string settings;
    bool world = false;

    [[nodiscard]] session::Source source() const {
        return {.game = "platformer",
                .file = file,
                .level = level,
                .joining = world ? "all" : "",
                .tuning = tuning,
                .settings = settings};
    }
};

/// From the library's tiles to the pixels of the level's editor.
[[nodiscard]] Space space_of(const files::LoadedLevel& loaded);

}  // namespace footwork::js
