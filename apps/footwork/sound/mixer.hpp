#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>

#include <footwork/core/result.hpp>
#include <footwork/presentation/sound_board.hpp>

namespace footwork::app {

using Channel = SoundChannel;

struct Playback {
    double volume = 1;
    /// 2 is an octave up.
    double pitch = 1;
    /// From -1 (left) to 1 (right).
    double pan = 0;
};

/// Mixes WAV, Ogg, FLAC and MP3 files on five channels, through a limiter so that the sum never
/// clips. It outlives levels and has no device in it. Files are read once and kept.
class Mixer {
public:
    static constexpr int sample_rate = 48000;

    /// One that is not `audible` reads no files and plays nothing.
    explicit Mixer(bool audible = true);
    ~Mixer();

    /// Reads a file ahead of its use, or again if it has changed, and says what is wrong with it.
    [[nodiscard]] std::optional<Error> load(const std::filesystem::path& file);
    /// Plays once, over whatever else is playing. A file that cannot be read is silent.
    void play(Channel channel, const std::filesystem::path& file, const Playback& playback = {});
    /// Fades to `file` as the channel's one loop. If it already is, it carries on unbroken, at the
    /// new volume and pitch. An empty path ends the loop.
    void loop(Channel channel, const std::filesystem::path& file, const Playback& playback = {});

    /// The player's own settings, from 0 to 1.
    void set_volume(Channel channel, double volume);
    void set_master_volume(double volume);

    /// Fills `samples` with what comes next, left and right in turn. Any thread may call it.
    void mix(std::span<float> samples);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace footwork::app
