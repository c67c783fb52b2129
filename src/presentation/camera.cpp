#include <footwork/presentation/camera.hpp>

#include <algorithm>
#include <cmath>

namespace footwork {
namespace {

/// Exponential approach to a goal that moves evenly from `before` to `after` during the frame.
/// Treating the goal as still would make the lag depend on the frame's length, which is jitter.
double chase(double value, double before, double after, double seconds, double time_constant) {
    if (time_constant <= 0) return after;
    if (seconds <= 0) return value;
    const double steady_lag = (after - before) / seconds * time_constant;
    return after - steady_lag + (value - before + steady_lag) * std::exp(-seconds / time_constant);
}

double within(double centre, double size, double start, double room) {
    if (room <= size) return start + room / 2;
    return std::clamp(centre, start + size / 2, start + room - size / 2);
}

double pushed(double centre, double target, double zone) {
    return std::clamp(centre, target - std::abs(zone) / 2, target + std::abs(zone) / 2);
}

}  // namespace

void Camera::follow(const CameraTarget& target, double seconds) {
    shake_time_ += seconds;
    shake_left_ = std::max(0.0, shake_left_ - seconds / std::max(tuning_.shake_seconds, 1e-6));

    glide_left_ = std::max(0.0, glide_left_ - seconds / std::max(tuning_.glide_seconds, 1e-6));

    const Point position = target.position;
    const bool teleported =
        !last_position_ || std::hypot(position.x - last_position_->x,
                                      position.y - last_position_->y) > tuning_.teleport_distance;
    last_position_ = position;
    if (teleported) {
        dead_zone_centre_ = position;
        lead_ = 0;
        glide_left_ = 0;
        centre_ = goal();
        return;
    }

    const Point before = goal();
    const double x = pushed(dead_zone_centre_.x, position.x, tuning_.dead_zone_width);
    lead_ = pushed(lead_ + (x - dead_zone_centre_.x) * tuning_.look_ahead_gain, 0,
                   2 * tuning_.look_ahead);
    double y = pushed(dead_zone_centre_.y, position.y, tuning_.dead_zone_height);
    if (target.on_ground) y = chase(y, position.y, position.y, seconds, tuning_.follow_seconds);
    dead_zone_centre_ = {x, y};

    const Point after = goal();
    centre_ = {chase(centre_.x, before.x, after.x, seconds, tuning_.follow_seconds),
               chase(centre_.y, before.y, after.y, seconds, tuning_.follow_seconds)};
}

void Camera::glide_to(const Rect& limits) {
    const Point before = steady_centre() + glide_offset();
    limits_ = limits;
    centre_ = goal();
    glide_from_ = before - steady_centre();
    glide_left_ = 1;
}

void Camera::shake(double strength) {
    shake_left_ = std::max(shake_left_, std::clamp(strength, 0.0, 1.0));
}

Rect Camera::view() const {
    const double reach = tuning_.shake_distance * shake_left_ * shake_left_;
    const Point shake = Point{std::sin(shake_time_ * 71), std::cos(shake_time_ * 53)} * reach;
    const Point centre = limited(steady_centre() + shake) + glide_offset();
    return {centre.x - size_.x / 2, centre.y - size_.y / 2, size_.x, size_.y};
}

Point Camera::steady_centre() const {
    if (!last_position_) return limited(centre_);
    const Point room = size_ * std::max(0.0, 1 - 2 * tuning_.margin);
    return limited({pushed(centre_.x, last_position_->x, room.x),
                    pushed(centre_.y, last_position_->y, room.y)});
}

// It starts at full speed, since the target is at the very edge of the old view.
Point Camera::glide_offset() const {
    return glide_from_ * (glide_left_ * glide_left_ * glide_left_);
}

Point Camera::goal() const {
    return limited({dead_zone_centre_.x + lead_, dead_zone_centre_.y + tuning_.lift});
}

Point Camera::limited(Point centre) const {
    if (!limits_) return centre;
    return {within(centre.x, size_.x, limits_->x, limits_->width),
            within(centre.y, size_.y, limits_->y, limits_->height)};
}

}  // namespace footwork
