#include <algorithm>

#include "makers.hpp"
#include "stances3d.hpp"

// The hero faces +Z, so its left is +X. A positive turn about x leans the body forward, and swings
// a hanging limb back.
namespace footwork::assets {
namespace {

constexpr std::uint32_t tunic = 0x2f7fd0;
constexpr std::uint32_t cloak = 0xd8402f;
constexpr std::uint32_t leather = 0x7a4a2a;
constexpr std::uint32_t hose = 0xe9dfc4;
constexpr std::uint32_t skin = 0xf5c49a;
constexpr std::uint32_t armour = 0xcfd8e2;
constexpr std::uint32_t brass = 0xf2be45;

struct Limb {
    int upper = 0;
    int lower = 0;
};

/// Index 0 is the left, and 1 the right.
struct Skeleton {
    int hips = 0;
    int chest = 0;
    int head = 0;
    int cape = 0;
    int sword = 0;
    std::array<Limb, 2> arms;
    std::array<Limb, 2> legs;
};

Sculpture head() {
    Sculpture part;
    part.ball(at({0, 0.2F, 0.01F}), {0.22F, 0.21F, 0.21F}, skin);
    part.ball(at({0, 0.17F, -0.07F}), {0.225F, 0.19F, 0.19F}, 0x6b3d1f);
    part.lathe(at({0, 0.26F, -0.01F}, {-10, 0, 0}),
               {{0.245F, 0}, {0.24F, 0.07F}, {0.19F, 0.16F}, {0.1F, 0.215F}, {0, 0.235F}}, armour,
               14);
    part.lathe(at({0, 0.26F, -0.01F}, {-10, 0, 0}),
               {{0.2F, -0.02F}, {0.262F, -0.015F}, {0.262F, 0.03F}, {0.23F, 0.04F}}, brass, 14);
    part.ball(at({0, 0.49F, -0.13F}, {-25, 0, 0}), {0.045F, 0.075F, 0.17F}, cloak);
    part.ball(at({0, 0.15F, 0.22F}), {0.03F, 0.026F, 0.03F}, 0xeaa880);
    for (const float side : {1.0F, -1.0F}) {
        part.ball(at({0.085F * side, 0.2F, 0.195F}), {0.026F, 0.04F, 0.02F}, 0x22202c);
    }
    return part;
}

Sculpture sword() {
    Sculpture part;
    const Affine ahead = at({}, {90, 0, 0});
    part.facets(ahead * at({}, {}, {0.3F, 1, 1}) * at({}, {0, 45, 0}),
                {{0.055F, 0.1F}, {0.06F, 0.62F}, {0, 0.76F}}, 4, 0xeef4fa);
    part.box(ahead * at({0, 0.08F, 0}), {0.05F, 0.035F, 0.24F}, brass);
    return part.ball(ahead * at({0, -0.1F, 0}), {0.035F, 0.035F, 0.035F}, brass);
}

Limb add_arm(Model& model, int chest, float side) {
    Sculpture upper;
    upper.limb({}, 0.21F, 0.07F, 0.06F, tunic)
        .ball(at({0.01F * side, 0.01F, 0}), {0.105F, 0.085F, 0.105F}, armour);
    Sculpture lower;
    lower.limb({}, 0.16F, 0.055F, 0.065F, leather)
        .ball(at({0, -0.23F, 0}), {0.068F, 0.068F, 0.068F}, skin);
    if (side > 0) {
        const Affine outward = at({0.07F, -0.13F, 0}, {0, 0, -90});
        lower.lathe(outward, {{0, 0}, {0.22F, 0}, {0.225F, 0.025F}, {0.18F, 0.035F}}, brass, 14);
        lower.lathe(outward, {{0.185F, 0.03F}, {0.1F, 0.055F}, {0, 0.06F}}, cloak, 14);
        lower.ball(outward * at({0, 0.055F, 0}), {0.055F, 0.035F, 0.055F}, armour);
    }
    const std::string name = side > 0 ? "left_" : "right_";
    const int shoulder = add_node(model, name + "arm", chest, {0.25F * side, 0.36F, 0}, {upper});
    return {shoulder, add_node(model, name + "forearm", shoulder, {0, -0.22F, 0}, {lower})};
}

Limb add_leg(Model& model, int hips, float side) {
    Sculpture lower;
    lower.limb({}, 0.27F, 0.075F, 0.07F, leather)
        .ball(at({0, -0.315F, 0.045F}), {0.088F, 0.065F, 0.145F}, leather);
    lower.lathe({}, {{0.07F, -0.1F}, {0.095F, -0.09F}, {0.1F, -0.02F}, {0.06F, -0.01F}}, 0x9a6438,
                8);
    const std::string name = side > 0 ? "left_" : "right_";
    const int thigh = add_node(model, name + "thigh", hips, {0.11F * side, -0.06F, 0},
                               {Sculpture{}.limb({}, 0.33F, 0.095F, 0.072F, hose)});
    return {thigh, add_node(model, name + "shin", thigh, {0, -0.36F, 0}, {lower})};
}

Skeleton build(Model& model) {
    const Affine slim = at({}, {}, {1, 1, 0.8F});
    Sculpture skirt;
    skirt.lathe(slim, {{0, -0.15F}, {0.26F, -0.17F}, {0.22F, -0.02F}, {0.19F, 0.08F}}, tunic);
    skirt.lathe(slim, {{0.2F, 0.02F}, {0.215F, 0.025F}, {0.21F, 0.09F}, {0.18F, 0.095F}}, leather);
    skirt.box(at({0, 0.015F, 0.165F}), {0.09F, 0.085F, 0.025F}, brass);
    Sculpture body;
    body.lathe(slim, {{0.18F, 0}, {0.22F, 0.18F}, {0.23F, 0.32F}, {0.16F, 0.43F}, {0, 0.45F}},
               tunic);
    body.ball(at({0, 0.43F, 0}), {0.19F, 0.07F, 0.18F}, cloak);
    Sculpture cape;
    cape.lathe(at({}, {}, {1, 1, 0.14F}),
               {{0, -0.62F}, {0.27F, -0.64F}, {0.24F, -0.3F}, {0.16F, 0}, {0, 0.02F}}, cloak);

    Skeleton bones;
    bones.hips = add_node(model, "hips", -1, {0, 0.8F, 0}, {skirt});
    bones.chest = add_node(model, "chest", bones.hips, {0, 0.05F, 0}, {body});
    bones.head = add_node(model, "head", bones.chest, {0, 0.44F, 0}, {head()});
    bones.cape = add_node(model, "cape", bones.chest, {0, 0.41F, -0.18F}, {cape});
    bones.arms = {add_arm(model, bones.chest, 1), add_arm(model, bones.chest, -1)};
    bones.legs = {add_leg(model, bones.hips, 1), add_leg(model, bones.hips, -1)};
    bones.sword = add_node(model, "sword", bones.arms[1].lower, {0, -0.23F, 0}, {sword()});
    return bones;
}

std::vector<Bend> bends_of(const Skeleton& bones, const Stance& stance) {
    std::vector<Bend> bends{{bones.hips, {stance.topple, -stance.twist / 3, 0}, stance.shift},
                            {bones.chest, {stance.lean, stance.twist, 0}},
                            {bones.head, {stance.nod - stance.lean / 2, -stance.twist / 2, 0}},
                            {bones.cape, {stance.cape, 0, 0}},
                            {bones.sword, {stance.wrist, 0, 0}}};
    for (std::size_t index = 0; index < 2; ++index) {
        const float side = index == 0 ? 1 : -1;
        const LimbPose arm = stance.arms[index];
        const LimbPose leg = stance.legs[index];
        bends.push_back({bones.arms[index].upper,
                         {-arm.forward, index == 1 ? stance.sweep : 0, arm.out * side}});
        bends.push_back({bones.arms[index].lower, {-arm.bend, 0, 0}});
        bends.push_back({bones.legs[index].upper, {-leg.forward, 0, leg.out * side}});
        bends.push_back({bones.legs[index].lower, {leg.bend, 0, 0}});
    }
    return bends;
}

Stance idle_stance(float phase) {
    const float breath = wave(phase);
    Stance stance{.shift = upward(0.006F * breath - 0.006F),
                  .lean = 2 - breath,
                  .nod = 2 * wave(phase - 0.1F),
                  .cape = 8 + 3 * wave(phase - 0.2F),
                  .wrist = 25};
    for (LimbPose& arm : stance.arms) arm.out += 2 * breath;
    return stance;
}

Stance jump_stance(float phase) {
    const float tuck = through(phase, {0.3F, 1, 1});
    return {.lean = 6,
            .nod = -8,
            .cape = 4,
            .arms = {{{-30 * tuck, 40, 30 * tuck}, {55 * tuck, 55, 25 * tuck}}},
            .legs = {{{65 * tuck, 90 * tuck, 4}, {-14 * tuck, 35 * tuck, 4}}}};
}

Stance fall_stance(float phase) {
    const float flap = 6 * wave(phase);
    return {.lean = 5,
            .nod = 10,
            .cape = 75 + 2 * flap,
            .arms = {{{10, 30, 62 + flap}, {10, 30, 62 - flap}}},
            .legs = {{{28 + flap, 40, 7}, {4 - flap, 30, 7}}}};
}

/// The blade crosses between a sixth and a half of the way through, as the swing's tuning has it.
Stance attack_stance(float phase) {
    const float lunge = through(phase, {0.3F, 0.5F, 1, 1, 1, 0.8F, 0.3F});
    return {
        .shift = {0, -0.08F * lunge, 0.1F * lunge},
        .lean = 14 * lunge,
        .twist = through(phase, {-25, -55, 0, 50, 58, 45, 20}),
        .cape = 40 * lunge,
        .wrist = through(phase, {30, 50, 80, 85, 85, 70, 40}),
        .sweep = through(phase, {-50, -85, -10, 45, 55, 40, 15}),
        .arms = {{{-25 * lunge, 50, 25}, {through(phase, {70, 100, 95, 80, 72, 60, 30}), 12, 0}}},
        .legs = {{{-20 * lunge, 16 * lunge, 6}, {38 * lunge, 42 * lunge, 6}}}};
}

Stance hurt_stance(float phase) {
    const float jolt = through(phase, {0.6F, 1, 0.8F, 0.4F});
    return {.shift = upward(-0.05F * jolt),
            .topple = -10 * jolt,
            .lean = -18 * jolt,
            .nod = -20 * jolt,
            .arms = {{{50 * jolt, 40, 35}, {50 * jolt, 40, 35}}},
            .legs = {{{25 * jolt, 25 * jolt, 6}, {-5, 30 * jolt, 6}}}};
}

Stance die_stance(float phase) {
    const float down = through(phase, {0, 0.25F, 1, 0.94F, 1});
    return {.shift = {0, -0.62F * down, -0.3F * down},
            .topple = -86 * down,
            .cape = 0,
            .arms = {{{10, 20, 70 * down}, {10, 20, 70 * down}}},
            .legs = {{{25 * down, 45 * down, 10}, {5, 10, 12}}}};
}

}  // namespace

Stance gait(float phase, float effort) {
    const float bounce = wave(2 * phase + 0.25F);
    Stance stance{
        .shift = upward(std::lerp(0.03F * bounce - 0.035F, -0.035F * bounce - 0.04F, effort)),
        .lean = 3 + 12 * effort,
        .twist = (7 + 7 * effort) * wave(phase),
        .cape = 16 + 26 * effort + (4 + 5 * effort) * wave(2 * phase),
        .wrist = 20 + 15 * effort};
    for (std::size_t index = 0; index < 2; ++index) {
        const float own = phase + 0.5F * static_cast<float>(index);
        const float lifted = std::max(0.0F, wave(own + 0.33F));
        stance.legs[index] = {(27 + 14 * effort) * wave(own) + 6 + 8 * effort,
                              8 + 14 * effort + (48 + 42 * effort) * lifted, 2};
        stance.arms[index] = {-(22 + 20 * effort) * wave(own), 25 + 45 * effort, 14};
    }
    return stance;
}

void make_hero_model(const std::filesystem::path& assets) {
    Model model{.materials = {{}}};
    const Skeleton bones = build(model);
    const auto clip = [&](const char* name, float seconds,
                          const std::function<Stance(float)>& stance) {
        add_clip(model, name, seconds, [&](float phase) { return bends_of(bones, stance(phase)); });
    };
    clip("idle", 2.4F, idle_stance);
    clip("walk", 0.95F, [](float phase) { return gait(phase, 0); });
    clip("run", 0.66F, [](float phase) { return gait(phase, 1); });
    clip("jump", 0.3F, jump_stance);
    clip("fall", 0.5F, fall_stance);
    clip("attack", 0.3F, attack_stance);
    clip("hurt", 0.3F, hurt_stance);
    clip("die", 0.7F, die_stance);
    for (const StanceClip& move : move_clips()) clip(move.name, move.seconds, move.stance);
    save_glb(assets / "rpg/hero.glb", model);
}

}  // namespace footwork::assets
