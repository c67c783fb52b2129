#include "third_person/turns.hpp"

#include <numbers>

// The system's trigonometry differs from one machine to the next. These series do not.
namespace footwork::third_person {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

/// For up to an eighth of a turn either way.
Vec3 direction_near_ahead(double radians) {
    const double square = radians * radians;
    double sine = 1;
    double cosine = 1;
    for (int power = 10; power > 0; power -= 2) {
        sine = 1 - sine * square * (1.0 / (power * (power + 1)));
        cosine = 1 - cosine * square * (1.0 / (power * (power - 1)));
    }
    return {static_cast<float>(-sine * radians), 0, static_cast<float>(-cosine)};
}

/// In degrees, for a `tangent` from 0 to 1.
double angle_of(double tangent) {
    // Halving the angle twice makes the series short.
    for (int halved = 0; halved < 2; ++halved) tangent /= 1 + std::sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int power = 13; power > 0; power -= 2) sum = 1.0 / power - sum * tangent * tangent;
    return 4 * sum * tangent / radians_a_degree;
}

}  // namespace

Vec3 direction_of(float yaw) {
    // Whole quarter turns are taken out first, so that the four axes come out exact.
    const auto quarters = static_cast<int>(yaw / 90 + (yaw < 0 ? -0.5F : 0.5F));
    const float rest = yaw - static_cast<float>(quarters) * 90;
    Vec3 direction = rest == 0 ? Vec3{0, 0, -1} : direction_near_ahead(rest * radians_a_degree);
    for (int turn = quarters & 3; turn > 0; --turn) direction = {direction.z, 0, -direction.x};
    return direction;
}

float yaw_of(Vec3 direction) {
    if (direction.x == 0) return direction.z > 0 ? 180 : 0;
    if (direction.z == 0) return direction.x > 0 ? -90 : 90;
    const double across = std::abs(direction.x);
    const double along = std::abs(direction.z);
    double yaw = across <= along ? angle_of(across / along) : 90 - angle_of(along / across);
    if (direction.z > 0) yaw = 180 - yaw;
    return static_cast<float>(direction.x > 0 ? -yaw : yaw);
}

float wrap_degrees(float degrees) {
    if (degrees > -180 && degrees <= 180) return degrees;
    return degrees - 360 * std::ceil((degrees - 180) / 360);
}

Vec3 turned(Vec3 vector, float degrees) {
    const Vec3 back = -direction_of(degrees);
    return cross(upward(1), back) * vector.x + upward(vector.y) + back * vector.z;
}

Quaternion rotation_by(Vec3 axis) {
    const Vec3 half = -direction_of(length(axis) * degrees_a_radian / 2);
    const Vec3 part = normalized(axis) * half.x;
    return {part.x, part.y, part.z, half.z};
}

Quaternion after(Quaternion outer, Quaternion inner) {
    const Vec3 a{outer.x, outer.y, outer.z};
    const Vec3 b{inner.x, inner.y, inner.z};
    const Vec3 axis = b * outer.w + a * inner.w + cross(a, b);
    return {axis.x, axis.y, axis.z, outer.w * inner.w - dot(a, b)};
}

}  // namespace footwork::third_person
