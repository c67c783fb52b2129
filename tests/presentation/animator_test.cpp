#include <gtest/gtest.h>

#include <footwork/presentation/animator.hpp>
#include <footwork/presentation/glow.hpp>

namespace footwork {
namespace {

/// Frames of a tenth of a second that show the images from `first` on.
Clip clip(std::string name, int first, int count, std::initializer_list<int> footsteps = {}) {
    Clip made{.name = std::move(name)};
    for (int frame = 0; frame < count; ++frame) made.frames.push_back({first + frame, 0.1});
    for (const int frame : footsteps) made.frames[frame].footstep = true;
    return made;
}

class Animating : public ::testing::Test {
protected:
    Animating() {
        clips.add(clip("idle", 0, 2));
        clips.add(clip("run", 10, 8, {1, 5}));
        clips.add(clip("air", 20, 5));
        clips.add(clip("crawl", 30, 4, {0, 2}));
        animator.set(parameter::on_ground, true);
    }

    /// Returns how many footsteps fell.
    int play(double seconds, int frames = 1) {
        int footsteps = 0;
        for (int frame = 0; frame < frames; ++frame) {
            animator.play(clips, hero_pose(animator, animation), seconds / frames);
            footsteps += animator.footsteps();
        }
        return footsteps;
    }

    int air_image(double velocity) {
        animator.set(parameter::on_ground, false);
        animator.set(parameter::vertical_velocity, velocity);
        play(0.37);
        return animator.image();
    }

    ClipSet clips;
    Animator animator;
    HeroAnimation animation{.run_speed = 8, .air_first_velocity = 10, .air_last_velocity = -10};
};

TEST_F(Animating, ParametersAreFoundByAHashMadeAtCompileTime) {
    static_assert(parameter::speed == name_id("speed"));
    animator.set(name_id("mana"), 3);
    animator.set(name_id("mana"), 4);
    EXPECT_EQ(animator.number(name_id("mana")), 4);
    EXPECT_FALSE(animator.is_on(parameter::hanging));
}

TEST_F(Animating, TheHerosParametersChooseItsClip) {
    const auto after = [&](NameId name, double value) {
        animator.set(name, value);
        return hero_pose(animator).clip;
    };
    EXPECT_EQ(after(parameter::speed, 0.09), name_id("idle"));
    EXPECT_EQ(after(parameter::speed, -3), name_id("run"));
    EXPECT_EQ(after(parameter::crouching, true), name_id("crawl"));
    EXPECT_EQ(after(parameter::speed, 0), name_id("kneel"));
    EXPECT_EQ(after(parameter::jumping, true), name_id("air"));
    EXPECT_EQ(after(parameter::hanging, true), name_id("hang"));
}

TEST_F(Animating, AnEnemysParametersChooseItsClip) {
    const auto after = [&](NameId name) {
        animator.set(name, true);
        return enemy_pose(animator).clip;
    };
    EXPECT_EQ(enemy_pose(animator).clip, name_id("idle"));
    EXPECT_EQ(after(parameter::walk), name_id("walk"));
    EXPECT_EQ(after(parameter::run), name_id("run"));
    EXPECT_EQ(after(parameter::hit), name_id("hurt"));
    EXPECT_EQ(after(parameter::dead), name_id("dead"));
}

TEST_F(Animating, TheRunClipPlaysAtSpeedOverTopSpeed) {
    animator.set(parameter::speed, 8);
    play(0.45);
    EXPECT_EQ(animator.image(), 14);
    animator.set(parameter::speed, -4);
    play(0.4);
    EXPECT_EQ(animator.image(), 16);
}

TEST_F(Animating, TheAirClipIsScrubbedByVerticalVelocity) {
    EXPECT_EQ(air_image(10), 20);
    EXPECT_EQ(air_image(10), 20) << "time must not move it";
    EXPECT_EQ(air_image(0), 22);
    EXPECT_EQ(air_image(-10), 24);
    EXPECT_EQ(air_image(-25), 24);
    EXPECT_EQ(air_image(25), 20);
}

TEST_F(Animating, AnAirClipDrawnTheOtherWayRoundWorks) {
    std::swap(animation.air_first_velocity, animation.air_last_velocity);
    EXPECT_EQ(air_image(10), 24);
    EXPECT_EQ(air_image(-10), 20);
}

TEST_F(Animating, AFootstepFiresAsItsFrameBegins) {
    animator.set(parameter::speed, 8);
    EXPECT_EQ(play(0.09), 0);
    EXPECT_EQ(play(0.02), 1);
    EXPECT_EQ(play(0.38, 10), 0);
    EXPECT_EQ(play(0.02), 1);
}

TEST_F(Animating, FootstepsDoNotDependOnTheFrameRate) {
    animator.set(parameter::speed, 8);
    for (const int frames : {1, 7, 240, 1152}) {
        animator.restart();
        EXPECT_EQ(play(8.05, frames), 20) << frames << " frames";
    }
}

TEST_F(Animating, AFootstepOnTheFirstFrameFiresOnEntryAndOnEachPass) {
    animator.set(parameter::crouching, true);
    animator.set(parameter::speed, animation.crawl_speed);
    EXPECT_EQ(play(0.01), 1);
    EXPECT_EQ(play(0.8, 50), 4);
}

TEST_F(Animating, AClipThatDoesNotLoopHoldsItsLastFrameUntilRestarted) {
    Clip swing = clip("attack", 40, 3);
    swing.loops = false;
    clips.add(swing);
    const Pose pose{name_id("attack")};
    animator.play(clips, pose, 0.25);
    EXPECT_FALSE(animator.finished());
    animator.play(clips, pose, 5);
    EXPECT_TRUE(animator.finished());
    EXPECT_EQ(animator.image(), 42);
    animator.restart();
    animator.play(clips, pose, 0);
    EXPECT_EQ(animator.image(), 40);
}

TEST_F(Animating, AnUnknownClipOrAnEndlessRateLeavesThePicture) {
    play(0.15);
    animator.play(clips, {name_id("cartwheel")}, 0.1);
    animator.play(clips, {name_id("idle"), std::numeric_limits<double>::infinity()}, 0.1);
    EXPECT_EQ(animator.image(), 1);
}

TEST(Glowing, RunsFromZeroToFifteenAndBackAtTwoASecond) {
    const Glow glow;
    for (const auto& [seconds, brightness] :
         {std::pair{0.0, 0.0}, {1, 2}, {7.5, 15}, {8.5, 13}, {15, 0}, {16, 2}}) {
        EXPECT_NEAR(glow.brightness(seconds), brightness, 1e-9) << "at " << seconds;
    }
}

}  // namespace
}  // namespace footwork
