#include <footwork/session/level_source.hpp>

#include <algorithm>
#include <array>
#include <set>

#include <footwork/files/enemy_file.hpp>
#include <footwork/files/image.hpp>
#include <footwork/files/sprite_sheet.hpp>

#include <footwork/session/text.hpp>

namespace footwork::session {
namespace {

void add_pictures(const files::LevelFile& file, Loaded& loaded) {
    for (const files::ArtImage& image : file.chosen_level().art.images) {
        loaded.files.push_back(image.path);
        if (image.missing) continue;
        if (const Result<Point> size = files::image_size(image.path); !size)
            loaded.warnings.push_back(size.error().text());
    }
    for (const auto& [name, path] : file.settings.art) {
        loaded.files.push_back(path);
        if (const auto sheet = files::read_sprite_sheet(path)) loaded.files.push_back(sheet->image);
    }
}

/// The name of the first level after all those that are played, if there is one.
std::string level_after(const files::LevelFile& file) {
    std::set<std::string_view> played{file.levels[file.chosen].level.name};
    for (const Room& room : file.chosen_level().level.rooms) played.insert(room.name);
    std::size_t next = file.levels.size();
    while (!played.contains(file.levels[next - 1].level.name)) --next;
    return next < file.levels.size() ? file.levels[next].level.name : "";
}

/// In the order of `files::Joining`.
constexpr std::array<std::string_view, 5> joinings{"none", "connected", "linear", "all", "part"};

std::string_view joining_of(const Source& source) {
    if (game_name(source) != "platformer") return "none";
    if (!source.joining.empty()) return source.joining;
    return source.level.empty() ? "linear" : "connected";
}

/// Fills in the hero's tuning, and what `loaded` says of it.
void choose_tuning(LevelSource& level) {
    const files::LoadedLevel& played = level.file.chosen_level();
    level.tuning = level.given_tuning.value_or(played.tuning);
    level.tuning.tiles_per_pixel = played.tuning.tiles_per_pixel;
    level.loaded.tuning_file = level.tuning.file;
    level.loaded.preset = level.tuning.preset;
    level.loaded.tuning_table = played.tuning.table;
    level.loaded.tuning_inherits = level.tuning.inherits;
    level.loaded.units = level.tuning.units;
    level.loaded.tiles_per_pixel = level.tuning.tiles_per_pixel;
}

Result<EnemyKinds> enemy_kinds_of(const LevelSource& level) {
    // Kinds are the same in every level, so their pixels are those of the first.
    files::TuningFile stated = level.file.settings.tuning;
    files::TuningFile given = level.tuning;
    stated.tiles_per_pixel = given.tiles_per_pixel = level.file.levels.front().tiles_per_pixel();
    Result<EnemyKinds> kinds =
        files::make_enemy_kinds(stated, level.extensions.options.enemy_kinds);
    if (!kinds) return kinds;
    return files::make_enemy_kinds(given, *std::move(kinds));
}

/// The hammer's ground has no edges, and it has no pickups or enemies for a door to wait for.
void drop_platformer_rules(files::LevelFile& file) {
    Level& level = file.levels[file.chosen].level;
    const auto warn = [&file](const char* key) {
        file.warnings.push_back(
            {file.settings.file.string(), key, "is for the platformer, and has no effect here"});
    };
    if (level.edges != Edges{}) warn("edges");
    bool awaits = false;
    for (Thing& thing : level.things) {
        if (thing.awaits.empty()) continue;
        if (thing.box == level.bounds) thing.role = Role::none;
        awaits = true;
    }
    if (awaits) warn("goal");
}

}  // namespace

void use_tuning_values(const Source& source, files::TuningFile& tuning) {
    if (source.tuning_values.empty()) return;
    tuning = {.file = tuning.file, .enemies = std::move(tuning.enemies)};
    for (const auto& [key, value] : source.tuning_values) tuning.entries.push_back({key, value});
}

Result<LevelSource> load_level_source(const Source& source,
                                      const std::vector<std::string>& doubted) {
    Result<files::TuningFile> tuning = files::read_tuning(source.tuning);
    if (!tuning) return tuning.error();
    const auto joining = std::ranges::find(joinings, joining_of(source));
    if (joining == joinings.end())
        return Error{.place = "joining",
                     .message = "is " + in_quotes(source.joining) + "; " +
                                suggest(source.joining, joinings)};
    const GameOptions& own = source.extensions.options;
    std::vector<std::string> enemy_kinds = tuning->enemy_kinds();
    const EnemyKinds built_in;
    for (const std::string_view kind : own.enemy_kinds.names()) {
        if (built_in.find(kind) == nullptr) enemy_kinds.emplace_back(kind);
    }
    Result<files::LevelFile> file =
        files::load_levels(source.file, {source.level, source.settings, std::move(enemy_kinds),
                                         static_cast<files::Joining>(joining - joinings.begin()),
                                         doubted, source.settings_text, own.thing_kinds});
    if (!file) return file.error();
    if (game_name(source) == "hammer") drop_platformer_rules(*file);

    Loaded loaded{.level = file->levels[file->chosen].level.name,
                  .files = file->sources,
                  .level_hash = file->chosen_level().level.hash(),
                  .is_one_of_many = file->levels.size() > 1};
    if (!tuning->file.empty()) loaded.files.emplace_back(tuning->file);
    add_pictures(*file, loaded);
    for (const auto& [name, path] : file->settings.sounds) loaded.files.push_back(path);
    if (file->world) loaded.world = file->world->level.name;
    if (file->world || file->parts.size() > 1) loaded.joining = *joining;
    loaded.next_level = level_after(*file);
    for (const Error& warning : file->warnings) loaded.warnings.push_back(warning.text());
    for (const Error& warning : tuning->overruled()) loaded.warnings.push_back(warning.text());

    if (source.tuning.empty()) tuning->file = file->settings.tuning.file;
    use_tuning_values(source, *tuning);
    LevelSource level{
        .file = *std::move(file), .loaded = std::move(loaded), .extensions = source.extensions};
    if (!source.tuning.empty() || !source.tuning_values.empty())
        level.given_tuning = *std::move(tuning);
    choose_tuning(level);
    Result<EnemyKinds> kinds = enemy_kinds_of(level);
    if (!kinds) return kinds.error();
    level.extensions.options.enemy_kinds = *std::move(kinds);
    return level;
}

LevelSource part_of(const LevelSource& whole, const files::GamePart& part) {
    files::LevelFile file{.levels = {whole.file.levels[part.first]},
                          .settings = whole.file.settings,
                          .world = part.world};
    Loaded loaded{.level = file.levels[0].level.name,
                  .world = part.world ? part.world->level.name : "",
                  .joining = whole.loaded.joining,
                  .level_hash = file.chosen_level().level.hash(),
                  .is_one_of_many = whole.loaded.is_one_of_many};
    LevelSource level{std::move(file), {}, std::move(loaded), whole.extensions, whole.given_tuning};
    choose_tuning(level);
    return level;
}

}  // namespace footwork::session
