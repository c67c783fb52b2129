#include "game/crate_index.hpp"

#include <algorithm>

namespace footwork::detail {
namespace {

/// A cell is four tiles each way. Larger crates are filed under cell 0, which every search takes.
constexpr int cell_shift = 2;
constexpr Fixed cell_side = 1 << cell_shift;
constexpr std::uint64_t most_rows = 16;

/// From 1 up.
std::uint64_t line_of(std::int64_t raw) {
    constexpr std::int64_t middle = 1 << 15;
    return static_cast<std::uint64_t>(raw / Fixed::scale + (middle << cell_shift)) >> cell_shift;
}

std::uint64_t first_in(std::uint64_t row, std::uint64_t column) { return row << 48 | column << 32; }

}  // namespace

CrateIndex::CrateIndex(std::span<const Crate> crates, std::vector<std::uint64_t>& room) {
    room.resize(crates.size());
    for (std::size_t index = 0; index < crates.size(); ++index) {
        const Box box = crates[index].body.box();
        const bool is_large = greater(box.width(), box.height()) > cell_side;
        room[index] =
            index | (is_large ? 0 : first_in(line_of(box.bottom.raw()), line_of(box.left.raw())));
    }
    std::ranges::sort(room);
    entries_ = room;
}

std::optional<std::span<const std::uint32_t>> CrateIndex::around(const Box& area,
                                                                 Found& found) const {
    const std::int64_t after = drift_.raw();
    const std::int64_t before = after + cell_side.raw();
    const std::uint64_t first_row = line_of(area.bottom.raw() - before);
    const std::uint64_t last_row = line_of(area.top.raw() + after);
    if (last_row > first_row + most_rows) return std::nullopt;

    std::size_t count = 0;
    const auto gather = [&](std::uint64_t from, std::uint64_t until) {
        for (auto entry = std::ranges::lower_bound(entries_, from);
             entry != entries_.end() && *entry < until && count < found.size(); ++entry)
            found[count++] = static_cast<std::uint32_t>(*entry);
    };
    gather(0, first_in(0, 1));
    for (std::uint64_t row = first_row; row <= last_row; ++row) {
        gather(first_in(row, line_of(area.left.raw() - before)),
               first_in(row, line_of(area.right.raw() + after) + 1));
    }
    if (count == found.size()) return std::nullopt;
    const auto indices = std::span{found}.first(count);
    std::ranges::sort(indices);
    return indices;
}

}  // namespace footwork::detail
