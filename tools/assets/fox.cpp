#include "fox.hpp"

namespace footwork::assets {
namespace {

constexpr Color fur = rgb(0xff8f3a);
constexpr Color fur_shade = rgb(0xd85a2c);
constexpr Color paw = rgb(0x6b3040);
constexpr Color cloth = rgb(0x3fe0d0);
constexpr Color cloth_shade = rgb(0x1c9aa8);

void draw_tail(const Painter& painter) {
    const Form tail = limb({0, 0}, {-0.26, 0}, 0.04, 0.115) |
                      curve({-0.27, 0}, {-0.42, 0}, {-0.53, 0.09}, 0.12, 0.012);
    painter.solid(tail, fur, fur_shade);
    painter.fill(tail & (disc({-0.5, 0.06}, 0.16) | limb({-0.4, 0}, {-0.29, 0}, 0.05, 0)), cream);
}

void draw_ear(const Painter& painter, Color color) {
    const Form ear = polygon({{-0.085, 0}, {0.085, 0}, {0, 0.25}}).grown(0.02);
    painter.inked(ear, color);
    painter.fill(ear & disc({0, 0.3}, 0.13), paw);
    painter.fill(polygon({{-0.03, 0.03}, {0.05, 0.03}, {0.01, 0.16}}), cream);
}

void draw_eye(const Painter& painter, Eyes eyes) {
    if (eyes == Eyes::shut) {
        painter.fill(curve({-0.04, 0}, {0, -0.04}, {0.04, 0}, 0.014, 0.014), ink);
    } else if (eyes == Eyes::pained) {
        painter.fill(limb({-0.035, 0.04}, {0.035, -0.04}, 0.015, 0.015) |
                         limb({-0.035, -0.04}, {0.035, 0.04}, 0.015, 0.015),
                     ink);
    } else {
        const Form eye = oval({0, 0}, 0.038, 0.06);
        const Form brow = polygon({{-0.1, 0.07}, {0.1, -0.01}, {0, 0.2}});
        painter.fill(eyes == Eyes::fierce ? eye - brow : eye, ink);
        painter.fill(disc({0.008, eyes == Eyes::fierce ? 0 : 0.024}, 0.015), cream);
    }
}

void draw_head(const Painter& painter, const FoxPose& pose) {
    draw_ear(painter.at({0.11, 0.11}, pose.ears - 12), fur_shade);
    draw_ear(painter.at({-0.11, 0.11}, pose.ears + 14), fur);
    const Form cheek = polygon({{-0.15, 0.04}, {-0.32, -0.09}, {-0.1, -0.17}});
    const Form head =
        oval({0, 0}, 0.25, 0.205) | cheek | limb({0.12, -0.07}, {0.29, -0.06}, 0.105, 0.045);
    painter.solid(head, fur, fur_shade, 0.04);
    painter.fill(head & (oval({0.16, -0.17}, 0.26, 0.115) | oval({-0.12, -0.16}, 0.2, 0.1)), cream);
    painter.fill(oval({0.315, -0.04}, 0.036, 0.03), ink);
    draw_eye(painter.at({0.02, 0.015}), pose.eyes);
    draw_eye(painter.at({0.175, 0.025}, 0, {-0.8, 0.92}), pose.eyes);
}

void draw_scarf_end(const Painter& painter, double flutter) {
    const double ripple = 0.06 * wave(flutter);
    painter.solid(curve({0, 0}, {ripple, -0.18}, {0.05 * wave(flutter - 0.3), -0.33}, 0.035, 0.055),
                  cloth, cloth_shade, 0.03);
}

void draw_leg(const Painter& painter, Spot hip, Spot foot, const FoxBuild& build, Color color) {
    const double bulk = build.bulk;
    const Spot ankle = foot + Spot{0, 0.065 * bulk};
    const double slack = std::max(0.0, 0.22 * build.stretch.y - length(hip - ankle));
    const Spot knee = (hip + ankle) * 0.5 + Spot{slack, 0};
    const Form toes = limb(ankle, ankle + Spot{0.05 * bulk, 0}, 0.048 * bulk, 0.042 * bulk);
    const Form leg = curve(hip, knee, ankle, 0.068 * bulk, 0.045 * bulk) | toes;
    painter.inked(leg, color);
    painter.fill(leg & disc(ankle, 0.1 * bulk), paw);
}

void draw_arm(const Painter& painter, Spot shoulder, Spot hand, double bulk, Color color) {
    const Form fist = disc(hand, 0.05 * bulk);
    painter.inked(limb(shoulder, hand, 0.045 * bulk, 0.038 * bulk) | fist, color);
    painter.fill(fist, paw);
}

void draw_sword(const Painter& painter) {
    const Form blade =
        polygon({{0.04, -0.04}, {0.55, -0.05}, {0.72, 0}, {0.55, 0.05}, {0.04, 0.04}});
    painter.fill(blade.grown(0.03), faded(cloth, 0.7));
    painter.fill(blade, rgb(0xffffff));
    painter.inked(limb({0.06, -0.08}, {0.06, 0.08}, 0.018, 0.018), rgb(0xffd86a));
}

}  // namespace

void draw_fox(const Painter& painter, const FoxBuild& build, FoxPose pose) {
    for (Spot* joint : {&pose.hip, &pose.neck, &pose.near_foot, &pose.far_foot}) {
        *joint = {joint->x * build.stretch.x, joint->y * build.stretch.y};
    }
    const double bulk = build.bulk;
    const Spot size{bulk, bulk};
    const Spot shoulder = pose.neck + (pose.hip - pose.neck) * 0.22;
    const Spot ledge{build.body.x / 2 + 0.08, build.body.y + 0.02};
    const Spot near_hand = pose.holds_ledge ? ledge : pose.neck + pose.near_hand * build.arm;

    draw_tail(painter.at(pose.hip + Spot{-0.07, 0}, -pose.tail, size));
    draw_scarf_end(painter.at(pose.neck + Spot{-0.1, 0}, -pose.scarf, size), pose.flutter);
    draw_arm(painter, shoulder, pose.neck + pose.far_hand * build.arm, bulk, fur_shade);
    if (pose.holds_ledge) draw_arm(painter, shoulder, near_hand, bulk, fur);
    draw_leg(painter, pose.hip + Spot{0.04, -0.02}, pose.far_foot, build, fur_shade);
    draw_leg(painter, pose.hip + Spot{-0.04, -0.02}, pose.near_foot, build, fur);

    const Form trunk = limb(pose.hip + Spot{0, 0.03}, shoulder, 0.135 * bulk, 0.115 * bulk);
    painter.solid(trunk, fur, fur_shade, 0.04);
    painter.fill(trunk & trunk.moved(turned(shoulder - pose.hip, -90) *
                                     (0.14 * bulk / length(shoulder - pose.hip))),
                 cream);
    const Painter head =
        painter.at(pose.neck + pose.head * bulk, pose.head_tilt, size * pose.head_size);
    head.solid(limb({-0.14, -0.2}, {0.08, -0.22}, 0.06, 0.055), cloth, cloth_shade, 0.03);
    if (!pose.holds_ledge && !pose.sword) draw_arm(painter, shoulder, near_hand, bulk, fur);
    draw_head(head, pose);
    if (pose.sword) {
        draw_sword(painter.at(near_hand, *pose.sword, size));
        draw_arm(painter, shoulder, near_hand, bulk, fur);
    }
}

}  // namespace footwork::assets
