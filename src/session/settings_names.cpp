#include <footwork/session/settings_names.hpp>

#include <algorithm>
#include <set>

#include <footwork/files/sprite_sheet.hpp>
#include <footwork/presentation/sound_board.hpp>

namespace footwork::session {

std::vector<std::string_view> sound_names() {
    std::set<std::string_view> names{"music", "ambient", "step", "crouch_step"};
    for (const SoundRule& rule : platformer_sound_rules()) names.insert(rule.sound);
    return {names.begin(), names.end()};
}

std::string sound_of(std::string recording) {
    recording.erase(recording.find_last_not_of("_0123456789") + 1);
    return recording;
}

std::optional<Error> check_sound_names(const files::LevelSettings& settings) {
    const std::vector<std::string_view> known = sound_names();
    for (const auto& [key, file] : settings.sounds) {
        const std::string name = sound_of(key);
        if (std::ranges::find(known, name) == known.end()) {
            return Error{settings.file.string(), "sounds." + key,
                         "unknown sound; " + suggest(name, known)};
        }
    }
    return std::nullopt;
}

std::optional<Error> check_art_names(const files::LevelSettings& settings,
                                     const EnemyKinds& kinds) {
    std::set<std::string_view> wearers{"hero"};
    for (const std::string_view kind : kinds.names()) {
        wearers.insert({kind, kinds.find(kind)->art});
    }
    for (const auto& [name, file] : settings.art) {
        if (wearers.contains(name)) continue;
        const std::vector<std::string_view> known(wearers.begin(), wearers.end());
        return Error{settings.file.string(), "art." + name,
                     "is not the hero or a kind of enemy; " + suggest(name, known)};
    }
    return std::nullopt;
}

void check_settings_names(LevelSource& level) {
    const files::LevelSettings& settings = level.file.settings;
    const auto add = [&level](const std::optional<Error>& fault) {
        if (!fault) return;
        level.file.faults.push_back(*fault);
        level.loaded.warnings.push_back(fault->text());
    };
    add(check_art_names(settings, level.extensions.options.enemy_kinds));
    add(check_sound_names(settings));
    const std::vector<std::string_view> states = files::clip_states();
    for (const auto& [state, tag] : settings.clips) {
        if (std::ranges::count(states, state) == 0)
            add(Error{settings.file.string(), "clips." + state,
                      "unknown clip; " + suggest(state, states)});
    }
}

}  // namespace footwork::session
