// The hero's clips, as poses of one rig, drawn for a small body and for a tall one.

#include "fox.hpp"
#include "makers.hpp"
#include "sheet.hpp"

namespace footwork::assets {
namespace {

/// A foot that comes down in front at phase 0, pushes back, and swings forward through the air.
Spot stride(double phase, double reach, double lift) {
    return {reach * wave(phase + 0.25), lift * std::max(0.0, -wave(phase + 0.04))};
}

Spot between(Spot from, Spot to, double share) { return from + (to - from) * share; }

FoxPose idle(double phase) {
    FoxPose pose;
    pose.neck.y += 0.012 * wave(2 * phase);
    pose.ears = 4 * wave(2 * phase - 0.2);
    pose.tail += 12 * wave(phase);
    pose.flutter = phase;
    if (phase > 0.93) pose.eyes = Eyes::shut;
    return pose;
}

FoxPose run(double phase) {
    const double bob = 0.028 * wave(2 * phase - 0.4);
    const double swing = wave(phase + 0.25);
    return {.hip{-0.03, 0.26 + bob},
            .neck{0.06, 0.46 + bob},
            .head{0.05, 0.2},
            .near_hand{-0.18 * swing, -0.17 - 0.04 * swing},
            .far_hand{0.2 * swing, -0.15},
            .near_foot = stride(phase, 0.23, 0.17) + Spot{-0.04, 0},
            .far_foot = stride(phase + 0.5, 0.23, 0.17),
            .head_tilt = -4,
            .ears = 24 + 8 * wave(2 * phase),
            .tail = 10 + 10 * wave(2 * phase + 0.2),
            .scarf = 92,
            .flutter = 2 * phase};
}

/// From rising at phase 0 to falling at 1.
FoxPose air(double phase) {
    const double tuck = 0.1 * wave(phase / 2);
    return {.hip{-0.02, 0.26},
            .neck{0.02, 0.48},
            .near_hand = between({-0.16, -0.2}, {-0.27, 0.03}, phase),
            .far_hand = between({0.27, -0.02}, {0.3, -0.08}, phase),
            .near_foot = between({-0.14, -0.03}, {-0.14, 0.05}, phase) + Spot{0, tuck},
            .far_foot = between({0.12, 0.12}, {0.14, -0.02}, phase) + Spot{0, tuck},
            .head_tilt = std::lerp(12, -10, phase),
            .ears = std::lerp(38, -8, phase),
            .tail = std::lerp(-40, 60, phase),
            .scarf = std::lerp(25, 135, phase),
            .flutter = 1.5 * phase};
}

FoxPose kneel(double phase) {
    return {.hip{-0.24, 0.2},
            .neck{0, 0.2 + 0.006 * wave(phase)},
            .head{0.15, 0.1},
            .near_hand{0.06, -0.14},
            .far_hand{0.26, -0.14},
            .near_foot{-0.27, 0},
            .far_foot{-0.12, 0},
            .head_size = 0.88,
            .ears = 42,
            .tail = 8 + 7 * wave(phase),
            .scarf = 100};
}

FoxPose crawl(double phase) {
    FoxPose pose = kneel(2 * phase);
    pose.near_foot = stride(phase, 0.1, 0.04) + Spot{-0.27, 0};
    pose.far_foot = stride(phase + 0.5, 0.1, 0.04) + Spot{-0.2, 0};
    pose.near_hand = stride(phase + 0.5, 0.11, 0.04) + Spot{0.06, -0.145};
    pose.far_hand = stride(phase, 0.11, 0.04) + Spot{0.2, -0.145};
    pose.head_tilt = 3 * wave(phase);
    pose.flutter = phase;
    return pose;
}

FoxPose hang(double phase) {
    return {.hip{0.13 + 0.01 * wave(phase), 0.24},
            .neck{0.17, 0.47},
            .head{-0.09, 0.2},
            .far_hand{-0.2, -0.15},
            .near_foot{0.1 + 0.03 * wave(phase), -0.03},
            .far_foot{0.23, 0.06},
            .head_tilt = 22,
            .ears = 10,
            .tail = -40 + 12 * wave(phase),
            .flutter = phase,
            .holds_ledge = true};
}

FoxPose climb(double phase) {
    const double reach = wave(phase);
    return {.head{-0.03, 0.21},
            .near_hand{0.24, -0.03 + 0.1 * reach},
            .far_hand{0.27, 0.02 - 0.1 * reach},
            .near_foot{0.02, 0.06 - 0.07 * reach},
            .far_foot{0.14, 0.06 + 0.07 * reach},
            .head_tilt = 18,
            .tail = -25 + 12 * reach,
            .flutter = phase};
}

FoxPose swim(double phase) {
    return {.hip{-0.14, 0.32},
            .neck{0.04, 0.46},
            .head{0.07, 0.18},
            .near_hand = Spot{0.12, -0.15} + turned({0.09, 0}, -360 * phase),
            .far_hand = Spot{0.2, -0.13} - turned({0.09, 0}, -360 * phase),
            .near_foot{-0.33, 0.14 + 0.08 * wave(phase)},
            .far_foot{-0.26, 0.12 - 0.08 * wave(phase)},
            .head_tilt = 8,
            .ears = 35,
            .tail = 14 * wave(phase),
            .scarf = 105,
            .flutter = phase};
}

FoxPose wall_slide(double phase) {
    return {.hip{0.06, 0.25},
            .neck{0.05, 0.47},
            .head{-0.04, 0.2},
            .near_hand{0.26, -0.08},
            .far_hand{0.26, 0.1},
            .near_foot{0.2, -0.02},
            .far_foot{0.22, 0.13},
            .head_tilt = -14,
            .ears = -6 + 5 * wave(phase),
            .tail = 62,
            .scarf = 140,
            .flutter = phase,
            .eyes = Eyes::fierce};
}

FoxPose dash(double phase) {
    return {.hip{-0.16, 0.32},
            .neck{0.06, 0.42},
            .head{0.11, 0.15},
            .near_hand{-0.24, -0.08},
            .far_hand{-0.2, 0.02},
            .near_foot{-0.42, 0.17},
            .far_foot{-0.3, 0.08},
            .head_tilt = -8,
            .ears = 62,
            .tail = 8,
            .scarf = 98,
            .flutter = phase,
            .eyes = Eyes::fierce};
}

FoxPose wall_jump(double phase) {
    FoxPose pose = air(0.3 * phase);
    pose.hip.x = -0.08;
    pose.near_foot = between({-0.32, 0.02}, pose.near_foot, phase);
    pose.far_foot = between({-0.22, -0.02}, pose.far_foot, phase);
    pose.eyes = Eyes::fierce;
    return pose;
}

FoxPose curled() {
    return {.hip{-0.1, 0.3},
            .neck{0.02, 0.44},
            .head{0.08, 0.14},
            .near_hand{0.1, -0.14},
            .near_foot{0.04, 0.17},
            .far_foot{0.12, 0.2},
            .head_tilt = -25,
            .ears = 50,
            .tail = -65,
            .scarf = 70,
            .eyes = Eyes::shut};
}

FoxPose attack(double phase) {
    const double swing = smoothstep(0.08, 0.42, phase);
    const double lunge = swing - 0.6 * smoothstep(0.6, 1, phase);
    const double angle = std::lerp(125, -22, swing);
    return {.hip{-0.03 + 0.06 * lunge, 0.23},
            .neck{-0.04 + 0.16 * lunge, 0.44},
            .near_hand = turned({0.25, 0}, angle) + Spot{0, -0.05},
            .far_hand{-0.18, -0.12},
            .near_foot{-0.19, 0},
            .far_foot{0.19, 0},
            .head_tilt = 8 - 14 * lunge,
            .ears = 32 * lunge,
            .tail = 25 + 25 * lunge,
            .scarf = 30 + 70 * lunge,
            .flutter = phase,
            .eyes = Eyes::fierce,
            .sword = angle};
}

/// The same swing, from `from` degrees to `to`.
FoxPose aimed_attack(FoxPose pose, double from, double to, double phase) {
    const double angle = std::lerp(from, to, smoothstep(0.08, 0.42, phase));
    pose.near_hand = turned({0.25, 0}, angle) + Spot{0, -0.05};
    pose.head_tilt = to > 0 ? 28 : -28;
    pose.eyes = Eyes::fierce;
    pose.sword = angle;
    return pose;
}

FoxPose attack_up(double phase) { return aimed_attack(attack(phase), 10, 120, phase); }

FoxPose attack_down(double phase) { return aimed_attack(air(0.5), 10, -110, phase); }

FoxPose wall_climb(double phase) {
    FoxPose pose = climb(phase);
    pose.hip.x = 0.07;
    pose.neck.x = 0.08;
    pose.near_foot.x = 0.2;
    pose.far_foot.x = 0.24;
    pose.eyes = Eyes::fierce;
    return pose;
}

FoxPose pound(double phase) {
    FoxPose pose = curled();
    pose.tail = 85;
    pose.scarf = 175;
    pose.ears = -10;
    pose.flutter = phase;
    pose.eyes = Eyes::fierce;
    return pose;
}

/// Hanging by both hands from something overhead.
FoxPose dangle(double phase) {
    FoxPose pose = air(0.7);
    pose.near_hand = {-0.2, 0.2};
    pose.far_hand = {0.26, 0.2};
    pose.near_foot = {-0.16 + 0.03 * wave(phase), 0};
    pose.far_foot = {0.02 - 0.03 * wave(phase), -0.02};
    pose.head_tilt = 8;
    pose.tail = 20 + 10 * wave(phase);
    pose.scarf = 105;
    pose.flutter = phase;
    return pose;
}

/// A great leaf, held by its two ends.
void draw_leaf(const Painter& painter, const FoxBuild& build, double phase) {
    const Painter leaf =
        painter.at({0, build.body.y + 0.2}, 4 * wave(phase), {build.bulk, build.bulk});
    for (const double side : {-1.0, 1.0})
        leaf.fill(limb({0.6 * side, 0.05}, {0.22 * side, -0.5}, 0.012, 0.012), ink);
    const Form blade = oval({0, 0}, 0.72, 0.36) - oval({0, -0.2}, 0.8, 0.3);
    leaf.solid(blade, rgb(0x8ae07a), rgb(0x3a9868));
    for (const double x : {-0.36, 0.0, 0.36})
        leaf.fill(blade & limb({1.2 * x, 0}, {0.6 * x, 0.4}, 0.014, 0.008), rgb(0x2a7058));
}

FoxPose hurt(double phase) {
    return {.hip{0.02, 0.26},
            .neck{-0.07, 0.46},
            .head{-0.04, 0.2},
            .near_hand{0.22, -0.1},
            .far_hand{0.28, 0},
            .near_foot{0.12, 0.04},
            .far_foot{0.23, 0.12},
            .head_tilt = 24 - 8 * phase,
            .ears = 20,
            .tail = 10 + 20 * phase,
            .scarf = 60,
            .flutter = phase,
            .eyes = Eyes::pained};
}

FoxPose dead(double phase) {
    FoxPose pose = kneel(0);
    pose.head_tilt = std::lerp(25, -12, phase);
    pose.tail = std::lerp(60, -4, phase);
    pose.eyes = Eyes::pained;
    return pose;
}

void make_hero_sheet(const std::filesystem::path& file, const FoxBuild& build) {
    const auto posed = [&](FoxPose (*pose)(double)) {
        return [&build, pose](const Painter& painter, double phase) {
            draw_fox(painter, build, pose(phase));
        };
    };
    Sheet sheet{build.body, build.body.y + 1.3};
    sheet.loop("idle", 16, 2, posed(idle));
    sheet.loop("run", 12, 0.42, posed(run));
    sheet.once("air", 9, 0.9, posed(air));
    sheet.loop("kneel", 6, 1.2, posed(kneel));
    sheet.loop("crawl", 8, 0.48, posed(crawl));
    sheet.loop("hang", 8, 1.2, posed(hang));
    sheet.loop("climb", 8, 0.48, posed(climb));
    sheet.loop("swim", 8, 0.64, posed(swim));
    sheet.loop("wall_slide", 4, 0.24, posed(wall_slide));
    sheet.once("wall_jump", 4, 0.2, posed(wall_jump));
    sheet.loop("air_jump", 10, 0.3, [&](const Painter& painter, double phase) {
        const Spot middle{0, build.body.y / 2};
        draw_fox(painter.at(middle, -360 * phase).at(middle * -1), build, curled());
    });
    sheet.loop("dash", 3, 0.12, posed(dash));
    sheet.once("attack", 9, 0.3, posed(attack));
    sheet.once("attack_up", 7, 0.3, posed(attack_up));
    sheet.once("attack_down", 7, 0.3, posed(attack_down));
    sheet.loop("wall_climb", 8, 0.4, posed(wall_climb));
    sheet.loop("pound", 3, 0.12, posed(pound));
    sheet.loop("grapple", 6, 0.6, posed(dangle));
    sheet.loop("glide", 6, 0.6, [&](const Painter& painter, double phase) {
        draw_leaf(painter, build, phase);
        draw_fox(painter, build, dangle(phase));
    });
    sheet.once("hurt", 3, 0.3, posed(hurt));
    sheet.once("dead", 4, 0.3, posed(dead));
    sheet.save(file);
}

}  // namespace

void make_hero(const std::filesystem::path& assets) {
    make_hero_sheet(assets / "art/hero", {.body{0.7, 0.95}});
    make_hero_sheet(assets / "art/tall_hero",
                    {.body{0.8, 1.9}, .stretch{1.6, 2.75}, .arm = 2, .bulk = 1.45});
}

}  // namespace footwork::assets
