#pragma once

#include <footwork/enemy/kinds.hpp>
#include <footwork/files/level_file.hpp>

#include <footwork/session/simulation.hpp>
#include <footwork/session/source.hpp>

namespace footwork::session {

/// What a `Source` names, for a game that is played in Tiled and LDtk levels.
struct LevelSource {
    files::LevelFile file;
    /// From `Source::tuning` if that was given, or else from the level's settings.
    files::TuningFile tuning;
    Loaded loaded;
    /// Those of the source, whose kinds of enemy are changed by the settings and then by the
    /// tuning.
    Extensions extensions;
    /// What `Source::tuning` or a replay puts in place of each level's own tuning.
    std::optional<files::TuningFile> given_tuning;
};

/// Puts `source.tuning_values`, if there are any, in place of what `tuning` says of the hero.
void use_tuning_values(const Source& source, files::TuningFile& tuning);

/// `doubted` is as in `files::LoadOptions`.
[[nodiscard]] Result<LevelSource> load_level_source(const Source& source,
                                                    const std::vector<std::string>& doubted = {});

/// One of the parts of `whole`, as if it had been opened by itself, but with no warnings or files.
[[nodiscard]] LevelSource part_of(const LevelSource& whole, const files::GamePart& part);

}  // namespace footwork::session
