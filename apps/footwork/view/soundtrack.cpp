#include "view/soundtrack.hpp"

#include <map>
#include <set>
#include <string>

#include <footwork/session/settings_names.hpp>

#include "folders.hpp"
#include "library.hpp"

namespace footwork::app {
namespace {

using Sets = std::map<std::string, std::set<std::filesystem::path>>;

Sets built_in_sets() {
    Sets sets;
    std::error_code missing;
    for (const auto& file : std::filesystem::directory_iterator{asset("sounds"), missing}) {
        if (file.is_regular_file()) sets[sound_of(file.path().stem().string())].insert(file.path());
    }
    return sets;
}

}  // namespace

Result<Soundtrack> Soundtrack::load(const files::LevelSettings& settings, Mixer& mixer) {
    if (auto error = check_sound_names(settings)) return *std::move(error);
    Sets sets;
    for (const auto& [key, file] : settings.sounds) sets[sound_of(key)].insert(file);
    sets.merge(built_in_sets());

    Soundtrack soundtrack{mixer};
    for (const std::string_view name : sound_names()) {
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
