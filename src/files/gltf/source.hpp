#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <footwork/game/level.hpp>

namespace footwork::files::gltf {

/// A glTF file made safe to hand to assimp, which ties bones and tracks to nodes by name, ignores
/// required extensions that it does not know, and trusts the counts in skins and animations.
struct Source {
    struct Node {
        std::string name;
        /// From its `extras`.
        Properties properties;
    };

    /// The file again, with each node named by its number and links to buffers made absolute.
    std::string bytes;
    bool binary = false;
    std::vector<Node> nodes;
    std::vector<std::filesystem::path> buffers;
};

/// Throws `Refusal`.
[[nodiscard]] Source read_source(const std::filesystem::path& path);

/// The file that a URI inside `holder` names.
[[nodiscard]] std::filesystem::path uri_path(const std::filesystem::path& holder,
                                             std::string_view uri);

}  // namespace footwork::files::gltf
