#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <footwork/files/level_file.hpp>
#include <footwork/model/model.hpp>
#include <footwork/model/stage.hpp>

namespace footwork::files {

struct ModelFile {
    Model model;
    /// What was missing or doubtful, but did not stop the loading.
    std::vector<Error> warnings;
    /// Every file that was read or looked for.
    std::vector<std::filesystem::path> sources;
    /// The tool that wrote it, in its own words.
    std::string generator;
};

/// Reads glTF 2.0, as text or GLB, told apart by content. Refuses a file with no triangles, with a
/// number that is not finite, or that requires an extension which cannot be decoded.
[[nodiscard]] Result<ModelFile> load_model(const std::filesystem::path& path);

struct StageFile : ModelFile {
    /// Values of `owners` that are not a prop's place in `stage.props`.
    static constexpr int scenery = -1;
    static constexpr int unseen = -2;

    Stage3 stage;
    /// For each node of the model, what its meshes are drawn as.
    std::vector<int> owners;
    std::vector<RoleGuess> guesses;
    LevelSettings settings;
};

/// Reads a glTF scene as a level. Named nodes take roles, and every other mesh is solid.
[[nodiscard]] Result<StageFile> load_stage(const std::filesystem::path& path,
                                           const LoadOptions& options = {});

/// The tables of a settings file that state `guesses`, for the author to correct.
[[nodiscard]] std::string guessed_rules(std::span<const RoleGuess> guesses);

}  // namespace footwork::files
