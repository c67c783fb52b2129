#include <footwork/third_person/camera.hpp>

#include <algorithm>

#include "core/must_be_valid.hpp"
#include "third_person/camera_arm.hpp"

namespace footwork::third_person {
namespace {

constexpr float steepest_pitch = 88;
constexpr double zoom_damping = 12;
/// A move this long in one frame, and faster than any fall, is a teleport.
constexpr float cut_distance = 8;
constexpr float cut_speed = 200;
/// Metres a second toward the hero: what it plans for, and what it has for a surprise.
constexpr float planned_glide = 20;
constexpr float fastest_glide = 30;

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
            before.view_pitch + (after.view_pitch - before.view_pitch) * share,
            before.body.yaw + wrap_degrees(after.body.yaw - before.body.yaw) * share,
            after.body.crushed != 0,
            after.body.height};
}

void Camera::set_tuning(const Tuning& tuning) {
    const BodyTuning& body = tuning.body;
    tuning_ = must_be_valid(tuning).camera;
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

bool Camera::catch_up(const CameraTarget& target, float seconds) {
    const Vec3 travel = target.feet - last_.feet;
    const float yaw = tuning_.behind_hero ? target.facing.value_or(target.yaw) : target.yaw;
    const float turn = wrap_degrees(yaw - last_.yaw);
    last_ = {target.feet, yaw};
    if (!following_ || length(travel) > std::max(cut_distance, cut_speed * seconds)) {
        following_ = true;
        lag_ = {};
        yaw_lag_ = 0;
        zoom_ = wanted_zoom_;
        velocity_ = {};
        turn_speed_ = 0;
        return false;
    }
    lag_ = {lag_after(lag_.x, travel.x, tuning_.follow_damping, seconds),
            lag_after(lag_.y, travel.y, tuning_.height_damping, seconds),
            lag_after(lag_.z, travel.z, tuning_.follow_damping, seconds)};
    // A long fall must not take the hero out of the picture.
    const float most = static_cast<float>(tuning_.distance) * zoom_ / 3;
    lag_.y = std::clamp(lag_.y, -most, most);
    // It swings round by the shorter way.
    const float behind = wrap_degrees(yaw_lag_ + turn);
    yaw_lag_ = lag_after(behind - turn, turn, tuning_.turn_damping, seconds);
    if (seconds > 0) {
        velocity_ = travel / seconds;
        turn_speed_ = (behind - yaw_lag_) / seconds;
    }
    zoom_ = wanted_zoom_ - lag_after(wanted_zoom_ - zoom_, 0, zoom_damping, seconds);
    extension_ = 1 - lag_after(1 - extension_, 0, tuning_.return_damping, seconds);
    return true;
}

void Camera::draw_in(const World& world, const CameraArm& arm, float seconds, float corner) {
    const float ahead = length(arm.along) / planned_glide;
    const Vec3 move = velocity_ * ahead;
    const float open =
        std::min(world.sweep(arm.anchor, move, arm.radius),
                 world.sweep(last_.feet + upward(body_radius_), move, body_radius_ / 2));
    const float free = arm.free_share(world);
    const float goal =
        std::min(free, arm.foreseen_share(world, {ahead, move, open, turn_speed_ * ahead}));
    if (extension_ <= goal) return;
    extension_ = std::max(goal, extension_ - fastest_glide * seconds / length(arm.along));
    if (extension_ <= free) return;
    // It is late. It may lose sight of the hero for a moment, but never enters a wall.
    const Vec3 eye = arm.at(extension_);
    const float room = world.clearance(eye, arm.radius);
    if (room < arm.radius / 10 || world.ray(viewpoint_.position, eye - viewpoint_.position)) {
        extension_ = free;
    } else {
        viewpoint_.near_plane = std::min(viewpoint_.near_plane, room * 0.95F / corner);
    }
}

const Viewpoint& Camera::follow(const World& world, const CameraTarget& target, double seconds,
                                double aspect) {
    if (target.crushed && following_) return viewpoint_;
    const bool glides = catch_up(target, static_cast<float>(seconds));

    const auto distance = static_cast<float>(tuning_.distance);
    const auto focus_height = static_cast<float>(tuning_.focus_height);
    const float rise = static_cast<float>(tuning_.height) - focus_height;
    // Pitch is worked out as the yaw of the arm laid on its side.
    const float pitch =
        std::clamp(target.pitch + yaw_of({rise, 0, -distance}), -steepest_pitch, steepest_pitch);
    const Vec3 tilt = direction_of(pitch);
    const Vec3 level = direction_of(last_.yaw - yaw_lag_);
    Viewpoint& view = viewpoint_;
    view.forward = level * -tilt.z + upward(-tilt.x);
    view.right = cross(level, upward(1));
    view.up = cross(view.right, view.forward);
    view.field_of_view = static_cast<float>(tuning_.field_of_view);

    // Every sweep starts inside the capsule, with a ball that fits there, so none starts in a wall.
    const float anchor_height =
        target.height > 0 ? std::min(anchor_height_, target.height - body_radius_) : anchor_height_;
    const Vec3 anchor = target.feet + upward(anchor_height);
    const float corner = corner_distance(view.field_of_view, static_cast<float>(aspect));
    const auto near_plane = static_cast<float>(tuning_.near_plane);
    const float wanted = std::max(static_cast<float>(tuning_.radius), near_plane * corner * 1.2F);
    const float room = std::max(world.clearance(anchor, wanted), body_radius_ / 10) * 0.97F;
    const float radius = room * 0.95F;
    view.near_plane = std::min(near_plane, radius * 0.95F / corner);

    const Vec3 offset = view.right * static_cast<float>(tuning_.shoulder) - lag_ +
                        upward(focus_height - anchor_height);
    const Vec3 along = offset * world.sweep(anchor, offset, room) -
                       view.forward * (length(Vec3{distance, rise, 0}) * zoom_);
    // The ball cannot hide inside anything thin.
    const CameraArm arm{anchor, along, radius, std::min(body_radius_ * 1.3F, radius * 1.7F)};
    if (glides) {
        draw_in(world, arm, static_cast<float>(seconds), corner);
    } else {
        extension_ = arm.free_share(world);
    }
    view.position = arm.at(extension_);
    return view;
}

}  // namespace footwork::third_person
