#pragma once

#include <functional>
#include <vector>

namespace footwork::assets {

inline constexpr int sample_rate = 32000;

/// One channel, from -1 to 1.
struct Sound {
    std::vector<double> samples;

    /// Mixes `other` in from `start` seconds, growing to fit.
    Sound& add(const Sound& other, double start = 0, double gain = 1);
};

enum class Wave { sine, triangle, saw, noise };

/// A note that glides from `hertz` to `end_hertz`, if that is set, and dies away to nothing.
struct Tone {
    Wave wave = Wave::sine;
    double hertz = 440;
    double end_hertz = 0;
    double seconds = 0.2;
    double attack_seconds = 0.003;
    /// The higher, the sooner it fades: 0.5 is a pad and 4 a pluck.
    double decay = 2;
    /// As a share of the pitch.
    double vibrato = 0;
    /// For noise.
    int seed = 0;
};

Sound tone(const Tone& tone);
/// Calls `sample(time)` for each sample.
Sound generate(double seconds, const std::function<double(double)>& sample);
/// A struck bar or chime.
Sound bell(double hertz, double seconds);
/// The pitch of a MIDI note; 69 is 440 Hz.
double pitch(double note);

enum class Pass { low, band, high };

/// A resonant filter whose corner glides from `hertz` to `end_hertz`, if that is set.
struct Filter {
    Pass pass = Pass::low;
    double hertz = 1000;
    double end_hertz = 0;
    double resonance = 0.7;
};

Sound filtered(Sound sound, const Filter& filter);
/// A burst of filtered noise.
Sound hiss(double seconds, const Filter& filter, int seed = 0, double attack_seconds = 0.003);
Sound thud(double hertz, double seconds);
/// Adds a room's echoes, which last `seconds`; `wet` is how loud they are.
Sound reverberated(Sound sound, double seconds, double wet);
/// Folds whatever lies past `seconds` back onto the start, so that it repeats without a join.
Sound looped(const Sound& sound, double seconds);
/// Scaled so that its loudest sample is `peak`.
Sound normalized(Sound sound, double peak);

}  // namespace footwork::assets
