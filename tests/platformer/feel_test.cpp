#include <cmath>
#include <map>

#include <gtest/gtest.h>
#include <footwork/platformer/feel.hpp>

#include "support/rig.hpp"

namespace footwork::test {
namespace {

using enum Button;

Rig course(const HeroTuning& tuning, double gap, double height, Vec2 start) {
    return {{block(-500, -500, 0, 0), block(gap, -500, 500, height)}, start, tuning, 60};
}

bool is_across(const Rig& rig) { return rig.grounded() && rig.hero.body.support == 2; }

bool replay_crosses(Rig rig, const Feat& feat) {
    for (const Input& input : feat.inputs) rig.step(input);
    return is_across(rig);
}

/// Tries to beat a feat by changing its inputs at random, keeping changes that come no less near.
bool can_be_beaten(const HeroTuning& tuning, const Feat& feat, double gap, double height) {
    const HeroController controller{tuning};
    ListWorld world = course(tuning, gap, height, {}).world;
    const auto miss = [&](Vec2 start, const std::vector<Input>& inputs) {
        Hero hero = controller.spawn(start);
        Fixed nearest = 1000;
        for (const Input& input : inputs) {
            controller.step(hero, input, world);
            if (hero.body.grounded() && hero.body.support == 2) return Fixed{-1};
            const Box box = hero.body.box();
            nearest = lesser(nearest, Fixed{gap} - lesser(box.right, gap) +
                                          greater(Fixed{height} - box.bottom, 0));
        }
        return nearest;
    };

    Random random{1};
    Vec2 start = feat.start;
    std::vector<Input> best = feat.inputs;
    best.resize(best.size() + 30, {.buttons = {right}});
    Fixed best_miss = miss(start, best);
    for (int attempt = 0; attempt < 400 && best_miss >= 0; ++attempt) {
        std::vector<Input> inputs = best;
        const auto at = inputs.begin() + random.between(0, static_cast<int>(inputs.size()) - 10);
        const auto button = static_cast<Button>(random.between(0, static_cast<int>(dash)));
        const Vec2 nudged = start + Vec2{random.one_in(4) ? random.fixed(-0.1, 0.1) : 0, 0};
        switch (random.between(0, 2)) {
            case 0: inputs.erase(at); break;
            case 1: inputs.insert(at, Input{*at}); break;
            default:
                std::for_each(at, at + random.between(1, 8), [&](Input& input) {
                    input.buttons.set(button, !input.buttons.has(button));
                });
        }
        if (const Fixed this_miss = miss(nudged, inputs); this_miss <= best_miss) {
            best = inputs;
            best_miss = this_miss;
            start = nudged;
        }
    }
    return best_miss < 0;
}

class FeelOfPreset : public ::testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(Feel, FeelOfPreset, ::testing::ValuesIn(hero_preset_names),
                         [](const auto& named) { return std::string{named.param}; });

TEST_P(FeelOfPreset, TheWidestGapAndHighestLedgeCanBeDoneAndTwoPercentMoreCannot) {
    const HeroTuning tuning = preset(GetParam());
    const Feel feel = measure_feel(HeroController{tuning});
    const Feat& gap = feel.widest_gap;
    const Feat& ledge = feel.highest_ledge;
    EXPECT_FALSE(gap.at_least || ledge.at_least);
    EXPECT_TRUE(replay_crosses(course(tuning, gap.size, 0, gap.start), gap)) << gap.size;
    EXPECT_TRUE(replay_crosses(course(tuning, 0, ledge.size, ledge.start), ledge)) << ledge.size;
    EXPECT_FALSE(can_be_beaten(tuning, gap, gap.size * 1.02, 0)) << gap.size;
    EXPECT_FALSE(can_be_beaten(tuning, ledge, 0, ledge.size * 1.02)) << ledge.size;
    for (const MoveFeel& move : feel.moves) {
        EXPECT_LE(move.height, ledge.size + 0.01) << move.name;
        EXPECT_LE(move.reach, gap.size) << move.name;
    }
}

TEST(Feel, ClassicMatchesItsFigures) {
    const Feel feel = measure_feel(HeroController{classic()});
    EXPECT_NEAR(feel.jump_height, 2.41, 0.005);
    EXPECT_NEAR(feel.air_time, 0.36 + 0.31, 1.0 / 60);
    EXPECT_EQ(feel.top_speed, 8);
    EXPECT_NEAR(feel.time_to_top_speed, 0, 1.01 / 60);
    EXPECT_EQ(feel.stopping_distance, 0);
    EXPECT_NEAR(feel.highest_ledge.size, 3.36 + 1.9, 0.02) << "a crouched jump, and a hang";

    std::map<std::string, double> heights;
    for (const MoveFeel& move : feel.moves)
        heights[move.name] = std::round(move.height * 100) / 100;
    EXPECT_EQ(heights,
              (std::map<std::string, double>{
                  {"jump", 2.41}, {"tap_jump", 0.42}, {"crouch_jump", 3.36}, {"hang_jump", 2.1}}));
}

TEST(Feel, NoTimingOfOneJumpCrossesAWiderGap) {
    const double gap = measure_feel(HeroController{classic()}).widest_gap.size * 1.02;
    for (int phase = 0; phase < 8; ++phase) {
        for (int run_ticks = 5; run_ticks < 20; ++run_ticks) {
            for (const Buttons take_off : {Buttons{right, jump}, Buttons{right, down, jump}}) {
                Rig rig = course(classic(), gap, 0, {-1 - phase / 60.0, 0});
                rig.hold({right}, run_ticks);
                rig.hold(take_off);
                rig.hold({right, jump}, 70);
                ASSERT_FALSE(is_across(rig) || rig.state() == "hang");
            }
        }
    }
}

TEST(Feel, AWallThatCanBeClimbedForEverGivesOnlyALowerBound) {
    HeroTuning tuning = classic();
    tuning.wall_jump = {.enabled = true, .height = 30, .speed = 1, .push_seconds = 0};
    tuning.jump.rise_seconds = 0.1;
    const Feel feel = measure_feel(HeroController{tuning, TickRate{30}});
    EXPECT_TRUE(feel.highest_ledge.at_least && feel.widest_gap.at_least);
    EXPECT_GT(feel.highest_ledge.size, 100);
}

}  // namespace
}  // namespace footwork::test
