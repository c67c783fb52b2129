#include <algorithm>

#include "islands3d.hpp"
#include "makers.hpp"

namespace footwork::assets {
namespace {

constexpr int texture_size = 256;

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
class Isles : public Islands {
public:
    Isles() {
        meadow();
        boar_field();
        crossing();
        shrine({0, 2, -63.5F});
        for (const Vec3 far_off : {Vec3{-34, -5, -22},
                                   {30, 3, -44},
                                   {-26, 6, -72},
                                   {38, -8, -6},
                                   {22, -3, -88},
                                   {-24, -2, 22},
                                   {17, 2, 30}})
            far_island(far_off);
        finish();
    }

private:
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
