#pragma once

#include <SDL3/SDL_audio.h>

#include "sound/mixer.hpp"

namespace footwork::app {

/// A mixer that plays on the default sound device, or a silent one if there is none.
class SoundDevice {
public:
    SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    [[nodiscard]] Mixer& mixer() { return mixer_; }

private:
    SDL_AudioStream* stream_;
    Mixer mixer_;
};

}  // namespace footwork::app
