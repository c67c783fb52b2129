#include <algorithm>

#include "makers.hpp"
#include "sculpt3d.hpp"

namespace footwork::assets {
namespace {

constexpr std::uint32_t hide = 0x7b5038;
constexpr std::uint32_t bristle = 0x40291f;
constexpr std::uint32_t timber = 0xb98a52;
constexpr std::uint32_t dark_timber = 0x7d5630;
constexpr std::uint32_t iron = 0x565b68;
constexpr std::uint32_t pale_stone = 0xd9d2c2;
constexpr int glowing = 1;

Model with_glow(Vec3 glow) { return {.materials = {{}, {.glow = glow}}}; }

Sculpture boar_head() {
    Sculpture head;
    head.ball(at({0, 0, 0.08F}), {0.24F, 0.24F, 0.27F}, hide);
    head.lathe(at({0, -0.06F, 0.2F}, {98, 0, 0}), {{0.16F, 0}, {0.11F, 0.18F}}, hide);
    head.ball(at({0, -0.085F, 0.38F}), {0.12F, 0.1F, 0.045F}, 0xe39a8c);
    for (const float side : {1.0F, -1.0F}) {
        head.ball(at({0.045F * side, -0.085F, 0.42F}), {0.02F, 0.03F, 0.012F}, bristle);
        head.ball(at({0.135F * side, 0.08F, 0.27F}), {0.036F, 0.036F, 0.03F}, 0xfff0c0);
        head.ball(at({0.137F * side, 0.08F, 0.295F}), {0.018F, 0.022F, 0.014F}, 0x901810);
        head.lathe(at({0.12F * side, -0.12F, 0.28F}, {22, 0, -28 * side}),
                   {{0.036F, 0}, {0.028F, 0.12F}, {0, 0.24F}}, 0xfffbea, 6);
        head.facets(at({0.15F * side, 0.15F, 0}, {0, 0, -35 * side}, {1, 1, 0.5F}),
                    {{0.09F, 0}, {0, 0.2F}}, 4, bristle);
    }
    return head;
}

Model boar() {
    Model model{.materials = {{}}};
    Sculpture trunk;
    trunk.ball(at({0, 0, -0.14F}), {0.31F, 0.29F, 0.44F}, hide)
        .ball(at({0, 0.03F, 0.08F}), {0.33F, 0.32F, 0.32F}, hide);
    for (const float along : {0.2F, 0.08F, -0.04F, -0.16F, -0.28F, -0.4F}) {
        trunk.facets(at({0, 0.27F + along * 0.18F, along}, {-25, 0, 0}, {0.6F, 1, 1}),
                     {{0.1F, 0}, {0, 0.17F}}, 4, bristle);
    }
    trunk.limb(at({0, 0.1F, -0.55F}, {40, 0, 0}), 0.15F, 0.02F, 0.035F, bristle);
    const int body = add_node(model, "body", -1, {0, 0.5F, -0.05F}, {trunk});
    const int head = add_node(model, "head", body, {0, -0.02F, 0.3F}, {boar_head()});
    Sculpture leg;
    leg.limb({}, 0.22F, 0.1F, 0.055F, hide)
        .lathe({}, {{0, -0.35F}, {0.07F, -0.35F}, {0.055F, -0.25F}}, bristle, 8);
    std::vector<int> legs;
    // In this order, every other leg moves together.
    for (const Vec3 hip : {Vec3{0.18F, -0.15F, 0.17F},
                           {-0.18F, -0.15F, 0.17F},
                           {-0.17F, -0.15F, -0.34F},
                           {0.17F, -0.15F, -0.34F}}) {
        legs.push_back(add_node(model, "leg", body, hip, {leg}));
    }

    const auto pose = [&](Vec3 turn, float lift, float nod, float swing, float phase) {
        std::vector<Bend> bends{{body, turn, upward(lift)}, {head, {nod, 0, 0}}};
        for (const int each : legs) {
            bends.push_back(
                {each, {swing * wave(phase + 0.5F * static_cast<float>(each % 2)), 0, 0}});
        }
        return bends;
    };
    add_clip(model, "idle", 1, [&](float t) { return pose({}, 0, 14 + 8 * wave(2 * t), 0, t); });
    add_clip(model, "walk", 0.5F, [&](float t) {
        return pose({0, 0, 3 * wave(t)}, 0.015F * wave(2 * t + 0.25F) - 0.015F, 4 * wave(2 * t), 34,
                    t);
    });
    add_clip(model, "run", 0.3F, [&](float t) {
        return pose({5 + 5 * wave(t), 0, 0}, 0.04F * wave(t + 0.25F), 16, 52, t);
    });
    add_clip(model, "hurt", 0.5F, [&](float t) {
        const float rear = through(t, {0.4F, 1, 0.5F, 0});
        return pose({-24 * rear, 0, 0}, 0.1F * rear, -22 * rear, 25 * rear, 2 * t);
    });
    add_clip(model, "die", 0.5F, [&](float t) {
        return pose({0, 0, through(t, {0, 70, 105, 92})}, through(t, {0, 0.25F, -0.17F, -0.17F}),
                    -10, 20, t);
    });
    return model;
}

Model orb() {
    Model model = with_glow({0.4F, 0.25F, 0.05F});
    Sculpture gem(glowing);
    gem.facets({}, {{0, -0.26F}, {0.19F, -0.14F}, {0.25F, 0}, {0.19F, 0.14F}, {0, 0.26F}}, 6,
               0xf0b030);
    add_node(model, "gem", -1, upward(0.3F), {gem});
    return model;
}

Model spikes() {
    Model model{.materials = {{}}};
    Sculpture bed;
    bed.box({}, {1, 0.06F, 1}, 0x8c2f28);
    for (const float x : {-0.32F, 0.0F, 0.32F}) {
        for (const float z : {-0.32F, 0.0F, 0.32F}) {
            bed.facets(at({x, 0.06F, z}), {{0.13F, 0}, {0, 0.42F}}, 5, 0xd5dbe4);
        }
    }
    add_node(model, "bed", -1, {}, {bed});
    return model;
}

Model crate() {
    Model model{.materials = {{}}};
    Sculpture boards;
    boards.box(at(upward(0.03F)), {0.92F, 0.94F, 0.92F}, timber);
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const Affine side = at({}, {0, turn, 0});
        boards.box(side * at({0.43F, 0, 0.43F}), {0.14F, 1, 0.14F}, dark_timber);
        for (const float height : {0.0F, 0.86F}) {
            boards.box(side * at({0, height, 0.43F}), {0.72F, 0.14F, 0.14F}, dark_timber);
        }
        boards.box(side * at({0.38F, 0.12F, 0.46F}, {0, 0, 45}), {0.12F, 1.07F, 0.05F}, 0x966a3c);
    }
    add_node(model, "boards", -1, {}, {boards});
    return model;
}

/// The clip `done` swings its leaves open on the light behind them.
Model door() {
    Model model = with_glow({1, 0.8F, 0.35F});
    Sculpture arch;
    Sculpture light(glowing);
    light.box(at({0, 0, 0.1F}), {1.6F, 2.5F, 0.04F}, 0xffe9a0);
    arch.box(at({0, 2.5F, 0}), {2.5F, 0.4F, 0.6F}, pale_stone)
        .box(at({0, 2.4F, 0}), {0.4F, 0.65F, 0.7F}, 0xf2be45);
    std::vector<Bend> open;
    for (const float side : {1.0F, -1.0F}) {
        arch.box(at({side, 0, 0}), {0.4F, 2.5F, 0.5F}, pale_stone);
        Sculpture leaf;
        for (const float plank : {0.135F, 0.4F, 0.665F}) {
            leaf.box(at({-plank * side, 0, 0}), {0.255F, 2.5F, 0.09F}, dark_timber);
        }
        leaf.box(at({-0.4F * side, 0, 0.03F}), {0.8F, 2.5F, 0.02F}, bristle);
        for (const float height : {0.45F, 1.9F})
            leaf.box(at({-0.4F * side, height, 0}), {0.8F, 0.14F, 0.13F}, iron);
        leaf.ball(at({-0.68F * side, 1.2F, -0.07F}), {0.06F, 0.06F, 0.04F}, 0xf2be45);
        open.push_back(
            {add_node(model, "leaf", -1, {0.8F * side, 0, -0.15F}, {leaf}), {0, -105 * side, 0}});
    }
    add_node(model, "arch", -1, {}, {arch, light});
    add_clip(model, "done", 1, [&](float phase) {
        std::vector<Bend> bends = open;
        for (Bend& bend : bends) bend.degrees = bend.degrees * through(phase, {0, 1});
        return bends;
    });
    return model;
}

/// The clip `done` raises its flag.
Model checkpoint() {
    Model model{.materials = {{}}};
    Sculpture pole;
    pole.lathe({}, {{0.04F, 0}, {0.03F, 2.3F}}, hide, 6)
        .ball(at(upward(2.33F)), {0.07F, 0.07F, 0.07F}, 0xf2be45);
    pole.facets({}, {{0.22F, 0}, {0.16F, 0.14F}, {0, 0.14F}}, 6, pale_stone);
    const int base = add_node(model, "pole", -1, {0.9F, 0, 0}, {pole});
    Sculpture pennant;
    pennant.facets(at({}, {0, 0, -90}, {1, 1, 0.08F}), {{0.32F, 0}, {0, 0.85F}}, 4, 0xd8402f);
    const int flag = add_node(model, "flag", base, upward(0.5F), {pennant});
    add_clip(model, "done", 0.6F, [&](float phase) {
        return std::vector<Bend>{
            {flag, {0, through(phase, {0, 170, 360}), 0}, upward(through(phase, {0, 1.5F}))}};
    });
    return model;
}

Model plate() {
    Model model{.materials = {{}}};
    add_node(model, "rim", -1, {}, {Sculpture{}.box({}, {1.6F, 0.03F, 1.6F}, iron)});
    Sculpture top;
    top.box({}, {1.4F, 0.09F, 1.4F}, 0xe0a63a)
        .facets(at(upward(0.09F)), {{0.45F, 0}, {0.4F, 0.01F}, {0, 0.01F}}, 4, 0xc8553d);
    const int node = add_node(model, "top", -1, {}, {top});
    add_clip(model, "on", 0.15F,
             [node](float t) { return std::vector<Bend>{{node, {}, upward(-0.055F * t)}}; });
    return model;
}

Model lever() {
    Model model{.materials = {{}}};
    add_node(model, "base", -1, {}, {Sculpture{}.box({}, {0.6F, 0.35F, 0.6F}, pale_stone)});
    Sculpture handle;
    handle.box({}, {0.07F, 0.7F, 0.07F}, iron)
        .ball(at(upward(0.72F)), {0.1F, 0.1F, 0.1F}, 0xc8553d);
    const int node = add_node(model, "handle", -1, upward(0.3F), {handle});
    add_clip(model, "on", 0.2F,
             [node](float t) { return std::vector<Bend>{{node, {0, 0, 60 * t - 30}}}; });
    return model;
}

/// The clip `on` lifts a shining crystal out of its dull bud.
Model beacon() {
    Model model = with_glow({0.25F, 0.8F, 1});
    Sculpture post;
    post.facets(
        {}, {{0.36F, 0}, {0.3F, 0.14F}, {0.14F, 0.22F}, {0.11F, 0.9F}, {0.26F, 1.05F}, {0, 1.05F}},
        8, pale_stone);
    add_node(model, "post", -1, {}, {post});
    Sculpture crystal(glowing);
    crystal.facets({}, {{0, 0}, {0.22F, 0.3F}, {0, 0.72F}}, 4, 0x6fdcff);
    const int heart = add_node(model, "crystal", -1, upward(0.95F), {crystal});
    Sculpture leaf;
    leaf.facets(at({}, {}, {1, 1, 0.25F}), {{0, 0}, {0.19F, 0.28F}, {0, 0.62F}}, 4, 0xe0a63a);
    std::vector<Bend> open{{heart, {0, 135, 0}, upward(0.55F)}};
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const int side = add_node(model, "side", -1, upward(1));
        model.nodes[side].placement.rotation = rotation({0, turn, 0});
        open.push_back({add_node(model, "leaf", side, {0, 0, 0.21F}, {leaf}), {65, 0, 0}});
    }
    add_clip(model, "on", 0.25F, [&](float phase) {
        std::vector<Bend> bends = open;
        for (Bend& bend : bends) bend = {bend.node, bend.degrees * phase, bend.shift * phase};
        return bends;
    });
    return model;
}

Model spring() {
    Model model{.materials = {{}}};
    Sculpture pad;
    pad.facets({}, {{0.72F, 0}, {0.68F, 0.05F}, {0, 0.05F}}, 12, iron);
    for (const float height : {0.06F, 0.11F})
        pad.facets(at(upward(height)), {{0.4F, 0}, {0.48F, 0.02F}, {0.4F, 0.04F}}, 12, 0xcfd8e2);
    pad.facets(at(upward(0.16F)), {{0, 0}, {0.68F, 0}, {0.62F, 0.08F}, {0.3F, 0.09F}}, 12, 0xd8402f)
        .facets(at(upward(0.25F)), {{0.3F, 0}, {0, 0}}, 12, 0xfff6e0);
    add_node(model, "pad", -1, {}, {pad});
    return model;
}

Model ladder() {
    Model model{.materials = {{}}};
    Sculpture rungs;
    for (const float side : {-0.36F, 0.36F})
        rungs.box(at({side, 0, 0}), {0.08F, 3, 0.1F}, dark_timber);
    for (int rung = 1; rung <= 9; ++rung)
        rungs.box(at(upward(0.31F * static_cast<float>(rung))), {0.7F, 0.06F, 0.06F}, timber);
    add_node(model, "rungs", -1, {}, {rungs});
    return model;
}

}  // namespace

void make_prop_models(const std::filesystem::path& assets) {
    save_glb(assets / "rpg/boar.glb", boar());
    save_glb(assets / "rpg/orb.glb", orb());
    save_glb(assets / "rpg/spikes.glb", spikes());
    save_glb(assets / "rpg/crate.glb", crate());
    save_glb(assets / "rpg/door.glb", door());
    save_glb(assets / "rpg/checkpoint.glb", checkpoint());
    save_glb(assets / "rpg/plate.glb", plate());
    save_glb(assets / "rpg/lever.glb", lever());
    save_glb(assets / "rpg/beacon.glb", beacon());
    save_glb(assets / "rpg/spring.glb", spring());
    save_glb(assets / "rpg/ladder.glb", ladder());
}

}  // namespace footwork::assets
