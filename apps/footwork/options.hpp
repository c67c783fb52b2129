#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "library.hpp"

namespace footwork::app {

/// What was typed. A path is empty when its flag was not given.
struct Options {
    Source source;
    std::vector<std::filesystem::path> recordings;
    std::filesystem::path input;
    std::filesystem::path trace;
    std::filesystem::path screenshot;
    std::filesystem::path record;
    std::filesystem::path replay;
    std::filesystem::path map;
    bool links = false;
    std::filesystem::path plot;
    std::filesystem::path bindings;
    std::optional<double> volume;
    std::filesystem::path baseline;
    std::optional<std::int64_t> budget;
    /// In mebibytes.
    std::size_t memory = 1024;
    /// 0 uses every core.
    int threads = 0;
    bool fastest = false;
    bool json = false;
    bool full_screen = false;
};

}  // namespace footwork::app
