#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include <footwork/core/result.hpp>

namespace footwork::app {

/// A decoded sound file, at its own sample rate.
struct Sound {
    /// Half an hour at 48 kHz.
    static constexpr std::int64_t most_frames = std::int64_t{48000} * 60 * 30;

    int sample_rate = 0;
    /// Left and right. Never empty.
    std::vector<std::array<std::int16_t, 2>> frames;
};

/// WAV, Ogg, FLAC or MP3. Of more than two channels, the first two are kept.
[[nodiscard]] Result<Sound> load_sound(const std::filesystem::path& file);

}  // namespace footwork::app
