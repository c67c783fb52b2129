#pragma once

#include <optional>
#include <vector>

#include <footwork/enemy/navigation.hpp>

namespace footwork {
namespace enemy {

/// A body at rest at `feet` that knows what it stands on.
Body standing_at(Vec2 feet, const Motor& motor, const World& world);

}  // namespace enemy

/// Fills in a `Navigation`: finds the spots, joins them into surfaces, then tries jumps and drops
/// between the ledges of each surface and the surfaces near them.
class Navigation::Baker {
public:
    Baker(Navigation& map, Fixed jump_height, const World& world, const Box& bounds)
        : map_(map),
          motor_(map.motor_),
          rate_(motor_.rules.rate),
          jump_height_(jump_height),
          world_(world),
          probe_(world),
          bounds_(bounds) {}

    void bake();

private:
    // In surfaces.cpp.
    void find_spots();
    void add_spots(Fixed x, std::vector<Fixed>& heights);
    [[nodiscard]] std::optional<SpotId> walk(SpotId from, int direction) const;
    void join_surfaces();

    // In links.cpp.
    [[nodiscard]] std::optional<SpotId> spot_exactly_at(Vec2 feet) const;
    [[nodiscard]] Vec2 feet(SpotId spot) const { return map_.spots_[spot].feet; }
    [[nodiscard]] std::uint32_t surface(SpotId spot) const { return map_.spots_[spot].surface; }
    [[nodiscard]] bool is_ledge(SpotId spot, int direction) const;
    [[nodiscard]] bool is_one_way(SpotId spot) const;
    [[nodiscard]] Fixed reach(Fixed jump_height, Fixed rise) const;
    [[nodiscard]] std::optional<Link> play(Link link) const;
    bool attempt(const Link& link);
    bool connect(SpotId from, SpotId to);
    void link_around(SpotId ledge, int direction);
    void link_far_below(SpotId ledge, int direction);
    void link_through(SpotId spot);
    void index_links();

    Navigation& map_;
    const Motor& motor_;
    TickRate rate_;
    Fixed jump_height_;
    const World& world_;
    Probe probe_;
    Box bounds_;
};

}  // namespace footwork
