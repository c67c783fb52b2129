#include <gtest/gtest.h>

#include <cmath>

#include <footwork/core/frame_driver.hpp>
#include <footwork/core/random.hpp>
#include <footwork/presentation/camera.hpp>

namespace footwork {
namespace {

Point centre(const Camera& camera) {
    const Rect view = camera.view();
    return {view.x + view.width / 2, view.y + view.height / 2};
}

/// Moves the target evenly from `from` to `to`.
void travel(Camera& camera, Point from, Point to, double seconds, int hertz = 60) {
    const int frames = static_cast<int>(seconds * hertz);
    for (int frame = 0; frame <= frames; ++frame) {
        const double share = 1.0 * frame / frames;
        camera.follow({{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)}},
                      1.0 / hertz);
    }
}

/// The most that a target running at 8, ticked at 50 Hz, moves on a 1080-pixel screen between two
/// frames once the camera has settled.
double worst_jitter(int frames_a_second, double unevenness) {
    constexpr TickRate rate{50};
    constexpr double pixels_per_tile = 1080.0 / 15;
    FrameDriver driver{rate};
    Camera camera;
    Random random;
    Vec2 previous;
    Vec2 position;
    double last_on_screen = 0;
    double worst = 0;
    for (int frame = 0; frame < 8 * frames_a_second; ++frame) {
        const double seconds = (1 + unevenness * random.fixed(-1, 1).to_double()) / frames_a_second;
        for (int due = driver.advance(seconds); due > 0; --due) {
            previous = position;
            position.x += rate.per_tick(Fixed{8});
        }
        const Point drawn = driver.interpolate(previous, position);
        camera.follow({drawn, true}, seconds);
        const double on_screen = (drawn.x - camera.view().x) * pixels_per_tile;
        if (frame > 3 * frames_a_second)
            worst = std::max(worst, std::abs(on_screen - last_on_screen));
        last_on_screen = on_screen;
    }
    return worst;
}

TEST(Camera, DoesNotJitterWhenFrameAndTickRatesDiffer) {
    for (const int frames_a_second : {30, 60, 144}) {
        EXPECT_LT(worst_jitter(frames_a_second, 0), 0.5) << frames_a_second;
        EXPECT_LT(worst_jitter(frames_a_second, 0.8), 0.5) << frames_a_second << ", uneven";
    }
}

TEST(Camera, IsAtRestOnTheFrameAfterATeleport) {
    Camera camera;
    travel(camera, {0, 0}, {16, 0}, 2);
    camera.follow({{116, 0}, true}, 1.0 / 60);
    const Rect arrived = camera.view();
    EXPECT_NEAR(centre(camera).x, 116, 1e-9);
    for (int frame = 0; frame < 120; ++frame) camera.follow({{116, 0}, true}, 1.0 / 60);
    EXPECT_EQ(camera.view(), arrived);
}

TEST(Camera, SnapsOverAShortJumpWhenTold) {
    Camera camera;
    camera.follow({{0, 0}}, 0);
    camera.snap();
    camera.follow({{4, 0}}, 1.0 / 60);
    EXPECT_NEAR(centre(camera).x, 4, 1e-9);
}

TEST(Camera, StaysStillWhileTheTargetIsInTheDeadZone) {
    Camera camera{{.dead_zone_width = 2, .dead_zone_height = 4}};
    camera.follow({{0, 0}}, 0);
    const Rect start = camera.view();
    travel(camera, {0, 0}, {0.99, 1.99}, 1);
    travel(camera, {0.99, 1.99}, {-0.99, -1.99}, 1);
    EXPECT_EQ(camera.view(), start);
    travel(camera, {-0.99, -1.99}, {-1.5, -2.5}, 1);
    EXPECT_LT(camera.view().x, start.x);
    EXPECT_LT(camera.view().y, start.y);
}

TEST(Camera, ComesLevelWithATargetThatHasLanded) {
    Camera camera{{.lift = 1}};
    travel(camera, {0, 0}, {0, 2}, 1);
    for (int frame = 0; frame < 180; ++frame) camera.follow({{0, 2}, true}, 1.0 / 60);
    EXPECT_NEAR(centre(camera).y, 3, 1e-3);
}

TEST(Camera, LooksAheadTheWayTheTargetRuns) {
    for (const double way : {-1.0, 1.0}) {
        Camera camera{{.dead_zone_width = 0, .look_ahead = 3, .follow_seconds = 0}};
        travel(camera, {0, 0}, {20 * way, 0}, 2);
        EXPECT_NEAR(centre(camera).x, 23 * way, 1e-9);
    }
}

TEST(Camera, TakesTheSamePathAtAnyFrameRate) {
    Camera slow;
    Camera fast;
    travel(slow, {0, 0}, {6, 5}, 1, 30);
    travel(fast, {0, 0}, {6, 5}, 1, 240);
    EXPECT_NEAR(slow.view().x, fast.view().x, 0.01);
    EXPECT_NEAR(slow.view().y, fast.view().y, 0.01);
}

TEST(Camera, NeverShowsPastTheLimitsEvenWhileShaking) {
    Camera camera;
    camera.set_size({20, 10});
    camera.set_limits(Rect{0, 0, 50, 30});
    Random random;
    Point target;
    for (int frame = 0; frame < 2000; ++frame) {
        if (frame % 40 == 0) target = {1.0 * random.between(-9, 59), 1.0 * random.between(-9, 39)};
        if (frame % 25 == 0) camera.shake(1);
        camera.follow({target}, 1.0 / 60);
        const Rect view = camera.view();
        ASSERT_TRUE(view.x >= 0 && view.x <= 30 && view.y >= 0 && view.y <= 20) << frame;
    }
}

TEST(Camera, CentresALevelSmallerThanTheView) {
    Camera camera;
    camera.set_limits(Rect{0, 0, 10, 8});
    camera.follow({{1, 1}}, 0);
    EXPECT_EQ(centre(camera), (Point{5, 4}));
}

TEST(Camera, AShakeMovesTheViewAndDiesAway) {
    Camera camera;
    camera.follow({}, 0);
    const Rect rest = camera.view();
    camera.shake(1);
    camera.shake(0.01);
    camera.follow({}, 0.02);
    EXPECT_GT(std::abs(camera.view().x - rest.x), 0.1);
    camera.follow({}, 0.5);
    EXPECT_EQ(camera.view(), rest);
}

TEST(Camera, AFastFallKeepsItsMarginFromTheEdge) {
    Camera camera{{.lift = 2}};
    camera.set_size({26, 15});
    travel(camera, {0, 0}, {0, -80}, 2);
    EXPECT_NEAR(-80 - camera.view().y, 3, 1e-9);
}

TEST(Camera, GlidesIntoTheNextRoomWithNoJump) {
    Camera camera;
    camera.set_size({20, 10});
    camera.set_limits(Rect{0, 0, 30, 10});
    travel(camera, {25, 2}, {30, 2}, 1);
    EXPECT_EQ(camera.view().x, 10);
    camera.glide_to({30, 0, 30, 10});
    EXPECT_EQ(camera.view().x, 10);
    for (int frame = 0; frame < 30; ++frame) {
        const double before = camera.view().x;
        camera.follow({{30.5, 2}}, 1.0 / 60);
        EXPECT_GE(camera.view().x, before);
        EXPECT_LT(camera.view().x, before + 2.5);
    }
    EXPECT_EQ(camera.view().x, 30);
}

}  // namespace
}  // namespace footwork
