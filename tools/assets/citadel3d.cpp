#include "islands3d.hpp"
#include "makers.hpp"

namespace footwork::assets {
namespace {

/// A ruin in the sky, strung out toward -Z. Each part grants a move, and cannot be passed without
/// it.
class Citadel : public Islands {
public:
    Citadel() {
        model.materials.push_back({.tint = {1, 1, 1, 0.55F}, .alpha = Model::Alpha::blend});
        gatehouse();
        terraces();
        cistern();
        jetties();
        chimney();
        keep();
        summit();
        for (const Vec3 far_off : {Vec3{-30, -3, -12},
                                   {28, 5, -38},
                                   {-27, 10, -62},
                                   {33, -4, 4},
                                   {26, 12, -92},
                                   {-29, 17, -108},
                                   {-22, 2, 20}})
            far_island(far_off);
        finish();
    }

private:
    static constexpr int water = plain + 1;
    static constexpr std::uint32_t iron = 0x565b68;
    static constexpr std::uint32_t roof = 0xc8553d;

    static Properties text(const char* key, const char* value) {
        return {{{key, std::string{value}}}};
    }

    void grant(Vec3 feet, const char* moves) {
        trim_.facets(at(feet), {{0.62F, 0}, {0.55F, 0.06F}, {0, 0.06F}}, 8, 0xe2dccb);
        marker("Pickup", feet + upward(0.55F), 0, text("grants", moves));
    }

    /// Of masonry, between two corners.
    void block(Vec3 low, Vec3 high) {
        stone_.box(at(Box3{low, high}.feet()), high - low, untinted);
    }

    /// The rock that a building stands on.
    void crag(Vec3 top, float across, float along) {
        solid_.facets(at(top, {}, {across, 1, along}),
                      {{0, -7}, {0.35F, -5.2F}, {0.7F, -2.6F}, {0.95F, -0.5F}, {0.8F, 0}, {0, 0}},
                      9, 0x968c86, 0.12F);
    }

    void battlements(Vec3 from, Vec3 to) {
        const int count = static_cast<int>(length(to - from) / 1.1F);
        for (int merlon = 0; merlon <= count; ++merlon) {
            const float share = static_cast<float>(merlon) / static_cast<float>(count);
            stone_.box(at(lerp(from, to, share)), {0.55F, 0.5F, 0.55F}, untinted);
        }
    }

    void turret(Vec3 foot, float height) {
        stone_.facets(at(foot), {{0, -1.6F}, {1.1F, 0}, {1.1F, height}, {1.35F, height + 0.3F}}, 10,
                      untinted);
        solid_.facets(at(foot + upward(height + 0.3F)), {{0, 0}, {1.55F, 0}, {0, 2.4F}}, 10, roof);
    }

    void banner(Vec3 top) {
        trim_.box(at(top - upward(1.6F)), {0.7F, 1.6F, 0.04F}, 0x2f7fd0)
            .box(at(top - upward(0.9F) + Vec3{0, 0, 0.02F}), {0.28F, 0.28F, 0.04F}, 0xf2be45)
            .box(at(top), {0.9F, 0.07F, 0.1F}, 0x7d5630);
    }

    /// A vaulted way, 3 m wide and 7 m long, with its mouth at `mouth`.
    void passage(Vec3 mouth) {
        const auto part = [&](Vec3 low, Vec3 high) { block(mouth + low, mouth + high); };
        part({-2.3F, -1, -7.6F}, {2.3F, 0.02F, 0.8F});
        for (const float side : {-1.0F, 1.0F}) {
            part({1.9F * side - 0.4F, 0, -7}, {1.9F * side + 0.4F, 5.2F, 0});
            turret(mouth + Vec3{3.1F * side, -0.5F, -0.9F}, 6.5F);
            banner(mouth + Vec3{1.9F * side, 3.6F, 0.03F});
            battlements(mouth + Vec3{2 * side, 5.2F, -2.2F}, mouth + Vec3{2 * side, 5.2F, -6.7F});
        }
        part({-1.5F, 4, -7}, {1.5F, 5.2F, 0});
        crag(mouth + Vec3{0, -1, -3.5F}, 2.6F, 4);
    }

    static Sculpture bars(float height) {
        Sculpture grid(plain);
        for (int bar = -4; bar <= 4; ++bar)
            grid.box(at({0.33F * static_cast<float>(bar), 0, 0}), {0.08F, height, 0.08F}, iron);
        for (int rail = 0; rail < static_cast<int>(height / 0.55F); ++rail)
            grid.box(at(upward(0.55F * static_cast<float>(rail))), {3, 0.08F, 0.12F}, iron);
        return grid;
    }

    /// A portcullis that is stuck half way, and boards to roll through.
    void gatehouse() {
        island({0, 0, 0}, 7.5F);
        marker("Spawn", {0, 0, 3});
        paving(4, -6);
        grant({0, 0, -2}, "crouch");
        for (const Vec3 foot : {Vec3{-5, 0, 2.5F}, {5.4F, 0, -1}}) oak(foot, 1.1F);
        for (const Vec3 foot : {Vec3{-5.6F, 0, -2}, {4.6F, 0, 3.8F}}) pine(foot, 1.1F);
        boulder({-3, 0, -3.6F}, 0.6F);

        passage({0, 0, -7});
        add_node(model, "Bars", -1, {0, 1.25F, -7.4F}, {bars(2.75F)}, text("role", "solid"));
        grant({0, 0.02F, -10}, "roll");
        Sculpture boards(planks);
        for (int board = 0; board < 9; ++board) {
            boards.box(at({0, 0.44F * static_cast<float>(board), 0}, {0, 0, 3 * roll() - 1.5F}),
                       {3, 0.36F, 0.08F}, untinted);
        }
        for (const float lean : {-32.0F, 32.0F})
            boards.box(at({lean / 28, 0, 0.08F}, {0, 0, lean}), {0.25F, 4.4F, 0.08F}, untinted);
        add_node(model, "Breakable", -1, {0, 0.02F, -13.6F}, {boards}, text("by", "dash"));
    }

    /// A wall too high to jump, and a tower with a ladder.
    void terraces() {
        island({0, 0, -20.5F}, 6.6F);
        marker("Checkpoint", {0, 0, -15.8F});
        paving(-15, -21);
        grant({0, 0, -18.6F}, "hang, climb, swim");
        pine({-4.8F, 0, -18}, 1);
        oak({4.7F, 0, -17.6F}, 0.9F);
        block({-3.5F, -1, -28}, {3.5F, 2.3F, -22});
        marker("Orb", {-2.2F, 3, -24});
        column({2.8F, 2.3F, -22.8F}, 1.6F);
        block({-3.5F, -1, -32}, {3.5F, 7, -28});
        for (const float side : {-1.0F, 1.0F}) banner({2.1F * side, 6.2F, -27.97F});

        Sculpture ladder(plain);
        for (const float side : {-0.4F, 0.4F})
            ladder.box(at({side, 0, 0}), {0.08F, 4.7F, 0.1F}, 0x7d5630);
        for (int rung = 1; rung <= 14; ++rung)
            ladder.box(at(upward(0.32F * static_cast<float>(rung))), {0.8F, 0.06F, 0.06F},
                       0xb98a52);
        add_node(model, "Ladder", -1, {0, 2.3F, -27.94F}, {ladder});
    }

    /// A pool with a wall across it, which only a diver passes.
    void cistern() {
        marker("Checkpoint", {0, 7, -30});
        block({-3.5F, -1, -44}, {3.5F, 2.8F, -32});
        block({-3.5F, -1, -49}, {3.5F, 7, -44});
        for (const float side : {-1.0F, 1.0F}) {
            block({3.2F * side - 0.3F, 2.8F, -44}, {3.2F * side + 0.3F, 7, -32});
            turret({4.5F * side, 4, -38}, 8);
            banner({1.6F * side, 10, -37.57F});
            column({3 * side, 7, -48.4F}, 2.4F);
        }
        block({-3.6F, 5, -38.4F}, {3.6F, 11, -37.6F});
        battlements({-2.8F, 11, -38}, {2.8F, 11, -38});
        crag({0, -1, -37}, 4.4F, 13);
        Sculpture pool(water);
        pool.box({}, {5.82F, 3.88F, 12.02F}, 0x2f9fd8);
        add_node(model, "Pool", -1, {0, 2.79F, -38}, {pool},
                 {{{"role", std::string{"zone"}}, {"tag", std::string{"water"}}}});
        marker("Orb", {0, 3.3F, -40});
    }

    void jetty(float from_z, float to_z) {
        wood_.box(at({0, 6.8F, (from_z + to_z) / 2}), {2.4F, 0.23F, from_z - to_z}, untinted);
        for (const float side : {-1.1F, 1.1F}) {
            for (const float z : {from_z - 0.1F, to_z + 0.1F})
                solid_.box(at({side, 6.3F, z}), {0.2F, 1.05F, 0.2F}, 0x7d5630);
        }
    }

    /// A broken bridge: one gap for an air jump, and one for a dash as well.
    void jetties() {
        marker("Checkpoint", {0, 7, -45});
        grant({0, 7, -47}, "air_jump");
        jetty(-53.2F, -54.8F);
        island({0, 7, -58}, 3.9F);
        marker("Checkpoint", {0, 7, -56});
        grant({0, 7, -58.5F}, "dash");
        oak({-2.6F, 7, -58}, 0.85F);
        boulder({2.5F, 7, -57}, 0.5F);
        jetty(-61.2F, -62.8F);
        jetty(-69.1F, -70.7F);
    }

    /// Two walls that face each other.
    void chimney() {
        island({0, 7, -76}, 6);
        marker("Checkpoint", {0, 7, -72});
        paving(-71.2F, -78, 7);
        grant({0, 7, -74.5F}, "wall_jump, wall_slide");
        pine({-4.3F, 7, -73.8F}, 1);
        pine({4.4F, 7, -74.4F}, 1.2F);
        for (const float side : {-1.0F, 1.0F}) {
            block({2.3F * side - 1.2F, 6, -81}, {2.3F * side + 1.2F, 14, -77.5F});
            banner({2.3F * side, 12.5F, -77.47F});
            battlements({3.2F * side, 14, -77.8F}, {3.2F * side, 14, -84.5F});
        }
        block({-3.5F, 6, -86}, {3.5F, 14.02F, -81});
        crag({0, 6, -83}, 4, 3.6F);
        marker("Orb", {0, 11.6F, -79.5F});
    }

    /// A guard, and a gate that stays up only while something lies on the plate.
    void keep() {
        island({0, 14, -93.5F}, 8.5F);
        marker("Checkpoint", {0, 14.02F, -83});
        grant({0, 14.02F, -85}, "carry, lock_on");
        paving(-87, -100.5F, 14);
        marker("Crate", {-4, 14, -91});
        block({2.6F, 14, -97.6F}, {6.2F, 14.7F, -94});
        marker("Switch", {4.4F, 14.7F, -95.8F}, 0,
               {{{"by", std::string{"weight"}}, {"grants", std::string{"portcullis"}}}});
        block({-6, 14, -96}, {-2, 15.4F, -95.4F});
        column({-1.7F, 14, -95.7F}, 2.2F);
        marker("Hunter", {-4, 14, -98.5F}, 180,
               {{{"sight_always", false},
                 {"sight_radius", 7.0},
                 {"sight_through_walls", true},
                 {"chase_speed", 2.6},
                 {"navigation_jump_height", 0.0}}});
        marker("Orb", {-4.6F, 14.7F, -97.2F});
        oak({5.6F, 14, -89.5F}, 1);
        pine({-7, 14, -92.5F}, 1.1F);

        passage({0, 14, -101.6F});
        add_node(model, "Gate", -1, {0, 14.02F, -102}, {bars(4)}, text("needs", "portcullis"));
        Sculpture rubble(plain);
        for (int stone = 0; stone < 24; ++stone) {
            const int row = stone / 4;
            const Vec3 place{0.75F * static_cast<float>(stone % 4) - 1.12F,
                             0.66F * static_cast<float>(row), 0};
            rubble.box(at(place, {0, 14 * roll() - 7, 6 * roll() - 3}), {0.72F, 0.63F, 0.5F},
                       roll() < 0.5F ? 0xb08a66 : 0x9c7858);
        }
        add_node(model, "Breakable", -1, {0, 14.02F, -108}, {rubble});
    }

    void summit() {
        island({0, 14, -112}, 3.6F);
        marker("Checkpoint", {0, 14, -110});
        marker("Spring", {0, 14, -113}, 0, {{{"height", 7.0}}});
        shrine({0, 20, -121.5F});
    }
};

}  // namespace

void make_citadel(const std::filesystem::path& assets) {
    save_glb(assets / "rpg/citadel.glb", Citadel().model);
}

}  // namespace footwork::assets
