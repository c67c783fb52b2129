#pragma once

#include <array>
#include <cstdint>

#include <footwork/enemy/tuning.hpp>
#include <footwork/third_person/navigation.hpp>

namespace footwork::third_person {

/// The brain of a 2D enemy in a 3D body. A plain value.
struct Enemy {
    BodyState body;
    Brain brain;
    /// Its place in the stage's list of props.
    std::uint32_t prop = 0;
    /// How many of its patrol's legs it has finished.
    std::uint32_t leg = 0;
    /// Where it last saw the hero.
    Vec3 last_seen;
    /// While `is_sent` is not zero, it makes for `post` in place of its patrol.
    Vec3 post;
    std::uint32_t is_sent = 0;
    /// For a kind that finds its way.
    Journey journey;

    /// It walks to `feet` and waits there, whenever it is not after the hero.
    void send(Vec3 feet) {
        post = feet;
        is_sent = 1;
    }
    /// It goes back to its patrol.
    void dismiss() { is_sent = 0; }
};

/// A kind's 2D measures carried into 3D: its width is its length, and it is as broad as it is
/// tall. Every kind walks.
struct EnemyShape {
    explicit EnemyShape(const EnemyTuning& tuning);

    BodyTuning body;
    /// From the middle to the nose.
    float half_length = 0;
    /// What it sees, from its feet while it faces -Z. A round sight is the ball within this.
    Box3 sight;
};

/// A ray of an enemy's senses.
struct Feeler {
    Vec3 from;
    Vec3 along;
};

/// One for a wall ahead, and one for the ground ahead.
[[nodiscard]] std::array<Feeler, 2> feelers(const BodyState& body, const EnemyShape& shape);

}  // namespace footwork::third_person
