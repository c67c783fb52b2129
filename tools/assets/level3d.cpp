#include <algorithm>

#include "makers.hpp"
#include "output.hpp"
#include "sculpt3d.hpp"

namespace footwork::assets {
namespace {

/// The first three have the image of the same number.
enum Material : int { turf, masonry, planks, plain };

constexpr int texture_size = 256;
constexpr std::uint32_t untinted = 0xffffff;

/// Noise that tiles, with `cells` bumps across the texture.
double mottle(int seed, int x, int y, int cells) {
    const double scale = static_cast<double>(cells) / texture_size;
    return noise(seed, x * scale, y * scale, cells);
}

Color turf_texel(int x, int y) {
    const double patch =
        0.45 * mottle(1, x, y, 4) + 0.3 * mottle(2, x, y, 16) + 0.25 * mottle(3, x, y, 64);
    return blend(rgb(0x62a644), rgb(0x93c955), smoothstep(0.2, 0.8, patch));
}

Color masonry_texel(int x, int y) {
    const int row = y / 32;
    const int shifted = (x + row % 2 * 32) % texture_size;
    const int edge = std::min({y % 32, 31 - y % 32, shifted % 64, 63 - shifted % 64});
    const double tone = 0.55 * chance(4, shifted / 64, row) + 0.45 * mottle(5, x, y, 32);
    return blend(rgb(0x847d74), blend(rgb(0xb3ac9e), rgb(0xdcd5c3), tone),
                 smoothstep(-0.5, 2.5, edge));
}

Color plank_texel(int x, int y) {
    const int edge = std::min(y % 32, 31 - y % 32);
    const double tone = 0.5 * chance(6, y / 32) + 0.5 * mottle(7, x, y * 16, 4);
    return blend(rgb(0x4e3520), blend(rgb(0x9c6e3e), rgb(0xcb9c60), tone),
                 smoothstep(-0.5, 2, edge));
}

/// Red is how thick the cloud is, and green how much of the sun it catches.
Color cloud_texel(int x, int y) {
    const auto thickness = [](int u, int v) {
        return 0.5 * mottle(8, u, v, 4) + 0.28 * mottle(9, u, v, 8) + 0.14 * mottle(10, u, v, 16) +
               0.08 * mottle(11, u, v, 32);
    };
    const double slope = thickness(x, y) - thickness(x + 3, y + 3);
    return {smoothstep(0.47, 0.66, thickness(x, y)), smoothstep(-0.07, 0.05, slope), 0, 1};
}

Image paint(Color (*texel)(int, int)) {
    Image image(texture_size, texture_size);
    for (int y = 0; y < texture_size; ++y) {
        for (int x = 0; x < texture_size; ++x) image.at(x, y) = texel(x, y);
    }
    return image;
}

/// Islands in the sky, strung out toward -Z. Each teaches one thing.
class Isles {
public:
    Isles() {
        meadow();
        boar_field();
        crossing();
        shrine();
        for (const Vec3 far_off : {Vec3{-34, -5, -22},
                                   {30, 3, -44},
                                   {-26, 6, -72},
                                   {38, -8, -6},
                                   {22, -3, -88},
                                   {-24, -2, 22},
                                   {17, 2, 30}}) {
            island(far_off, 4.5F);
            pine(far_off + Vec3{1, 0, 0.5F}, 1.3F);
            oak(far_off + Vec3{-1.6F, 0, -1}, 1);
        }
        add_node(model, "Land", -1, {}, {grass_, stone_, wood_, solid_});
        add_node(model, "Scenery", -1, {}, {trim_});
    }

    Model model{.materials = {{.image = turf}, {.image = masonry}, {.image = planks}, {}},
                .images = {{"turf.png"}, {"masonry.png"}, {"planks.png"}}};

private:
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

    /// Walking, stairs, a slope, and a crate that must be pushed to the tower.
    void meadow() {
        island({0, 0, -4}, 10.5F);
        marker("Spawn", {0, 0, 1});
        paving(2, -13.5F);
        marker("Orb", {0, 0.7F, -4});

        stone_.box(at({-6, 0, -8}), {3.5F, 1.5F, 3}, untinted);
        for (int step = 0; step < 5; ++step) {
            const auto count = static_cast<float>(step);
            stone_.box(at({-6, 0, -4.7F - 0.4F * count}), {2.4F, 0.25F * (count + 1), 0.4F},
                       untinted);
        }
        wood_.box(at({-2.95F, 0.6F, -8}, {0, 0, -29}), {3.2F, 0.15F, 1.8F}, untinted);
        column({-7.2F, 1.5F, -9}, 2);
        marker("Orb", {-6, 2.1F, -8});

        stone_.box(at({6, 0, -8.5F}), {2.4F, 1.8F, 2.4F}, untinted);
        marker("Crate", {6, 0, -3.5F});
        marker("Orb", {6, 2.3F, -8.5F});

        for (const Vec3 foot : {Vec3{-8.3F, 0, 0}, {8.6F, 0, 0.2F}, {-4.2F, 0, -12.3F}})
            oak(foot, 1 + 0.25F * roll());
        for (const Vec3 foot :
             {Vec3{-6, 0, 3.4F}, {6.2F, 0, 3.2F}, {4.4F, 0, -12.4F}, {9.3F, 0, -5.5F}})
            pine(foot, 1 + 0.3F * roll());
        boulder({-4, 0, -1}, 0.7F);
        boulder({3.4F, 0, 2}, 0.5F);

        wood_.box(at({0, -0.12F, -16.6F}), {2.4F, 0.16F, 6}, untinted);
        for (const float side : {1.15F, -1.15F}) {
            solid_.box(at({side, 0.75F, -16.6F}), {0.1F, 0.1F, 5.6F}, 0x9c6e3e);
            for (const float z : {-13.9F, -15.7F, -17.5F, -19.3F})
                solid_.box(at({side, -0.4F, z}), {0.18F, 1.4F, 0.18F}, 0x7d5630);
        }
    }

    /// Boars to fight or dodge, and spikes to jump.
    void boar_field() {
        island({0, 0, -27}, 8.3F);
        paving(-20.2F, -29.5F);
        marker("Checkpoint", {0, 0, -20.6F});
        marker("Boar", {-4, 0, -24}, -90);
        marker("Boar", {4, 0, -28}, 90);
        marker("Orb", {4.5F, 0.7F, -26});
        for (const float side : {1.0F, -1.0F}) {
            stone_.box(at({4.3F * side, 0, -31}), {5.6F, 1.5F, 0.7F}, untinted);
            column({1.95F * side, 0, -31}, 2.6F);
            boulder({6.9F * side, 0, -24}, 0.9F);
            pine({7.2F * side, 0, -29.3F}, 1.15F);
        }
        // One row, so that a jump at a run clears it with room to spare.
        Sculpture spikes(plain);
        spikes.box({}, {3, 0.06F, 0.3F}, 0x8c2f28);
        for (int place = -4; place <= 4; ++place) {
            spikes.facets(at({0.33F * static_cast<float>(place), 0.06F, 0}),
                          {{0.13F, 0}, {0, 0.34F}}, 5, 0xd5dbe4);
        }
        add_node(model, "Hazard", -1, {0, 0, -31}, {spikes});
        oak({-4.8F, 0, -21.4F}, 1);
    }

    /// A ferry, a turning disc and stepping stones.
    void crossing() {
        Sculpture raft(planks);
        raft.box({}, {3, 0.3F, 3}, untinted);
        add_node(model, "MovingPlatform", -1, {0, -0.3F, -37}, {raft},
                 {{{"move_z", -5.4}, {"speed", 1.8}, {"wait", 1.5}}});

        island({0, 0, -47.3F}, 3.2F);
        marker("Checkpoint", {0, 0, -46.5F});
        Sculpture disc(masonry);
        disc.facets({}, {{0, 0}, {2.3F, 0}, {2.6F, 0.25F}, {2.6F, 0.5F}, {0, 0.5F}}, 16, untinted);
        add_node(model, "MovingPlatform", -1, {-6.1F, -0.5F, -47.3F}, {disc}, {{{"spin", 35.0}}});
        marker("Orb", {-6.1F, 0.8F, -47.3F});

        island({0, 0.6F, -52.4F}, 1.3F);
        island({0, 1.3F, -55.6F}, 1.3F);
    }

    void shrine() {
        island({0, 2, -63.5F}, 6);
        paving(-58.6F, -61.5F, 2);
        stone_.box(at({0, 2, -65}), {7, 0.25F, 5}, untinted)
            .box(at({0, 2.25F, -65.3F}), {6, 0.25F, 4.4F}, untinted);
        stone_.box(at({0, 2.5F, -66.7F}), {5, 3.6F, 1}, untinted)
            .box(at({0, 6.1F, -65.5F}), {5.8F, 0.35F, 4}, untinted);
        solid_.facets(at({0, 6.45F, -65.5F}, {}, {1, 1, 0.72F}), {{0, 0}, {4.5F, 0}, {0, 1.7F}}, 4,
                      0xc8553d);
        for (const float side : {1.0F, -1.0F}) {
            column({2.3F * side, 2.5F, -64}, 3.35F);
            oak({4.4F * side, 2, -61}, 0.9F);
        }
        marker("Door", {0, 2.5F, -66}, 180);
    }

    Sculpture grass_{turf};
    Sculpture stone_{masonry};
    Sculpture wood_{planks};
    Sculpture solid_{plain};
    /// Walked through.
    Sculpture trim_{plain};
    int rolls_ = 0;
};

}  // namespace

void make_isles(const std::filesystem::path& assets) {
    save_png(assets / "rpg/turf.png", paint(turf_texel));
    save_png(assets / "rpg/masonry.png", paint(masonry_texel));
    save_png(assets / "rpg/planks.png", paint(plank_texel));
    save_png(assets / "rpg/clouds.png", paint(cloud_texel));
    save_glb(assets / "rpg/isles.glb", Isles().model);
}

}  // namespace footwork::assets
