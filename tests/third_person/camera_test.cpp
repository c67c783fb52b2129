#include <footwork/third_person/camera.hpp>

#include <utility>

#include "yard.hpp"

namespace footwork::third_person {
namespace {

std::array<Vec3, 4> near_corners(const Viewpoint& view, float aspect) {
    const float half = view.near_plane * gradient(view.field_of_view / 2);
    const Vec3 middle = view.position + view.forward * view.near_plane;
    const Vec3 across = view.right * (half * aspect);
    const Vec3 up = view.up * half;
    return {middle + across + up, middle + across - up, middle - across + up, middle - across - up};
}

/// Orbits a hero that stands in the corner of a room, which spans x and z up to 0.3.
void expect_orbit_stays_inside(const Tuning& tuning, float aspect) {
    Yard yard;
    yard.floor().box({0.3F, 0, -20}, {1, 9, 20}).box({-20, 0, 0.3F}, {20, 9, 1});
    const Play play(yard.box({-20, 2.5F, -20}, {20, 3, 20}).box({-2.6F, 0, -1.7F}, {-1.9F, 3, -1}));
    const World& world = play.game.hero().world();
    Camera camera(tuning);
    for (const float pitch : {-60.0F, -20.0F, 0.0F, 30.0F, 60.0F}) {
        for (int yaw = 0; yaw < 360; ++yaw) {
            const Viewpoint& view =
                camera.follow(world, {{}, static_cast<float>(yaw), pitch}, 0.1, aspect);
            const Vec3 chest = upward(1.4F);
            ASSERT_FALSE(world.ray(chest, view.position - chest)) << yaw << ' ' << pitch;
            for (const Vec3 corner : near_corners(view, aspect)) {
                ASSERT_TRUE(corner.x < 0.3F && corner.z < 0.3F && corner.y > 0 && corner.y < 2.5F)
                    << corner << ' ' << yaw << ' ' << pitch;
                ASSERT_FALSE(world.ray(view.position, corner - view.position));
            }
        }
    }
}

TEST(Camera, KeepsItsWholeNearPlaneOutOfWalls) {
    expect_orbit_stays_inside({}, 16.0F / 9);
    expect_orbit_stays_inside(classic(), 16.0F / 9);
}

TEST(Camera, AWideLensThatCannotFitDrawsFromCloserIn) {
    Tuning tuning;
    tuning.camera.field_of_view = 100;
    tuning.camera.near_plane = 0.5;
    expect_orbit_stays_inside(tuning, 32.0F / 9);
}

TEST(Camera, AProbeWiderThanTheGapToTheWallStaysOnTheHerosSide) {
    Tuning tuning;
    tuning.camera.radius = 0.5;
    expect_orbit_stays_inside(tuning, 16.0F / 9);
}

TEST(Camera, TheShoulderOffsetShrinksBesideAWall) {
    Tuning tuning;
    tuning.body.radius = 0.25;
    tuning.camera.shoulder = 0.75;
    expect_orbit_stays_inside(tuning, 16.0F / 9);

    const Play play(Yard{}.floor().box({0.25F, 0, -20}, {1, 9, 20}), tuning);
    const World& world = play.game.hero().world();
    const Vec3 hugging = Camera(tuning).follow(world, {}, 0).position;
    EXPECT_LT(hugging.x, 0.05);
    EXPECT_NEAR(hugging.z, 5, 0.001);
    EXPECT_NEAR(Camera(tuning).follow(world, {{-5, 0, 0}}, 0).position.x, -4.25, 0.001);
}

class OpenGround : public ::testing::Test {
protected:
    Play play{Yard{}.floor()};
    const World& world = play.game.hero().world();
};

TEST(Camera, TheClassicOneSwingsBehindTheHeroAndTheDefaultStaysBehindTheView) {
    for (const auto& [tuning, offset] : {std::pair{classic(), Vec3{10, 5, 0}}, {{}, {0, 3, 5}}}) {
        Play play(Yard{}.floor(), tuning);
        Camera camera(tuning);
        const auto follow = [&] {
            camera.follow(play.game.hero().world(), CameraTarget::between(play.hero(), play.hero()),
                          0.02);
        };
        follow();
        play.hold({Button::left}, 100, follow);
        play.hold({}, 100, follow);
        EXPECT_LT(length(camera.viewpoint().position - play.feet() - offset), 0.001);
        // The keys kept their directions meanwhile.
        EXPECT_NEAR(play.feet().x, -3, 0.1);
        EXPECT_NEAR(play.feet().z, 0, 0.05);
    }
}

struct Passage {
    float longest_step = 0;
    float nearest = Box3::endless;
    int hidden_frames = 0;
};

/// Follows a hero that is given `input` for three seconds, with a post `distance` behind its way.
Passage pass_a_post(float width, float distance, const Input& input, const Tuning& tuning = {}) {
    Play play(
        Yard{}.floor().box({-2 - width, 0, distance}, {-2, 9, distance + std::min(width, 1.0F)}),
        tuning, 60);
    const World& world = play.game.hero().world();
    Camera camera(tuning);
    Vec3 last = camera.follow(world, {}, 0).position;
    Passage passage;
    play.hold(input, 180, [&] {
        const Vec3 eye =
            camera.follow(world, CameraTarget::between(play.hero(), play.hero()), 1.0 / 60)
                .position;
        const Vec3 line = eye - play.feet() - upward(1.4F);
        passage.longest_step =
            std::max(passage.longest_step, length(eye - std::exchange(last, eye)));
        passage.nearest = std::min(passage.nearest, length(line));
        passage.hidden_frames += world.ray(eye, -line) ? 1 : 0;
    });
    return passage;
}

TEST(Camera, IgnoresWhatIsTooThinToHideTheHero) {
    for (const float width : {0.02F, 0.1F, 0.15F}) {
        for (const float distance : {0.5F, 1.5F, 3.5F}) {
            const Passage passage = pass_a_post(width, distance, {{Button::left}});
            EXPECT_GT(passage.nearest, 5.2) << width << ' ' << distance;
            EXPECT_LT(passage.longest_step, 0.03) << width << ' ' << distance;
        }
    }
}

TEST(Camera, GlidesInFrontOfWhatIsBroadBeforeItHidesTheHero) {
    Tuning fast;
    fast.run.speed = 8;
    for (const float width : {0.5F, 6.0F}) {
        for (const float distance : {0.5F, 1.5F, 3.5F}) {
            SCOPED_TRACE(::testing::Message() << width << ' ' << distance);
            for (const Passage& passage :
                 {pass_a_post(width, distance, {{Button::left}}),
                  pass_a_post(width, distance, {{Button::left, Button::run}}, fast),
                  pass_a_post(width, distance, {.aim = {-2, 0}})}) {
                EXPECT_LT(passage.nearest, 4.5);
                EXPECT_LT(passage.longest_step, 0.7);
                EXPECT_EQ(passage.hidden_frames, 0);
            }
        }
    }
}

TEST(Camera, GlidesInFrontOfAMovingSolidAndStaysOutOfOneThatCrushes) {
    for (const double speed : {2, 10}) {
        for (const float near_side : {1.0F, -3.0F}) {
            Yard yard;
            yard.floor().box({0.3F, 0, -9}, {1, 6, 0.3F});
            yard.prop(Role::moving_platform, {-7, 0, near_side}, {-3, 4, 4}, {{{"speed", speed}}},
                      {{0, 0, near_side / 2 + 2}});
            Play play(yard, {}, 60);
            Camera camera;
            Vec3 last = camera.follow(play.game.hero().world(), {}, 0).position;
            play.hold({}, static_cast<int>(30 + 300 / speed), [&] {
                const CameraTarget target = CameraTarget::between(play.hero(), play.hero());
                const Vec3 eye = camera.follow(play.game.hero().world(), target, 1.0 / 60).position;
                ASSERT_LT(length(eye - std::exchange(last, eye)), 0.7) << speed << ' ' << near_side;
            });
            EXPECT_EQ(play.game.score().deaths, near_side < 0 ? 1 : 0);
            EXPECT_EQ(last.z < 1, near_side > 0) << speed;
        }
    }
}

TEST_F(OpenGround, TheClassicCameraDampsHeightByTwoAndTurnByThree) {
    Camera camera(classic());
    camera.follow(world, {}, 0);
    const CameraTarget moved{upward(1), 90};
    camera.follow(world, moved, 0);
    const Viewpoint& view = camera.follow(world, moved, 0.5);
    EXPECT_NEAR(view.position.y, 6 - std::exp(-1.0), 0.001);
    EXPECT_NEAR(yaw_of(view.forward), 90 * (1 - std::exp(-1.5)), 0.01);
}

TEST_F(OpenGround, FollowingDoesNotDependOnTheFrameRate) {
    Tuning tuning;
    tuning.camera.turn_damping = 3;
    const auto after_a_second = [&](int frames) {
        Camera camera(tuning);
        for (int frame = 0; frame <= frames; ++frame) {
            const float time = static_cast<float>(frame) / static_cast<float>(frames);
            camera.follow(world, {Vec3{3, 2, -1} * time, 200 * time}, 1.0 / frames);
        }
        return camera.viewpoint().position;
    };
    for (const int frames : {10, 30, 60}) {
        EXPECT_LT(length(after_a_second(frames) - after_a_second(144)), 0.001);
    }
}

TEST(Camera, TheHeroHoldsStillOnScreenWhenFramesAndTicksDiffer) {
    Tuning tuning;
    tuning.run.speed = 8;
    for (const int frames : {30, 60, 144}) {
        Play play(Yard{}.floor(), tuning);
        Camera camera(tuning);
        HeroState before = play.hero();
        double owed = 0;
        float last_pixel = 0;
        for (int frame = 0; frame < 3 * frames; ++frame) {
            owed += 50.0 / frames;
            while (owed >= 1) {
                owed -= 1;
                before = play.hero();
                play.hold({Button::right, Button::run}, 1);
            }
            const CameraTarget target = CameraTarget::between(before, play.hero(), owed);
            const Viewpoint& view = camera.follow(play.game.hero().world(), target, 1.0 / frames);
            const Vec3 seen = target.feet - view.position;
            const float pixel =
                540 / gradient(30) * dot(seen, view.right) / dot(seen, view.forward);
            if (frame > frames) {
                ASSERT_NEAR(pixel, last_pixel, 0.05) << frames;
            }
            last_pixel = pixel;
        }
    }
}

TEST_F(OpenGround, ATeleportOrACutSkipsTheDamping) {
    Camera camera;
    const Vec3 rest = camera.follow(world, {}, 0).position;
    const Vec3 far_off{0, 20, -100};
    EXPECT_LT(length(camera.follow(world, {far_off}, 1.0 / 60).position - far_off - rest), 0.001);
    const Vec3 close_by = far_off + Vec3{2, 0, 0};
    camera.snap();
    EXPECT_LT(length(camera.follow(world, {close_by}, 1.0 / 60).position - close_by - rest), 0.001);
}

TEST_F(OpenGround, ZoomStopsAtItsLimits) {
    Camera camera;
    camera.zoom(100);
    EXPECT_NEAR(camera.follow(world, {}, 5).position.z, 12.5, 0.001);
    camera.zoom(0.001);
    EXPECT_NEAR(camera.follow(world, {}, 5).position.z, 1.75, 0.001);
}

}  // namespace
}  // namespace footwork::third_person
