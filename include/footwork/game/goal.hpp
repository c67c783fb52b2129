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
        /// Enter one of `exits`, having collected `needed` and killed `enemies`.
        door,
        /// Collect `needed`.
        collect,
        /// Kill `enemies`, and collect `needed`.
        defeat,
    };

    Kind kind = Kind::none;
    /// All three are indices in `Level::things`, in order. A door that covers the whole level and
    /// awaits something is no place to go to, and so is not one of `exits`.
    std::vector<std::size_t> exits;
    std::vector<std::size_t> needed;
    std::vector<std::size_t> enemies;
};

/// As written in reports, such as "collect".
[[nodiscard]] std::string_view name_of(Goal::Kind kind);

}  // namespace footwork
