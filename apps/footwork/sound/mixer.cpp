#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include "sound/sound.hpp"

namespace footwork::app {
namespace {

constexpr std::size_t block_frames = 128;
constexpr double block_seconds = 1.0 * block_frames / Mixer::sample_rate;
constexpr double loop_fade_seconds = 0.4;
constexpr double limiter_recovery_seconds = 0.25;
/// Leaves room for the overshoot of a device's own resampling.
constexpr double ceiling = 0.9;
constexpr std::size_t most_voices = 48;

using Block = std::array<float, block_frames * 2>;

Playback within_range(const Playback& playback) {
    const auto limit = [](double value, double low, double high) {
        return std::fmin(std::fmax(value, low), high);
    };
    return {limit(playback.volume, 0, 16), limit(playback.pitch, 1.0 / 16, 16),
            limit(playback.pan, -1, 1)};
}

/// The most that `block` can be multiplied by.
double headroom(const Block& block) {
    double peak = ceiling;
    for (const float sample : block) peak = std::max<double>(peak, std::abs(sample));
    return ceiling / peak;
}

}  // namespace

struct Voice {
    std::shared_ptr<const Sound> sound;
    Channel channel = Channel::effects;
    Playback playback;
    bool looped = false;
    bool leaving = false;
    double position = 0;
    /// The volume that a loop has faded to so far.
    double level = 0;

    [[nodiscard]] bool is_over() const {
        return looped ? leaving && level == 0
                      : position >= static_cast<double>(sound->frames.size());
    }

    /// Catmull-Rom interpolation between the four nearest frames.
    [[nodiscard]] double sample(std::size_t side) const {
        const std::ptrdiff_t size = std::ssize(sound->frames);
        const auto whole = static_cast<std::ptrdiff_t>(position);
        const auto at = [&](std::ptrdiff_t offset) {
            std::ptrdiff_t index = whole + offset;
            if (index < 0 || index >= size) {
                if (!looped) return 0.0;
                index = (index + size) % size;
            }
            return sound->frames[index][side] / 32768.0;
        };
        const double a = at(-1), b = at(0), c = at(1), d = at(2);
        const double t = position - static_cast<double>(whole);
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    void add_to(Block& block, double gain) {
        const double step = playback.pitch * sound->sample_rate / Mixer::sample_rate;
        const double target = leaving ? 0 : playback.volume;
        const double fade_step = looped ? 1 / (loop_fade_seconds * Mixer::sample_rate) : target;
        const std::array sides{std::min(1 - playback.pan, 1.0), std::min(1 + playback.pan, 1.0)};
        for (std::size_t frame = 0; frame < block_frames && !is_over(); ++frame) {
            level = std::clamp(target, level - fade_step, level + fade_step);
            for (const std::size_t side : {0, 1}) {
                block[frame * 2 + side] +=
                    static_cast<float>(sample(side) * level * gain * sides[side]);
            }
            position += step;
            const auto length = static_cast<double>(sound->frames.size());
            if (looped && position >= length) position = std::fmod(position, length);
        }
    }
};

struct Mixer::Parts {
    struct File {
        std::filesystem::file_time_type written;
        std::shared_ptr<const Sound> sound;
        std::optional<Error> error;
    };

    bool audible = true;
    std::map<std::filesystem::path, File> files;

    std::mutex mutex;  // Guards all below.
    std::vector<Voice> voices;
    std::array<double, 5> volumes{1, 1, 1, 1, 1};
    double master_volume = 1;
    Block ahead{};
    Block ready{};
    std::size_t ready_used = 0;
    double limiter_gain = 1;

    /// Mixes one block ahead, so that the limiter is already down when a peak comes.
    void mix_block() {
        ready = ahead;
        ready_used = 0;
        ahead.fill(0);
        for (Voice& voice : voices) {
            voice.add_to(ahead, master_volume * volumes[static_cast<std::size_t>(voice.channel)]);
        }
        std::erase_if(voices, [](const Voice& voice) { return voice.is_over(); });

        const double recovered = limiter_gain + block_seconds / limiter_recovery_seconds;
        const double next_gain = std::min({recovered, headroom(ready), headroom(ahead)});
        for (std::size_t index = 0; index < ready.size(); ++index) {
            const double part = static_cast<double>(index) / static_cast<double>(ready.size());
            ready[index] *= static_cast<float>(std::lerp(limiter_gain, next_gain, part));
        }
        limiter_gain = next_gain;
    }

    const File& read(const std::filesystem::path& path) {
        std::error_code ignored;
        const auto written = std::filesystem::last_write_time(path, ignored);
        const auto [entry, is_new] = files.try_emplace(path);
        File& file = entry->second;
        if (!is_new && written == file.written) return file;
        file.written = written;
        Result<Sound> sound = load_sound(path);
        file.error = sound ? std::nullopt : std::optional{sound.error()};
        if (sound) file.sound = std::make_shared<const Sound>(*std::move(sound));
        return file;
    }

    std::shared_ptr<const Sound> find(const std::filesystem::path& path) {
        if (!audible || path.empty()) return nullptr;
        const auto known = files.find(path);
        return known != files.end() ? known->second.sound : read(path).sound;
    }
};

Mixer::Mixer(bool audible) : parts_(std::make_unique<Parts>()) { parts_->audible = audible; }
Mixer::~Mixer() = default;

std::optional<Error> Mixer::load(const std::filesystem::path& file) {
    return parts_->audible ? parts_->read(file).error : std::nullopt;
}

void Mixer::play(Channel channel, const std::filesystem::path& file, const Playback& playback) {
    std::shared_ptr<const Sound> sound = parts_->find(file);
    if (!sound) return;
    const std::lock_guard lock{parts_->mutex};
    std::vector<Voice>& voices = parts_->voices;
    if (voices.size() >= most_voices) {
        const auto oldest = std::ranges::find(voices, false, &Voice::looped);
        if (oldest != voices.end()) voices.erase(oldest);
    }
    voices.push_back({std::move(sound), channel, within_range(playback)});
}

void Mixer::loop(Channel channel, const std::filesystem::path& file, const Playback& playback) {
    std::shared_ptr<const Sound> sound = parts_->find(file);
    const std::lock_guard lock{parts_->mutex};
    bool carries_on = false;
    for (Voice& voice : parts_->voices) {
        if (!voice.looped || voice.channel != channel) continue;
        voice.leaving = voice.sound != sound;
        if (voice.leaving) continue;
        voice.playback = within_range(playback);
        carries_on = true;
    }
    if (sound && !carries_on) {
        parts_->voices.push_back({std::move(sound), channel, within_range(playback), true});
    }
}

void Mixer::set_volume(Channel channel, double volume) {
    const std::lock_guard lock{parts_->mutex};
    parts_->volumes[static_cast<std::size_t>(channel)] = volume;
}

void Mixer::set_master_volume(double volume) {
    const std::lock_guard lock{parts_->mutex};
    parts_->master_volume = volume;
}

void Mixer::mix(std::span<float> samples) {
    const std::lock_guard lock{parts_->mutex};
    for (float& sample : samples) {
        if (parts_->ready_used == parts_->ready.size()) parts_->mix_block();
        sample = parts_->ready[parts_->ready_used++];
    }
}

}  // namespace footwork::app
