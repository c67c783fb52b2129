#pragma once

#include <optional>

#include <footwork/core/space.hpp>

namespace footwork {

/// In tiles and seconds.
struct CameraTuning {
    /// The size of the box in which the target moves without moving the camera.
    double dead_zone_width = 1.5;
    double dead_zone_height = 5;
    /// How far the view leads a target that keeps moving one way.
    double look_ahead = 2.5;
    /// The lead gained for each tile that the target pushes the dead zone. High swings the view.
    double look_ahead_gain = 0.5;
    /// How far above the target the view is centred.
    double lift = 1.5;
    /// The time in which the camera closes 63% of the way to where it should be. Zero is rigid.
    double follow_seconds = 0.14;
    /// A target that moves farther than this in one frame has teleported.
    double teleport_distance = 12;
    /// How far the strongest shake moves the view, and how long it lasts.
    double shake_distance = 0.4;
    double shake_seconds = 0.45;
    /// However fast the target moves, it stays this share of the view away from each edge.
    double margin = 0.2;
    /// How long `glide_to` takes.
    double glide_seconds = 0.45;
};

struct CameraTarget {
    /// Where it is drawn this frame, as from `FrameDriver::interpolate`. In tiles, y up.
    Point position;
    /// While true, the camera comes level with it instead of resting anywhere in the dead zone.
    bool on_ground = false;
};

/// A side-view camera. Its path does not depend on the frame rate.
class Camera {
public:
    explicit Camera(const CameraTuning& tuning = {}) : tuning_(tuning) {}

    /// How much of the world is seen, in tiles.
    void set_size(Point size) { size_ = size; }
    /// The view stays inside these, and is centred on them where they are the smaller.
    void set_limits(std::optional<Rect> limits) { limits_ = limits; }

    /// Sets new limits, such as the next room's, and slides the view into them.
    void glide_to(const Rect& limits);

    /// Call once a frame. The first call, and one after a teleport, goes straight to rest.
    void follow(const CameraTarget& target, double seconds);
    /// Makes the next `follow` go straight to rest, however short the target's jump.
    void snap() { last_position_.reset(); }
    /// `strength` is from 0 to 1. A weaker shake does not cut a stronger one short.
    void shake(double strength);

    /// What to draw, shake included. In tiles, y up.
    [[nodiscard]] Rect view() const;

private:
    [[nodiscard]] Point goal() const;
    [[nodiscard]] Point limited(Point centre) const;
    /// Where the view is centred, apart from the glide.
    [[nodiscard]] Point steady_centre() const;
    [[nodiscard]] Point glide_offset() const;

    CameraTuning tuning_;
    Point size_{32, 18};
    std::optional<Rect> limits_;
    std::optional<Point> last_position_;
    Point dead_zone_centre_;
    double lead_ = 0;
    Point centre_;
    Point glide_from_;
    double glide_left_ = 0;
    double shake_left_ = 0;
    double shake_time_ = 0;
};

}  // namespace footwork
