#include "third_person/camera_arm.hpp"

#include <algorithm>
#include <vector>

#include "third_person/touches.hpp"
#include "third_person/turns.hpp"

namespace footwork::third_person {
namespace {

/// How many moments of an outlook are looked at.
constexpr int looks = 6;
/// A turn is not expected to go on for more degrees than this.
constexpr float longest_turn = 40;

float share_of_outlook(int look) { return static_cast<float>(look) / looks; }

CameraArm arm_at(const CameraArm& arm, const CameraArm::Outlook& outlook, int look) {
    const float ahead = share_of_outlook(look);
    const float degrees = std::clamp(outlook.degrees * ahead, -longest_turn, longest_turn);
    return {arm.anchor + outlook.move * std::min(ahead, outlook.open), turned(arm.along, degrees),
            arm.radius, arm.breadth};
}

/// As `foreseen_share`, for one solid that keeps its speed. The arm is moved back in its place.
float share_before(const Physics& physics, const Solid& solid, const CameraArm& arm,
                   const CameraArm::Outlook& outlook) {
    const auto [x, y, z] = solid.box.size();
    if (x + y + z - std::min({x, y, z}) - std::max({x, y, z}) < arm.breadth) return 1;
    const auto sweep = [&](Vec3 from, Vec3 along) {
        FirstBlocker first{normalized(along)};
        physics.cast(solid, {from, arm.radius}, along, std::ref(first));
        return first.share;
    };
    float share = 1;
    Vec3 last = arm.anchor;
    for (int look = 1; look <= looks; ++look) {
        const float seconds = outlook.seconds * share_of_outlook(look);
        const Quaternion back = rotation_by(solid.spin * -seconds);
        const CameraArm then = arm_at(arm, outlook, look);
        const Vec3 anchor =
            solid.position + rotated(back, then.anchor - solid.position - solid.velocity * seconds);
        // By then it will be pushing the hero along.
        if (sweep(last, anchor - last) < 1) break;
        const float free = sweep(anchor, rotated(back, then.along));
        share = std::min(share, free + share_of_outlook(look - 1));
        last = anchor;
    }
    return share;
}

/// Whether what the arm meets at `point` hides a quarter of a ring round that point from the hero.
/// The corner of a wall does; a pole, a rail or a rope does not.
bool is_broad(const World& world, const CameraArm& arm, Vec3 point) {
    constexpr int spokes = 12;
    const Vec3 right = normalized(cross(arm.along, upward(1)));
    const Vec3 up = normalized(cross(right, arm.along));
    int in_a_row = 0;
    for (int spoke = 0; spoke < spokes + 2 && in_a_row < 3; ++spoke) {
        const Vec3 out = direction_of(360.0F / spokes * (static_cast<float>(spoke) + 0.5F));
        const Vec3 line = point + (right * out.x + up * out.z) * arm.breadth - arm.anchor;
        const bool hidden =
            world.ray(arm.anchor, line + normalized(line) * arm.breadth).has_value();
        in_a_row = hidden ? in_a_row + 1 : 0;
    }
    return in_a_row == 3;
}

}  // namespace

float CameraArm::free_share(const World& world) const {
    if (along == Vec3{}) return 1;
    std::vector<CastHit> met;
    world.cast({anchor, radius}, along, [&](const CastHit& hit) {
        met.push_back(hit);
        return 1.0F;
    });
    std::ranges::sort(met, {}, &CastHit::share);

    float share = 1;
    std::vector<float> thin;
    Vec3 last_thin;
    for (const CastHit& hit : met) {
        if (dot(hit.normal, normalized(along)) > -1e-4F) continue;
        const Vec3 point = anchor + hit.point;
        if (!thin.empty() && length(point - last_thin) < breadth / 4) continue;
        if (is_broad(world, *this, point)) {
            share = hit.share;
            break;
        }
        thin.push_back(hit.share);
        last_thin = point;
    }
    // From close behind, anything hides the hero.
    while (!thin.empty() && world.clearance(at(share), radius) < radius * 0.98F) {
        share = thin.back();
        thin.pop_back();
    }
    return share;
}

float CameraArm::foreseen_share(const World& world, const Outlook& outlook) const {
    float share = 1;
    const bool moves = outlook.move != Vec3{} || outlook.degrees != 0;
    for (int look = 1; moves && share_of_outlook(look - 1) < share; ++look)
        share = std::min(
            share, arm_at(*this, outlook, look).free_share(world) + share_of_outlook(look - 1));

    world.each_solid(Capsule{anchor, 2 * length(along)}.box(), [&](const Solid& solid) {
        if (solid.moves())
            share = std::min(share, share_before(world.physics(), solid, *this, outlook));
    });
    return share;
}

}  // namespace footwork::third_person
