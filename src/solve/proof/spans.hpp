#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <footwork/core/geometry.hpp>

namespace footwork::proof {

/// Raw steps of a `Fixed`, with room to spare.
using Length = std::int64_t;

/// Heights are told apart by rows, of an eighth of a tile.
inline constexpr int row_shift = 13;
inline constexpr Length row_height = Length{1} << row_shift;

[[nodiscard]] constexpr int row_of(Length height) { return static_cast<int>(height >> row_shift); }
[[nodiscard]] constexpr Length bottom_of(int row) { return row * row_height; }
[[nodiscard]] constexpr Length top_of(int row) { return bottom_of(row + 1) - 1; }

[[nodiscard]] constexpr Fixed fixed_of(Length length) {
    constexpr Length farthest = Length{coordinate_limit + 100} * Fixed::scale;
    return Fixed::from_raw(std::clamp(length, -farthest, farthest));
}

/// A stretch of x, both ends included.
struct Span {
    Length left = 0;
    Length right = 0;

    [[nodiscard]] constexpr bool is_empty() const { return left > right; }
    [[nodiscard]] constexpr Span grown(Length by) const { return {left - by, right + by}; }
    [[nodiscard]] constexpr Span within(Span other) const {
        return {std::max(left, other.left), std::min(right, other.right)};
    }
    friend constexpr auto operator<=>(const Span&, const Span&) = default;
};

[[nodiscard]] constexpr Span span_of(const Box& box) { return {box.left.raw(), box.right.raw()}; }

/// A set of x, as spans that are in order and do not touch.
class Spans {
public:
    Spans() = default;
    explicit Spans(std::vector<Span> any) {
        std::ranges::sort(any);
        for (const Span span : any) {
            if (span.is_empty()) continue;
            if (spans_.empty() || span.left > spans_.back().right + 1) spans_.push_back(span);
            spans_.back().right = std::max(spans_.back().right, span.right);
        }
    }

    [[nodiscard]] std::span<const Span> all() const { return spans_; }
    /// Those that share an x with `span`.
    [[nodiscard]] std::span<const Span> meeting(Span span) const {
        const auto first = std::ranges::lower_bound(spans_, span.left, {}, &Span::right);
        auto last = first;
        while (last != spans_.end() && last->left <= span.right) ++last;
        return {first, last};
    }
    /// Calls `visit` with each part of `span` that is not in the set.
    template <class Visit>
    void for_each_outside(Span span, const Visit& visit) const {
        for (const Span inside : meeting(span)) {
            if (inside.left > span.left) visit(Span{span.left, inside.left - 1});
            span.left = inside.right + 1;
        }
        if (!span.is_empty()) visit(span);
    }
    /// Adds `span`, and puts in `fresh` the parts that were not there.
    void add(Span span, std::vector<Span>& fresh) {
        fresh.clear();
        for_each_outside(span, [&fresh](Span part) { fresh.push_back(part); });
        if (fresh.empty()) return;
        const std::span<const Span> touched = meeting(span.grown(1));
        const auto first = spans_.begin() + (touched.data() - spans_.data());
        if (touched.empty()) {
            spans_.insert(first, span);
            return;
        }
        *first = {std::min(span.left, touched.front().left),
                  std::max(span.right, touched.back().right)};
        spans_.erase(first + 1, first + std::ssize(touched));
    }

private:
    std::vector<Span> spans_;
};

}  // namespace footwork::proof
