#pragma once

#include "c/level_world.hpp"
#include "c/values.hpp"

namespace footwork::c {

inline constexpr std::size_t events_a_tick = 32;

/// The walls that a character's blows could meet after its last step. `footwork_fight` is given no
/// level, and no handle refers to another, so they are copied.
class WallsInReach final : public World {
public:
    /// So that a step seldom allocates.
    WallsInReach() {
        walls_.reserve(16);
        points_.reserve(16);
    }

    void note(const World& world, const Body& body, Fixed reach) {
        walls_.clear();
        if (reach > 0) copy_from(world, body, reach);
    }
    void query(const Query& query, SolidSink report) const override;

private:
    struct Wall {
        Box bounds;
        Layers layers;
        bool one_way;
        std::size_t first_point;
        std::size_t point_count;
    };

    void copy_from(const World& world, const Body& body, Fixed reach);

    std::vector<Wall> walls_;
    std::vector<Vec2> points_;
};

[[nodiscard]] ActorId given_id(ActorId id);
/// For a call that cannot convert between the two.
void check_same_grid(const Units& one, const Units& other);

}  // namespace footwork::c

struct FootworkHero {
    std::shared_ptr<const footwork::c::HeroKind> kind;
    footwork::Hero hero;
    footwork::c::Units units;
    /// As in `KeptSolids::moves`.
    std::uint64_t moves_seen = 0;
    footwork::Events events{footwork::c::events_a_tick};
    footwork::c::WallsInReach walls;
    /// Those of the last step.
    footwork::Deeds deeds;

    [[nodiscard]] std::optional<footwork::Strike> strike() const {
        return controller().strike(hero, deeds.blow);
    }
    [[nodiscard]] const footwork::HeroController& controller() const { return kind->controller; }
};
