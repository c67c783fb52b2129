#include "c/kept_solids.hpp"

#include <cstdlib>
#include <utility>

#include "c/boundary.hpp"

namespace footwork::c {
namespace {

bool stays_in_range(const Box& box, Vec2 offset) {
    const auto fits = [](Fixed edge, Fixed by) {
        return std::abs(edge.to_double() + by.to_double()) <= coordinate_limit;
    };
    return fits(box.left, offset.x) && fits(box.right, offset.x) && fits(box.bottom, offset.y) &&
           fits(box.top, offset.y);
}

}  // namespace

SolidId KeptSolids::add(std::vector<Shape> pieces) {
    if (pieces.empty()) refuse(FOOTWORK_BAD_ARGUMENT, "the corners are all in one place");
    if (next_id_ == 3 * first_id) refuse(FOOTWORK_NO_ROOM, "this level has used up its ids");
    Box bounds = pieces.front().bounds;
    for (const Shape& piece : pieces) bounds = bounds.joined(piece.bounds);
    file({next_id_, std::move(pieces), bounds, bounds});
    return next_id_++;
}

void KeptSolids::move(SolidId id, Vec2 offset, bool carries) {
    Entry& entry = find(id);
    if (!stays_in_range(entry.bounds, offset))
        refuse(FOOTWORK_BAD_ARGUMENT, "that would put the solid over 16,000 tiles away");
    const Vec2 motion = offset - entry.offset;
    const bool is_gentle = abs(motion.x) <= motion_limit && abs(motion.y) <= motion_limit;
    entry.motion = carries && is_gentle ? motion : Vec2{};
    entry.offset = offset;
    entry.move = ++moves_;

    const Box now = entry.bounds.moved(offset);
    if (entry.filed.joined(now) == entry.filed) return;
    // Keeping where it has been lets a platform that goes to and fro settle into one entry.
    constexpr int longest_trail = 48;
    const Box trail = entry.filed.joined(now.grown(motion_limit));
    const Vec2 growth = trail.size() - now.size();
    entry.filed = greater(growth.x, growth.y) <= longest_trail ? trail : now.grown(motion_limit);
    file(std::exchange(entry, {}));
    drop_stale_entries();
}

void KeptSolids::remove(SolidId id) {
    find(id) = {};
    places_.erase(id);
    drop_stale_entries();
}

void KeptSolids::query(const Query& query, SolidSink report, std::uint64_t moves_seen) const {
    index_.for_each(query.area, [&](std::uint32_t place) {
        const Entry& entry = entries_[place];
        for (const Shape& piece : entry.pieces) {
            Solid solid = piece.solid(entry.id, entry.offset);
            if ((solid.layers & query.mask) == 0 || !solid.bounds.touches(query.area)) continue;
            if (entry.move > moves_seen) solid.motion = entry.motion;
            report(solid);
        }
    });
}

KeptSolids::Entry& KeptSolids::find(SolidId id) {
    const auto found = places_.find(id);
    if (found == places_.end())
        refuse(FOOTWORK_NOT_FOUND, "no solid has the id " + std::to_string(id));
    return entries_[found->second];
}

void KeptSolids::file(Entry entry) {
    const Entry& filed = entries_.emplace_back(std::move(entry));
    places_[filed.id] = entries_.size() - 1;
    index_.insert(filed.filed, static_cast<std::uint32_t>(entries_.size() - 1));
}

void KeptSolids::drop_stale_entries() {
    if (entries_.size() <= places_.size() + places_.size() / 8 + 16) return;
    index_ = {};
    for (Entry& entry : std::exchange(entries_, {})) {
        if (entry.id != 0) file(std::move(entry));
    }
}

}  // namespace footwork::c
