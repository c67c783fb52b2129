#include "sound/sound.hpp"

#include <algorithm>
#include <cmath>
#include <sndfile.hh>

namespace footwork::app {

Result<Sound> load_sound(const std::filesystem::path& file) {
    const auto refuse = [&](std::string message) {
        return Error{.file = file.string(), .message = std::move(message)};
    };
    SndfileHandle reader{file.c_str()};
    if (reader.error() != SF_ERR_NO_ERROR) {
        return refuse(std::string{"not a readable WAV, Ogg, FLAC or MP3 file: "} +
                      reader.strError());
    }

    // Read as floats, since lossy formats overshoot and would wrap round as integers.
    const auto quantise = [](float sample) {
        const float limited = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        return static_cast<std::int16_t>(std::lrint(limited * 32767));
    };
    constexpr sf_count_t frames_a_read = 4096;
    const sf_count_t channels = reader.channels();
    std::vector<float> block(frames_a_read * channels);
    Sound sound{.sample_rate = reader.samplerate()};
    while (const sf_count_t count = reader.readf(block.data(), frames_a_read)) {
        if (std::ssize(sound.frames) + count > Sound::most_frames) {
            return refuse("the sound is too long; the limit is half an hour at 48 kHz");
        }
        for (sf_count_t frame = 0; frame < count; ++frame) {
            const float* const samples = &block[frame * channels];
            sound.frames.push_back({quantise(samples[0]), quantise(samples[channels > 1 ? 1 : 0])});
        }
    }
    if (sound.frames.empty()) return refuse("the sound is empty");
    sound.frames.shrink_to_fit();
    return sound;
}

}  // namespace footwork::app
