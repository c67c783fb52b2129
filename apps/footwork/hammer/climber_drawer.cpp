#include "hammer/climber_drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace footwork::app::climbing {
namespace {

double angle_of(Point vector) { return std::atan2(vector.y, vector.x); }

double eased(double value, double goal, double seconds, double time_constant) {
    return std::lerp(goal, value, std::exp(-seconds / time_constant));
}

}  // namespace

void ClimberDrawer::update(Point pot, Point head, double seconds) {
    pot_ = pot;
    head_ = head;
    // Near the centre the direction means little, and following it would spin the shaft.
    const Point offset = head - pot;
    const double distance = length(offset);
    if (distance > 0.02) {
        const double turn =
            std::remainder(angle_of(offset) - angle_of(direction_), 2 * std::numbers::pi);
        const double angle =
            angle_of(direction_) + (distance > 0.35 ? turn : eased(0, turn, seconds, 0.04));
        direction_ = {std::cos(angle), std::sin(angle)};
    }
    if (std::abs(offset.x) > 0.25) facing_ = offset.x < 0 ? -1 : 1;

    const double speed = climb_.state().pot.velocity.x;
    const double swing = climb_.head_touch() && !climb_.pot_touch() ? offset.x * offset.y : 0;
    tilt_ = eased(tilt_, std::clamp(-0.04 * speed - 0.1 * swing, -0.3, 0.3), seconds, 0.12);
    lean_ = eased(lean_, tilt_ - 0.32 * offset.x / climb_.tuning().arm.reach, seconds, 0.05);
}

Point ClimberDrawer::on_body(Point offset, double radians) const {
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return pot_ + Point{offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine} *
                      scale();
}

void ClimberDrawer::draw(Canvas& canvas) const {
    const double size = scale();
    const double distance = length(head_ - pot_);
    // The shaft keeps its length and slides through the hands.
    const double butt = distance - climb_.tuning().arm.reach * 0.88;
    const double grip = std::max(butt + 0.12, std::min(0.3 * size, distance - 0.6));
    const auto on_shaft = [&](double along) { return head_ + direction_ * (along - distance); };
    const Point near_hand = on_shaft(grip);
    const Point far_hand = on_shaft(grip + 0.32 * size);

    draw_arm(canvas, on_body({0.19 * facing_, 0.66}, lean_), far_hand, facing_, {200, 190, 205});
    place(canvas, art_.torso, {on_body({0, 0.5}, lean_), lean_, {size * facing_, size}});
    const double gaze = std::clamp((head_.y - pot_.y - 0.6) * 0.22, -0.4, 0.5) * facing_;
    place(canvas, art_.face,
          {on_body({0.02 * facing_, 0.98}, lean_), tilt_ + gaze, {size * facing_, size}});
    place(canvas, art_.pot, {pot_, tilt_, {size, size}});

    draw_shaft(canvas, on_shaft(butt), head_);
    const double head_size = climb_.tuning().head.radius / 0.12;
    place(canvas, art_.head, {head_, angle_of(direction_), {head_size, head_size}});
    draw_arm(canvas, on_body({-0.2 * facing_, 0.66}, lean_), near_hand, -facing_, white);
    for (const Point hand : {far_hand, near_hand}) {
        canvas.circle(hand, 0.092 * size, {26, 18, 48});
        canvas.circle(hand, 0.07 * size, {214, 62, 58});
    }
}

/// The elbow bends outward, toward `side`.
void ClimberDrawer::draw_arm(Canvas& canvas, Point shoulder, Point hand, double side,
                             Colour tint) const {
    const double bone = 0.42 * scale();
    const Point span = hand - shoulder;
    const double half = std::max(length(span) / 2, 0.01);
    const double bend = std::sqrt(std::max(bone * bone - half * half, 0.0));
    const Point across = Point{-span.y, span.x} * (0.5 / half);
    // An elbow passing from one side to the other is seen end on, rather than jumping across.
    const double outward = std::clamp(2 * dot(across, {0.8 * side, -0.6}), -1.0, 1.0);
    const Point elbow = shoulder + span * 0.5 + across * (bend * outward * 0.85);
    for (const auto& [from, to, width] :
         {std::tuple{shoulder, elbow, 1.0}, std::tuple{elbow, hand, 0.85}}) {
        place(canvas, art_.arm,
              {between(from, to, 0.5),
               angle_of(to - from),
               {(length(to - from) + 0.16 * scale()) / 0.6, width * scale()},
               tint});
    }
}

/// The shaft meets nothing, so where it crosses rock it is shown passing behind.
void ClimberDrawer::draw_shaft(Canvas& canvas, Point from, Point to) const {
    constexpr int parts = 48;
    const double part_length = length(to - from) / parts;
    const double width = art_.shaft.height() / Art::pixels_per_metre;
    const double texels = 1.0 * art_.shaft.width() / parts;
    const Point side = Point{-direction_.y, direction_.x} * (width / 2);
    const auto vertex = [&](int part, double edge) {
        return Vertex{between(from, to, 1.0 * part / parts) + side * edge,
                      white,
                      {part * texels, art_.shaft.height() * (1 - edge) / 2}};
    };
    for (int part = 0; part < parts; ++part) {
        const Point middle = between(from, to, (part + 0.5) / parts);
        if (climb_.clearance(middle, 1) < -part_length) continue;
        canvas.triangles(std::array{vertex(part, -1), vertex(part, 1), vertex(part + 1, 1),
                                    vertex(part, -1), vertex(part + 1, 1), vertex(part + 1, -1)},
                         art_.shaft);
    }
}

}  // namespace footwork::app::climbing
