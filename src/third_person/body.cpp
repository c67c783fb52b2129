#include <footwork/third_person/body.hpp>

#include "third_person/ground_sense.hpp"
#include "third_person/queries.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

namespace footwork::third_person {
namespace {

/// Jolt keeps its shape this far from solids, so the shape is this much smaller than the capsule.
constexpr float padding = 0.02F;
/// How far below a falling body the ground may be, and still be landed on.
constexpr float landing_reach = 0.02F;

using Contact = JPH::CharacterVirtual::Contact;

JPH::CharacterVirtualSettings character_settings(const World& world, const BodyTuning& tuning,
                                                 bool solid_to_others) {
    const auto radius = static_cast<float>(tuning.radius);
    const auto half_height = static_cast<float>(tuning.height / 2);
    JPH::CharacterVirtualSettings settings;
    settings.mShape =
        new JPH::CapsuleShape(std::max(half_height - radius, 1e-4F), radius - padding);
    settings.mShapeOffset = {0, half_height - padding, 0};
    settings.mCharacterPadding = padding;
    settings.mPredictiveContactDistance = 0.06F;
    settings.mMaxSlopeAngle = JPH::ACos(GroundSense(world, tuning).least_rise());
    // Weight is applied here, once a tick, however many updates a tick takes.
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

/// `level` tilted to lie in a plane, keeping its speed over the ground.
Vec3 along_plane(Vec3 level, Vec3 normal) { return level - upward(dot(level, normal) / normal.y); }

}  // namespace

/// Jolt slides the capsule along what it meets. Standing, stairs and riding are decided here.
class Body::Mover final : public JPH::CharacterContactListener {
public:
    Mover(const World& world, const BodyTuning& tuning, TickRate rate,
          const JPH::CharacterVirtualSettings& settings)
        : character_(&settings, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), world.system),
          world_(seeing_through(world, character_)),
          filters_(world_),
          sense_(world_, tuning),
          tuning_(tuning),
          seconds_(static_cast<float>(rate.tick_seconds())),
          radius_(static_cast<float>(tuning.radius)),
          step_height_(static_cast<float>(tuning.step_height)) {
        character_.SetEmbedded();
        character_.SetListener(this);
    }

    [[nodiscard]] const World& world() const { return world_; }

    BodyState place(Vec3 feet, float yaw) {
        BodyState state{.position = feet, .yaw = wrap_degrees(yaw)};
        const auto support = sense_.below(feet, landing_reach);
        if (support && sense_.walkable(support->normal)) stand(state, *support);
        anchor(state);
        show_at(state.position);
        return state;
    }

    Impacts move(BodyState& state, Vec3 stride) {
        if (state.grounded()) ride(state);
        if (state.velocity.y > 0) state.ground = no_solid;
        const Vec3 start = state.position;
        const SolidId fixed_ground = state.riding == 0 ? state.ground : no_solid;
        Impacts impacts;
        Vec3 carried = state.carried;
        if (state.grounded()) {
            // A rise is taken at once, since the ground has already made it.
            state.position.y += carried.y * seconds_;
            const float reach = length(stride) * seconds_;
            const int parts = 1 + std::min(static_cast<int>(reach / (radius_ / 2)), 15);
            const float part = seconds_ / static_cast<float>(parts);
            for (int done = 0; done < parts; ++done) walk(state, stride, part);
            state.velocity.y = state.grounded() ? 0 : carried.y;
        } else {
            state.velocity.y += carried.y;
            carried.y = 0;
            impacts = fly(state, stride);
        }
        state.carried.y = state.grounded() ? carried.y : 0;
        state.achieved = (state.position - start) / seconds_ - carried;
        if (!state.grounded() || state.ground != fixed_ground) anchor(state);
        show_at(state.position);
        return impacts;
    }

    void show_at(Vec3 feet) { character_.SetPosition(to_jolt_point(feet)); }

    void OnAdjustBodyVelocity(const JPH::CharacterVirtual* /*character*/, const JPH::Body& body,
                              JPH::Vec3& linear, JPH::Vec3& angular) override {
        // It has already moved this tick; pushing by its speed as well would count that twice.
        if (body.IsKinematic()) linear = angular = JPH::Vec3::sZero();
    }

    /// Stops a slide from turning a push into a climb, or a fall into speed over the ground.
    void OnContactSolve(const JPH::CharacterVirtual* /*character*/, const JPH::BodyID& /*body*/,
                        const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/,
                        JPH::Vec3Arg contact_normal, JPH::Vec3Arg /*contact_velocity*/,
                        const JPH::PhysicsMaterial* /*material*/, JPH::Vec3Arg velocity,
                        JPH::Vec3& slid) override {
        const Vec3 normal = from_jolt(contact_normal);
        const Vec3 before = from_jolt(velocity);
        Vec3 after = from_jolt(slid);
        const bool pushed_out = dot(after, normal) > 0.05F;
        if (pushed_out) return;
        if (!sense_.walkable(normal) && normal.y > 0 &&
            after.y > std::max(before.y, 0.0F) + 1e-3F) {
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

private:
    Vec3 slide(Vec3 from, Vec3 velocity, float seconds) {
        const Vec3 to = update(from, velocity, seconds);
        // Jolt ignores all but one of several deep contacts that face each other, and so sticks.
        const auto deep = [](const Contact& contact) { return contact.mDistance < -padding; };
        if (std::ranges::none_of(character_.GetActiveContacts(), deep)) return to;
        const std::optional<Vec3> out = way_out(from);
        return out ? update(from + *out, velocity, seconds) : to;
    }

    /// A short move that frees the capsule from all that it is in, if there is one.
    [[nodiscard]] std::optional<Vec3> way_out(Vec3 feet) const {
        JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
        character_.CheckCollision(to_jolt_point(feet), JPH::Quat::sIdentity(), JPH::Vec3::sZero(),
                                  padding, character_.GetShape(), to_jolt_point(feet), found,
                                  filters_.broad, filters_.layers, filters_, {});
        Vec3 out;
        for (int round = 0; round < 200; ++round) {
            std::array<float, 4> worst{};
            for (const JPH::CollideShapeResult& hit : found.mHits) {
                const Vec3 normal = -normalized(from_jolt(hit.mPenetrationAxis));
                const float depth = hit.mPenetrationDepth + padding - dot(out, normal);
                worst = std::max(worst, {depth, normal.x, normal.y, normal.z});
            }
            if (worst[0] < 1e-4F) return out;
            out += Vec3{worst[1], worst[2], worst[3]} * worst[0];
        }
        return std::nullopt;
    }

    Vec3 update(Vec3 from, Vec3 velocity, float seconds) {
        show_at(from);
        character_.SetLinearVelocity(to_jolt(velocity));
        // Jolt lists the contacts that began and ended, of no use here, once for a group of
        // updates.
        constexpr unsigned group = 64;
        if (updates_++ % group == 0) character_.StartTrackingContactChanges();
        character_.Update(seconds, JPH::Vec3::sZero(), filters_.broad, filters_.layers, filters_,
                          {}, *world_.allocator);
        if (updates_ % group == 0) character_.FinishTrackingContactChanges();
        return from_jolt(character_.GetPosition());
    }

    /// Follows the very point that was stood on, so that a turning platform causes no drift.
    void ride(BodyState& state) const {
        state.carried = {};
        if (state.riding == 0) return;
        const JPH::BodyLockRead lock(world_.system->GetBodyLockInterface(),
                                     JPH::BodyID(state.ground));
        if (!lock.Succeeded()) return;
        const JPH::Body& ground = lock.GetBody();
        const Vec3 now = from_jolt(ground.GetWorldTransform() * to_jolt(state.anchor));
        state.carried = (now - state.position) / seconds_;
        const float turn = JPH::RadiansToDegrees(ground.GetAngularVelocity().GetY()) * seconds_;
        state.yaw = wrap_degrees(state.yaw + turn);
    }

    void anchor(BodyState& state) const {
        state.riding = 0;
        state.anchor = {};
        if (!state.grounded()) return;
        const JPH::BodyID id(state.ground);
        {
            const JPH::BodyLockRead lock(world_.system->GetBodyLockInterface(), id);
            if (!lock.Succeeded() || lock.GetBody().IsStatic()) return;
            const JPH::RMat44 inward =
                lock.GetBody().GetWorldTransform().InversedRotationTranslation();
            state.riding = 1;
            state.anchor = from_jolt(inward * to_jolt_point(state.position));
            if (!lock.GetBody().IsDynamic()) return;
        }
        const float weight = static_cast<float>(tuning_.mass) * seconds_;
        world_.system->GetBodyInterface().AddImpulse(id, world_.system->GetGravity() * weight,
                                                     to_jolt_point(state.position));
    }

    void stand(BodyState& state, const Support& support) const {
        const float footing = state.position.y + state.footing;
        state.position.y -= support.drop;
        state.ground = support.solid;
        state.ground_normal = support.normal;
        // Only a surface that is really stood on counts as the start of the next step.
        const bool on_top = sense_.walkable(support.normal);
        state.footing =
            (on_top ? support.point.y : std::min(footing, support.point.y)) - state.position.y;
    }

    /// Whether the last slide began flat on the same level ground. One stride past an edge the
    /// round
    /// foot has dropped by millimetres, which the next tick makes up, so no query is needed.
    [[nodiscard]] bool on_level_ground(const BodyState& state) const {
        constexpr float level = 0.99999F;
        return state.ground_normal.y > level &&
               std::ranges::any_of(character_.GetActiveContacts(), [&](const Contact& contact) {
                   return contact.mContactNormal.GetY() > level &&
                          std::abs(contact.mDistance) < 1e-4F &&
                          contact.mBodyB == JPH::BodyID(state.ground);
               });
    }

    /// Whether the last slide ended between a steep slope and something that faces it.
    [[nodiscard]] bool wedged() const {
        const auto& contacts = character_.GetActiveContacts();
        const auto touching = [](const Contact& contact) {
            return contact.mHadCollision || contact.mDistance < 0.005F;
        };
        const auto side = [](const Contact& contact) {
            return normalized(horizontal(from_jolt(contact.mContactNormal)));
        };
        for (const Contact& slope : contacts) {
            if (!touching(slope) || slope.mContactNormal.GetY() < 0.05F) continue;
            for (const Contact& other : contacts) {
                if (touching(other) && dot(side(slope), side(other)) < -0.1F) return true;
            }
        }
        return false;
    }

    /// Moves to `feet` and comes down on the ground within `reach`. False if there is none.
    bool settle(BodyState& state, Vec3 feet, float reach) const {
        const float footing = state.position.y + state.footing;
        std::optional<Support> support;
        if (state.grounded() && sense_.walkable(state.ground_normal)) {
            support = sense_.still_on(state.ground, state.ground_normal, feet);
        }
        if (!support) support = sense_.below(feet, reach);
        const bool holds =
            support && (sense_.walkable(support->normal) ||
                        (state.grounded() && sense_.on_stair_edge(*support, feet, footing)) ||
                        (support->drop < landing_reach && wedged()));
        state.position = feet;
        state.footing = footing - feet.y;
        state.ground = no_solid;
        if (holds) stand(state, *support);
        return holds;
    }

    void walk(BodyState& state, Vec3 stride, float seconds) {
        gait_ = Gait::walking;
        const BodyState before = state;
        const bool on_plane = state.grounded() && sense_.walkable(state.ground_normal);
        const Vec3 carried = horizontal(state.carried);
        const Vec3 own = on_plane ? along_plane(stride, state.ground_normal) : stride;
        const Vec3 feet = slide(state.position, own + carried, seconds);

        const Vec3 shortfall = horizontal(before.position - feet) + (stride + carried) * seconds;
        const bool blocked = dot(shortfall, stride) > 1e-3F * dot(stride, stride) * seconds;
        if (!blocked && feet.y == before.position.y && on_level_ground(state)) {
            state.position = feet;
            return;
        }
        const std::optional<Step> step =
            blocked && before.grounded() ? step_ahead(before, stride) : std::nullopt;
        // Slopes fall away by as much again as the distance covered.
        const float slope_fall = length(stride) * seconds + landing_reach;
        if (!settle(state, feet, step_height_ + slope_fall) && before.grounded()) {
            // A leaning wall can hold the capsule just off a floor that slopes down beside it.
            BodyState lowered = before;
            gait_ = Gait::sinking;
            const Vec3 slid = slide(feet, upward(-slope_fall / seconds), seconds);
            if (settle(lowered, slid, landing_reach)) state = lowered;
            gait_ = Gait::walking;
        }
        if (!step) return;

        BodyState climbed = before;
        if (climb(climbed, *step, stride, seconds) &&
            (!state.grounded() || climbed.position.y > state.position.y + 1e-5F)) {
            state = climbed;
        }
    }

    struct Step {
        float height;
        Vec3 normal;
    };

    /// The highest tread among the steep things that stopped the last slide.
    [[nodiscard]] std::optional<Step> step_ahead(const BodyState& state, Vec3 stride) const {
        std::optional<Step> highest;
        for (const Contact& contact : character_.GetActiveContacts()) {
            const Vec3 normal = from_jolt(contact.mContactNormal);
            if (!contact.mHadCollision || sense_.walkable(normal) || normal.y < -0.1F) continue;
            if (dot(normalized(horizontal(normal)), stride) > -0.1F * length(stride)) continue;
            const auto height = sense_.tread(from_jolt(contact.mPosition), normal,
                                             state.position.y + state.footing);
            if (height && *height > state.position.y && (!highest || *height > highest->height)) {
                highest = Step{*height, normal};
            }
        }
        return highest;
    }

    /// Takes the same stride again from the height of the tread, and comes down on its edge.
    bool climb(BodyState& state, const Step& step, Vec3 stride, float seconds) {
        const float footing = state.position.y + state.footing;
        const Vec3 head = state.position + upward(static_cast<float>(tuning_.height) - radius_);
        const float wanted = step.height + 0.005F - state.position.y;
        const float lift = wanted * world_.sweep(head, upward(wanted), radius_ - 0.002F);

        // A very short stride would come down beside the edge instead of on it.
        const Vec3 inward = -normalized(horizontal(step.normal));
        const float missing = 0.003F / seconds - dot(stride, inward);
        if (step.normal.y < 0.1F && missing > 0) stride += inward * missing;

        const Vec3 feet =
            slide(state.position + upward(lift), stride + horizontal(state.carried), seconds);
        return settle(state, feet, lift + landing_reach) &&
               state.position.y + state.footing <= footing + step_height_ + 0.005F;
    }

    Impacts fly(BodyState& state, Vec3 stride) {
        gait_ = Gait::flying;
        const float before = state.velocity.y;
        const float after = std::max(before - static_cast<float>(tuning_.gravity) * seconds_,
                                     -static_cast<float>(tuning_.fall_speed));
        const float rise = (before + after) / 2;
        const Vec3 feet =
            slide(state.position, stride + horizontal(state.carried) + upward(rise), seconds_);
        const float risen = (feet.y - state.position.y) / seconds_;
        state.position = feet;
        state.footing = 0;
        state.velocity.y = after;
        if (rise > 0.1F && risen < rise / 2) {
            state.velocity.y = std::min(after, 0.0F);
            return {.bumped_head = true, .speed = rise};
        }
        const auto underfoot = [](const Contact& contact) {
            return contact.mHadCollision && contact.mContactNormal.GetY() > 0.02F;
        };
        if (after > 0 || std::ranges::none_of(character_.GetActiveContacts(), underfoot) ||
            !settle(state, feet, landing_reach)) {
            return {};
        }
        state.velocity.y = 0;
        return {.landed = true, .speed = -rise};
    }

    JPH::CharacterVirtual character_;
    World world_;
    Filters filters_;
    GroundSense sense_;
    BodyTuning tuning_;
    float seconds_;
    float radius_;
    float step_height_;
    unsigned updates_ = 0;
    enum class Gait : std::uint8_t { walking, flying, sinking } gait_ = Gait::walking;
};

Body::Body(const World& world, const BodyTuning& tuning, TickRate rate, bool solid_to_others)
    : mover_(std::make_unique<Mover>(world, tuning, rate,
                                     character_settings(world, tuning, solid_to_others))) {}
Body::Body(Body&&) noexcept = default;
Body& Body::operator=(Body&&) noexcept = default;
Body::~Body() = default;

const World& Body::world() const { return mover_->world(); }
BodyState Body::place(Vec3 feet, float yaw) { return mover_->place(feet, yaw); }
Impacts Body::move(BodyState& state, Vec3 stride) { return mover_->move(state, stride); }
void Body::show_at(const BodyState& state) { mover_->show_at(state.position); }

}  // namespace footwork::third_person
