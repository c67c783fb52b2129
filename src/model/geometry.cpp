#include <footwork/model/geometry.hpp>

#include <algorithm>

namespace footwork {

Quaternion unit(Quaternion rotation) {
    const auto [x, y, z, w] = rotation;
    const float size = std::sqrt(x * x + y * y + z * z + w * w);
    if (size == 0) return {};
    return {x / size, y / size, z / size, w / size};
}

Quaternion lerp(Quaternion from, Quaternion to, float share) {
    const float agreement = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
    const float cosine = std::abs(agreement);
    // Bending the share makes a straight blend turn at a nearly even speed.
    const float bend = (1 - cosine) * (0.9F - 0.24F * cosine);
    share += share * (share - 0.5F) * (share - 1) * bend;
    const float a = 1 - share;
    const float b = agreement < 0 ? -share : share;
    return unit({from.x * a + to.x * b, from.y * a + to.y * b, from.z * a + to.z * b,
                 from.w * a + to.w * b});
}

Vec3 Affine::normal(Vec3 n) const {
    const Vec3 turned = normalized(cross(y, z) * n.x + cross(z, x) * n.y + cross(x, y) * n.z);
    return mirrors() ? -turned : turned;
}

Placement Placement::of(const Affine& whole) {
    const Vec3 scale =
        Vec3{length(whole.x), length(whole.y), length(whole.z)} * (whole.mirrors() ? -1.0F : 1.0F);
    Vec3 x = scale.x == 0 ? Vec3{} : whole.x * (1 / scale.x);
    Vec3 y = scale.y == 0 ? Vec3{} : whole.y * (1 / scale.y);
    Vec3 z = scale.z == 0 ? Vec3{} : whole.z * (1 / scale.z);
    // An axis that was scaled to nothing still has a direction.
    if (scale.x == 0) x = cross(y, z);
    if (scale.y == 0) y = cross(z, x);
    if (scale.z == 0) z = cross(x, y);
    // Row n is the rotation times four times its part n. A large part gives an exact answer.
    const float trace = x.x + y.y + z.z;
    const std::array<std::array<float, 4>, 4> rows{{
        {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
        {x.y + y.x, 1 + y.y - x.x - z.z, y.z + z.y, z.x - x.z},
        {z.x + x.z, y.z + z.y, 1 + z.z - x.x - y.y, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + trace},
    }};
    const int large = trace > 0 ? 3 : x.x > y.y && x.x > z.z ? 0 : y.y > z.z ? 1 : 2;
    std::array<float, 4> turn = rows[large];
    const float factor = 2 * std::sqrt(turn[large]);
    for (float& part : turn) part /= factor;
    turn[large] = factor / 4;
    return {whole.origin, unit({turn[0], turn[1], turn[2], turn[3]}), scale};
}

Affine Placement::affine() const {
    const Vec3 axis{rotation.x, rotation.y, rotation.z};
    const auto turned = [&](Vec3 vector) {
        return vector + cross(axis, cross(axis, vector) + vector * rotation.w) * 2;
    };
    return {turned({scale.x, 0, 0}), turned({0, scale.y, 0}), turned({0, 0, scale.z}), position};
}

void Box3::add(Vec3 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
}

}  // namespace footwork
