#pragma once

#include <memory>

#include "hammer/terrain.hpp"

namespace footwork::hammer {

/// The pot, the head and the terrain in a Jolt world. It remembers nothing between steps.
class Physics {
public:
    /// In metres a second.
    static constexpr double speed_limit = 1000;

    /// Jolt must have been started. `terrain` must outlive this.
    static Result<Physics> create(const Terrain& terrain, const Tuning& tuning);

    Physics(Physics&&) noexcept;
    ~Physics();

    /// Moves both balls on by `seconds`, under gravity, contact and the limit of the arm's reach.
    void advance(Ball& pot, Ball& head, double seconds);

private:
    class World;

    explicit Physics(std::unique_ptr<World> world);

    std::unique_ptr<World> world_;
};

}  // namespace footwork::hammer
