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

/// A running total that may not pass a limit.
class Allowance {
public:
    Allowance(std::size_t limit, std::string_view what) : limit_(limit), what_(what) {}

    void spend(std::size_t count = 1) { check_limit(spent_ += count, limit_, what_); }

    void refund(std::size_t count) { spent_ -= count; }

private:
    std::size_t limit_;
    std::string_view what_;
    std::size_t spent_ = 0;
};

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
