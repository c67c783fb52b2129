#include <footwork/third_person/camera.hpp>

#include <algorithm>

namespace footwork::third_person {
namespace {

constexpr float steepest_pitch = 88;
constexpr double zoom_damping = 12;
/// A move this long in one frame, and faster than any fall, is a teleport.
constexpr float cut_distance = 8;
constexpr float cut_speed = 200;

/// The exact lag behind a target that moved evenly by `travel` during the frame.
float lag_after(float lag, float travel, double damping, float seconds) {
    if (damping == 0) return 0;
    const double exponent = damping * seconds;
    if (exponent == 0) return lag + travel;
    const double kept = std::exp(-exponent);
    return static_cast<float>(lag * kept + travel * (1 - kept) / exponent);
}

/// The distance from the eye to a corner of a near plane that is 1 away.
float corner_distance(float field_of_view, float aspect) {
    const Vec3 edge = direction_of(field_of_view / 2);
    const float half_height = edge.x / edge.z;
    return length(Vec3{half_height * aspect, half_height, 1});
}

}  // namespace

CameraTarget CameraTarget::between(const HeroState& before, const HeroState& after, double blend) {
    const auto share = static_cast<float>(blend);
    return {lerp(before.body.position, after.body.position, share),
            before.view_yaw + wrap_degrees(after.view_yaw - before.view_yaw) * share,
            before.view_pitch + (after.view_pitch - before.view_pitch) * share};
}

void Camera::set_tuning(const Tuning& tuning) {
    const BodyTuning& body = tuning.body;
    tuning_ = tuning.camera;
    body_radius_ = static_cast<float>(body.radius);
    anchor_height_ = static_cast<float>(
        std::max(body.radius, std::min(tuning_.focus_height, body.height - body.radius)));
    zoom(1);
}

void Camera::zoom(double factor) {
    if (!(factor > 0)) return;
    wanted_zoom_ = static_cast<float>(
        std::clamp(wanted_zoom_ * factor, tuning_.closest_zoom, tuning_.farthest_zoom));
}

void Camera::catch_up(const CameraTarget& target, float seconds) {
    const Vec3 travel = target.feet - last_.feet;
    const float turn = wrap_degrees(target.yaw - last_.yaw);
    last_ = target;
    if (!following_ || length(travel) > std::max(cut_distance, cut_speed * seconds)) {
        following_ = true;
        lag_ = {};
        yaw_lag_ = 0;
        zoom_ = wanted_zoom_;
        extension_ = 1;
        return;
    }
    lag_ = {lag_after(lag_.x, travel.x, tuning_.follow_damping, seconds),
            lag_after(lag_.y, travel.y, tuning_.height_damping, seconds),
            lag_after(lag_.z, travel.z, tuning_.follow_damping, seconds)};
    // A long fall must not take the hero out of the picture.
    const float most = static_cast<float>(tuning_.distance) * zoom_ / 3;
    lag_.y = std::clamp(lag_.y, -most, most);
    yaw_lag_ = lag_after(yaw_lag_, turn, tuning_.turn_damping, seconds);
    zoom_ = wanted_zoom_ - lag_after(wanted_zoom_ - zoom_, 0, zoom_damping, seconds);
    extension_ = 1 - lag_after(1 - extension_, 0, tuning_.return_damping, seconds);
}

const Viewpoint& Camera::follow(const World& world, const CameraTarget& target, double seconds,
                                double aspect) {
    catch_up(target, static_cast<float>(seconds));

    const auto distance = static_cast<float>(tuning_.distance);
    const auto focus_height = static_cast<float>(tuning_.focus_height);
    const float rise = static_cast<float>(tuning_.height) - focus_height;
    // Pitch is worked out as the yaw of the arm laid on its side.
    const float pitch =
        std::clamp(target.pitch + yaw_of({rise, 0, -distance}), -steepest_pitch, steepest_pitch);
    const Vec3 tilt = direction_of(pitch);
    const Vec3 level = direction_of(target.yaw - yaw_lag_);
    Viewpoint& view = viewpoint_;
    view.forward = level * -tilt.z + upward(-tilt.x);
    view.right = cross(level, upward(1));
    view.up = cross(view.right, view.forward);
    view.field_of_view = static_cast<float>(tuning_.field_of_view);

    // Every sweep starts inside the capsule, with a ball that fits there, so none starts in a wall.
    const Vec3 anchor = target.feet + upward(anchor_height_);
    const float corner = corner_distance(view.field_of_view, static_cast<float>(aspect));
    const auto near_plane = static_cast<float>(tuning_.near_plane);
    const float wanted = std::max(static_cast<float>(tuning_.radius), near_plane * corner * 1.2F);
    const float room = std::max(world.clearance(anchor, wanted), body_radius_ / 10) * 0.97F;
    const float radius = room * 0.95F;
    view.near_plane = std::min(near_plane, radius * 0.95F / corner);

    const Vec3 offset = view.right * static_cast<float>(tuning_.shoulder) - lag_ +
                        upward(focus_height - anchor_height_);
    const Vec3 arm = offset * world.sweep(anchor, offset, room) -
                     view.forward * (length(Vec3{distance, rise, 0}) * zoom_);
    extension_ = std::min(extension_, world.sweep(anchor, arm, radius));
    view.position = anchor + arm * extension_;
    return view;
}

}  // namespace footwork::third_person
