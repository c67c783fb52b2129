#include "games/level_source.hpp"

#include <algorithm>
#include <array>

#include <footwork/files/enemy_file.hpp>
#include <footwork/files/sprite_sheet.hpp>
#include <footwork/game/game.hpp>

#include "games/games.hpp"
#include "text.hpp"

namespace footwork::app {
namespace {

void warn_of_refused_properties(const Level& level, const EnemyKinds& kinds, const Source& source,
                                Loaded& loaded) {
    for (const Thing& thing : level.things) {
        if (thing.role != Role::enemy) continue;
        std::vector<Error> refused;
        static_cast<void>(enemy_tuning(kinds, thing, &refused));
        const std::string name = thing.name.empty() ? thing.kind : thing.name;
        for (const Error& error : refused) {
            const Error warning{source.file.string(), "enemy '" + name + "': " + error.place,
                                error.message + "; its kind's value is used"};
            loaded.warnings.push_back(warning.text());
        }
    }
}

void add_pictures(const files::LevelFile& file, Loaded& loaded) {
    for (const files::ArtImage& image : file.chosen_level().art.images)
        loaded.files.push_back(image.path);
    for (const auto& [name, path] : file.settings.art) {
        loaded.files.push_back(path);
        if (const auto sheet = files::read_sprite_sheet(path)) loaded.files.push_back(sheet->image);
    }
}

/// In the order of `files::Joining`.
constexpr std::array<std::string_view, 4> joinings{"none", "connected", "linear", "all"};

std::string_view joining_of(const Source& source) {
    if (game_name(source) != "platformer") return "none";
    if (!source.joining.empty()) return source.joining;
    return source.level.empty() ? "linear" : "connected";
}

}  // namespace

void use_tuning_values(const Source& source, files::TuningFile& tuning) {
    if (source.tuning_values.empty()) return;
    tuning = {.file = tuning.file, .enemies = std::move(tuning.enemies)};
    for (const auto& [key, value] : source.tuning_values) tuning.entries.push_back({key, value});
}

Result<LevelSource> load_level_source(const Source& source) {
    Result<files::TuningFile> tuning = files::read_tuning(source.tuning);
    if (!tuning) return tuning.error();
    const auto* const joining = std::ranges::find(joinings, joining_of(source));
    if (joining == joinings.end())
        return Error{.place = "joining",
                     .message = "is " + in_quotes(source.joining) + "; " +
                                suggest(source.joining, joinings)};
    Result<files::LevelFile> file =
        files::load_levels(source.file, {source.level, source.settings, tuning->enemy_kinds(),
                                         static_cast<files::Joining>(joining - joinings.begin())});
    if (!file) return file.error();
    if (source.tuning.empty()) tuning = file->settings.tuning;
    use_tuning_values(source, *tuning);

    Loaded loaded{.level = file->levels[file->chosen].level.name,
                  .files = file->sources,
                  .tuning_file = tuning->file,
                  .preset = tuning->preset,
                  .level_hash = file->chosen_level().level.hash()};
    if (!tuning->file.empty()) loaded.files.emplace_back(tuning->file);
    add_pictures(*file, loaded);
    for (const auto& [name, path] : file->settings.sounds) loaded.files.push_back(path);
    if (file->world) {
        loaded.world = file->world->level.name;
        loaded.joining = *joining;
    } else if (file->chosen + 1 < file->levels.size()) {
        loaded.next_level = file->levels[file->chosen + 1].level.name;
    }
    for (const Error& warning : file->warnings) loaded.warnings.push_back(warning.text());

    Result<EnemyKinds> kinds = files::make_enemy_kinds(file->settings.tuning);
    if (kinds && !source.tuning.empty()) kinds = files::make_enemy_kinds(*tuning, *kinds);
    if (!kinds) return kinds.error();
    warn_of_refused_properties(file->chosen_level().level, *kinds, source, loaded);
    return LevelSource{*std::move(file), *std::move(tuning), std::move(loaded), *std::move(kinds)};
}

}  // namespace footwork::app
