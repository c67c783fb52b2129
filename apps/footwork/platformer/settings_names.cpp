#include "platformer/settings_names.hpp"

#include <algorithm>

#include <footwork/files/sprite_sheet.hpp>

#include "platformer/view/cast.hpp"
#include "view/soundtrack.hpp"

namespace footwork::app {

void check_settings_names(LevelSource& level) {
    const files::LevelSettings& settings = level.file.settings;
    const auto add = [&level](const std::optional<Error>& fault) {
        if (!fault) return;
        level.file.faults.push_back(*fault);
        level.loaded.warnings.push_back(fault->text());
    };
    add(Cast::check_names(settings, level.enemy_kinds));
    add(Soundtrack::check_names(settings));
    const std::vector<std::string_view> states = files::clip_states();
    for (const auto& [state, tag] : settings.clips) {
        if (std::ranges::count(states, state) == 0)
            add(Error{settings.file.string(), "clips." + state,
                      "unknown clip; " + suggest(state, states)});
    }
}

}  // namespace footwork::app
