#include <gmock/gmock.h>

#include "harness.hpp"
#include "platformer/view/terrain_patch.hpp"
#include "view/soundtrack.hpp"

namespace footwork::app {
namespace {

double bare_length(const Outline& outline, const Rect& area, const std::vector<Outline>& covers) {
    double length = 0;
    for (const Edge& edge : edges_of(outline)) {
        for (const auto& [from, to] : bare_parts(edge, area, covers)) {
            length += std::hypot(to.x - from.x, to.y - from.y);
        }
    }
    return length;
}

TEST(Dressing, ShapesThatTouchOrOverlapHaveNoEdgeBetweenThem) {
    const Rect everywhere{-9, -9, 20, 20};
    const Outline block = outline_of(Rect{0, 0, 2, 2});
    EXPECT_NEAR(bare_length(block, everywhere, {block}), 8, 1e-6);
    EXPECT_NEAR(bare_length(block, everywhere, {outline_of(Rect{2, 0, 1, 1})}), 7, 1e-6);
    EXPECT_NEAR(bare_length(block, everywhere, {outline_of(Rect{1, 1, 5, 5})}), 6, 1e-6);
}

TEST(Dressing, AnEdgeOnTheBorderOfTwoPatchesIsDrawnOnce) {
    const Outline block = outline_of(Rect{6, 2, 2, 2});
    EXPECT_NEAR(bare_length(block, {0, 0, 8, 8}, {}), 8, 1e-6);
    EXPECT_NEAR(bare_length(block, {8, 0, 8, 8}, {}), 0, 1e-6);
}

TEST(Dressing, SpikesStandOnTheGroundBesideThem) {
    TileWorld terrain{3, 3};
    terrain.tiles().set(1, 2, TileKind::solid);
    const std::vector<Placing> spikes = spikes_in({1, 1, 1, 1}, terrain);
    ASSERT_EQ(spikes.size(), 1U);
    EXPECT_EQ(spikes[0].feet, (Point{1.5, 2}));
    EXPECT_NEAR(std::cos(spikes[0].radians), -1, 1e-9);
}

TEST(PlatformerSounds, EveryRuleHasARecording) {
    Mixer silent{false};
    Result<Soundtrack> soundtrack = Soundtrack::load({}, silent);
    ASSERT_TRUE(soundtrack) << soundtrack.error().text();
    for (const SoundRule& rule : platformer_sound_rules()) {
        soundtrack->board().play(rule.channel, name_id(rule.sound));
        EXPECT_EQ(soundtrack->board().take().size(), 1U) << rule.sound;
    }
}

TEST(PlatformerSounds, AUsersFileReplacesOursAndAWrongNameIsRefused) {
    harness::Scratch scratch;
    harness::write_tone(scratch / "hop.wav", 7000, 0.3);
    Mixer mixer;
    Result<Soundtrack> soundtrack =
        Soundtrack::load({.sounds{{"jump", scratch / "hop.wav"}}}, mixer);
    ASSERT_TRUE(soundtrack) << soundtrack.error().text();
    soundtrack->board().hear({EventKind::jump}, Speaker::hero);
    soundtrack->flush();
    std::vector<float> samples(2 * Mixer::sample_rate / 5);
    mixer.mix(samples);
    EXPECT_GT(harness::loudness_at(samples, 7000), 0.1);

    EXPECT_THAT(Soundtrack::load({.sounds{{"jmup", scratch / "hop.wav"}}}, mixer).error().text(),
                ::testing::HasSubstr("'jump'"));
}

}  // namespace
}  // namespace footwork::app
