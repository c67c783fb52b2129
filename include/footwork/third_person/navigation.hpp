#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include <footwork/enemy/path_search.hpp>
#include <footwork/third_person/body.hpp>

namespace footwork::third_person {

/// Where one kind of body can stand, and how it gets from one place to the next. Every link but a
/// walk on open, level ground was found by playing it with that body. It never changes, so threads
/// may share it.
class Navigation {
public:
    /// Spots are this many metres apart, but beside a wall.
    static constexpr float spacing = 0.5F;
    /// It stops spreading at this many, which is 25,000 square metres.
    static constexpr std::size_t most_spots = 100'000;

    struct Link {
        SpotId from = 0;
        SpotId to = 0;
        /// Zero for a walk or a drop.
        float launch_speed = 0;
        std::uint16_t ticks = 0;
        /// Whether it leaves the ground, and so must be taken at full speed.
        bool flies = false;
    };

    struct Options {
        /// In metres a second.
        double speed = 5;
        double jump_height = 1;
        TickRate rate;
    };

    /// Bakes all of `world` that a body can get to from `starts`. Nothing in it may be moving.
    Navigation(const BodyTuning& body, const Options& options, const World& world,
               std::span<const Vec3> starts);

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] const Options& options() const { return options_; }
    /// Their feet.
    [[nodiscard]] std::span<const Vec3> spots() const { return spots_; }
    [[nodiscard]] std::span<const Link> links() const { return links_; }
    [[nodiscard]] std::span<const Link> links_from(SpotId spot) const {
        return links().subspan(ranges_[spot].first, ranges_[spot].count);
    }
    /// The nearest spot with links that is beside `feet`, or up to `depth` below, with no wall
    /// between.
    [[nodiscard]] std::optional<SpotId> spot_near(const World& world, Vec3 feet, float depth) const;

    /// One tick's level velocity toward `target` at up to `speed`, which stops exactly there.
    [[nodiscard]] Vec3 stride_to(const BodyState& state, Vec3 target, double speed) const;
    [[nodiscard]] bool stands_at(const BodyState& state, SpotId spot) const;

private:
    class Baker;

    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    Body body_;
    Options options_;
    std::vector<Vec3> spots_;
    std::vector<Link> links_;
    /// Of `links_` for each spot, and of `spots_` for each column.
    std::vector<Range> ranges_;
    std::unordered_map<std::uint64_t, Range> columns_;
};

/// How far a body has got on its way. A plain value.
struct Journey {
    /// The next few links, last first, as places in `Navigation::links`.
    std::array<std::uint32_t, 8> links{};
    std::uint16_t count = 0;
    /// On the present link, or until it looks for a way again if it has none.
    std::uint16_t ticks = 0;
    /// It is making for the start of its first link.
    bool is_joining = false;
    /// The last search found no way to get nearer.
    bool is_cut_off = false;
    std::uint16_t spare = 0;
};

/// Steers bodies along a `Navigation`. It holds only room to work in, so one serves any number of
/// them and is no part of a snapshot. Each thread needs its own.
class PathFinder {
public:
    /// Keeps a reference to `navigation`.
    explicit PathFinder(const Navigation& navigation)
        : navigation_(&navigation), search_(navigation.spots().size()) {}

    /// The stride for this tick toward `goal`; it also sets `state.velocity.y` for a jump. None
    /// when the goal is close by or the body is off the graph, so that it should go straight.
    /// `obstacles` are what the graph was baked without, such as shut gates and crates.
    [[nodiscard]] std::optional<Vec3> steer(Journey& journey, BodyState& state, const World& world,
                                            Vec3 goal, double speed,
                                            std::span<const Box3> obstacles = {});

private:
    void plan(Journey& journey, const BodyState& state, const World& world, Vec3 goal,
              std::span<const Box3> obstacles);

    const Navigation* navigation_;
    PathSearch search_;
    std::vector<std::uint32_t> path_;
};

}  // namespace footwork::third_person
