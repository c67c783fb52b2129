#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <footwork/core/debug_draw.hpp>
#include <footwork/core/event.hpp>
#include <footwork/core/input.hpp>
#include <footwork/core/point.hpp>
#include <footwork/core/tick_rate.hpp>
#include <footwork/game/level.hpp>
#include <footwork/hammer/tuning.hpp>

namespace footwork::hammer {

// The climb measures in metres, with y up. A tile is a metre.

struct Ball {
    /// Of its centre.
    Point position;
    Point velocity;

    friend constexpr bool operator==(const Ball&, const Ball&) = default;
};

/// All that changes during a climb. A copy is a snapshot: it holds nothing of Jolt's.
struct State {
    Ball pot;
    Ball head;
    /// The last tick's target, from the pot's centre and within reach.
    Point aim;
    /// The greatest `Climb::height` so far.
    double best_height = 0;
    /// The clock, which stops at the flag.
    double seconds = 0;
    std::uint32_t tick = 0;
    /// How often the pot has dropped out of the level.
    std::uint32_t falls = 0;
    bool won = false;

    /// The same on every CPU, for one version of Jolt.
    [[nodiscard]] std::uint64_t hash() const;

    friend constexpr bool operator==(const State&, const State&) = default;
};

/// A straight stretch of the terrain's surface, with open air to the left of `from` to `to`.
struct Edge {
    Point from;
    Point to;
    Material material;
    /// Stops only what comes from its open side.
    bool one_way = false;

    /// Of length 1, into the open.
    [[nodiscard]] Point normal() const {
        const Point along = to - from;
        return Point{-along.y, along.x} * (1 / length(along));
    }
};

/// Where a ball meets the terrain.
struct Touch {
    Point at;
    /// Of length 1, toward the ball's centre.
    Point normal;
    Material material;
};

/// The hammer game on one level: a pot and a hammer's head, held in a plane.
///
/// It starts at the level's first spawn and is won at any door. Of the rest of the level only the
/// terrain counts: solid and one-way shapes, with their friction and tag. The sides are slippery
/// walls, and a pot that drops out of the bottom starts again at the spawn.
class Climb {
public:
    /// The `who` of every event.
    static constexpr ActorId climber = 1;

    /// Keeps no reference to `level`. Fails if the tuning is out of range, if there is no spawn
    /// with room for the pot near it, or if Jolt cannot run.
    static Result<Climb> create(const Level& level, const Tuning& tuning = {}, TickRate rate = {});

    /// A copy shares the terrain, and plays on independently, on any thread.
    Climb(const Climb& other);
    Climb& operator=(const Climb& other) { return *this = Climb{other}; }
    Climb(Climb&&) noexcept;
    Climb& operator=(Climb&&) noexcept;
    ~Climb();

    /// Plays one tick toward `input.aim`, the target from the pot's centre. Adds `strike` when the
    /// head meets a surface and `land` when the pot does, each with the surface's tag in `whom`
    /// and the speed of impact in `amount`; also `win` and `respawn`.
    void step(const Input& input, Events& events);

    [[nodiscard]] const State& state() const;
    /// The state that the climb began in.
    [[nodiscard]] const State& start() const;
    /// Goes back to a state of this climb; the same inputs then give the same ticks.
    void restore(const State& state);
    /// Carries on from a state that came from elsewhere, such as a save or the level before an
    /// edit, moving pot and head out of any rock. Changes nothing and returns false if the state
    /// makes no sense, or there is no room near it.
    [[nodiscard]] bool resume(State state);

    /// Of the pot above where it started.
    [[nodiscard]] double height() const;
    /// Of several touches, each gives the one that faces most nearly up.
    [[nodiscard]] std::optional<Touch> head_touch() const;
    [[nodiscard]] std::optional<Touch> pot_touch() const;
    /// From `point` to the nearest solid surface, up to `limit`. Negative inside a solid.
    [[nodiscard]] double clearance(Point point, double limit) const;

    [[nodiscard]] const Tuning& tuning() const;
    [[nodiscard]] TickRate rate() const;
    /// The surface of all the terrain taken together, with no edges between shapes that adjoin.
    [[nodiscard]] std::span<const Edge> outline() const;
    /// The areas that end the climb when the pot reaches one.
    [[nodiscard]] std::span<const Box> flags() const;
    /// Draws the bodies, the reach, the target and the surface near the pot.
    void draw(DebugDraw& sink) const;

private:
    struct Parts;

    explicit Climb(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace footwork::hammer
