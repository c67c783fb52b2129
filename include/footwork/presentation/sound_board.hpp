#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <footwork/core/event.hpp>
#include <footwork/core/random.hpp>

namespace footwork {

/// All five play at once. `ambient` and `music` each hold one loop.
enum class SoundChannel : std::uint8_t { ambient, music, effects, body, voice };

inline constexpr std::array<std::string_view, 5> sound_channel_names{"ambient", "music", "effects",
                                                                     "body", "voice"};

/// Whom an event is about, as far as sound cares.
enum class Speaker : std::uint8_t { hero, other };

/// An event of this kind, about this speaker, plays one recording from the set called `sound`.
struct SoundRule {
    EventKind event = EventKind::user0;
    Speaker speaker = Speaker::hero;
    SoundChannel channel = SoundChannel::effects;
    std::string_view sound;
};

/// What the built-in platformer plays.
[[nodiscard]] std::span<const SoundRule> platformer_sound_rules();

/// An order for your audio device.
struct SoundCue {
    SoundChannel channel = SoundChannel::effects;
    /// The number that you gave to `SoundBoard::add`.
    int recording = 0;
    /// From 0 to 1, the channel's volume included.
    double volume = 1;
    /// Replaces whatever the channel is playing, and repeats.
    bool loops = false;
};

/// Decides which recording plays on which channel. It makes no sound itself: play what `take`
/// returns, or drop it if there is no device. A set with no recordings is silent.
class SoundBoard {
public:
    /// Copies what it needs from `rules`.
    explicit SoundBoard(std::span<const SoundRule> rules = platformer_sound_rules());

    /// Puts a recording, numbered as you like, in the set called `sound`.
    void add(NameId sound, int recording);

    /// From 0 to 1. It applies to later cues.
    void set_volume(SoundChannel channel, double volume);
    [[nodiscard]] double volume(SoundChannel channel) const;

    /// `volume` is from 0 to 1, such as less for something far away.
    void hear(const Event& event, Speaker speaker, double volume = 1);
    /// Plays from the set `step`, or `crouch_step`, on the body channel.
    void footstep(bool crouching);
    /// Picks from the set at random, but never the same recording twice running.
    void play(SoundChannel channel, NameId sound, double volume = 1);
    /// Does nothing if the channel is already looping `sound`, so a restarted level can ask again.
    void loop(SoundChannel channel, NameId sound);

    /// The cues since the last call, oldest first.
    [[nodiscard]] std::vector<SoundCue> take();

private:
    struct Rule {
        EventKind event;
        Speaker speaker;
        SoundChannel channel;
        NameId sound;
    };
    struct Set {
        NameId name;
        std::vector<int> recordings;
        std::size_t last_played = 0;
    };
    struct Channel {
        double volume = 1;
        NameId looping{};
    };

    Set* find(NameId sound);
    bool cue(SoundCue order, NameId sound);

    std::vector<Rule> rules_;
    std::vector<Set> sets_;
    std::array<Channel, sound_channel_names.size()> channels_;
    std::vector<SoundCue> cues_;
    Random random_;
};

}  // namespace footwork
