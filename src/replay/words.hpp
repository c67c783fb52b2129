#pragma once

#include <cstdint>
#include <string_view>

namespace footwork::replay {

/// Each tick leaves a mark: the low ten bits of its hash, as two of these. Case does not matter.
inline constexpr std::string_view mark_digits = "0123456789abcdefghijklmnopqrstuv";
inline constexpr std::uint64_t mark_mask = 1023;
inline constexpr std::uint64_t whole_mask = ~std::uint64_t{0};

}  // namespace footwork::replay
