#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace footwork {

/// What wins a game. Play, the search and the proof all go by this.
struct Goal {
    enum class Kind : std::uint8_t {
        /// There is no exit and nothing to collect, so only rules of your own can win.
        none,
        /// Enter one of `exits`, having collected `needed`.
        door,
        /// Collect `needed`.
        collect,
    };

    Kind kind = Kind::none;
    /// Both are indices in `Level::things`, in order.
    std::vector<std::size_t> exits;
    std::vector<std::size_t> needed;
};

/// As written in reports, such as "collect".
[[nodiscard]] std::string_view name_of(Goal::Kind kind);

}  // namespace footwork
