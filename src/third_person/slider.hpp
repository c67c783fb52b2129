#pragma once

#include "third_person/surroundings.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>

#include <utility>

#include "third_person/ground_sense.hpp"

namespace footwork::third_person {

/// Slides a capsule along what it meets. Jolt does the sliding, and is checked where it can err.
class Slider final : private JPH::CharacterContactListener {
public:
    using Contact = JPH::CharacterVirtual::Contact;
    enum class Gait : std::uint8_t { walking, flying, sinking };

    /// Jolt keeps its shape this far from solids, so the shape is this much smaller than the
    /// capsule.
    static constexpr float padding = 0.02F;

    Slider(const World& world, const BodyTuning& tuning, float tick_seconds, bool solid_to_others);

    /// The world, seeing through the capsule.
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const GroundSense& sense() const { return sense_; }
    [[nodiscard]] Surroundings& surroundings() { return around_; }

    /// Where the feet get to.
    [[nodiscard]] Vec3 slide(Vec3 from, Vec3 velocity, float seconds, Gait gait);
    /// What was near as the last leg of the last slide began.
    [[nodiscard]] std::span<const Contact> contacts() const {
        return {character_.GetActiveContacts().data(), character_.GetActiveContacts().size()};
    }
    /// Whether a slide has begun inside a solid, and so gone nowhere, since this was last asked.
    [[nodiscard]] bool was_buried() { return std::exchange(buried_, false); }
    void show_at(Vec3 feet) { character_.SetPosition(to_jolt_point(feet)); }

private:
    Slider(const World& world, const BodyTuning& tuning, float tick_seconds,
           const JPH::CharacterVirtualSettings& settings);

    Vec3 update(Vec3 from, Vec3 velocity, float seconds);
    void OnAdjustBodyVelocity(const JPH::CharacterVirtual* character, const JPH::Body& body,
                              JPH::Vec3& linear, JPH::Vec3& angular) override;
    void OnContactSolve(const JPH::CharacterVirtual* character, const JPH::BodyID& body,
                        const JPH::SubShapeID& part, JPH::RVec3Arg point,
                        JPH::Vec3Arg contact_normal, JPH::Vec3Arg contact_velocity,
                        const JPH::PhysicsMaterial* material, JPH::Vec3Arg velocity,
                        JPH::Vec3& slid) override;

    JPH::CharacterVirtual character_;
    World world_;
    Filters filters_;
    GroundSense sense_;
    float radius_;
    unsigned updates_ = 0;
    Gait gait_ = Gait::walking;
    bool buried_ = false;
    Surroundings around_;
};

}  // namespace footwork::third_person
