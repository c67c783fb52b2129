#include "third_person/fixtures.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <algorithm>

namespace footwork::third_person {
namespace {

/// The most parts into which a tick is cut.
constexpr float most_samples = 128;

/// The properties that this game reads as numbers.
struct Numbers {
    double speed = 2;
    double wait = 0.5;
    double spin = 0;
    double phase = 0;
    double mass = 30;

    std::vector<Field> fields() {
        return {{"speed", &speed, 0.001, 100, "m/s"},
                {"wait", &wait, 0, 3600, "s"},
                {"spin", &spin, -1440, 1440, "degrees/s"},
                {"phase", &phase, 0, 1, ""},
                {"mass", &mass, 0.1, 100000, "kg"}};
    }
};

Result<Numbers> numbers_of(const Prop& prop) {
    Numbers numbers;
    if (prop.role != Role::moving_platform && prop.role != Role::hazard &&
        prop.role != Role::crate) {
        return numbers;
    }
    for (const Field& field : numbers.fields()) {
        if (auto error = field.set(prop.properties.number(field.key, field.get()))) {
            return Error{.place = "'" + prop.name + "', " + error->place,
                         .message = error->message};
        }
    }
    return numbers;
}

bool in_reach(Vec3 point) {
    return std::abs(point.x) <= Stage3::reach && std::abs(point.y) <= Stage3::reach &&
           std::abs(point.z) <= Stage3::reach;
}

bool in_reach(const std::vector<Triangle>& triangles) {
    return std::ranges::all_of(triangles, [](const Triangle& corners) {
        return in_reach(corners[0]) && in_reach(corners[1]) && in_reach(corners[2]);
    });
}

JPH::Quat turned(float degrees) {
    return JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::DegreesToRadians(degrees));
}

}  // namespace

std::optional<Error> check_properties(const Stage3& stage) {
    const std::string too_far =
        "has a point that is not within 16 km of the origin; lengths must be finite, and in metres";
    if (!in_reach(stage.terrain)) return Error{.message = "the scene " + too_far};
    for (const Prop& prop : stage.props) {
        if (!in_reach(prop.triangles) || !in_reach(prop.feet) || !in_reach(prop.facing) ||
            !std::ranges::all_of(prop.path, [](Vec3 stop) { return in_reach(stop); })) {
            return Error{.message = "'" + prop.name + "' " + too_far};
        }
        if (const auto numbers = numbers_of(prop); !numbers) return numbers.error();
    }
    return std::nullopt;
}

Fixtures::Route::Route(const Prop& prop) : stops{prop.feet} {
    const Numbers numbers = *numbers_of(prop);
    speed = numbers.speed;
    wait = numbers.wait;
    spin = numbers.spin;
    phase = numbers.phase;
    if (prop.path.empty() || (prop.role != Role::moving_platform && prop.role != Role::hazard))
        return;
    stops.insert(stops.end(), prop.path.begin(), prop.path.end());
    if (!prop.properties.is_on("loop"))
        stops.insert(stops.end(), prop.path.rbegin() + 1, prop.path.rend());
    stops.push_back(prop.feet);
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
        period += wait + length(stops[leg] - stops[leg - 1]) / speed;
    }
}

Whereabouts Fixtures::Route::at(double seconds) const {
    const auto turn = static_cast<float>(std::fmod(spin * seconds, 360));
    double left = period > 0 ? std::fmod(seconds + phase * period, period) : 0;
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
        left -= wait;
        if (left <= 0) return {stops[leg - 1], turn};
        const double travel = length(stops[leg] - stops[leg - 1]) / speed;
        if (left < travel) {
            return {lerp(stops[leg - 1], stops[leg], static_cast<float>(left / travel)), turn};
        }
        left -= travel;
    }
    return {stops.front(), turn};
}

Fixtures::Fixtures(const Stage3& stage, TickRate rate)
    : stage_(stage), tick_seconds_(rate.tick_seconds()), world_(stage.props.size() + 1) {
    world_.add_mesh(stage.terrain, {}, JPH::EMotionType::Static);
    for (const Prop& prop : stage.props) {
        Fixture fixture{Route(prop), prop.box()};
        const Vec3 span = horizontal(fixture.box.centre() - prop.feet);
        const float arm = length(span) + length(horizontal(fixture.box.size())) / 2;
        fixture.top_speed =
            static_cast<float>(fixture.route.period > 0 ? fixture.route.speed : 0) +
            JPH::DegreesToRadians(static_cast<float>(std::abs(fixture.route.spin))) * arm;
        if (prop.role == Role::moving_platform) {
            fixture.body = world_.add_mesh(prop.surface(), prop.feet, JPH::EMotionType::Kinematic);
            if (!fixture.body.IsInvalid()) {
                world_.bodies().SetPosition(fixture.body, to_jolt_point(fixture.route.at(0).feet),
                                            JPH::EActivation::Activate);
                platforms_.push_back(fixtures_.size());
            }
        } else if (prop.role == Role::crate) {
            const auto mass = static_cast<float>(numbers_of(prop)->mass);
            fixture.body = world_.add_crate(prop.surface(), prop.feet, mass);
            if (!fixture.body.IsInvalid()) crates_.push_back(fixtures_.size());
        } else if (prop.role == Role::gate) {
            fixture.body = world_.add_mesh(prop.surface(), prop.feet, JPH::EMotionType::Static);
        } else if (prop.role == Role::hazard) {
            fixture.trap = mesh_shape(prop.surface(), prop.feet);
        }
        fixtures_.push_back(std::move(fixture));
    }
    world_.system().OptimizeBroadPhase();
}

void Fixtures::step(std::uint32_t tick) {
    const auto seconds = static_cast<float>(tick_seconds_);
    for (const std::size_t platform : platforms_) {
        const Fixture& fixture = fixtures_[platform];
        const Whereabouts next = fixture.route.at(tick * tick_seconds_);
        world_.bodies().MoveKinematic(fixture.body, to_jolt_point(next.feet), turned(next.turn),
                                      seconds);
    }
    world_.update(seconds, collision_steps());
}

int Fixtures::collision_steps() {
    float fastest = 0;
    for (const std::size_t platform : platforms_)
        fastest = std::max(fastest, fixtures_[platform].top_speed);
    float steps = 1;
    for (const std::size_t crate : crates_) {
        const Fixture& fixture = fixtures_[crate];
        const Vec3 size = fixture.box.size();
        const float speed = fastest + world_.bodies().GetLinearVelocity(fixture.body).Length();
        const float safe = std::min({size.x, size.y, size.z}) / 4 + 0.02F;
        steps = std::max(steps, std::ceil(speed * static_cast<float>(tick_seconds_) / safe));
    }
    return static_cast<int>(std::min(steps, most_samples));
}

Whereabouts Fixtures::whereabouts(std::size_t prop, std::uint32_t tick) {
    const Fixture& fixture = fixtures_[prop];
    if (stage_.props[prop].role == Role::crate && !fixture.body.IsInvalid()) {
        return {from_jolt(world_.bodies().GetPosition(fixture.body))};
    }
    return fixture.route.at(tick * tick_seconds_);
}

bool Fixtures::touches(std::size_t prop, std::uint32_t tick, Vec3 from, Vec3 feet,
                       const BodyTuning& body) const {
    const double travel = length(feet - from) + fixtures_[prop].top_speed * tick_seconds_;
    const int samples =
        static_cast<int>(std::min<double>(travel / (body.radius / 2) + 1, most_samples));
    for (int sample = 0; sample < samples; ++sample) {
        const float back = static_cast<float>(sample) / static_cast<float>(samples);
        if (touches_at(prop, (tick - double{back}) * tick_seconds_, lerp(feet, from, back), body))
            return true;
    }
    return false;
}

bool Fixtures::touches_at(std::size_t prop, double seconds, Vec3 feet,
                          const BodyTuning& body) const {
    const Fixture& fixture = fixtures_[prop];
    const auto radius = static_cast<float>(body.radius);
    const auto height = static_cast<float>(body.height);
    // The body is taken to where the prop started, rather than the prop to the body.
    const Vec3 origin = stage_.props[prop].feet;
    if (fixture.route.period > 0 || fixture.route.spin != 0) {
        const Whereabouts now = fixture.route.at(seconds);
        feet = origin + from_jolt(turned(-now.turn) * to_jolt(feet - now.feet));
    }
    // A little is added, so that a trap flush with the floor is felt.
    constexpr float skin = 0.005F;
    const Vec3 size{2 * radius, height + skin, 2 * radius};
    if (!fixture.box.touches(Box3::standing_at(feet - upward(skin), size))) return false;
    if (fixture.trap == nullptr) return true;

    const JPH::CapsuleShape capsule(height / 2 - radius + skin, radius);
    capsule.SetEmbedded();
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> any;
    JPH::CollisionDispatch::sCollideShapeVsShape(
        &capsule, fixture.trap, JPH::Vec3::sOne(), JPH::Vec3::sOne(),
        JPH::Mat44::sTranslation(to_jolt(feet - origin + upward(height / 2))),
        JPH::Mat44::sIdentity(), {}, {}, settings, any);
    return any.HadHit();
}

void Fixtures::set_open(std::size_t gate, bool open) {
    const JPH::BodyLockWrite lock(system().GetBodyLockInterface(), fixtures_[gate].body);
    if (lock.Succeeded()) lock.GetBody().SetIsSensor(open);
}

void Fixtures::return_crates(float height) {
    for (const std::size_t crate : crates_) {
        const JPH::BodyID body = fixtures_[crate].body;
        if (world_.bodies().GetPosition(body).GetY() >= height) continue;
        world_.bodies().SetPosition(body, to_jolt_point(stage_.props[crate].feet),
                                    JPH::EActivation::Activate);
        world_.bodies().SetLinearVelocity(body, JPH::Vec3::sZero());
    }
}

}  // namespace footwork::third_person
