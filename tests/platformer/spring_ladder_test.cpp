#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;

Shape spring_floor() {
    Shape floor = ground();
    floor.material.bounce_height = 8;
    return floor;
}

Shape ladder_between(Fixed from, Fixed to) {
    return {.bounds = {from, 0, to, 6}, .layers = layer::ladder};
}

/// A floor at y = 6 with a hatch from x = 0 to `hole`.
std::vector<Shape> hatch_with(const Shape& rungs, Fixed hole = 1) {
    return {ground(), block(-9, 5, 0, 6), block(hole, 5, 9, 6), one_way(block(0, 5.875, hole, 6)),
            rungs};
}

TEST(Spring, NoInputCutsTheThrowShort) {
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        Random random{seed};
        Rig rig{{spring_floor(), block(-3, 0, -1, 40), block(1, 0, 3, 40), ladder_between(0, 1)},
                {0, seed % 4 == 0 ? 0 : 2},
                preset("precision"),
                tick_rates[seed / 4 % tick_rates.size()]};
        Buttons held;
        const auto press_anything = [&] {
            for (const Button button : {left, right, up, down, jump, dash, attack})
                held.set(button, held.has(button) != random.one_in(5));
            rig.hold(held);
        };
        for (int tick = 0; tick < 300 && rig.count(EventKind::bounce) == 0; ++tick)
            press_anything();
        if (rig.count(EventKind::bounce) == 0) rig.hold_until({down}, [&] { return rig.y() == 0; });
        ASSERT_EQ(rig.count(EventKind::bounce), 1) << seed;
        rig.highest = 0;
        for (int tick = 0; tick < rig.ticks(0.45); ++tick) press_anything();
        EXPECT_GT(rig.highest, 7.97) << seed;
    }
}

TEST(Spring, AnAirJumpIsKeptForThePeak) {
    const auto peak_with_press_after = [](double seconds) {
        Rig rig{{spring_floor()}, {0, 0}, preset("precision"), 60};
        rig.hold_for({}, seconds);
        rig.hold_for({jump}, 0.6);
        return rig.highest;
    };
    EXPECT_NEAR(peak_with_press_after(0.05), 8, 0.01);
    EXPECT_NEAR(peak_with_press_after(0.36), 8 + 2.6, 0.05) << "pressed just before the peak";
}

TEST(Spring, ADashGoesItsWholeWayDuringTheThrow) {
    Rig rig{{spring_floor()}, {0, 0}, preset("precision"), 60};
    rig.hold({}, 3);
    rig.hold_for({right, dash}, 0.15);
    EXPECT_NEAR(rig.x(), 30 * 0.15, 0.01);
    rig.hold_for({}, 0.5);
    EXPECT_NEAR(rig.highest, 8, 0.01);
}

TEST(Ladder, IsTakenDownWhereverItIsTakenUp) {
    const std::array<std::pair<Shape, Fixed>, 3> ladders{
        {{ladder_between(0, 1), 1}, {ladder_between(0, 0.5), 1}, {ladder_between(0, 3), 3}}};
    int taken = 0;
    for (const auto& [rungs, hole] : ladders) {
        for (const std::string_view name : {"default", "classic"}) {
            for (int step = 0; step < 45; ++step) {
                const Fixed x = Fixed{0.1} * step - Fixed{0.72};
                const int hertz = tick_rates[step % tick_rates.size()];
                Rig below{hatch_with(rungs, hole), {x, 0}, preset(name), hertz};
                below.hold({up}, 2);
                const bool goes_up = below.state() == "climb";
                Rig above{hatch_with(rungs, hole), {x, 6}, preset(name), hertz};
                above.hold_for({down}, 1.5);
                EXPECT_EQ(above.y(), goes_up ? 0 : 6) << name << " at " << x << " in " << hole;
                EXPECT_LE(above.count(EventKind::land), 1);
                EXPECT_TRUE(above.always_clear);
                taken += goes_up ? 1 : 0;
            }
        }
    }
    EXPECT_GT(taken, 100);
}

TEST(Ladder, IsNotTakenDownThroughAHoleTooNarrow) {
    Rig rig{hatch_with(ladder_between(0, 0.5), 0.5), {0.25, 6}};
    rig.hold({down}, 20);
    EXPECT_EQ(rig.state(), "kneel");
}

TEST(Ladder, InTheAirAFreshPressOfDownTakesIt) {
    Rig diver{{ground(), ladder_between(0, 1)}, {0.5, 8}};
    diver.hold_until({down}, [&] { return diver.y() < 4; });
    EXPECT_EQ(diver.state(), "air");
    diver.hold({});
    diver.hold({down});
    EXPECT_EQ(diver.state(), "climb");
}

}  // namespace
}  // namespace footwork::test
