#include <iostream>

#include <footwork/files/gltf.hpp>

#include "commands/command.hpp"
#include "games/games.hpp"
#include "outputs.hpp"

namespace footwork::app {
namespace {

[[maybe_unused]] constexpr std::string_view scene_settings = R"(version = 1

# A preset or a tuning file.
# tuning = "default"

# The hero's model, and its own names for clips that are not found by their usual ones.
# character = "hero.glb"
[clips]
# run = "Sprint"
)";

Result<std::string> settings_for(const Source& source) {
    if (game_name(source) == "rpg") {
        const Result<files::StageFile> stage = files::load_stage(source.file, {source.level});
        if (!stage) return stage.error();
        return std::string{scene_settings} + files::guessed_rules(stage->guesses);
    }
    const Result<files::LevelFile> file = files::load_levels(
        source.file, {.level = source.level, .thing_kinds = source.extensions.options.thing_kinds});
    if (!file) return file.error();
    for (const Error& warning : file->warnings) warn(warning.text());
    return files::guessed_settings(*file);
}

Result<ExitCode> init(const Options& options) {
    const std::filesystem::path path = files::settings_path(options.source.file);
    std::error_code absent;
    if (std::filesystem::exists(std::filesystem::symlink_status(path, absent))) {
        return Error{.file = path.string(),
                     .message = "already exists; edit it, or remove it to start again"};
    }
    const Result<std::string> settings = settings_for(options.source);
    if (!settings) return settings.error();
    Outputs outputs;
    if (auto error = outputs.claim(path, FileKind::settings)) return *error;
    if (auto error = outputs.write(path, *settings)) return *error;
    std::cout << "Wrote " << path.string() << '\n';
    if (auto error = outputs.commit()) return *error;
    return ExitCode::yes;
}

}  // namespace

Command init_command() {
    return {"init",
            "Write the guessed roles to a settings file beside the level",
            {Flag::required_file, Flag::level},
            init};
}

}  // namespace footwork::app
