#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/session/level_source.hpp>

namespace footwork::session {

/// The sounds that `[sounds]` may name, sorted.
[[nodiscard]] std::vector<std::string_view> sound_names();
/// "step" for "step_2": numbered recordings make one sound.
[[nodiscard]] std::string sound_of(std::string recording);

/// The first key of `[sounds]` that names no sound, or of `[art]` that nothing would wear.
[[nodiscard]] std::optional<Error> check_sound_names(const files::LevelSettings& settings);
[[nodiscard]] std::optional<Error> check_art_names(const files::LevelSettings& settings,
                                                   const EnemyKinds& kinds);

/// Adds those, and each unknown key of `[clips]`, to the faults and warnings of `level`.
void check_settings_names(LevelSource& level);

}  // namespace footwork::session
