#include "games/level_source.hpp"

namespace footwork::app {

Result<LevelSource> load_level_source(const Source& source) {
    Result<files::TuningFile> tuning = files::read_tuning(source.tuning);
    if (!tuning) return tuning.error();
    Result<files::LevelFile> file =
        files::load_levels(source.file, {source.level, source.settings, tuning->enemy_kinds()});
    if (!file) return file.error();
    if (source.tuning.empty()) tuning = file->settings.tuning;

    Loaded loaded{.level = file->chosen_level().level.name,
                  .files = file->sources,
                  .tuning_file = tuning->file,
                  .preset = tuning->preset};
    if (!tuning->file.empty()) loaded.files.emplace_back(tuning->file);
    if (file->chosen + 1 < file->levels.size()) {
        loaded.next_level = file->levels[file->chosen + 1].level.name;
    }
    for (const Error& warning : file->warnings) loaded.warnings.push_back(warning.text());
    return LevelSource{*std::move(file), *std::move(tuning), std::move(loaded)};
}

}  // namespace footwork::app
