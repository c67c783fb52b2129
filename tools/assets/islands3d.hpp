#pragma once

#include <algorithm>

#include "output.hpp"
#include "sculpt3d.hpp"

namespace footwork::assets {

/// The parts that the 3D levels are built of.
class Islands {
public:
    /// The first three have the image of the same number.
    enum Material : int { turf, masonry, planks, plain };
    static constexpr std::uint32_t untinted = 0xffffff;

    Model model{.materials = {{.image = turf}, {.image = masonry}, {.image = planks}, {}},
                .images = {{"turf.png"}, {"masonry.png"}, {"planks.png"}}};

protected:
    float roll() { return static_cast<float>(chance(11, rolls_++)); }

    void marker(const char* name, Vec3 feet, float yaw = 0, Properties properties = {}) {
        const int node = add_node(model, name, -1, feet, {}, std::move(properties));
        model.nodes[node].placement.rotation = rotation({0, yaw, 0});
    }

    void island(Vec3 top, float radius) {
        const int sides = 8 + static_cast<int>(radius * 1.6F);
        const float depth = 1 + radius * 0.8F;
        const float rough = 0.03F;
        grass_.facets(at(top),
                      {{radius - 0.1F, -0.45F},
                       {radius + 0.12F, -0.4F},
                       {radius + 0.12F, -0.14F},
                       {radius, 0},
                       {0, 0}},
                      sides, untinted, rough);
        solid_.facets(at(top), {{radius * 0.9F, -1.2F}, {radius - 0.1F, -0.45F}}, sides, 0x94693f,
                      rough);
        solid_.facets(at(top),
                      {{0, -depth - 1},
                       {radius * 0.3F, -depth * 0.9F - 0.6F},
                       {radius * 0.62F, -depth * 0.55F - 0.6F},
                       {radius * 0.8F, -1.1F},
                       {0, -1.1F}},
                      sides / 2 + 2, 0x968c86, 0.16F);
        solid_.facets(at(top), {{0, -1.2F}, {radius * 0.9F, -1.2F}}, sides, 0x94693f, rough);
        if (std::abs(top.x) > 15) return;
        for (int plant = 0; plant < static_cast<int>(radius * radius * 1.2F); ++plant) {
            const Affine around = at(top, {0, 360 * roll(), 0});
            const Vec3 spot = around.point({radius * 0.93F * std::sqrt(roll()), 0, 0});
            if (std::abs(spot.x - top.x) > 1 || radius < 2) sprout(spot, plant % 4 == 0);
        }
    }

    void sprout(Vec3 spot, bool flowers) {
        for (const float turn : {0.0F, 120.0F, 240.0F}) {
            const Affine blade = at(spot, {14 + 16 * roll(), turn + 60 * roll(), 0});
            const float height = 0.16F + 0.14F * roll();
            trim_.face({blade.point({-0.035F, 0, 0}), blade.point({0.035F, 0, 0}),
                        blade.point(upward(height))},
                       0x8fd05a);
        }
        if (!flowers) return;
        constexpr std::array<std::uint32_t, 3> petals{0xfff6e0, 0xffd23e, 0xff7fa0};
        trim_.facets(at(spot + upward(0.17F)), {{0, 0}, {0.08F, 0.05F}, {0, 0.07F}}, 5,
                     petals[rolls_ % 3]);
    }

    void pine(Vec3 foot, float size) {
        const Affine place = at(foot, {0, 90 * roll(), 0}, {size, size, size});
        solid_.facets(place, {{0.24F, 0}, {0.15F, 2.2F}}, 6, 0x70492c);
        for (const float tier : {0.0F, 1.0F, 2.0F}) {
            const float base = 2 + tier * 0.9F;
            solid_.facets(place, {{0, base + 0.1F}, {1.45F - 0.35F * tier, base}, {0, base + 1.7F}},
                          7, tier == 1 ? 0x358a55 : 0x2e7d50, 0.08F);
        }
    }

    void oak(Vec3 foot, float size) {
        const Affine place = at(foot, {0, 360 * roll(), 0}, {size, size, size});
        solid_.facets(place, {{0.34F, 0}, {0.22F, 0.5F}, {0.18F, 2.6F}}, 6, 0x7c5434);
        const std::uint32_t leaves = roll() < 0.35F ? 0xf0a04a : 0x5cb04a;
        lump(place * at({0, 2.2F, 0}), 1.4F, leaves);
        lump(place * at({0.95F, 2.1F, 0.3F}), 0.9F, leaves);
        lump(place * at({-0.8F, 2.3F, -0.4F}), 0.85F, leaves);
    }

    void lump(const Affine& place, float radius, std::uint32_t colour) {
        solid_.facets(place,
                      {{0, 0},
                       {radius * 0.75F, radius * 0.2F},
                       {radius, radius * 0.75F},
                       {radius * 0.7F, radius * 1.35F},
                       {0, radius * 1.6F}},
                      7, colour, 0.12F);
    }

    void boulder(Vec3 foot, float radius) {
        lump(at(foot - upward(radius * 0.5F)), radius, 0xa9a6a4);
    }

    void column(Vec3 foot, float height) {
        stone_.box(at(foot), {0.9F, 0.5F, 0.9F}, untinted)
            .box(at(foot + upward(height)), {0.85F, 0.25F, 0.85F}, untinted);
        solid_.facets(at(foot), {{0.34F, 0.5F}, {0.29F, height}}, 8, 0xe2dccb);
    }

    void paving(float from_z, float to_z, float height = 0) {
        for (int slab = 0; slab <= static_cast<int>((from_z - to_z) / 1.05F); ++slab) {
            const Vec3 spot{0.5F * roll() - 0.25F, height,
                            from_z - 1.05F * static_cast<float>(slab)};
            trim_.facets(at(spot, {0, 60 * roll(), 0}), {{0.48F, 0}, {0.43F, 0.025F}, {0, 0.025F}},
                         6, 0xcfc6ae, 0.12F);
        }
    }

    /// An island with the door on it.
    void shrine(Vec3 top) {
        island(top, 6);
        paving(top.z + 4.9F, top.z + 2, top.y);
        stone_.box(at(top + Vec3{0, 0, -1.5F}), {7, 0.25F, 5}, untinted)
            .box(at(top + Vec3{0, 0.25F, -1.8F}), {6, 0.25F, 4.4F}, untinted);
        stone_.box(at(top + Vec3{0, 0.5F, -3.2F}), {5, 3.6F, 1}, untinted)
            .box(at(top + Vec3{0, 4.1F, -2}), {5.8F, 0.35F, 4}, untinted);
        solid_.facets(at(top + Vec3{0, 4.45F, -2}, {}, {1, 1, 0.72F}),
                      {{0, 0}, {4.5F, 0}, {0, 1.7F}}, 4, 0xc8553d);
        for (const float side : {1.0F, -1.0F}) {
            column(top + Vec3{2.3F * side, 0.5F, -0.5F}, 3.35F);
            oak(top + Vec3{4.4F * side, 0, 2.5F}, 0.9F);
        }
        marker("Door", top + Vec3{0, 0.5F, -2.5F}, 180);
    }

    void far_island(Vec3 top) {
        island(top, 4.5F);
        pine(top + Vec3{1, 0, 0.5F}, 1.3F);
        oak(top + Vec3{-1.6F, 0, -1}, 1);
    }

    void finish() {
        add_node(model, "Land", -1, {}, {grass_, stone_, wood_, solid_});
        add_node(model, "Scenery", -1, {}, {trim_});
    }

    Sculpture grass_{turf};
    Sculpture stone_{masonry};
    Sculpture wood_{planks};
    Sculpture solid_{plain};
    /// Walked through.
    Sculpture trim_{plain};
    int rolls_ = 0;
};

}  // namespace footwork::assets
