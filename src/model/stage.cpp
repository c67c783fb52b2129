#include <footwork/model/stage.hpp>

namespace footwork {
namespace {

Vec3 usual_size(const Prop& prop) {
    switch (prop.role) {
        case Role::orb:
        case Role::pickup: return {0.6F, 0.6F, 0.6F};
        case Role::hazard: return {1, 0.4F, 1};
        case Role::door:
        case Role::gate:
        case Role::teleport:
        case Role::checkpoint: return {1.4F, 2.4F, 1.4F};
        case Role::moving_platform: return {2, 0.3F, 2};
        case Role::crate: return {0.9F, 0.9F, 0.9F};
        case Role::spring: return {1.3F, 0.25F, 1.3F};
        case Role::ladder: return {0.8F, 3, 0.1F};
        case Role::switch_:
            return prop.is_plate() ? Vec3{1.6F, 0.1F, 1.6F} : Vec3{0.6F, 1.1F, 0.6F};
        default: return {1, 1, 1};
    }
}

Box3 box_round(const std::vector<Triangle>& triangles) {
    Box3 box;
    for (const Triangle& triangle : triangles) {
        for (const Vec3 corner : triangle) box.add(corner);
    }
    return box;
}

}  // namespace

bool Prop::is_set_off_by(std::string_view cause) const {
    return std::ranges::count(properties.words("by"), cause) > 0;
}

bool Prop::is_plate() const { return role == Role::switch_ && is_set_off_by("weight"); }

Box3 Prop::box() const {
    return triangles.empty() ? Box3::standing_at(feet, usual_size(*this)) : box_round(triangles);
}

std::vector<Triangle> Prop::surface() const {
    return triangles.empty() ? triangles_of(box()) : triangles;
}

Box3 Stage3::box() const {
    Box3 all = box_round(terrain);
    for (const Prop& prop : props) {
        const Box3 own = prop.box();
        all.add(own.low);
        all.add(own.high);
        for (const Vec3 stop : prop.path) all.add(stop);
    }
    return all;
}

std::vector<Triangle> triangles_of(const Box3& box) {
    // Bits 0, 1 and 2 of a corner's number choose the high side of x, y and z.
    constexpr int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                 {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    const auto corner = [&](int bits) {
        return Vec3{(bits & 1) != 0 ? box.high.x : box.low.x,
                    (bits & 2) != 0 ? box.high.y : box.low.y,
                    (bits & 4) != 0 ? box.high.z : box.low.z};
    };
    std::vector<Triangle> triangles;
    for (const auto& face : faces) {
        triangles.push_back({corner(face[0]), corner(face[1]), corner(face[2])});
        triangles.push_back({corner(face[0]), corner(face[2]), corner(face[3])});
    }
    return triangles;
}

}  // namespace footwork
