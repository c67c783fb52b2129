#include "platformer/view/particles.hpp"

#include <numbers>

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr std::size_t most_particles = 2000;
constexpr double drag = 4;

constexpr Colour dust{255, 240, 225, 190};
constexpr Colour gold{255, 216, 106};
constexpr Colour aqua{106, 240, 224};
constexpr Colour violet{200, 144, 255};
constexpr Colour ember{255, 143, 58};

constexpr Spray sparks(Colour colour, int count, double speed) {
    return {"spark", count, colour, 0.5, 0.65, {speed, speed}};
}
constexpr Spray ring(Colour colour, double radius) { return {"", 1, colour, radius, 0.35}; }

struct Effect {
    EventKind event;
    /// Where it starts above the event, in heights of the body.
    double rise;
    Spray spray;
};

constexpr Effect effects[] = {
    {EventKind::jump, 0, {"puff", 6, dust, 0.3, 0.35, {3.5, 0.6}, {0, 1}}},
    {EventKind::land, 0, {"puff", 9, dust, 0.34, 0.4, {6, 0.6}, {0, 0.9}}},
    {EventKind::grab, 1, {"puff", 4, dust, 0.18, 0.3, {2, 2}}},
    {EventKind::bump, 1, {"puff", 4, dust, 0.16, 0.4, {2.5, 0.5}, {}, 20}},
    {EventKind::bounce, 0, ring(white, 1.2)},
    {EventKind::bounce, 0, {"spark", 8, aqua, 0.35, 0.5, {4, 3}, {0, 7}}},
    {EventKind::dash, 0.5, ring(aqua, 1.1)},
    {EventKind::splash, 0.5, {"puff", 14, {190, 240, 255}, 0.22, 0.6, {4, 3}, {0, 8}, 26}},
    {EventKind::hurt, 0.5, sparks(white, 8, 8)},
    {EventKind::block, 0.5, sparks(gold, 5, 6)},
    {EventKind::stomp, 0, ring(white, 0.9)},
    {EventKind::alert, 1.3, {"spark", 1, {255, 74, 94}, 0.8, 0.5, {}, {0, 2}}},
    {EventKind::death, 0.5, ring(white, 2.2)},
    {EventKind::death, 0.5, {"puff", 16, ember, 0.45, 0.7, {9, 9}}},
    {EventKind::death, 0.5, sparks(white, 12, 11)},
    {EventKind::orb, 0, ring(gold, 1.6)},
    {EventKind::orb, 0, sparks(gold, 16, 9)},
    {EventKind::pickup, 0, sparks(aqua, 8, 5)},
    {EventKind::checkpoint, 0, ring(aqua, 2)},
    {EventKind::checkpoint, 0, sparks(aqua, 12, 7)},
    {EventKind::gate_open, 0, sparks(gold, 16, 8)},
    {EventKind::teleport, 0, sparks(violet, 16, 8)},
    {EventKind::crumble, 0, {"puff", 8, {224, 176, 136}, 0.2, 0.7, {3, 1}, {}, 18}},
    {EventKind::switch_on, 0, ring(aqua, 1.3)},
    {EventKind::switch_off, 0, ring(ember, 1)},
    {EventKind::shatter, 0, {"breakable", 7, white, 0.35, 0.7, {7, 6}, {0, 5}, 45}},
    {EventKind::shatter, 0, {"puff", 8, dust, 0.45, 0.5, {4, 4}}},
    {EventKind::pound, 0, ring(white, 1.8)},
    {EventKind::pound, 0, {"puff", 14, dust, 0.45, 0.5, {12, 0.8}, {0, 1.2}}},
    {EventKind::impact, 0, sparks(white, 5, 4)},
    {EventKind::gravity, 0, ring(violet, 1.4)},
    {EventKind::win, 0, ring(gold, 3.5)},
    {EventKind::win, 0, sparks(gold, 40, 16)},
    {EventKind::respawn, 0.5, sparks(aqua, 12, 6)},
};

}  // namespace

void Particles::spray(Point at, const Spray& spray) {
    for (int made = 0; made < spray.count && particles_.size() < most_particles; ++made) {
        const double angle = 2 * std::numbers::pi * (made + between(0, 1)) / spray.count;
        const Point way{spray.scatter.x * std::cos(angle), spray.scatter.y * std::sin(angle)};
        Particle particle{spray, at, spray.drift + way * between(0.4, 1)};
        if (spray.count > 1) {
            particle.kind.size *= between(0.6, 1);
            particle.kind.seconds *= between(0.7, 1);
        }
        particles_.push_back(particle);
    }
}

void Particles::show(const Event& event, Point body) {
    for (const Effect& effect : effects) {
        if (effect.event != event.kind) continue;
        spray(to_point(event.at) + Point{0, body.y * effect.rise}, effect.spray);
    }
}

void Particles::kick_dust(Point at, double facing) {
    spray(at + Point{0, 0.06}, {"puff", 2, dust, 0.24, 0.35, {0.6, 0.5}, {-1.5 * facing, 1.2}});
}

void Particles::update(double seconds) {
    const double kept = std::exp(-drag * seconds);
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.at = particle.at + particle.velocity * ((1 - kept) / drag);
        particle.velocity = particle.velocity * kept - Point{0, particle.kind.gravity * seconds};
    }
    std::erase_if(particles_, [](const Particle& each) { return each.age >= each.kind.seconds; });
}

void Particles::draw(const Scene& scene) const {
    for (const auto& [kind, at, velocity, age] : particles_) {
        const double left = 1 - age / kind.seconds;
        if (kind.tag.empty()) {
            scene.canvas.ring(at, kind.size * (1 - left * left), 0.16 * left,
                              faded(kind.colour, left));
        } else {
            scene.props.draw_centred(scene.canvas, kind.tag,
                                     {.feet = at,
                                      .size = kind.size * std::sqrt(left),
                                      .radians = 0.4 * velocity.x,
                                      .tint = faded(kind.colour, 3 * left)});
        }
    }
}

void draw_fireflies(const Scene& scene) {
    constexpr double spacing = 4;
    const Rect area = grown(scene.view, 2);
    const auto cell = [](double tiles) { return static_cast<int>(std::floor(tiles / spacing)); };
    scene.canvas.set_blend(Blend::additive);
    for (int row = cell(area.y); row <= cell(area.y + area.height); ++row) {
        for (int column = cell(area.x); column <= cell(area.x + area.width); ++column) {
            const double time = scene.seconds + 100 * luck(1, column, row);
            const Point home{column + luck(2, column, row), row + luck(3, column, row)};
            const Point at =
                home * spacing + Point{std::sin(0.43 * time), 0.7 * std::sin(0.61 * time)};
            const Colour colour = faded(scene.landscape.light, 0.35 + 0.65 * std::sin(1.1 * time));
            scene.props.draw_centred(scene.canvas, "light",
                                     {.feet = at, .size = 0.26, .tint = colour});
            scene.props.draw_centred(scene.canvas, "light",
                                     {.feet = at, .size = 0.9, .tint = faded(colour, 0.3)});
        }
    }
    scene.canvas.set_blend(Blend::alpha);
}

}  // namespace footwork::app
