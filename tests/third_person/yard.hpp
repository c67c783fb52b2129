#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <ostream>

#include <footwork/third_person/game.hpp>

namespace footwork {
std::ostream& operator<<(std::ostream& out, Vec3 vector);
}

namespace footwork::third_person {

inline Tuning classic() { return *preset("classic"); }

/// The rise of a slope of this many degrees over one metre.
float gradient(float degrees);

/// Builds a stage. The hero starts at the origin facing -Z, so `up` walks toward negative z.
class Yard {
public:
    Yard& floor() { return box({-60, -1, -60}, {60, 0, 60}); }
    Yard& box(Vec3 low, Vec3 high);
    /// Corners anticlockwise from outside.
    Yard& quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
    /// Rises toward -Z from a foot at `z`.
    Yard& ramp(float z, float degrees, float height = 20);
    /// Rise toward -Z from a foot at `z`, to a long landing.
    Yard& stairs(float z, int count, float rise, float depth);
    Yard& prop(Prop added);
    Yard& prop(Role role, Vec3 feet) { return prop({.role = role, .feet = feet}); }
    /// A prop whose shape is this box.
    Yard& prop(Role role, Vec3 low, Vec3 high, Properties properties = {},
               std::vector<Vec3> path = {});
    Yard& start(Vec3 feet);

    Stage3 stage;
    Vec3 spawn;
};

/// A game being played by a test.
class Play {
public:
    explicit Play(const Yard& yard, const Tuning& tuning = classic(), int hertz = 50,
                  GameOptions options = {});

    /// Calls `each_tick` after every step.
    void hold(const Input& input, int ticks, const std::function<void()>& each_tick = {});
    void hold(Buttons buttons, int ticks, const std::function<void()>& each_tick = {}) {
        hold(Input{buttons}, ticks, each_tick);
    }
    void hold(std::initializer_list<Button> buttons, int ticks,
              const std::function<void()>& each_tick = {}) {
        hold(Buttons{buttons}, ticks, each_tick);
    }
    void look(double yaw, double pitch = 0) { hold(Input{.aim = {yaw, pitch}}, 1); }

    [[nodiscard]] const HeroState& hero() const { return game.hero().state(); }
    [[nodiscard]] Vec3 feet() const { return hero().body.position; }
    [[nodiscard]] bool grounded() const { return hero().body.grounded(); }
    [[nodiscard]] std::string_view state() const { return game.hero().state_name(); }
    [[nodiscard]] int count(EventKind kind) const;
    /// How deep the capsule is in any solid.
    [[nodiscard]] float overlap() const;

    Game game;
    std::vector<Event> events;
};

}  // namespace footwork::third_person
