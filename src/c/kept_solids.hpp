#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <footwork/collision/box_index.hpp>
#include <footwork/collision/world.hpp>

namespace footwork::c {

/// Solids that are added, moved and removed by id. An id that names none is refused.
class KeptSolids {
public:
    /// Above the ids of a level's shapes and of the caller's own, and below those of a game.
    static constexpr SolidId first_id = 1U << 28;

    [[nodiscard]] bool empty() const { return places_.empty(); }
    /// How many moves there have been. A character keeps this from its last step, so that each
    /// move carries it once, and nobody has to say when a tick ends.
    [[nodiscard]] std::uint64_t moves() const { return moves_; }

    SolidId add(std::vector<Shape> pieces);
    void move(SolidId id, Vec2 offset, bool carries);
    void remove(SolidId id);

    /// Only moves after the first `moves_seen` count as motion.
    void query(const Query& query, SolidSink report, std::uint64_t moves_seen) const;

private:
    struct Entry {
        /// 0 once it is removed or filed again, since the index cannot forget.
        SolidId id = 0;
        std::vector<Shape> pieces;
        Box bounds;
        Box filed;
        Vec2 offset;
        Vec2 motion;
        std::uint64_t move = 0;
    };

    Entry& find(SolidId id);
    void file(Entry entry);
    void drop_stale_entries();

    std::vector<Entry> entries_;
    std::unordered_map<SolidId, std::size_t> places_;
    BoxIndex index_;
    SolidId next_id_ = first_id;
    std::uint64_t moves_ = 0;
};

}  // namespace footwork::c
