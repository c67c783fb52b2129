#pragma once

#include <optional>

#include <footwork/core/input.hpp>
#include <footwork/core/space.hpp>

#include "graphics/canvas.hpp"
#include "library.hpp"
#include "sound/mixer.hpp"

namespace footwork::app {

/// A view of a level in a plane that the user chose.
struct Look {
    Point centre;
    double pixels_per_tile = 1;
};

struct Frame {
    /// In real pixels.
    int width = 1280;
    int height = 720;
    /// Game time since the last frame: zero while paused, less in slow motion.
    double seconds = 0;
    /// How far the frame is between the last two ticks, from 0 to 1.
    double blend = 1;
    DebugLayers debug;
    /// The GL framebuffer to draw in. It has depth, and is bound and cleared before `draw`.
    unsigned framebuffer = 0;
    /// In place of the game's own camera.
    std::optional<Look> look;
};

/// The mouse and the sticks during one frame, with the user's sensitivity and dead zones applied.
struct Pointer {
    /// In window points, y down.
    Point motion;
    /// Notches, positive away from the user.
    double wheel = 0;
    bool right_button = false;
    /// From -1 to 1, right and up positive.
    Point left_stick;
    Point right_stick;
    /// Real time since the last frame.
    double seconds = 0;
};

/// What is seen and heard of a `Simulation`. It lives inside a GL context and never changes play.
/// Each frame calls `point`, then `steer` and `after_tick` round each step, then `update` and
/// `draw`. For a screenshot `update` follows every tick, and only the last is drawn.
class View {
public:
    virtual ~View() = default;

    /// Notes positions, and turns the step's events into sounds and effects.
    virtual void after_tick() = 0;
    /// Moves cameras, animations and particles on.
    virtual void update(const Frame& frame) = 0;
    /// Draws the level and the display. Raw GL may come first; the canvas sets its own state.
    virtual void draw(Canvas& canvas, const Frame& frame) = 0;

    /// The simulation was restored to a snapshot: show it with no glide from where it was.
    virtual void after_restore() {}
    /// After a reload: takes over the camera of `earlier`, which is of the same class.
    virtual void continue_from(const View& /*earlier*/) {}
    /// From tiles to the screen as last drawn, for `Simulation::draw_debug`. A 3D view has none,
    /// and draws `Frame::debug` itself.
    [[nodiscard]] virtual std::optional<Transform> world_to_screen() const { return std::nullopt; }

    virtual void point(const Pointer& /*pointer*/) {}
    /// Adds the aim or the look to the next tick's input, which has its buttons and left stick.
    virtual void steer(Input& /*input*/) {}
    /// Whether the mouse should now be hidden and held in the window.
    [[nodiscard]] virtual bool captures_mouse() const { return false; }
};

}  // namespace footwork::app
