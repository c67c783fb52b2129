#include "sound/device.hpp"

#include <SDL3/SDL_init.h>
#include <array>

namespace footwork::app {
namespace {

SDL_AudioStream* open_stream() {
    constexpr SDL_AudioSpec format{SDL_AUDIO_F32, 2, Mixer::sample_rate};
    if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) return nullptr;
    return SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, nullptr, nullptr);
}

void feed(void* mixer, SDL_AudioStream* stream, int bytes_wanted, int /*bytes_in_all*/) {
    std::array<float, 256> samples{};
    constexpr int bytes = sizeof samples;
    for (; bytes_wanted > 0; bytes_wanted -= bytes) {
        static_cast<Mixer*>(mixer)->mix(samples);
        SDL_PutAudioStreamData(stream, samples.data(), bytes);
    }
}

}  // namespace

SoundDevice::SoundDevice() : stream_(open_stream()), mixer_(stream_ != nullptr) {
    if (stream_ == nullptr) return;
    SDL_SetAudioStreamGetCallback(stream_, feed, &mixer_);
    SDL_ResumeAudioStreamDevice(stream_);
}

SoundDevice::~SoundDevice() {
    SDL_DestroyAudioStream(stream_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace footwork::app
