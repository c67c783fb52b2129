#include <gmock/gmock.h>

#include "program/harness.hpp"
#include "sound/mixer.hpp"

namespace footwork::app {
namespace {

using harness::loudness_at;
using harness::peak_of;

class Mixing : public ::testing::Test {
protected:
    std::filesystem::path tone(int hertz, double first = 0.5, double last = 0.5) {
        std::filesystem::path file = scratch / (std::to_string(hertz) + ".wav");
        harness::write_tone(file, hertz, 1, first, last);
        return file;
    }
    std::vector<float> listen(double seconds) {
        std::vector<float> samples(2 * std::lround(seconds * Mixer::sample_rate));
        mixer.mix(samples);
        return samples;
    }

    harness::Scratch scratch;
    Mixer mixer;
};

TEST_F(Mixing, EveryFormatPlaysAtItsOwnPitchAndLoudness) {
    for (const char* name : {"a.wav", "a.flac", "a.ogg", "a.mp3"}) {
        harness::write_tone(scratch / name, 1000, 0.3);
        ASSERT_FALSE(mixer.load(scratch / name)) << name;
        mixer.play(Channel::effects, scratch / name);
        listen(0.1);
        EXPECT_NEAR(loudness_at(listen(0.1), 1000), 0.5, 0.03) << name;
        listen(0.3);
        EXPECT_EQ(peak_of(listen(0.01)), 0) << name;
    }
}

TEST_F(Mixing, EachChannelHasItsOwnVolume) {
    mixer.set_master_volume(0.5);
    for (int channel = 0; channel < 5; ++channel) {
        mixer.set_volume(static_cast<Channel>(channel), channel / 4.0);
        mixer.play(static_cast<Channel>(channel), tone(500 + 200 * channel));
    }
    listen(0.1);
    const std::vector<float> heard = listen(0.1);
    for (int channel = 0; channel < 5; ++channel) {
        EXPECT_NEAR(loudness_at(heard, 500 + 200 * channel), channel / 16.0, 0.002);
    }
}

TEST_F(Mixing, AnOverloadIsTurnedDownWholeAndNotClipped) {
    const std::filesystem::path loud = tone(1000, 1, 1);
    for (int voice = 0; voice < 10; ++voice) mixer.play(Channel::effects, loud);
    EXPECT_LE(peak_of(listen(0.1)), 0.901);
    const std::vector<float> heard = listen(0.1);
    EXPECT_GT(loudness_at(heard, 1000), 0.85);
    EXPECT_LT(loudness_at(heard, 3000), 0.002) << "clipping would add this harmonic";
}

TEST_F(Mixing, AskingForTheSameLoopAgainDoesNotRestartIt) {
    const std::filesystem::path swell = tone(400, 0, 0.8);
    mixer.loop(Channel::music, swell);
    listen(1.5);
    mixer.loop(Channel::music, swell);
    EXPECT_NEAR(loudness_at(listen(0.1), 400), 0.8 * 0.55, 0.01);
}

TEST_F(Mixing, AnotherLoopFadesInOverTheOldOne) {
    mixer.loop(Channel::music, tone(400));
    listen(0.5);
    mixer.loop(Channel::music, tone(600));
    const std::vector<float> during = listen(0.1);
    EXPECT_GT(loudness_at(during, 400), 0.1);
    EXPECT_GT(loudness_at(during, 600), 0.02);
    listen(0.4);
    EXPECT_LT(loudness_at(listen(0.1), 400), 0.001);
    mixer.loop(Channel::music, {});
    listen(0.5);
    EXPECT_EQ(peak_of(listen(0.01)), 0);
}

TEST_F(Mixing, ABadFileIsNamedAndSilent) {
    const std::filesystem::path file = scratch.write("bad.ogg", "not a sound");
    EXPECT_THAT(mixer.load(file)->text(), ::testing::HasSubstr("bad.ogg: not a readable"));
    mixer.play(Channel::voice, file);
    mixer.loop(Channel::music, scratch / "missing.wav");
    EXPECT_EQ(peak_of(listen(0.1)), 0);
}

}  // namespace
}  // namespace footwork::app
