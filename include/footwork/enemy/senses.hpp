#pragma once

#include <span>

#include <footwork/collision/mover.hpp>
#include <footwork/combat/health.hpp>
#include <footwork/core/debug_draw.hpp>
#include <footwork/enemy/tuning.hpp>

namespace footwork {

/// Someone whom enemies may go for: a hero, another enemy, a decoy.
struct Target {
    ActorId id = 0;
    Box box;
    Team team = Team::heroes;
};

/// The shortest distance between two boxes; zero if they touch.
[[nodiscard]] Fixed gap_between(const Box& a, const Box& b);

/// What one kind of enemy can feel and see. Each sense is placed from the body that it is given.
class Senses {
public:
    explicit Senses(const EnemyTuning& tuning);

    /// How much of `distance` a grounded body can walk the way it faces before a cliff.
    [[nodiscard]] Fixed ground_ahead(const Body& body, const World& world, Fixed distance) const;
    /// Whether a wall, or a slope too steep to stand on, is within reach toward `direction`.
    [[nodiscard]] bool wall_at(const Body& body, const World& world, int direction) const;
    /// How much of `distance` it can go the way it faces before a wall comes within reach.
    [[nodiscard]] Fixed room_ahead(const Body& body, const World& world, Fixed distance) const;

    [[nodiscard]] bool sees(const Body& body, const World& world, const Box& target) const;
    /// The nearest target in sight that is hostile to `team` and is not `self`, or null. The order
    /// of `targets` does not matter.
    [[nodiscard]] const Target* choose(const Body& body, const World& world,
                                       std::span<const Target> targets, ActorId self,
                                       Team team) const;

    /// Outlines the senses for the ground and both walls.
    void draw_feelers(const Body& body, const World& world, DebugDraw& draw) const;
    void draw_sight(const Body& body, bool sighted, DebugDraw& draw) const;

private:
    friend class EnemyController;

    // For a tick, which surveys the surroundings once.
    [[nodiscard]] Fixed ground_ahead(const Body& body, const Probe& probe, Fixed distance) const;
    [[nodiscard]] Fixed room_ahead(const Body& body, const Probe& probe, Fixed distance) const;

    [[nodiscard]] Fixed toe(const Body& body) const;
    [[nodiscard]] Box flank(const Body& body) const;
    [[nodiscard]] Vec2 sight_centre(const Body& body) const;
    [[nodiscard]] Box sight_area(const Body& body) const;

    SlopeLimit slope_limit_;
    Fixed step_height_;
    bool flies_;
    Fixed ground_ahead_;
    Fixed ground_depth_;
    Fixed wall_reach_;
    Fixed wall_height_;
    Vec2 sight_offset_;
    Vec2 sight_size_;
    Fixed sight_distance_;
    Fixed sight_radius_;
    bool through_walls_;
    bool always_;
};

}  // namespace footwork
