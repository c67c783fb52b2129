#include "report.hpp"

#include <fmt/format.h>
#include <array>
#include <cmath>
#include <optional>

namespace footwork::bench {
namespace {

/// `figure` divided by `baseline` must be at most `limit`, or at least it.
struct Target {
    const char* figure;
    const char* baseline;
    double limit;
    bool at_least = false;
};

constexpr std::array targets{
    Target{"hero_2d", "bare_sweep", 8},
    Target{"jolt_character", "hero_2d", 12, true},
    Target{"box2d_mover", "hero_2d", 4, true},
    Target{"hero_2d_100k", "hero_2d", 1.5},
    Target{"enemy_of_10k", "enemy_of_100", 1.5},
    Target{"third_person", "jolt_character", 1.25},
    Target{"snapshot_restore", "game_tick", 1},
    Target{"solver_tick", "solver_level_tick", 2},
    Target{"solver_tick", "solver_tick_two_threads", 1.7, true},
    // The large map has 256 times the cells. These limits allow for its not fitting in a cache.
    Target{"hero_2d_large_map", "hero_2d", 1.5},
    Target{"draw_large_map", "draw_small_map", 1.5},
    Target{"load_large_map", "load_small_map", 256 * 1.5},
    Target{"load_large_map_bytes", "load_small_map_bytes", 256 * 1.5},
};

constexpr std::string_view grounded = "_grounded_share";
constexpr std::string_view jumps = "_jumps_a_second";

std::optional<double> find(const Figures& figures, const std::string& name) {
    const auto found = figures.find(name);
    return found == figures.end() ? std::nullopt : std::optional{found->second};
}

bool print_figures(const Figures& figures) {
    const auto of = [&](const std::string& name, std::string_view counter) {
        return find(figures, name + std::string{counter});
    };
    bool alike = true;
    fmt::print("\n{:<26}{:>16}{:>10}{:>10}\n", "Measurement", "ns, or bytes", "Grounded",
               "Jumps/s");
    for (const auto& [name, figure] : figures) {
        if (name.ends_with(grounded) || name.ends_with(jumps)) continue;
        fmt::print("{:<26}{:>16.1f}", name, figure);
        if (const auto share = of(name, grounded)) {
            const double rate = of(name, jumps).value_or(0);
            const bool like_ours =
                std::abs(*share - of("hero_2d", grounded).value_or(*share)) <= 0.1 &&
                std::abs(rate / of("hero_2d", jumps).value_or(rate) - 1) <= 0.3;
            fmt::print("{:>9.0f}%{:>10.2f}{}", *share * 100, rate,
                       like_ours ? "" : "  unlike hero_2d");
            alike = alike && like_ours;
        }
        fmt::print("\n");
    }
    return alike;
}

void print_targets(const Figures& figures) {
    fmt::print("\n{:<46}{:>8}  Target\n", "Ratio", "Measured");
    for (const Target& target : targets) {
        const auto figure = find(figures, target.figure);
        const auto baseline = find(figures, target.baseline);
        fmt::print("{:<46}", fmt::format("{} / {}", target.figure, target.baseline));
        if (!figure || !baseline) {
            fmt::print("{:>8}\n", "not run");
            continue;
        }
        const double ratio = *figure / *baseline;
        const bool met = target.at_least ? ratio >= target.limit : ratio <= target.limit;
        fmt::print("{:>8.2f}  at {} {}: {}\n", ratio, target.at_least ? "least" : "most",
                   target.limit, met ? "met" : "MISSED");
    }
}

}  // namespace

bool print_report(const Figures& figures) {
    const bool alike = print_figures(figures);
    print_targets(figures);
    return alike;
}

}  // namespace footwork::bench
