#include "synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "image.hpp"

namespace footwork::assets {
namespace {

constexpr double turn = 2 * std::numbers::pi;

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

double glide(double start, double end, double share) {
    return end > 0 ? start * std::pow(end / start, share) : start;
}

/// A saw with its jump rounded off, which would otherwise alias.
double saw(double phase, double step) {
    const double edge = std::min(phase, 1 - phase) / step;
    const double rounding = edge < 1 ? (1 - edge) * (1 - edge) : 0;
    return 2 * phase - 1 + (phase < 0.5 ? rounding : -rounding);
}

}  // namespace

Sound& Sound::add(const Sound& other, double start, double gain) {
    const std::size_t first = samples_in(start);
    samples.resize(std::max(samples.size(), first + other.samples.size()));
    for (std::size_t i = 0; i < other.samples.size(); ++i) {
        samples[first + i] += other.samples[i] * gain;
    }
    return *this;
}

Sound generate(double seconds, const std::function<double(double)>& sample) {
    Sound sound{std::vector<double>(samples_in(seconds))};
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        sound.samples[i] = sample(static_cast<double>(i) / sample_rate);
    }
    return sound;
}

Sound tone(const Tone& tone) {
    double phase = 0;
    int count = 0;
    return generate(tone.seconds, [&](double time) {
        const double share = time / tone.seconds;
        const double step = glide(tone.hertz, tone.end_hertz, share) / sample_rate *
                            (1 + tone.vibrato * std::sin(turn * 6 * time));
        phase = std::fmod(phase + step, 1.0);
        const double level =
            smoothstep(0, tone.attack_seconds, time) * std::pow(1 - share, tone.decay);
        switch (tone.wave) {
            case Wave::sine: return level * std::sin(turn * phase);
            case Wave::triangle: return level * (4 * std::abs(phase - 0.5) - 1);
            case Wave::saw: return level * saw(phase, step);
            case Wave::noise: break;
        }
        return level * (2 * chance(tone.seed, ++count) - 1);
    });
}

Sound bell(double hertz, double seconds) {
    return tone({.hertz = hertz, .seconds = seconds, .decay = 4})
        .add(tone({.hertz = hertz * 2, .seconds = seconds * 0.6, .decay = 4}), 0, 0.25)
        .add(tone({.hertz = hertz * 4.02, .seconds = seconds * 0.2, .decay = 4}), 0, 0.15);
}

double pitch(double note) { return 440 * std::exp2((note - 69) / 12); }

Sound filtered(Sound sound, const Filter& filter) {
    double band_state = 0;
    double low_state = 0;
    const double damping = 1 / filter.resonance;
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(sound.samples.size());
        const double gain =
            std::tan(std::numbers::pi * glide(filter.hertz, filter.end_hertz, share) / sample_rate);
        const double high = (sound.samples[i] - (gain + damping) * band_state - low_state) /
                            (1 + gain * (gain + damping));
        const double band = gain * high + band_state;
        const double low = gain * band + low_state;
        band_state = gain * high + band;
        low_state = gain * band + low;
        const double passed[] = {low, band * damping, high};
        sound.samples[i] = passed[static_cast<int>(filter.pass)];
    }
    return sound;
}

Sound hiss(double seconds, const Filter& filter, int seed, double attack_seconds) {
    return filtered(tone({.wave = Wave::noise,
                          .seconds = seconds,
                          .attack_seconds = attack_seconds,
                          .seed = seed}),
                    filter);
}

Sound thud(double hertz, double seconds) {
    return tone({.hertz = hertz, .end_hertz = hertz / 3, .seconds = seconds});
}

Sound reverberated(Sound sound, double seconds, double wet) {
    sound.samples.resize(sound.samples.size() + samples_in(seconds));
    Sound room = sound;
    for (const double delay : {0.0297, 0.0371, 0.0411, 0.0533, 0.0677, 0.0839}) {
        const double feedback = std::pow(0.001, delay / seconds);
        const std::size_t lag = samples_in(delay);
        Sound echoes{std::vector<double>(sound.samples.size())};
        double dulled = 0;
        for (std::size_t i = lag; i < echoes.samples.size(); ++i) {
            dulled = std::lerp(dulled, sound.samples[i - lag] + echoes.samples[i - lag], 0.6);
            echoes.samples[i] = dulled * feedback;
        }
        room.add(echoes, 0, wet / 6);
    }
    return room;
}

Sound looped(const Sound& sound, double seconds) {
    Sound loop{std::vector<double>(samples_in(seconds))};
    for (std::size_t i = 0; i < sound.samples.size(); ++i) {
        loop.samples[i % loop.samples.size()] += sound.samples[i];
    }
    return loop;
}

Sound normalized(Sound sound, double peak) {
    double loudest = 1e-9;
    for (const double sample : sound.samples) loudest = std::max(loudest, std::abs(sample));
    for (double& sample : sound.samples) sample *= peak / loudest;
    return sound;
}

}  // namespace footwork::assets
