#pragma once

#include <footwork/combat/health.hpp>
#include <footwork/model/character.hpp>
#include <footwork/third_person/body.hpp>

#include "rpg/renderer.hpp"

namespace footwork::app::rpg {

/// Turns about y by `degrees`, and moves to `feet`.
[[nodiscard]] Affine standing(Vec3 feet, float degrees);

/// A hero or an enemy as it is drawn: between ticks, animated, and eased over steps.
class Puppet {
public:
    /// `character` must outlive it.
    Puppet(const Character& character, std::span<const Texture> textures)
        : character_(&character), animator_(character), mesh_(character.model, textures) {}

    /// Call after each tick. With `cut`, it does not glide from where it was.
    void note(const third_person::BodyState& body, const Health& health, double tick_seconds,
              bool cut);
    void update(const Pose& pose, const Frame& frame);
    void draw(Shot& shot, float opacity, float scale = 1);

    [[nodiscard]] Vec3 feet() const { return feet_; }
    [[nodiscard]] int footsteps() const { return animator_.footsteps(); }

private:
    const Character* character_;
    CharacterAnimator animator_;
    GpuMesh mesh_;
    third_person::BodyState before_;
    third_person::BodyState after_;
    /// How far the drawn feet trail the body after a step, at those two ticks.
    float sunk_before_ = 0;
    float sunk_after_ = 0;
    int health_ = 0;
    float flash_ = 0;
    Vec3 feet_;
    float yaw_ = 0;
};

}  // namespace footwork::app::rpg
