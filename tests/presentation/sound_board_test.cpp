#include <gtest/gtest.h>

#include <set>

#include <footwork/presentation/sound_board.hpp>

namespace footwork {
namespace {

using enum SoundChannel;
using Channels = std::multiset<SoundChannel>;

Channels channels_for(EventKind kind, Speaker speaker = Speaker::hero) {
    SoundBoard board;
    for (const SoundRule& rule : platformer_sound_rules()) board.add(name_id(rule.sound), 0);
    board.hear({kind}, speaker);
    Channels channels;
    for (const SoundCue& cue : board.take()) channels.insert(cue.channel);
    return channels;
}

TEST(SoundBoard, EventsPlayOnTheirChannels) {
    EXPECT_EQ(channels_for(EventKind::jump), (Channels{body, voice}));
    EXPECT_EQ(channels_for(EventKind::death), (Channels{body, voice, effects}));
    EXPECT_EQ(channels_for(EventKind::orb), (Channels{effects, voice}));
}

TEST(SoundBoard, AnEnemyDoesNotSpeakWithTheHerosVoice) {
    EXPECT_EQ(channels_for(EventKind::jump, Speaker::other), Channels{});
    EXPECT_EQ(channels_for(EventKind::death, Speaker::other), Channels{effects});
}

TEST(SoundBoard, FootstepsPickFromTheirOwnSetAndNeverRepeat) {
    SoundBoard board;
    for (int recording = 0; recording < 3; ++recording) {
        board.add(name_id("step"), recording);
        board.add(name_id("crouch_step"), 10 + recording);
    }
    for (const bool crouching : {false, true}) {
        for (int step = 0; step < 50; ++step) board.footstep(crouching);
        std::set<int> heard;
        int last = -1;
        for (const SoundCue& cue : board.take()) {
            EXPECT_EQ(cue.channel, body);
            EXPECT_NE(cue.recording, last);
            heard.insert(last = cue.recording);
        }
        EXPECT_EQ(heard, (crouching ? std::set{10, 11, 12} : std::set{0, 1, 2}));
    }
}

TEST(SoundBoard, ALoopIsNotRestartedByADeathOrByAskingAgain) {
    SoundBoard board;
    board.add(name_id("theme"), 1);
    board.add(name_id("boss"), 2);
    board.loop(music, name_id("theme"));
    const std::vector<SoundCue> started = board.take();
    ASSERT_EQ(started.size(), 1U);
    EXPECT_TRUE(started[0].loops);

    board.hear({EventKind::death}, Speaker::hero);
    board.hear({EventKind::respawn}, Speaker::hero);
    board.loop(music, name_id("theme"));
    EXPECT_TRUE(board.take().empty());

    board.loop(music, name_id("boss"));
    EXPECT_EQ(board.take().at(0).recording, 2);
}

TEST(SoundBoard, EachChannelHasItsOwnVolume) {
    SoundBoard board;
    board.add(name_id("beep"), 0);
    board.set_volume(voice, 0.5);
    board.play(voice, name_id("beep"), 0.5);
    board.play(body, name_id("beep"));
    const std::vector<SoundCue> cues = board.take();
    ASSERT_EQ(cues.size(), 2U);
    EXPECT_EQ(cues[0].volume, 0.25);
    EXPECT_EQ(cues[1].volume, 1);
}

TEST(SoundBoard, TakesRulesForYourOwnEvents) {
    const SoundRule rules[] = {{EventKind::user0, Speaker::hero, voice, "shout"}};
    SoundBoard board{rules};
    board.hear({EventKind::user0}, Speaker::hero);
    EXPECT_TRUE(board.take().empty()) << "a set with no recordings is silent";
    board.add(name_id("shout"), 7);
    board.hear({EventKind::user0}, Speaker::hero);
    EXPECT_EQ(board.take().at(0).recording, 7);
}

}  // namespace
}  // namespace footwork
