#include <emscripten/bind.h>
#include <ranges>

#include <footwork/files/level_parts.hpp>

#include "stage.hpp"
#include "values.hpp"

// How the level and its parts were read.
namespace footwork::studio {
namespace {

std::string path_text(const std::filesystem::path& path) { return path.lexically_normal(); }

/// The one of `role_choices` that stands for a role and its kind.
std::string choice_for(Role role, const std::string& kind) {
    const bool is_choice = std::ranges::count(files::role_choices(stage().file()), kind) > 0;
    return is_choice && role != Role::none ? kind : std::string{name_of(role)};
}

val guess_of(const files::RoleGuess& guess) {
    return Object{}
        .with("part", guess.part)
        .with("role", choice_for(guess.role, guess.kind))
        .with("reason", guess.reason)
        .with("count", guess.count)
        .with("guessed", guess.guessed)
        .with("doubtful", guess.doubtful)
        .with("needsChecking", guess.needs_checking);
}

val marker_of(const files::Marker& marker) {
    return Object{}.with("isSpawn", marker.role == Role::spawn).with("area", to_js(marker.area));
}

val describe_level() {
    const files::LevelFile& file = stage().file();
    const files::LoadedLevel& played = file.chosen_level();
    const Loaded& loaded = stage().simulation().loaded();
    const auto edge = [&](std::size_t side) {
        return Object{}
            .with("side", files::edge_names[side])
            .with("choice", files::edge_choice(file, side));
    };
    return Object{}
        .with("file", path_text(stage().source().file))
        .with("name", loaded.name())
        .with("hash", std::to_string(loaded.level_hash))
        .with("levels", array_of(file.levels, [](const auto& one) { return one.level.name; }))
        .with("rooms", played.level.rooms.size())
        .with("bounds", to_js(played.level.bounds))
        .with("cell", played.scale)
        .with("pixel", played.tiles_per_pixel())
        .with("files", array_of(loaded.files, path_text))
        .with("settingsFile", path_text(stage().settings_file()))
        .with("tuningFile", path_text(played.tuning.file))
        .with("warnings", array_of(loaded.warnings))
        .with("faults", array_of(file.faults, [](const Error& fault) { return fault.text(); }))
        .with("guesses", array_of(played.guesses, guess_of))
        .with("spawnGuessed", played.spawn_guessed)
        .with("markers", array_of(files::markers_of(file), marker_of))
        .with("roles", array_of(files::role_choices(file)))
        .with("edges", array_of(std::views::iota(std::size_t{0}, files::edge_names.size()), edge));
}

val part_of(files::PartId id) {
    const files::LevelFile& file = stage().file();
    const std::optional<files::LevelPart> part = files::describe_part(file, id);
    if (!part) return val::null();
    const auto match_of = [](const files::PartMatch& match) {
        return Object{}
            .with("label", match.label)
            .with("inLevel", match.in_level)
            .with("inFile", match.in_file)
            .with("forOneLevel", match.is_for_one_level);
    };
    const auto gives_role = [&](const files::PartMatch& match) {
        const files::RoleRule* const rule = files::stated_rule(
            file, match, part->is_ruled_for_level ? std::optional{id.level} : std::nullopt);
        return rule != nullptr && rule->role;
    };
    return Object{}
        .with("id", val{id})
        .with("name", part->name)
        .with("layer", part->layer)
        .with("role", choice_for(part->role, part->kind))
        .with("reason", part->reason)
        .with("guessed", part->guessed)
        .with("stated", std::ranges::any_of(part->matches, gives_role))
        .with("frame", array_of(part->frame))
        .with("hitbox",
              part->hitbox && part->role != Role::none ? array_of(*part->hitbox) : val::null())
        .with("matches", array_of(part->matches, match_of))
        .with("usualMatch", part->usual_match)
        .with("ruledForLevel", part->is_ruled_for_level);
}

val parts_at(const val& place, double reach) {
    constexpr std::size_t most = 8;
    std::vector<files::PartId> ids = files::parts_at(stage().file(), point_from(place), reach);
    ids.resize(std::min(ids.size(), most));
    return array_of(ids, part_of);
}

/// A part that is on show and that the guess is about, or null.
val part_of_guess(std::size_t index) {
    const files::LevelFile& file = stage().file();
    const files::RoleGuess& guess = file.chosen_level().guesses.at(index);
    // A layer holds other parts too, so one of the guess's own members is the surer way.
    files::PartMatch match{guess.by, guess.match};
    std::vector<files::PartMatch> ways{match};
    if (!guess.members.empty())
        ways.insert(ways.begin(), {guess.members[0].by, guess.members[0].match});
    constexpr std::size_t most_tried = 16;
    for (const files::PartMatch& way : ways) {
        for (std::size_t level = 0; level < file.levels.size(); ++level) {
            const std::vector<files::PartId> ids = files::parts_matched(file, level, way);
            for (std::size_t tried = 0; tried < std::min(ids.size(), most_tried); ++tried) {
                const files::PartId id = ids[tried * ids.size() / std::min(ids.size(), most_tried)];
                const std::optional<files::LevelPart> part = files::describe_part(file, id);
                if (part && part->role == guess.role && part->reason == guess.reason)
                    return part_of(id);
            }
        }
    }
    return val::null();
}

val matched_frames(files::PartId id, std::size_t match) {
    const files::LevelFile& file = stage().file();
    const std::optional<files::LevelPart> part = files::describe_part(file, id);
    if (!part || match >= part->matches.size()) return val::array();
    std::vector<files::PartId> ids = files::parts_matched(file, id.level, part->matches[match]);
    constexpr std::size_t most_shown = 20'000;
    ids.resize(std::min(ids.size(), most_shown));
    return array_of(ids, [&](files::PartId one) { return array_of(*files::frame_of(file, one)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(level) {
    using emscripten::function;
    emscripten::value_object<files::PartId>("PartId")
        .field("level", &files::PartId::level)
        .field("layer", &files::PartId::layer)
        .field("index", &files::PartId::index);
    function("describeLevel", describe_level);
    function("describePart", part_of);
    function("partsAt", parts_at);
    function("partOfGuess", part_of_guess);
    function("matchedFrames", matched_frames);
}

}  // namespace footwork::studio
