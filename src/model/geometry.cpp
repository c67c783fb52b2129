#include <footwork/model/geometry.hpp>

#include <algorithm>

namespace footwork {

Quaternion lerp(Quaternion from, Quaternion to, float share) {
    const float agreement = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
    const float cosine = std::abs(agreement);
    // Bending the share makes a straight blend turn at a nearly even speed.
    const float bend = (1 - cosine) * (0.9F - 0.24F * cosine);
    share += share * (share - 0.5F) * (share - 1) * bend;
    const float a = 1 - share;
    const float b = agreement < 0 ? -share : share;
    const Quaternion sum{from.x * a + to.x * b, from.y * a + to.y * b, from.z * a + to.z * b,
                         from.w * a + to.w * b};
    const float size = std::sqrt(sum.x * sum.x + sum.y * sum.y + sum.z * sum.z + sum.w * sum.w);
    if (size == 0) return {};
    return {sum.x / size, sum.y / size, sum.z / size, sum.w / size};
}

Vec3 Affine::normal(Vec3 n) const {
    const Vec3 turned = normalized(cross(y, z) * n.x + cross(z, x) * n.y + cross(x, y) * n.z);
    return mirrors() ? -turned : turned;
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
