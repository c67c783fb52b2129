#pragma once

#include <footwork/solve/search.hpp>

namespace footwork::solver {

/// As `search`, for goals that may be many rooms away. It widens only while it is getting no
/// nearer, so each room costs the same however many came before; threads help it less.
[[nodiscard]] SearchResult long_search(const Searchable& game, const SearchLimits& limits);

}  // namespace footwork::solver
