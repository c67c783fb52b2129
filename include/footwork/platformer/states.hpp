#pragma once

#include <cstdint>
#include <optional>

#include <footwork/combat/swing.hpp>
#include <footwork/platformer/context.hpp>

/// The built-in states. They use nothing that a state of your own cannot, and yours may hold and
/// call them. `HeroController` fills them in from a `HeroTuning`.
namespace footwork::states {

/// Where each built-in state ranks, for placing your own among them.
namespace priority {
inline constexpr int idle = 0;
inline constexpr int run = 10;
inline constexpr int kneel = 20;
inline constexpr int crawl = 21;
inline constexpr int air = 30;
inline constexpr int glide = 33;
inline constexpr int wall_slide = 35;
inline constexpr int air_jump = 40;
inline constexpr int attack = 45;
inline constexpr int wall_jump = 50;
inline constexpr int swim = 55;
inline constexpr int climb = 60;
inline constexpr int hang = 65;
inline constexpr int wall_climb = 66;
inline constexpr int grapple = 67;
inline constexpr int dash = 70;
inline constexpr int pound = 71;
inline constexpr int hurt = 90;
inline constexpr int dead = 100;
}  // namespace priority

/// The same among the actions.
namespace action_priority {
inline constexpr int shoot = 10;
inline constexpr int combo = 20;
inline constexpr int carry = 30;
inline constexpr int flip = 40;
}  // namespace action_priority

inline constexpr StateId air_id{2};

/// Slower than this counts as still, in tiles a second.
inline constexpr Fixed still_speed = 0.1;

struct Idle {
    Steering steering;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
};

struct Run {
    Steering steering;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
    [[nodiscard]] Pose update(const HeroContext& now) const;
};

/// Crouched and still: by choice, or because there is no room to stand.
struct Kneel {
    Steering steering;
    /// If not, down does nothing until the body is still.
    bool crawls = true;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
};

struct Crawl {
    Steering steering;
    /// If not, only where there is no room to stand.
    bool by_choice = true;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
    [[nodiscard]] Pose update(const HeroContext& now) const;
};

/// Jumping from the ground, and all flight that none of its children takes over.
struct Air {
    Steering steering;
    Falling falling;
    JumpArc standing_jump;
    JumpArc crouched_jump;
    Fixed coyote_seconds;
    Fixed buffer_seconds;
    Fixed headroom;
    bool drops_through = true;
    /// The clip shows its first frame at the first of these vertical speeds, its last at the
    /// second.
    Fixed clip_start_speed = 10;
    Fixed clip_end_speed = -10;
    /// With no direction held, nothing slows it sideways.
    bool keeps_speed = false;

    /// Whether a press of jump is waiting that the ground, or coyote time, would serve.
    [[nodiscard]] bool ground_jump_due(const HeroContext& now) const;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
    [[nodiscard]] Pose update(const HeroContext& now) const;
};

/// An edge that can be hung from.
struct Ledge {
    SolidId solid = 0;
    /// The move that brings the body to its hanging place.
    Vec2 offset;
};

struct Hang {
    Fixed reach = 0.3;
    Fixed window = 0.3;
    Fixed wall_depth = 0.4;
    Fixed gap = 0.05;
    Fixed floor_clearance;
    bool needs_push = false;
    JumpArc leap;
    Fixed buffer_seconds;
    Fixed headroom;

    struct Memory {
        std::uint8_t holding = 0;
    };

    /// Where an edge is looked for: just ahead of the head, and as far above as it has just fallen.
    [[nodiscard]] Box sense_area(const Hero& hero) const;
    [[nodiscard]] std::optional<Ledge> find_ledge(const HeroContext& now) const;

    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const;
    void enter(HeroContext& now, Memory& memory) const;
    void fixed_update(HeroContext& now) const;
    void exit(HeroContext& now, Memory& memory) const;

private:
    /// The ledge that `wants` has just found, without looking again.
    [[nodiscard]] std::optional<Ledge> chosen_ledge(const HeroContext& now) const;
};

/// On a solid of `layer::ladder`.
struct Climb {
    Fixed speed = 5;

    struct Memory {
        std::uint8_t holding = 0;
    };

    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const;
    void enter(HeroContext& now, Memory& memory) const;
    void fixed_update(HeroContext& now) const;
    void exit(HeroContext& now, Memory& memory) const;
    [[nodiscard]] Pose update(const HeroContext& now) const;
};

/// With the middle of the body in a solid of `layer::water`.
struct Swim {
    Steering steering;
    Fixed sink_speed = 1;
    JumpArc leap;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void enter(HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
    void exit(HeroContext& now) const;
};

struct WallSlide {
    Fixed speed = 4;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
};

struct WallJump {
    JumpArc arc;
    Fixed speed = 10;
    Fixed push_seconds;
    Fixed reach = 0.25;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void enter(HeroContext& now) const;
    Progress fixed_update(HeroContext& now) const;
};

struct AirJump {
    JumpArc arc;
    int count = 1;

    struct Memory {
        std::uint8_t spent = 0;
    };

    void observe(const HeroContext& now, Memory& memory) const;
    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const;
    Progress fixed_update(HeroContext& now, Memory& memory) const;
};

struct Dash {
    Fixed speed = 30;
    Fixed seconds = 0.15;
    Fixed cooldown_seconds;
    /// The speed that is kept when it ends.
    Fixed exit_speed = 8;
    bool eight_way = true;

    struct Memory {
        std::uint16_t cooldown_ticks = 0;
        std::int16_t spent = 0;
        /// The direction of the dash; each is -1, 0 or 1.
        std::int16_t x = 0;
        std::int16_t y = 0;
    };

    void observe(const HeroContext& now, Memory& memory) const;
    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const;
    void enter(HeroContext& now, Memory& memory) const;
    Progress fixed_update(HeroContext& now, Memory& memory) const;
};

/// A swing, during which the hero still runs and jumps but does not turn.
struct Attack {
    Swing swing;
    Fixed reach = 1.2;
    Run run;
    Crawl crawl;
    bool crouches = true;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void enter(HeroContext& now) const;
    Progress fixed_update(HeroContext& now) const;
    [[nodiscard]] Pose update(const HeroContext& now) const;
};

/// Thrown by a blow, with no control until the stun is over.
struct Hurt {
    Falling falling;
    /// How fast the ground slows it, in tiles a second each second.
    Fixed ground_drag = 20;

    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
};

struct Dead {
    [[nodiscard]] bool wants(const HeroContext& now) const;
    void fixed_update(HeroContext& now) const;
};

}  // namespace footwork::states
