#include "third_person_game/fixtures.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>
#include <cstring>

#include "third_person/turns.hpp"

namespace footwork::third_person {
namespace {

/// The most parts into which a tick is cut.
constexpr float most_samples = 128;
/// A little is added to the hero, so that a trap flush with the floor is felt.
constexpr float skin = 0.005F;

/// Jolt's stream over bytes of ours. With none to write to, it only counts.
class ByteStream final : public JPH::StateRecorder {
public:
    ByteStream(const std::byte* from, std::byte* to) : from_(from), to_(to) {}

    void WriteBytes(const void* bytes, std::size_t size) override {
        if (to_ != nullptr) std::memcpy(to_ + count_, bytes, size);
        count_ += size;
    }
    void ReadBytes(void* bytes, std::size_t size) override {
        std::memcpy(bytes, from_ + count_, size);
        count_ += size;
    }
    [[nodiscard]] bool IsEOF() const override { return false; }
    [[nodiscard]] bool IsFailed() const override { return false; }
    [[nodiscard]] std::size_t count() const { return count_; }

private:
    const std::byte* from_;
    std::byte* to_;
    std::size_t count_ = 0;
};

}  // namespace

Fixtures::Fixtures(const Plan& plan)
    : plan_(plan),
      tick_seconds_(plan.options.rate.tick_seconds()),
      world_(plan.props.size() - plan.enemies.size() + 1),
      bodies_(plan.props.size()) {
    if (plan.terrain != nullptr) world_.add_mesh(plan.terrain, {}, JPH::EMotionType::Static);
    ByteStream counter(nullptr, nullptr);
    for (std::size_t index = 0; index < plan.props.size(); ++index) {
        const PropPlan& prop = plan.props[index];
        const Vec3 feet = prop.route.at(0).feet;
        if (prop.shape == nullptr || plan.role(index) == Role::hazard) continue;
        if (plan.role(index) == Role::crate) {
            bodies_[index] =
                world_.add_crate(prop.shape, feet, static_cast<float>(prop.numbers.mass));
            world_.system().SaveBodyState(world_.body(bodies_[index]), counter);
        } else if (prop.route.top_speed() > 0) {
            bodies_[index] = world_.add_mesh(prop.shape, feet, JPH::EMotionType::Kinematic);
            platforms_.push_back(index);
        } else {
            bodies_[index] = world_.add_mesh(prop.shape, feet, JPH::EMotionType::Static);
        }
    }
    state_size_ = counter.count();
    world_.system().OptimizeBroadPhase();
}

void Fixtures::step(std::span<const PropState> props) {
    // Jolt's update costs more than all the rest of a tick, and only crates need it.
    place_platforms(props, true);
    if (!may_move_crates()) return;
    place_platforms(props, false);
    world_.update(static_cast<float>(tick_seconds_), collision_steps());
    place_platforms(props, true);
}

void Fixtures::place_platforms(std::span<const PropState> props, bool at_end) {
    const auto seconds = static_cast<float>(tick_seconds_);
    for (const std::size_t platform : platforms_) {
        const Route& route = plan_.props[platform].route;
        const PropState& state = props[platform];
        const Whereabouts end = route.at(state.clock * tick_seconds_);
        const Whereabouts start = state.running ? route.at((state.clock - 1) * tick_seconds_) : end;
        const Whereabouts& place = at_end ? end : start;
        const auto [x, y, z, w] = rotation_by(upward(place.turn / degrees_a_radian));
        const float spin = wrap_degrees(end.turn - start.turn) / degrees_a_radian / seconds;
        const JPH::BodyID id = bodies_[platform];
        world_.bodies().SetPositionAndRotation(id, to_jolt_point(place.feet), {x, y, z, w},
                                               JPH::EActivation::DontActivate);
        world_.body(id).SetLinearVelocityClamped(to_jolt((end.feet - start.feet) / seconds));
        world_.body(id).SetAngularVelocityClamped({0, spin, 0});
    }
}

bool Fixtures::may_move_crates() const {
    return std::ranges::any_of(plan_.crates, [&](std::size_t index) {
        const JPH::Body& crate = world_.body(bodies_[index]);
        return crate.IsActive() || std::ranges::any_of(platforms_, [&](std::size_t platform) {
                   const float reach =
                       plan_.props[platform].route.top_speed() * static_cast<float>(tick_seconds_);
                   JPH::AABox box = world_.body(bodies_[platform]).GetWorldSpaceBounds();
                   box.ExpandBy(JPH::Vec3::sReplicate(reach + 0.1F));
                   return box.Overlaps(crate.GetWorldSpaceBounds());
               });
    });
}

int Fixtures::collision_steps() const {
    float fastest = 0;
    for (const std::size_t platform : platforms_)
        fastest = std::max(fastest, plan_.props[platform].route.top_speed());
    float steps = 1;
    for (const std::size_t crate : plan_.crates) {
        const Vec3 size = plan_.props[crate].box.size();
        const float speed = fastest + world_.body(bodies_[crate]).GetLinearVelocity().Length();
        const float safe = std::min({size.x, size.y, size.z}) / 4 + 0.02F;
        steps = std::max(steps, std::ceil(speed * static_cast<float>(tick_seconds_) / safe));
    }
    return static_cast<int>(std::min(steps, most_samples));
}

Whereabouts Fixtures::whereabouts(std::size_t prop, const PropState& state) const {
    if (plan_.role(prop) == Role::crate && !bodies_[prop].IsInvalid())
        return {from_jolt(world_.body(bodies_[prop]).GetPosition())};
    return plan_.props[prop].route.at(state.clock * tick_seconds_);
}

bool Fixtures::touches(std::size_t prop, const PropState& state, Vec3 from,
                       const Capsule& capsule) const {
    const PropPlan& plan = plan_.props[prop];
    const float speed = plan.route.top_speed();
    const float moved = length(capsule.middle - from);
    if (speed == 0 && !plan.box.touches(capsule.box(moved + skin))) return false;
    const double travel = moved + speed * tick_seconds_;
    const int samples =
        static_cast<int>(std::min<double>(travel / (capsule.radius / 2) + 1, most_samples));
    for (int sample = 0; sample < samples; ++sample) {
        const float back = static_cast<float>(sample) / static_cast<float>(samples);
        const double ticks = state.clock - (state.running ? double{back} : 0);
        if (touches_at(prop, ticks * tick_seconds_,
                       {lerp(capsule.middle, from, back), capsule.radius, capsule.half_line}))
            return true;
    }
    return false;
}

bool Fixtures::touches_at(std::size_t prop, double seconds, Capsule capsule) const {
    const PropPlan& plan = plan_.props[prop];
    // The body is taken to where the prop started, rather than the prop to the body.
    const Vec3 origin = plan_.stage.props[prop].feet;
    if (plan.route.top_speed() > 0) {
        const Whereabouts now = plan.route.at(seconds);
        capsule.middle = origin + turned(capsule.middle - now.feet, -now.turn);
    }
    const bool is_solid = !bodies_[prop].IsInvalid();
    Box3 box = capsule.box(is_solid ? skin : 0);
    box.low.y -= skin;
    if (!plan.box.touches(box)) return false;
    if (plan_.role(prop) != Role::hazard || plan.shape == nullptr) return true;

    const JPH::CapsuleShape shape(capsule.half_line + skin, capsule.radius);
    shape.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> any;
    JPH::CollisionDispatch::sCollideShapeVsShape(
        &shape, plan.shape, JPH::Vec3::sOne(), JPH::Vec3::sOne(),
        JPH::Mat44::sTranslation(to_jolt(capsule.middle - origin)), JPH::Mat44::sIdentity(), {}, {},
        settings, any);
    return any.HadHit();
}

Vec3 Fixtures::velocity_of(std::size_t crate) const {
    return from_jolt(world_.body(bodies_[crate]).GetLinearVelocity());
}

void Fixtures::set_velocity(std::size_t crate, Vec3 velocity) {
    world_.bodies().SetLinearVelocity(bodies_[crate], to_jolt(velocity));
    world_.bodies().ResetSleepTimer(bodies_[crate]);
}

void Fixtures::set_solid(std::size_t prop, bool solid) {
    if (!bodies_[prop].IsInvalid()) world_.body(bodies_[prop]).SetIsSensor(!solid);
}

void Fixtures::wake_crates() {
    for (const std::size_t crate : plan_.crates) world_.bodies().ActivateBody(bodies_[crate]);
}

void Fixtures::return_crates(float height) {
    for (const std::size_t crate : plan_.crates) {
        const JPH::BodyID body = bodies_[crate];
        if (world_.body(body).GetPosition().GetY() >= height) continue;
        world_.bodies().SetPosition(body, to_jolt_point(plan_.stage.props[crate].feet),
                                    JPH::EActivation::Activate);
        world_.bodies().SetLinearVelocity(body, JPH::Vec3::sZero());
    }
}

void Fixtures::save(std::span<std::byte> state) const {
    ByteStream out(nullptr, state.data());
    for (const std::size_t crate : plan_.crates)
        world_.system().SaveBodyState(world_.body(bodies_[crate]), out);
}

void Fixtures::load(std::span<const std::byte> state, std::span<const PropState> props) {
    ByteStream in(state.data(), nullptr);
    for (const std::size_t crate : plan_.crates)
        world_.system().RestoreBodyState(world_.body(bodies_[crate]), in);
    place_platforms(props, true);
}

}  // namespace footwork::third_person
