#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <footwork/game/game_state.hpp>

namespace footwork::detail {

/// Finds the crates near an area during one step, so that each need not look at every other.
class CrateIndex {
public:
    /// Up to this many, looking at each is quicker.
    static constexpr std::size_t few = 24;
    using Found = std::array<std::uint32_t, 256>;

    /// `crates` must keep their order while it lasts. It works in `room`.
    CrateIndex(std::span<const Crate> crates, std::vector<std::uint64_t>& room);

    /// Allows for a crate that has since moved by `motion`. Each may do so once.
    void allow_for(Vec2 motion) { drift_ = greater(drift_, greater(abs(motion.x), abs(motion.y))); }

    /// The indices, in order, of all crates that may touch `area`, as a part of `found`. Nothing
    /// if they are too many, or the area is too large.
    [[nodiscard]] std::optional<std::span<const std::uint32_t>> around(const Box& area,
                                                                       Found& found) const;

private:
    /// Sorted: the cell of each crate's bottom-left corner, and then its index.
    std::span<const std::uint64_t> entries_;
    Fixed drift_;
};

}  // namespace footwork::detail
