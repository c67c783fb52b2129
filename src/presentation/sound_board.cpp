#include <footwork/presentation/sound_board.hpp>

#include <algorithm>
#include <utility>

namespace footwork {

std::span<const SoundRule> platformer_sound_rules() {
    using enum EventKind;
    using enum SoundChannel;
    using enum Speaker;
    static constexpr SoundRule rules[] = {
        {jump, hero, body, "jump"},
        {jump, hero, voice, "jump_voice"},
        {land, hero, body, "land"},
        {grab, hero, body, "grab"},
        {bump, hero, body, "bump"},
        {bounce, hero, effects, "bounce"},
        {dash, hero, body, "dash"},
        {splash, hero, effects, "splash"},
        {attack, hero, body, "attack"},
        {hurt, hero, body, "hurt"},
        {hurt, hero, voice, "hurt_voice"},
        {death, hero, body, "death"},
        {death, hero, voice, "death_voice"},
        {death, hero, effects, "burst"},
        {stomp, hero, body, "stomp"},
        {orb, hero, effects, "orb"},
        {orb, hero, voice, "orb_voice"},
        {pickup, hero, effects, "pickup"},
        {checkpoint, hero, effects, "checkpoint"},
        {teleport, hero, effects, "teleport"},
        {win, hero, effects, "win"},
        {respawn, hero, effects, "respawn"},
        {door_open, hero, effects, "door_open"},
        {gate_open, hero, effects, "door_open"},
        {crumble, hero, effects, "crumble"},
        {switch_on, hero, effects, "switch_on"},
        {switch_off, hero, effects, "switch_off"},
        {shatter, hero, effects, "shatter"},
        {pound, hero, body, "pound"},
        {glide, hero, body, "glide"},
        {shoot, hero, body, "shoot"},
        {impact, hero, effects, "impact"},
        {lift, hero, body, "lift"},
        {release, hero, body, "release"},
        {gravity, hero, effects, "gravity"},
        {switch_on, other, effects, "switch_on"},
        {switch_off, other, effects, "switch_off"},
        {pound, other, effects, "pound"},
        {shoot, other, effects, "shoot"},
        {gate_open, other, effects, "door_open"},
        {alert, other, effects, "alert"},
        {attack, other, effects, "attack"},
        {hurt, other, effects, "hurt"},
        {block, other, effects, "block"},
        {death, other, effects, "defeat"},
    };
    return rules;
}

SoundBoard::SoundBoard(std::span<const SoundRule> rules) {
    for (const SoundRule& rule : rules) {
        rules_.push_back({rule.event, rule.speaker, rule.channel, name_id(rule.sound)});
    }
}

void SoundBoard::add(NameId sound, int recording) {
    Set* set = find(sound);
    if (set == nullptr) set = &sets_.emplace_back(Set{.name = sound});
    set->recordings.push_back(recording);
}

void SoundBoard::set_volume(SoundChannel channel, double volume) {
    channels_[static_cast<std::size_t>(channel)].volume = std::clamp(volume, 0.0, 1.0);
}

double SoundBoard::volume(SoundChannel channel) const {
    return channels_[static_cast<std::size_t>(channel)].volume;
}

void SoundBoard::hear(const Event& event, Speaker speaker, double volume) {
    for (const Rule& rule : rules_) {
        if (rule.event == event.kind && rule.speaker == speaker) {
            play(rule.channel, rule.sound, volume);
        }
    }
}

void SoundBoard::footstep(bool crouching) {
    play(SoundChannel::body, crouching ? name_id("crouch_step") : name_id("step"));
}

void SoundBoard::play(SoundChannel channel, NameId sound, double volume) {
    cue({.channel = channel, .volume = std::clamp(volume, 0.0, 1.0)}, sound);
}

void SoundBoard::loop(SoundChannel channel, NameId sound) {
    NameId& looping = channels_[static_cast<std::size_t>(channel)].looping;
    if (looping != sound && cue({.channel = channel, .loops = true}, sound)) looping = sound;
}

std::vector<SoundCue> SoundBoard::take() { return std::exchange(cues_, {}); }

SoundBoard::Set* SoundBoard::find(NameId sound) {
    const auto set = std::find_if(sets_.begin(), sets_.end(),
                                  [&](const Set& each) { return each.name == sound; });
    return set == sets_.end() ? nullptr : &*set;
}

bool SoundBoard::cue(SoundCue order, NameId sound) {
    Set* set = find(sound);
    if (set == nullptr) return false;
    if (const std::size_t count = set->recordings.size(); count > 1) {
        const int skip = random_.between(1, static_cast<int>(count) - 1);
        set->last_played = (set->last_played + skip) % count;
    }
    order.recording = set->recordings[set->last_played];
    order.volume *= volume(order.channel);
    cues_.push_back(order);
    return true;
}

}  // namespace footwork
