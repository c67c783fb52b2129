#include <gtest/gtest.h>

#include <random>

#include <footwork/model/character.hpp>
#include <footwork/model/stage.hpp>

namespace footwork {
namespace {

/// A block with one clip for each name. Clip number n holds it at x = n.
Model block(Vec3 size, const std::vector<std::string>& clip_names) {
    Model model{.nodes = {{.meshes = {0}}}, .meshes = {{}}, .materials = {{}}};
    for (const Triangle& triangle : triangles_of(Box3::standing_at(upward(-1), size))) {
        for (const Vec3 corner : triangle) model.meshes[0].vertices.push_back({corner});
    }
    for (const std::string& name : clip_names) {
        const Vec3 place{static_cast<float>(model.clips.size()), 0, 0};
        model.clips.push_back({name, 1, {{.positions = {{0, place}, {1, place}}}}});
    }
    return model;
}

std::string clip_for(const Character& character, std::string_view state) {
    return character.model.clips.at(character.use(name_id(state)).clip).name;
}

Box3 fitted_box(const Character& character) {
    Box3 box;
    for (const auto& vertex :
         posed_vertices(character.model, rest_posture(character.model), character.fit)) {
        box.add(vertex.position);
    }
    return box;
}

TEST(Character, ClipsFindTheirStatesByTheirUsualNames) {
    const Character character = *make_character(block(
        {1, 2, 1}, {"Soldier_Idle", "DrunkWalk", "Walk", "SPRINT", "WallJumping", "Jumping",
                    "attack-kick", "attack-melee-right", "GetHit", "Armature|Death", "Glide"}));
    EXPECT_EQ(clip_for(character, "idle"), "Soldier_Idle");
    EXPECT_EQ(clip_for(character, "walk"), "Walk");
    EXPECT_EQ(clip_for(character, "run"), "SPRINT");
    EXPECT_EQ(clip_for(character, "jump"), "Jumping");
    EXPECT_EQ(clip_for(character, "fall"), "Jumping");
    EXPECT_EQ(clip_for(character, "attack"), "attack-melee-right");
    EXPECT_EQ(clip_for(character, "hurt"), "GetHit");
    EXPECT_EQ(clip_for(character, "dead"), "Armature|Death");
    EXPECT_EQ(clip_for(character, "glide"), "Glide");
    EXPECT_TRUE(character.warnings.empty());
}

TEST(Character, ThePlainMoveIsChosenFromAPackOfVariants) {
    const std::pair<std::vector<std::string>, std::string> packs[] = {
        {{"1H_Melee_Attack_Chop", "1H_Melee_Attack_Stab", "2H_Melee_Idle", "Block_Attack",
          "Block_Hit", "Death_A", "Death_A_Pose", "Hit_A", "Idle", "Jump_Full_Long", "Jump_Idle",
          "Jump_Land", "Jump_Start", "Lie_Idle", "Running_A", "Running_Strafe_Left", "Walking_A"},
         "Idle,Walking_A,Running_A,Jump_Start,Jump_Idle,1H_Melee_Attack_Chop,Hit_A,Death_A,"},
        {{"Sit_Idle_Loop", "Idle_Look_Around", "Crouch_Walk", "Walk_Fwd_Loop", "Jog_Fwd_Loop",
          "Jump_Loop", "Jump_Land", "Jump_Start", "Punch_Enter", "Sword_Idle", "Sword_Attack",
          "Hit_Chest", "Death01", "Idle_Loop"},
         "Idle_Loop,Walk_Fwd_Loop,Jog_Fwd_Loop,Jump_Start,Jump_Loop,Sword_Attack,Hit_Chest,"
         "Death01,"},
        {{"Standing Melee Attack Downward", "Falling Idle", "Breathing Idle", "Falling Back Death",
          "Walk Back", "Walk Forward", "Run Left", "Run Forward", "Jump Attack", "Jumping Upwards",
          "Standing React Small"},
         "Breathing Idle,Walk Forward,Run Forward,Jumping Upwards,Falling Idle,"
         "Standing Melee Attack Downward,Standing React Small,Falling Back Death,"},
        {{"Hitman|Idle", "Hitman|Walk", "Hitman|Gallop_Jump", "Hitman|Gallop", "Hitman|Idle_Hurt",
          "Hitman|Bite", "Hitman|Die"},
         "Hitman|Idle,Hitman|Walk,Hitman|Gallop,Hitman|Gallop_Jump,Hitman|Gallop_Jump,Hitman|Bite,"
         "Hitman|Idle_Hurt,Hitman|Die,"},
    };
    for (const auto& [names, wanted] : packs) {
        const Character character = *make_character(block({1, 2, 1}, names));
        std::string chosen;
        for (const char* state : {"idle", "walk", "run", "jump", "fall", "attack", "hurt", "dead"})
            chosen += clip_for(character, state) + ',';
        EXPECT_EQ(chosen, wanted);
    }
}

TEST(Character, WhereNoNameSaysAnythingTheFirstClipIsTheGait) {
    const Character character = *make_character(block({1, 2, 1}, {"Take 001", "Take 002"}));
    EXPECT_EQ(clip_for(character, "run"), "Take 001");
    EXPECT_EQ(character.use(name_id("idle")).clip, -1);
    EXPECT_EQ(character.warnings.size(), 1U);
}

TEST(Character, AnIdleIsNeverTheAttack) {
    for (const char* name : {"2H_Melee_Idle", "AttackIdle", "IDLE-ATTACK", "attackidle",
                             "Melee Stance", "Melee_Block"}) {
        const Character character = *make_character(block({1, 2, 1}, {"Idle", name}));
        EXPECT_TRUE(character.use(name_id("attack")).borrowed) << name;
    }
}

TEST(Placement, TakesAnyAffineWithoutShearApart) {
    std::mt19937 random{7};
    const auto any = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    for (int trial = 0; trial < 500; ++trial) {
        const Vec3 scale{any() * 3, trial % 5 == 0 ? 0 : any() * 3, any() * 3};
        const Affine whole =
            Placement{{1, 2, 3}, unit({any(), any(), any(), any()}), scale}.affine();
        const Vec3 point{any(), any(), any()};
        ASSERT_LT(length(Placement::of(whole).affine().point(point) - whole.point(point)), 1e-4)
            << trial;
    }
}

TEST(Character, TheSettingsWinAndAMissingClipGivesAWarningAndAStandIn) {
    const Character character = *make_character(block({1, 2, 1}, {"Idle", "Walk", "Amble"}),
                                                {.clips = {{"walk", "amble"}, {"jump", "Walc"}}});
    EXPECT_EQ(clip_for(character, "walk"), "Amble");
    EXPECT_EQ(clip_for(character, "run"), "Amble");
    EXPECT_GT(character.use(name_id("run")).rate, character.use(name_id("walk")).rate);
    EXPECT_EQ(clip_for(character, "jump"), "Idle");
    ASSERT_EQ(character.warnings.size(), 2U);
    EXPECT_NE(character.warnings[0].find("did you mean 'Walk'"), std::string::npos);
    EXPECT_NE(character.warnings[1].find("run, jump, attack, hurt, dead"), std::string::npos);
}

TEST(Character, IsScaledToTheBodyAndStoodOnTheOrigin) {
    const Box3 tall = fitted_box(*make_character(block({40, 170, 30}, {})));
    EXPECT_NEAR(tall.low.y, 0, 1e-5);
    EXPECT_NEAR(tall.high.y, 1.8, 1e-5);
    EXPECT_NEAR(fitted_box(*make_character(block({1, 1, 5}, {}))).size().z, 2.7, 1e-5);
    EXPECT_FALSE(make_character({}));
}

TEST(Character, AGaitPlaysAtTheRateThatKeepsItsFeetStill) {
    Model model = block({1, 1.8F, 1}, {});
    model.clips = {{"walk", 1, {{.positions = {{0, {}}, {0.8F, {0, 0, -1}}, {1, {}}}}}}};
    EXPECT_NEAR(make_character(model)->use(name_id("walk")).rate, 1.5 / 1.25, 0.001);
}

TEST(CharacterAnimator, CrossFadesAndCountsFootsteps) {
    const Character character = *make_character(block({1, 2, 1}, {"idle", "walk"}));
    CharacterAnimator animator(character);
    animator.play({name_id("idle")}, 1);
    animator.play({name_id("walk")}, 0.08);
    EXPECT_NEAR(animator.posture()[0].position.x, 0.5, 0.001);
    int footsteps = 0;
    for (int frame = 0; frame < 100; ++frame) {
        animator.play({name_id("walk"), 2}, 0.02);
        footsteps += animator.footsteps();
    }
    EXPECT_EQ(animator.posture()[0].position.x, 1);
    EXPECT_EQ(footsteps, 8);
}

TEST(CharacterAnimator, ScrubsAnAttackAndTakesRootMotionOutOfAWalk) {
    Model model = block({1, 2, 1}, {});
    for (const char* name : {"attack", "walk"}) {
        model.clips.push_back({name, 2, {{.positions = {{0, {}}, {2, {0, 0, 4}}}}}});
    }
    const Character character = *make_character(model);
    CharacterAnimator animator(character);
    animator.play({.clip = name_id("attack"), .scrub = 0.25}, 1);
    EXPECT_NEAR(animator.posture()[0].position.z, 1, 1e-5);
    animator.play({name_id("walk")}, 0.7);
    EXPECT_NEAR(animator.posture()[0].position.z, 0, 1e-5);
}

TEST(CharacterAnimator, AModelWithNoClipsStillFallsOverWhenDead) {
    const Character character = *make_character(block({1, 2, 1}, {}));
    CharacterAnimator animator(character);
    animator.play({name_id("dead")}, 1);
    EXPECT_NEAR(animator.root().y.y, 0, 1e-5);
}

TEST(Model, ASkinnedVertexFollowsItsBonesByTheirWeights) {
    Model model{.nodes = {{.placement = {{100, 0, 0}}, .meshes = {0}},
                          {},
                          {.parent = 1, .placement = {upward(1)}}}};
    model.meshes.push_back({.vertices = {{upward(2), {1, 0, 0}}},
                            .bones = {{1}, {2, {.origin = upward(-1)}}},
                            .influences = {{{0, 1}, {0.5F, 0.5F}}}});
    Posture posture = rest_posture(model);
    posture[2].rotation = lerp(Quaternion{}, {0, 0, 1, 0}, 0.5F);
    EXPECT_LT(length(posed_vertices(model, posture)[0].position - Vec3{-0.5F, 1.5F, 0}), 1e-5);
}

TEST(Quaternion, BlendsTurnAtAnEvenSpeed) {
    const Quaternion third_of_a_turn{0, 0.8660254F, 0, 0.5F};
    for (const float share : {0.1F, 0.25F, 0.8F}) {
        EXPECT_NEAR(std::asin(lerp(Quaternion{}, third_of_a_turn, share).y), share * 1.0471976,
                    0.003);
    }
}

}  // namespace
}  // namespace footwork
