#include "stances3d.hpp"

#include <algorithm>

namespace footwork::assets {
namespace {

/// How far limb `index` is through a stride in which the two take turns, from -1 to 1.
float in_turn(float phase, std::size_t index) {
    return wave(phase + 0.5F * static_cast<float>(index));
}

Stance crouch(float phase) {
    return {.shift = {0, -0.47F + 0.006F * wave(phase), -0.2F},
            .topple = 30,
            .lean = 42,
            .nod = -32,
            .cape = 0,
            .wrist = 30,
            .arms = {{{75, 45, 18}, {75, 45, 18}}},
            .legs = {{{118, 135, 12}, {112, 135, 12}}}};
}

Stance crawl(float phase) {
    Stance stance = crouch(2 * phase);
    stance.twist = 8 * wave(phase);
    for (std::size_t index = 0; index < 2; ++index) {
        const float swing = in_turn(phase, index);
        stance.legs[index] = {100 + 24 * swing, 118 - 6 * swing, 10};
        stance.arms[index].forward -= 22 * swing;
    }
    return stance;
}

Stance hang(float phase) {
    const float sway = 4 * wave(phase);
    return {.shift = {0, -0.02F, 0.04F},
            .nod = -14,
            .cape = 4 + sway / 2,
            .wrist = -70,
            .arms = {{{152, 8, 6}, {152, 8, 6}}},
            .legs = {{{16 + sway, 34, 4}, {4 - sway, 16, 4}}}};
}

Stance pull_up(float phase) {
    const LimbPose arm{through(phase, {152, 95, 35, 10, 5}), through(phase, {8, 80, 60, 15, 25}),
                       16};
    const float knee = through(phase, {0.1F, 0.3F, 0.8F, 1, 0.35F});
    return {.shift = {0, -0.3F * knee, 0.05F},
            .lean = through(phase, {0, 12, 38, 45, 14}),
            .arms = {arm, arm},
            .legs = {{{100 * knee, 115 * knee, 8}, {20 * knee, 60 * knee, 4}}}};
}

Stance climb(float phase) {
    Stance stance{.nod = -12, .cape = 6, .wrist = -70};
    for (std::size_t index = 0; index < 2; ++index) {
        const float reach = in_turn(phase, index);
        stance.arms[index] = {118 + 30 * reach, 35 - 28 * reach, 8};
        stance.legs[index] = {42 - 30 * reach, 62 - 40 * reach, 6};
    }
    return stance;
}

Stance swim(float phase) {
    const LimbPose arm{115 + 45 * wave(phase), 28 - 22 * wave(phase),
                       34 + 28 * wave(phase - 0.25F)};
    Stance stance{.shift = {0, 0.3F + 0.02F * wave(phase), -0.32F},
                  .topple = 55,
                  .nod = -45,
                  .cape = 12,
                  .wrist = 70,
                  .arms = {arm, arm}};
    for (std::size_t index = 0; index < 2; ++index) {
        const float kick = in_turn(2 * phase, index);
        stance.legs[index] = {16 * kick, 24 + 14 * kick, 6};
    }
    return stance;
}

Stance wall_slide(float phase) {
    return {.lean = -6,
            .twist = 22,
            .nod = 14,
            .cape = 55 + 8 * wave(phase),
            .arms = {{{135, 25, 14}, {15, 30, 45}}},
            .legs = {{{48, 80, 8}, {18, 35, 6}}}};
}

Stance wall_jump(float phase) {
    const float push = through(phase, {0.4F, 1, 0.8F});
    return {.topple = 18 * push,
            .nod = -16,
            .cape = 30,
            .arms = {{{125 * push, 25, 18}, {-40 * push, 30, 30}}},
            .legs = {{{-32 * push, 14, 4}, {72 * push, 95 * push, 4}}}};
}

/// Curled up by `tuck`, and `turn` of the way through a somersault.
Stance somersault(float turn, float tuck) {
    const LimbPose arm{55 * tuck, 25 + 70 * tuck, 16};
    const LimbPose leg{112 * tuck, 130 * tuck, 7};
    return {.topple = 360 * turn,
            .lean = 55 * tuck,
            .nod = 45 * tuck,
            .cape = 4,
            .arms = {arm, arm},
            .legs = {leg, leg}};
}

Stance air_jump(float phase) { return somersault(phase, through(phase, {0.4F, 1, 1, 0.9F, 0.3F})); }

Stance roll(float phase) {
    const float tuck = through(phase, {0.4F, 1, 1, 1, 1, 0.9F, 0.3F});
    Stance stance = somersault(through(phase, {0.03F, 0.22F, 0.45F, 0.68F, 0.88F, 1, 1}), tuck);
    stance.shift = upward(through(phase, {-0.15F, -0.1F, 0, -0.35F, -0.52F, -0.42F, -0.1F}));
    return stance;
}

Stance dash(float phase) {
    return {.topple = 38,
            .nod = -30,
            .cape = 45 + 5 * wave(3 * phase),
            .wrist = 70,
            .arms = {{{-45, 12, 22}, {-45, 12, 22}}},
            .legs = {{{55, 85, 4}, {-16, 22, 4}}}};
}

Stance strafe(float phase) {
    Stance stance{.shift = upward(-0.07F + 0.02F * wave(2 * phase)),
                  .lean = 10,
                  .cape = 14,
                  .wrist = 10,
                  .arms = {{{45, 75, 14}, {30, 55, 18}}}};
    for (std::size_t index = 0; index < 2; ++index) {
        const float lifted = std::max(0.0F, in_turn(phase + 0.25F, index));
        stance.legs[index] = {20 + 16 * lifted, 36 + 30 * lifted, 11 + 12 * wave(phase)};
    }
    return stance;
}

Stance with_load(Stance stance) {
    stance.lean = -2;
    stance.twist = 0;
    stance.wrist = -60;
    stance.arms = {{{168, 8, -12}, {168, 8, -12}}};
    return stance;
}

Stance hurl(float phase) {
    const LimbPose arm{through(phase, {168, 125, 70, 35}), 10, 10};
    const float lunge = through(phase, {0, 0.8F, 1, 0.4F});
    return {.shift = upward(-0.07F * lunge),
            .lean = 26 * lunge,
            .cape = 30 * lunge,
            .arms = {arm, arm},
            .legs = {{{34 * lunge, 38 * lunge, 6}, {-18 * lunge, 14 * lunge, 6}}}};
}

}  // namespace

std::vector<StanceClip> move_clips() {
    return {{"crouch", 2, crouch},
            {"crawl", 0.8F, crawl},
            {"hang", 2, hang},
            {"pull_up", 0.6F, pull_up},
            {"climb", 0.65F, climb},
            {"swim", 1.1F, swim},
            {"wall_slide", 0.25F, wall_slide},
            {"wall_jump", 0.25F, wall_jump},
            {"air_jump", 0.32F, air_jump},
            {"dash", 0.25F, dash},
            {"roll", 0.55F, roll},
            {"strafe", 0.55F, strafe},
            {"hold", 1, [](float /*phase*/) { return with_load({}); }},
            {"carry", 0.75F, [](float phase) { return with_load(gait(phase, 0)); }},
            {"throw", 0.3F, hurl}};
}

}  // namespace footwork::assets
