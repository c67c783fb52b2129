#include <array>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/rig.hpp"

// The tick has short cuts for grids and for the built-in states. None may change a result.
namespace footwork::test {
namespace {

/// The same solids with no grid. With an `extra` layer, none of them is a plain cell either.
class WithoutGrid final : public World {
public:
    WithoutGrid(const World& world, Layers extra) : world_(world), extra_(extra) {}

    void query(const Query& query, SolidSink report) const override {
        world_.query(query, [&](Solid solid) {
            solid.layers |= extra_;
            report(solid);
        });
    }

private:
    const World& world_;
    Layers extra_;
};

constexpr int width = 21;
constexpr int height = 13;

std::vector<TileKind> some_kinds(TileGrid& tiles, int count) {
    std::vector<TileKind> kinds{TileKind::solid, TileKind::one_way};
    for (const Layers layers : {layer::water, layer::ladder})
        kinds.push_back(tiles.define({{.bounds = Box::of_cell(0, 0), .layers = layers}}));
    kinds.push_back(tiles.define({Shape::convex(std::array<Vec2, 3>{{{0, 0}, {1, 0}, {1, 1}}})}));
    kinds.resize(count);
    return kinds;
}

HeroController some_controller(int seed, Random& random) {
    HeroTuning tuning = *hero_preset(hero_preset_names[seed % 4]);
    if (seed % 3 == 0) {
        // Whole and half tiles make ties between cells, and the largest bodies outgrow a survey.
        tuning.body.width = random.between(1, 7) / 2.0;
        tuning.body.height = random.between(2, 8) / 2.0;
        tuning.run.speed = random.between(1, 6) * 7.5;
    }
    return HeroController{tuning};
}

TEST(ShortCuts, AHeroPlaysAChangingGridAsItDoesTheSameSolidsWithoutOne) {
    for (int seed = 0; seed < 120; ++seed) {
        Random random{static_cast<std::uint32_t>(seed)};
        TileWorld world{width, height};
        const std::vector<TileKind> kinds = some_kinds(world.tiles(), 1 + seed % 5);
        const auto change_a_cell = [&] {
            const TileKind kind = kinds[random.between(0, static_cast<int>(kinds.size()) - 1)];
            const bool is_filled = random.one_in(4);
            const int row = random.between(0, height - 1);
            world.tiles().set(random.between(0, width - 1), row,
                              is_filled ? kind : TileKind::empty);
        };
        for (int count = 0; count < width * height * 2; ++count) change_a_cell();
        const HeroController controller = some_controller(seed, random);

        Hero hero = controller.spawn({0, -10});
        Input input;
        for (int tick = 0; tick < 600; ++tick) {
            if (hero.body.position.y < -9)
                hero = controller.spawn(
                    {Fixed{random.between(-2, 2 * width + 2)} / 2, random.between(0, height)});
            if (random.one_in(10)) {
                const int buttons = random.between(0, 127);
                input.buttons = Buttons::from_bits(buttons & (random.one_in(3) ? 127 : 19));
            }
            if (tick == 300 && seed % 2 == 0) {
                world.add({.bounds = {4, 5, 15.5, 5.25}});
                world.add({.bounds = {2, 2, 9, 3}});
                world.add(Shape::convex(std::array<Vec2, 2>{{{12, 1}, {12, 9}}}));
            }
            change_a_cell();

            const Hero before = hero;
            const Impacts impacts = controller.step(hero, input, world);
            for (const Layers extra : {Layers{0}, layer::user0}) {
                Hero twin = before;
                const Impacts twins = controller.step(twin, input, WithoutGrid{world, extra});
                ASSERT_TRUE(hero == twin &&
                            Hasher{}.add(impacts).value() == Hasher{}.add(twins).value())
                    << "seed " << seed << ", tick " << tick << ", layer " << extra;
            }
        }
    }
}

struct Eager {
    [[nodiscard]] bool wants(const HeroContext& /*now*/) const { return true; }
};

std::string state_beside_own(int priority, Buttons buttons) {
    Rig rig{{ground()}, {}};
    rig.controller.states().add(Eager{}, {"own", priority});
    rig.hero = rig.controller.spawn({});
    rig.hold(buttons, 3);
    return std::string{rig.controller.state_name(rig.hero)};
}

TEST(ShortCuts, AnAddedStateKeepsItsRankAmongTheBuiltInOnes) {
    namespace priority = states::priority;
    EXPECT_EQ(state_beside_own(priority::run - 1, {}), "own");
    EXPECT_EQ(state_beside_own(priority::run - 1, {Button::right}), "run");
    EXPECT_EQ(state_beside_own(priority::run, {Button::right}), "run");
    EXPECT_EQ(state_beside_own(priority::run + 1, {Button::right}), "own");
    // By the third tick the swing no longer wants to run, but has not finished.
    EXPECT_EQ(state_beside_own(priority::attack - 1, {Button::attack}), "attack");
    EXPECT_EQ(state_beside_own(priority::attack + 1, {Button::attack}), "own");
}

TEST(ShortCuts, AReplacedStateIsAskedInsteadOfTheBuiltInOne) {
    Rig rig{{ground()}, {}};
    rig.controller.states().replace("swim", Eager{});
    rig.hero = rig.controller.spawn({});
    rig.hold({}, 1);
    EXPECT_EQ(rig.controller.state_name(rig.hero), "swim");
}

}  // namespace
}  // namespace footwork::test
