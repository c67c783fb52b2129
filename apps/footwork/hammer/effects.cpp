#include "hammer/effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "folders.hpp"

namespace footwork::app::climbing {
namespace {

struct Style {
    const char* name;
    Colour chip;
    double scrape_pitch;
};

constexpr std::array<Style, 3> styles{
    {{"rock", {150, 136, 146}, 1}, {"wood", {206, 150, 92}, 0.55}, {"ice", {222, 246, 255}, 1.7}}};
constexpr Colour spark_colour{255, 206, 110};

const Style& style_of(Surface surface) { return styles[static_cast<std::size_t>(surface)]; }

std::filesystem::path sound_file(const std::string& name) {
    return asset("hammer/" + name + ".ogg");
}

}  // namespace

Effects::Effects(const ClimbSimulation& simulation, Mixer& mixer)
    : simulation_(simulation), mixer_(mixer) {
    mixer_.loop(Channel::music, asset("sounds/music.ogg"), {.volume = 0.5});
}

Effects::~Effects() { mixer_.loop(Channel::body, {}); }

double Effects::chance(double low, double high) { return random_.fixed(low, high).to_double(); }

void Effects::spray(Kind kind, int count, Point at, Point direction, double speed, Colour colour) {
    for (int made = 0; made < count; ++made) {
        const double angle = std::atan2(direction.y, direction.x) + chance(-1.35, 1.35);
        const Point velocity = Point{std::cos(angle), std::sin(angle)} * (speed * chance(0.3, 1));
        const double lifetime = chance(0.5, 1) * (kind == Kind::spark ? 0.42 : 0.8);
        particles_.push_back({kind, at, velocity, colour, lifetime});
    }
}

void Effects::play(EventKind kind, Channel channel, const std::string& name, double volume) {
    const auto& own = simulation_.settings().sounds;
    const auto found = own.find(std::string{name_of(kind)});
    mixer_.play(channel, found != own.end() ? found->second : sound_file(name),
                {.volume = std::min(volume, 1.0), .pitch = chance(0.93, 1.07)});
}

void Effects::strike(const Event& event) {
    const double speed = event.amount.to_double();
    const Point at = to_point(event.at);
    const hammer::Climb& climb = simulation_.climb();
    const auto touch = climb.head_touch();
    const Surface surface =
        surface_of(touch ? touch->material : Material{.tag = NameId{event.whom}});
    const Point away = touch ? touch->normal : climb.state().head.position - at;

    const double force = std::min(speed / 12, 1.5);
    const Style& style = style_of(surface);
    play(event.kind, Channel::effects, std::string{style.name} + (speed > 5 ? "_hit" : "_tap"),
         0.2 + force);
    spray(Kind::chip, static_cast<int>(9 * force), at, away, 2 + 3 * force, style.chip);
    spray(Kind::dust, static_cast<int>(1 + 4 * force), at, away, 0.4 + force, white);
    if (surface == Surface::rock && speed > 3) {
        spray(Kind::spark, static_cast<int>(20 * force), at, away, 4 + 6 * force, spark_colour);
    }
}

void Effects::land(const Event& event) {
    const double force = std::min(event.amount.to_double() / 10, 2.0);
    const Point at = to_point(event.at);
    const Surface surface = surface_of({.tag = NameId{event.whom}});
    play(event.kind, Channel::body, force > 0.6 ? "pot_crash" : "pot_knock", 0.12 + force);
    play(EventKind::strike, Channel::effects, std::string{style_of(surface).name} + "_tap",
         force / 2);
    spray(Kind::dust, static_cast<int>(12 * force), at,
          simulation_.climb().state().pot.position - at, 1 + 2 * force, white);
}

void Effects::scrape() {
    const hammer::Climb& climb = simulation_.climb();
    const hammer::State& state = climb.state();
    double loudest = 0;
    for (const auto& [touch, ball] :
         {std::pair{climb.pot_touch(), state.pot}, std::pair{climb.head_touch(), state.head}}) {
        if (!touch) continue;
        const Point slide = ball.velocity - touch->normal * dot(ball.velocity, touch->normal);
        const double speed = length(slide);
        const Surface surface = surface_of(touch->material);
        if (speed > loudest) scrape_pitch_ = style_of(surface).scrape_pitch * (0.9 + speed / 40);
        loudest = std::max(loudest, speed);
        if (speed < 2.5) continue;
        const bool sparks = surface == Surface::rock;
        spray(sparks ? Kind::spark : Kind::chip, 1, touch->at, touch->normal - slide * 0.3, 3,
              sparks ? spark_colour : style_of(surface).chip);
    }
    scrape_volume_ = std::min(loudest / 6, 1.0);
}

void Effects::after_tick() {
    for (const Event& event : simulation_.events()) {
        if (event.kind == EventKind::strike) strike(event);
        if (event.kind == EventKind::land) land(event);
        if (event.kind == EventKind::respawn)
            play(event.kind, Channel::effects, "../sounds/respawn", 1);
        if (event.kind != EventKind::win) continue;
        play(event.kind, Channel::effects, "../sounds/win", 1);
        for (const Colour colour : {Colour{255, 90, 80}, {255, 214, 80}, {110, 220, 255}, white}) {
            spray(Kind::chip, 30, to_point(event.at) + Point{0, 1}, {0, 1}, 10, colour);
        }
    }
    scrape();
}

void Effects::update(double seconds) {
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.position = particle.position + particle.velocity * seconds;
        particle.velocity = particle.kind == Kind::dust
                                ? particle.velocity * std::exp(-4 * seconds)
                                : particle.velocity - Point{0, 11 * seconds};
    }
    std::erase_if(particles_,
                  [](const Particle& particle) { return particle.age >= particle.lifetime; });

    // The wind rises with height, and with the speed of a fall.
    const hammer::Climb& climb = simulation_.climb();
    const bool moving = seconds > 0;
    const double rush = moving ? std::min(length(climb.state().pot.velocity) / 25, 1.0) : 0;
    const double exposure = std::clamp(climb.height() / 60, 0.0, 1.0);
    mixer_.loop(
        Channel::ambient, sound_file("wind"),
        {.volume = std::min(0.2 + 0.35 * exposure + rush * rush, 1.0), .pitch = 1 + rush / 2});
    mixer_.loop(Channel::body, sound_file("scrape"),
                {.volume = moving ? scrape_volume_ : 0, .pitch = scrape_pitch_});
}

void Effects::draw(Canvas& canvas) const {
    for (const auto& [kind, position, velocity, colour, lifetime, age] : particles_) {
        const double left = 1 - age / lifetime;
        switch (kind) {
            case Kind::spark:
                canvas.set_blend(Blend::additive);
                canvas.glow(position, 0.14, faded({255, 130, 40}, left * 0.4), {255, 90, 20, 0});
                canvas.set_blend(Blend::alpha);
                canvas.line(position, position - velocity * 0.028, 0.015 + 0.03 * left,
                            mixed(colour, white, left * left));
                break;
            case Kind::chip: canvas.circle(position, 0.05 * std::sqrt(left), colour); break;
            case Kind::dust:
                canvas.glow(position, 0.5 - 0.36 * left, faded(colour, 0.5 * left),
                            faded(colour, 0));
                break;
        }
    }
}

}  // namespace footwork::app::climbing
