// What stands in for the parts of the program that the package lacks, and its way in.

#include <emscripten/bind.h>

#include <footwork/files/gltf.hpp>

#include "commands/command.hpp"
#include "commands/photographer.hpp"
#include "folders.hpp"

footwork::Result<footwork::files::StageFile> footwork::files::load_stage(
    const std::filesystem::path& path, const LoadOptions& /*options*/) {
    return Error{.file = path.string(), .message = "only the native program reads glTF"};
}

namespace footwork::app {
namespace {

Result<ExitCode> refuse_to_play(const Options& /*options*/) {
    return Error{.message =
                     "this package opens no window; play in Footwork Studio, or with the "
                     "native program"};
}

/// `words` are those after the program's name.
int run_words(const emscripten::val& words, const std::string& assets) {
    asset_folder() = assets;
    const auto texts = emscripten::vecFromJSArray<std::string>(words);
    std::vector<const char*> arguments{"footwork"};
    for (const std::string& text : texts) arguments.push_back(text.c_str());
    return static_cast<int>(run_command_line(static_cast<int>(arguments.size()), arguments.data()));
}

}  // namespace

Command play_command() {
    return {"play",
            "Only in the native program",
            {Flag::file, Flag::game, Flag::level, Flag::world, Flag::tuning, Flag::settings,
             Flag::record, Flag::replay},
            refuse_to_play};
}

Result<std::unique_ptr<Photographer>> Photographer::start(const OpenGame& /*game*/) {
    return Error{.message = "--screenshot needs the native program; this package draws nothing"};
}

EMSCRIPTEN_BINDINGS(command) { emscripten::function("run", &run_words); }

}  // namespace footwork::app
