#pragma once

#include <map>
#include <string>

namespace footwork::bench {

/// By name: nanoseconds, or whatever else the end of the name says.
using Figures = std::map<std::string, double>;

/// Prints the figures and how each target stands. False if the contenders did unlike work, which
/// makes comparing them void.
[[nodiscard]] bool print_report(const Figures& figures);

}  // namespace footwork::bench
