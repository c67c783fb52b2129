#include "view/soundtrack.hpp"

#include <map>
#include <set>
#include <string>

#include "folders.hpp"

namespace footwork::app {
namespace {

using Sets = std::map<std::string, std::set<std::filesystem::path>>;

/// "step" for "step_2": numbered recordings make one set.
std::string set_name(std::string name) {
    name.erase(name.find_last_not_of("_0123456789") + 1);
    return name;
}

Sets built_in_sets() {
    Sets sets;
    std::error_code missing;
    for (const auto& file : std::filesystem::directory_iterator{asset("sounds"), missing}) {
        if (file.is_regular_file()) sets[set_name(file.path().stem().string())].insert(file.path());
    }
    return sets;
}

std::vector<std::string_view> known_names() {
    std::set<std::string_view> names{"music", "ambient", "step", "crouch_step"};
    for (const SoundRule& rule : platformer_sound_rules()) names.insert(rule.sound);
    return {names.begin(), names.end()};
}

}  // namespace

std::optional<Error> Soundtrack::check_names(const files::LevelSettings& settings) {
    const std::vector<std::string_view> known = known_names();
    for (const auto& [key, file] : settings.sounds) {
        const std::string name = set_name(key);
        if (std::ranges::find(known, name) == known.end()) {
            return Error{settings.file.string(), "sounds." + key,
                         "unknown sound; " + suggest(name, known)};
        }
    }
    return std::nullopt;
}

Result<Soundtrack> Soundtrack::load(const files::LevelSettings& settings, Mixer& mixer) {
    if (auto error = check_names(settings)) return *std::move(error);
    Sets sets;
    for (const auto& [key, file] : settings.sounds) sets[set_name(key)].insert(file);
    sets.merge(built_in_sets());

    Soundtrack soundtrack{mixer};
    for (const std::string_view name : known_names()) {
        for (const std::filesystem::path& file : sets[std::string{name}]) {
            if (auto error = mixer.load(file)) return *std::move(error);
            soundtrack.board_.add(name_id(name), static_cast<int>(soundtrack.recordings_.size()));
            soundtrack.recordings_.push_back(file);
        }
    }
    soundtrack.board_.loop(SoundChannel::music, name_id("music"));
    soundtrack.board_.loop(SoundChannel::ambient, name_id("ambient"));
    soundtrack.flush();
    return soundtrack;
}

void Soundtrack::flush() {
    for (const SoundCue& cue : board_.take()) {
        const auto start = cue.loops ? &Mixer::loop : &Mixer::play;
        (mixer_->*start)(cue.channel, recordings_[cue.recording], {.volume = cue.volume});
    }
}

}  // namespace footwork::app
