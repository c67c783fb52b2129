#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

TEST(Fixed, ArithmeticIsCloseToTheTruthAndMirrors) {
    Random random{1};
    const TickRate rate{144};
    for (int trial = 0; trial < 5000; ++trial) {
        const Fixed a = random.fixed(-150, 150);
        const Fixed b = random.fixed(0.01, 150);
        ASSERT_NEAR((a * b).to_double(), a.to_double() * b.to_double(), 2e-5);
        ASSERT_NEAR((a / b).to_double(), a.to_double() / b.to_double(), 2e-5);
        ASSERT_NEAR(rate.per_tick(a).to_double(), a.to_double() / 144, 1e-5);
        ASSERT_NEAR(hypot(a, b).to_double(), std::hypot(a.to_double(), b.to_double()), 2e-5);
        ASSERT_NEAR(sqrt(b).to_double(), std::sqrt(b.to_double()), 2e-5);
        ASSERT_EQ(-a * b, -(a * b));
        ASSERT_EQ(-a / b, -(a / b));
        ASSERT_EQ(rate.per_tick(-a), -rate.per_tick(a));
        ASSERT_EQ(Fixed{-a.to_double()}, -a);
    }
    EXPECT_EQ(Fixed{3} * 0.5, 1.5) << "a decimal must not be taken for a whole number";
}

TEST(Fixed, SinesAndUnitVectorsAreAccurate) {
    for (int quarter = -3000; quarter <= 3000; ++quarter) {
        const double radians = quarter / 4.0 * std::numbers::pi / 180;
        ASSERT_NEAR(sin_degrees(quarter / 4.0).to_double(), std::sin(radians), 5e-5);
        ASSERT_NEAR(cos_degrees(quarter / 4.0).to_double(), std::cos(radians), 5e-5);
    }
    EXPECT_NEAR(normalized({Fixed::epsilon(), Fixed::epsilon()}).x.to_double(), std::sqrt(0.5),
                3e-5);
    EXPECT_NEAR(normalized({-30000, 30000}).y.to_double(), std::sqrt(0.5), 3e-5);
    EXPECT_EQ(normalized({}), Vec2{});
}

TEST(Remap, MapsClampsAndReverses) {
    EXPECT_EQ(remap(5, {0, 10}, {100, 200}), 150);
    EXPECT_EQ(remap(20, {0, 10}, {100, 200}), 300);
    EXPECT_EQ(remap(20, {0, 10}, {100, 200}, Clamp::yes), 200);
    EXPECT_EQ(remap(20, {10, -10}, {0, 1}, Clamp::yes), 0);
    EXPECT_EQ(remap(3, {1, 1}, {7, 9}), 7);
}

TEST(Space, WholePixelsComeBackExactly) {
    Random random{2};
    for (const double pixels : {1, 8, 18, 35, 70, 128, 4096}) {
        const Space space{pixels, random.one_in(2), {-37, 481}};
        for (int trial = 0; trial < 500; ++trial) {
            const Point point{1.0 * random.between(-15000, 15000),
                              1.0 * random.between(-15000, 15000)};
            ASSERT_EQ(space.to_pixels(space.to_tiles(point)), point) << pixels;
        }
    }
    const Space screen{16, true, {0, 160}};
    EXPECT_EQ(screen.to_tiles({40, 144}), (Vec2{2.5, 1}));
    EXPECT_EQ(screen.box_to_tiles({16, 128, 32, 16}), (Box{1, 1, 3, 2}));
    EXPECT_EQ(screen.box_to_pixels({1, 1, 3, 2}), (Rect{16, 128, 32, 16}));
    EXPECT_EQ(screen.vector_to_pixels({1, 2}), (Point{16, -32}));
}

TEST(Input, HasAFixedEncoding) {
    Input input{.buttons = {Button::right, Button::user7}, .aim = {1, -0.5}};
    input.set_stick(-2, 0.5);
    const InputBytes expected{0x02, 0x80, 0x81, 0x40, 0, 0, 1, 0, 0, 0x80, 0xff, 0xff};
    EXPECT_EQ(encode(input), expected);
    EXPECT_EQ(decode(expected), input);
    EXPECT_EQ(input.horizontal(), -1) << "the stick overrides the buttons";
    EXPECT_TRUE(input.held().has(Button::up));
    EXPECT_EQ((Input{.buttons = {Button::left, Button::right}}).horizontal(), 0);
}

TEST(Events, KeepWhatFitsAndCountTheRest) {
    Events events{2};
    events.clear(9);
    for (int count = 0; count < 3; ++count) events.push({EventKind::door_open});
    EXPECT_EQ(events.count(EventKind::door_open), 2);
    EXPECT_EQ(events.dropped(), 1);
    EXPECT_EQ(events.begin()->tick, 9);
    EXPECT_EQ(name_of(events.begin()->kind), "door_open");
}

TEST(Random, CoversItsRangeAndRepeatsFromACopy) {
    Random random{5};
    Random copy = random;
    std::set<int> seen;
    for (int draw = 0; draw < 200; ++draw) {
        const int value = random.between(-2, 2);
        ASSERT_EQ(copy.between(-2, 2), value);
        seen.insert(value);
    }
    EXPECT_EQ(seen, (std::set{-2, -1, 0, 1, 2}));
}

TEST(Fields, RefuseBadValuesAndSuggestTheNearestKey) {
    HeroTuning tuning;
    const std::vector<Field> all = fields(tuning);
    EXPECT_EQ(find_field(all, "jump.hieght").error().message,
              "unknown key; did you mean 'jump.height'?");
    EXPECT_EQ(find_field(all, "gravity").error().message,
              "unknown key; did you mean 'air.gravity'?");
    const Field count = *find_field(all, "air_jump.count");
    EXPECT_EQ(count.set(1.5)->text(),
              "air_jump.count: is 1.5; it must be a whole number from 1 to 100");
    EXPECT_TRUE(count.set(std::nan("")));
    EXPECT_FALSE(count.set(3));
    EXPECT_EQ(tuning.air_jump.count, 3);
}

int jumps_after(InputLatch& latch, int ticks) {
    Rig rig{{ground()}, {}};
    for (int tick = 0; tick < ticks; ++tick) rig.step(latch.take());
    return rig.count(EventKind::jump);
}

TEST(InputLatch, APressWithinOneTickJumpsExactlyOnceHoweverManyTicksTheFrameRuns) {
    for (const int ticks : {1, 3, 100}) {
        InputLatch latch;
        latch.set(Button::jump, true);
        latch.set(Button::jump, true);
        latch.set(Button::jump, false);
        EXPECT_EQ(jumps_after(latch, ticks), 1);
    }
}

TEST(InputLatch, AReleaseAndPressWithinOneTickIsANewPress) {
    InputLatch latch;
    latch.set(Button::jump, true);
    std::string seen;
    for (int tick = 0; tick < 5; ++tick) {
        seen += latch.take().buttons.has(Button::jump) ? 'x' : '.';
        if (tick != 1) continue;
        latch.set(Button::jump, false);
        latch.set(Button::jump, true);
    }
    EXPECT_EQ(seen, "xx.xx");
}

TEST(InputLatch, TappingWhilePausedDoesNotQueueUpForLong) {
    InputLatch latch;
    for (int change = 0; change < 600; ++change) latch.set(Button::jump, change % 2 == 0);
    for (int tick = 0; tick < 5; ++tick) static_cast<void>(latch.take());
    EXPECT_EQ(jumps_after(latch, 100), 0);
}

TEST(FrameDriver, OneInputLogGivesTheSameStatesAtAnyFrameRate) {
    const auto hashes_at = [](int frames_a_second) {
        Rig rig{{ground(), ramp(3, 5, 30)}, {}, preset("basic")};
        FrameDriver driver{rig.controller.rate()};
        Random log{3};
        std::vector<std::uint64_t> hashes;
        for (int frame = 0; frame < 4 * frames_a_second; ++frame) {
            for (int due = driver.advance(1.0 / frames_a_second); due > 0; --due) {
                rig.hold(Buttons::from_bits(log.next() | 2U));
                hashes.push_back(Hasher{}.add(rig.hero).value());
            }
        }
        return hashes;
    };
    EXPECT_EQ(hashes_at(60).size(), 200);
    EXPECT_EQ(hashes_at(30), hashes_at(60));
    EXPECT_EQ(hashes_at(144), hashes_at(60));
}

TEST(FrameDriver, CapsCatchUpAndInterpolates) {
    FrameDriver driver{TickRate{60}};
    EXPECT_EQ(driver.advance(10), 15);
    EXPECT_EQ(driver.advance(-1), 0);
    EXPECT_EQ(driver.advance(std::nan("")), 0);
    EXPECT_EQ(driver.advance(1.25 / 60), 1);
    EXPECT_NEAR(driver.interpolate({0, 0}, {4, 8}).y, 2, 1e-9);
}

}  // namespace
}  // namespace footwork::test
