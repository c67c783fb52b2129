#include "report.hpp"

#include <fmt/format.h>
#include <cmath>

namespace footwork::bench {
namespace {

constexpr std::string_view grounded = "_grounded_share";
constexpr std::string_view jumps = "_jumps_a_second";

bool print_figures(const Figures& figures) {
    const auto of = [&](const std::string& name, std::string_view counter) {
        return find(figures, name + std::string{counter});
    };
    bool alike = true;
    fmt::print("\n{:<30}{:>16}{:>10}{:>10}\n", "Measurement", "ns, or bytes", "Grounded",
               "Jumps/s");
    for (const auto& [name, figure] : figures) {
        if (name.ends_with(grounded) || name.ends_with(jumps)) continue;
        fmt::print("{:<30}{:>16.1f}", name, figure);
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
    fmt::print("\n{:<50}{:>8}  Target\n", "Ratio", "Measured");
    for (const Target& target : targets) {
        fmt::print("{:<50}", fmt::format("{} / {}", target.figure, target.baseline));
        if (const auto ratio = target.ratio(figures)) {
            fmt::print("{:>8.2f}  {}: {}\n", *ratio, target.text(),
                       target.is_met_by(*ratio) ? "met" : "MISSED");
        } else {
            fmt::print("{:>8}\n", "not run");
        }
    }
}

}  // namespace

std::optional<double> find(const Figures& figures, const std::string& name) {
    const auto found = figures.find(name);
    return found == figures.end() ? std::nullopt : std::optional{found->second};
}

std::optional<double> Target::ratio(const Figures& figures) const {
    const auto above = find(figures, figure);
    const auto below = find(figures, baseline);
    return above && below ? std::optional{*above / *below} : std::nullopt;
}

std::string Target::text() const {
    return fmt::format("at {} {}", at_least ? "least" : "most", limit);
}

bool print_report(const Figures& figures) {
    const bool alike = print_figures(figures);
    print_targets(figures);
    return alike;
}

}  // namespace footwork::bench
