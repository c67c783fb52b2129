#pragma once

namespace footwork {

/// Two ends of a scale. `end` may be below `start`.
struct Range {
    double start = 0;
    double end = 1;
};

enum class Clamp : bool { no, yes };

/// The point of `to` that corresponds to `value` in `from`. An empty `from` gives `to.start`.
/// For drawing and sound; inside a 2D step use `scaled`, which is exact on every machine.
constexpr double remap(double value, Range from, Range to, Clamp clamp = Clamp::no) {
    if (from.start == from.end) return to.start;
    const double share = (value - from.start) / (from.end - from.start);
    if (clamp == Clamp::yes && share <= 0) return to.start;
    if (clamp == Clamp::yes && share >= 1) return to.end;
    return to.start + share * (to.end - to.start);
}

}  // namespace footwork
