#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include <footwork/core/result.hpp>

namespace footwork::files {

/// Carries an error up from deep in a level file. It never leaves `load_levels`.
struct Refusal : std::exception {
    explicit Refusal(Error cause) : error(std::move(cause)) {}

    Error error;
};

[[noreturn]] inline void refuse(std::string message) {
    throw Refusal{{.message = std::move(message)}};
}

inline void check_limit(std::size_t count, std::size_t limit, std::string_view what) {
    if (count <= limit) return;
    refuse("goes past the limit of " + std::to_string(limit) + " " + std::string{what});
}

/// Runs `work`, and says of any refusal that it happened within `place`.
template <class Work>
auto within(const std::string& place, const Work& work) {
    try {
        return work();
    } catch (Refusal& refusal) {
        std::string& inner = refusal.error.place;
        if (refusal.error.file.empty()) inner = inner.empty() ? place : place + ", " + inner;
        throw;
    }
}

/// Runs `work`, and says of any refusal that names no file that it happened in `file`.
template <class Work>
auto within_file(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (Refusal& refusal) {
        if (refusal.error.file.empty()) refusal.error.file = file;
        throw;
    }
}

}  // namespace footwork::files
