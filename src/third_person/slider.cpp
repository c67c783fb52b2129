#include "third_person/slider.hpp"

#include <algorithm>

namespace footwork::third_person {
namespace {

JPH::CharacterVirtualSettings character_settings(const World& world, const BodyTuning& tuning,
                                                 bool solid_to_others) {
    const auto radius = static_cast<float>(tuning.radius);
    const auto half_height = static_cast<float>(tuning.height / 2);
    constexpr float padding = Slider::padding;
    JPH::CharacterVirtualSettings settings;
    settings.mShape =
        new JPH::CapsuleShape(std::max(half_height - radius, 1e-4F), radius - padding);
    settings.mShapeOffset = {0, half_height - padding, 0};
    settings.mCharacterPadding = padding;
    settings.mPredictiveContactDistance = 0.06F;
    settings.mMaxSlopeAngle = JPH::ACos(GroundSense(world, tuning).least_rise());
    // The body applies its own weight, once a tick, however many updates a tick takes.
    settings.mMass = 0;
    settings.mMaxStrength = static_cast<float>(tuning.push_force);
    if (solid_to_others) {
        settings.mInnerBodyShape = settings.mShape;
        settings.mInnerBodyLayer = Filters::layer_of(world);
    }
    return settings;
}

World seeing_through(World world, const JPH::CharacterVirtual& character) {
    if (!character.GetInnerBodyID().IsInvalid()) {
        world.ignored = character.GetInnerBodyID().GetIndexAndSequenceNumber();
    }
    return world;
}

}  // namespace

Slider::Slider(const World& world, const BodyTuning& tuning, float tick_seconds,
               bool solid_to_others)
    : Slider(world, tuning, tick_seconds, character_settings(world, tuning, solid_to_others)) {}

Slider::Slider(const World& world, const BodyTuning& tuning, float tick_seconds,
               const JPH::CharacterVirtualSettings& settings)
    : character_(&settings, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), world.system),
      world_(seeing_through(world, character_)),
      filters_(world_),
      sense_(world_, tuning),
      radius_(static_cast<float>(tuning.radius)),
      around_(world_, tuning, tick_seconds) {
    character_.SetEmbedded();
    character_.SetListener(this);
}

Vec3 Slider::slide(Vec3 from, Vec3 velocity, float seconds, Gait gait) {
    gait_ = gait;
    const Vec3 to = update(from, velocity, seconds);
    float deepest = 0;
    for (const Contact& contact : contacts()) deepest = std::max(deepest, -contact.mDistance);
    if (deepest < 0.002F) return to;

    // Of two overlaps that are nearly parallel or face each other, Jolt passes over one.
    around_.gather(from, length(to - from) + 2 * radius_);
    const bool deep = deepest > padding;
    if (deep && around_.depth_at(from) > padding) {
        buried_ = true;
        return from;
    }
    const std::optional<Vec3> clear = around_.pushed_out(to, radius_);
    return clear && (!deep || around_.has_way(from, *clear)) ? *clear : from;
}

Vec3 Slider::update(Vec3 from, Vec3 velocity, float seconds) {
    show_at(from);
    character_.SetLinearVelocity(to_jolt(velocity));
    // Jolt lists the contacts that began and ended, of no use here, once for a group of
    // updates.
    constexpr unsigned group = 64;
    if (updates_++ % group == 0) character_.StartTrackingContactChanges();
    character_.Update(seconds, JPH::Vec3::sZero(), filters_.broad, filters_.layers, filters_, {},
                      *world_.allocator);
    if (updates_ % group == 0) character_.FinishTrackingContactChanges();
    return from_jolt(character_.GetPosition());
}

void Slider::OnAdjustBodyVelocity(const JPH::CharacterVirtual* character, const JPH::Body& body,
                                  JPH::Vec3& linear, JPH::Vec3& angular) {
    // It has already done its pushing in this tick. Only a crate that gives way keeps its speed.
    if (body.IsStatic()) return;
    const JPH::Vec3 toward(character->GetCenterOfMassPosition() - body.GetCenterOfMassPosition());
    if (body.IsKinematic() || linear.Dot(toward) > 0) linear = angular = JPH::Vec3::sZero();
}

/// Stops a slide from turning a push into a climb, or a fall into speed over the ground.
void Slider::OnContactSolve(const JPH::CharacterVirtual* /*character*/, const JPH::BodyID& /*body*/,
                            const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/,
                            JPH::Vec3Arg contact_normal, JPH::Vec3Arg /*contact_velocity*/,
                            const JPH::PhysicsMaterial* /*material*/, JPH::Vec3Arg velocity,
                            JPH::Vec3& slid) {
    const Vec3 normal = from_jolt(contact_normal);
    const Vec3 before = from_jolt(velocity);
    Vec3 after = from_jolt(slid);
    const bool pushed_out = dot(after, normal) > 0.05F;
    if (pushed_out) return;
    if (!sense_.walkable(normal) && normal.y > 0 && after.y > std::max(before.y, 0.0F) + 1e-3F) {
        const Vec3 away = normalized(horizontal(normal));
        const float push = dot(before, away);
        if (push < 0) after = before - away * push;
    }
    const float allowed = gait_ == Gait::sinking ? 0 : length(horizontal(before));
    const float speed = length(horizontal(after));
    if (speed > allowed && (gait_ == Gait::walking || sense_.walkable(normal))) {
        after = after * (allowed / speed);
    }
    slid = to_jolt(after);
}

}  // namespace footwork::third_person
