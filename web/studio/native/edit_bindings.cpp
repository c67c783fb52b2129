#include <emscripten/bind.h>

#include <footwork/session/settings_draft.hpp>

#include "stage.hpp"
#include "values.hpp"
#include "view/plane.hpp"

// Corrections. Each writes the settings file; after a failure the page puts the old one back.
namespace footwork::studio {
namespace {

std::optional<Error> change(SettingsDraft::Edit edit, const Stage::Check& check = {},
                            Stage::Start start = Stage::Start::where_it_was) {
    SettingsDraft draft;
    draft.add(std::move(edit));
    if (auto error = draft.save(stage().settings_file())) return error;
    return stage().reload(start, check);
}

/// A part, and the tables of the rule that a change to it is for.
struct Target {
    files::LevelPart part;
    std::vector<std::string> rule;
};

Result<Target> target_from(const val& scope) {
    const files::LevelFile& file = stage().file();
    std::optional<files::LevelPart> part = describe_part(file, scope["id"].as<files::PartId>());
    const auto index = scope["match"].as<std::size_t>();
    if (!part || index >= part->matches.size())
        return Error{.message = "No rule can pick this part out. Give it a name in the editor."};
    const files::PartMatch& match = part->matches[index];
    const bool is_own =
        scope["forLevel"].as<bool>() || (match.is_for_one_level && file.levels.size() > 1);
    return Target{*part,
                  rule_for(file, match, is_own ? std::optional{part->id.level} : std::nullopt)};
}

val set_role(const val& scope, const std::string& choice) {
    const Result<Target> target = target_from(scope);
    if (!target) return to_js(target.error());
    return to_js(change(files::change_role(target->rule, choice), [&](const auto& after) {
        return files::check_role(after, target->part, choice);
    }));
}

val set_hitbox(const val& scope, const val& sides) {
    const Result<Target> target = target_from(scope);
    if (!target) return to_js(target.error());
    std::optional<files::Hitbox> hitbox;
    if (!sides.isNull())
        std::ranges::copy(emscripten::vecFromJSArray<double>(sides), hitbox.emplace().begin());
    return to_js(change({files::change_hitbox(target->rule, hitbox)}, [&](const auto& after) {
        return files::check_hitbox(after, target->part.id, hitbox);
    }));
}

/// `was` is the area that it is moved from, or null.
val place_marker(bool is_spawn, const val& area, const val& was) {
    const files::LevelFile& file = stage().file();
    std::optional<std::size_t> from;
    if (!was.isNull()) from = files::level_at(file, app::plane::centre_of(rect_from(was)));
    const Stage::Check adds_no_fault = [faults = file.faults.size()](const auto& after) {
        return after.faults.size() > faults ? std::optional{Error{.place = "goal"}} : std::nullopt;
    };
    std::optional<Error> error = change(
        files::place_marker(file, {is_spawn ? Role::spawn : Role::door, rect_from(area)}, from),
        adds_no_fault, is_spawn ? Stage::Start::afresh : Stage::Start::where_it_was);
    // The reader's own message is about how to write the numbers.
    if (error && error->place.ends_with(is_spawn ? "spawn" : "goal"))
        error = {.message = "That place is in the ground or outside the level."};
    return to_js(error);
}

val set_edge(std::size_t side, const std::string& choice) {
    return to_js(change({files::change_edge(stage().file(), side, choice)}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(edit) {
    using emscripten::function;
    function("setRole", set_role);
    function("setHitbox", set_hitbox);
    function("placeMarker", place_marker);
    function("setEdge", set_edge);
}

}  // namespace footwork::studio
