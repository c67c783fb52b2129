#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace footwork {

/// A point or a vector in metres, in glTF's coordinates: right-handed, with y up.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float by) { return {a.x * by, a.y * by, a.z * by}; }
    friend constexpr Vec3 operator/(Vec3 a, float by) { return {a.x / by, a.y / by, a.z / by}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
};

constexpr Vec3 upward(float distance) { return {0, distance, 0}; }
/// `vector` without its height.
constexpr Vec3 horizontal(Vec3 vector) { return {vector.x, 0, vector.z}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 lerp(Vec3 from, Vec3 to, float share) { return from + (to - from) * share; }
inline float length(Vec3 vector) { return std::sqrt(dot(vector, vector)); }
/// `vector` at length 1, or zero if it is zero.
inline Vec3 normalized(Vec3 vector) {
    const float size = length(vector);
    return size > 0 ? vector / size : Vec3{};
}

/// A rotation, of length 1.
struct Quaternion {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;
};

/// `rotation` at length 1, or no rotation if it is zero.
[[nodiscard]] Quaternion unit(Quaternion rotation);
/// Part of the way from one rotation to another, by the shorter arc.
[[nodiscard]] Quaternion lerp(Quaternion from, Quaternion to, float share);

/// A move, turn and stretch: where the three axes and the origin go.
struct Affine {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    [[nodiscard]] constexpr Vec3 vector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    [[nodiscard]] constexpr Vec3 point(Vec3 p) const { return vector(p) + origin; }
    /// Whether it turns a left hand into a right one.
    [[nodiscard]] constexpr bool mirrors() const { return dot(cross(x, y), z) < 0; }
    /// What becomes of a surface's normal, at length 1.
    [[nodiscard]] Vec3 normal(Vec3 n) const;

    /// `inner` is applied first.
    friend constexpr Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.vector(inner.x), outer.vector(inner.y), outer.vector(inner.z),
                outer.point(inner.origin)};
    }
};

/// An `Affine` in parts that can be blended.
struct Placement {
    Vec3 position;
    Quaternion rotation;
    Vec3 scale{1, 1, 1};

    /// The parts of `whole`. Any shear is lost.
    [[nodiscard]] static Placement of(const Affine& whole);
    [[nodiscard]] Affine affine() const;
};

/// Corners run anticlockwise as seen from outside.
using Triangle = std::array<Vec3, 3>;

/// An upright box. As declared it is empty.
struct Box3 {
    static constexpr float endless = std::numeric_limits<float>::infinity();

    Vec3 low{endless, endless, endless};
    Vec3 high{-endless, -endless, -endless};

    /// The box of `size` whose bottom has its middle at `feet`.
    static constexpr Box3 standing_at(Vec3 feet, Vec3 size) {
        const Vec3 half = horizontal(size) / 2;
        return {feet - half, feet + half + upward(size.y)};
    }

    [[nodiscard]] constexpr bool empty() const { return low.x > high.x; }
    [[nodiscard]] constexpr Vec3 size() const { return high - low; }
    [[nodiscard]] constexpr Vec3 centre() const { return (low + high) / 2; }
    [[nodiscard]] constexpr Vec3 feet() const { return horizontal(centre()) + upward(low.y); }
    [[nodiscard]] constexpr Box3 moved(Vec3 by) const { return {low + by, high + by}; }
    /// True also when the two only share a face.
    [[nodiscard]] constexpr bool touches(const Box3& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y && low.z <= other.high.z && other.low.z <= high.z;
    }
    /// The point of it that is nearest to `point`.
    [[nodiscard]] constexpr Vec3 nearest(Vec3 point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y),
                std::clamp(point.z, low.z, high.z)};
    }
    /// Grows it to hold `point`.
    void add(Vec3 point);
};

}  // namespace footwork
