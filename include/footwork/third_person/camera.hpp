#pragma once

#include <optional>

#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

/// What a camera follows on one frame.
struct CameraTarget {
    Vec3 feet;
    float yaw = 0;
    float pitch = 0;
    /// The way the hero faces, which `camera.behind_hero` follows in place of `yaw`.
    std::optional<float> facing;
    /// The hero is inside a solid, where the camera does not follow.
    bool crushed = false;
    /// Of the capsule while that is not its tuning's, and else zero.
    float height = 0;

    /// The hero at `blend`, from 0 to 1, between its states before and after the last tick.
    [[nodiscard]] static CameraTarget between(const HeroState& before, const HeroState& after,
                                              double blend = 1);
};

/// Where to draw from. The three directions have length 1.
struct Viewpoint {
    Vec3 position;
    Vec3 forward{0, 0, -1};
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    /// Degrees, from bottom to top.
    float field_of_view = 60;
    /// Less than the tuning's only where there is no room for that.
    float near_plane = 0.1F;
};

struct CameraArm;

/// An orbiting camera that keeps its whole near plane out of walls, and glides in front of whatever
/// is broad enough to hide the hero. It runs once a frame and never affects play.
class Camera {
public:
    /// A bad `tuning` stops the program, here and in `set_tuning`.
    explicit Camera(const Tuning& tuning = {}) { set_tuning(tuning); }

    void set_tuning(const Tuning& tuning);
    /// Multiplies the distance, within the tuning's limits.
    void zoom(double factor);
    /// The next `follow` goes straight to the rest pose. Call it after a respawn or a teleport.
    void snap() { following_ = false; }

    /// `aspect` is the picture's width over its height. The path does not depend on how the time
    /// is cut into frames.
    const Viewpoint& follow(const World& world, const CameraTarget& target, double seconds,
                            double aspect = 16.0 / 9);
    [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }

private:
    /// Returns false after a cut.
    bool catch_up(const CameraTarget& target, float seconds);
    void draw_in(const World& world, const CameraArm& arm, float seconds, float corner);

    CameraTuning tuning_;
    /// A height on the capsule's axis that is a whole radius from any solid.
    float anchor_height_ = 0;
    float body_radius_ = 0;

    bool following_ = false;
    CameraTarget last_;
    Vec3 lag_;
    float yaw_lag_ = 0;
    /// The hero's, and the camera's own in degrees a second.
    Vec3 velocity_;
    float turn_speed_ = 0;
    float wanted_zoom_ = 1;
    float zoom_ = 1;
    /// How much of the way out walls let it go.
    float extension_ = 1;
    Viewpoint viewpoint_;
};

}  // namespace footwork::third_person
