#pragma once

#include <filesystem>

#include <footwork/core/result.hpp>

namespace footwork::app {

/// Change it only before the first call of `asset`.
[[nodiscard]] std::filesystem::path& asset_folder();
/// A file under the project's assets/, whatever the working directory: `asset("font.png")`.
[[nodiscard]] inline std::filesystem::path asset(const std::filesystem::path& name) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(asset_folder() / name, ignored);
}

/// Where this user's bindings and saves are kept. It is made if it does not exist.
[[nodiscard]] Result<std::filesystem::path> user_folder();

}  // namespace footwork::app
