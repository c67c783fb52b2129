#include "yard.hpp"

#include <algorithm>
#include <numbers>

namespace footwork {
std::ostream& operator<<(std::ostream& out, Vec3 vector) {
    return out << '(' << vector.x << ", " << vector.y << ", " << vector.z << ')';
}
}  // namespace footwork

namespace footwork::third_person {
namespace {

Game start_game(const Yard& yard, const Tuning& tuning, const GameOptions& options) {
    Stage3 stage = yard.stage;
    stage.props.push_back({.role = Role::spawn, .feet = yard.spawn});
    return *Game::create(std::move(stage), tuning, options);
}

GameOptions at_rate(GameOptions options, int hertz) {
    options.rate = TickRate(hertz);
    return options;
}

}  // namespace

float gradient(float degrees) { return std::tan(degrees * std::numbers::pi_v<float> / 180); }

Yard& Yard::box(Vec3 low, Vec3 high) {
    for (const Triangle& triangle : triangles_of({low, high})) stage.terrain.push_back(triangle);
    return *this;
}

Yard& Yard::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    stage.terrain.push_back({a, b, c});
    stage.terrain.push_back({a, c, d});
    return *this;
}

Yard& Yard::ramp(float z, float degrees, float height) {
    const float end = z - height / gradient(degrees);
    return quad({-30, 0, z}, {30, 0, z}, {30, height, end}, {-30, height, end});
}

Yard& Yard::stairs(float z, int count, float rise, float depth) {
    for (int step = 0; step < count; ++step) {
        const auto place = static_cast<float>(step);
        box({-2, rise * place, z - 40}, {2, rise * (place + 1), z - depth * place});
    }
    return *this;
}

Yard& Yard::prop(Prop added) {
    stage.props.push_back(std::move(added));
    return *this;
}

Yard& Yard::prop(Role role, Vec3 low, Vec3 high, Properties properties, std::vector<Vec3> path) {
    const Box3 shape{low, high};
    return prop({.role = role,
                 .feet = shape.feet(),
                 .triangles = triangles_of(shape),
                 .path = std::move(path),
                 .properties = std::move(properties)});
}

Yard& Yard::start(Vec3 feet) {
    spawn = feet;
    return *this;
}

Play::Play(const Yard& yard, const Tuning& tuning, int hertz, GameOptions options)
    : game(start_game(yard, tuning, at_rate(std::move(options), hertz))) {}

void Play::hold(const Input& input, int ticks, const std::function<void()>& each_tick) {
    for (int tick = 0; tick < ticks && !::testing::Test::HasFatalFailure(); ++tick) {
        game.step(input);
        events.insert(events.end(), game.events().begin(), game.events().end());
        if (each_tick) each_tick();
    }
}

int Play::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

float Play::overlap() const {
    const auto radius = static_cast<float>(game.hero().tuning().body.radius);
    const auto height = static_cast<float>(game.hero().tuning().body.height);
    float deepest = 0;
    for (const float level : {radius, height / 2, height - radius}) {
        const float room = game.hero().world().clearance(feet() + upward(level), radius);
        deepest = std::max(deepest, radius - room);
    }
    return deepest;
}

}  // namespace footwork::third_person
