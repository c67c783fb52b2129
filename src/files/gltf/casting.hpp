#pragma once

#include <vector>

#include <footwork/files/gltf.hpp>

namespace footwork::files::gltf {

/// The role that one node was given.
struct Casting {
    RoleGuess guess;
    /// The node that heads what it belongs to; for a mesh of the terrain, itself.
    int head = 0;
    /// Its own, with those that the settings add.
    Properties properties;
};

/// One for each node. `boxes` holds the box round each node and its children.
[[nodiscard]] std::vector<Casting> cast_nodes(const Model& model, const std::vector<Box3>& boxes,
                                              const LevelSettings& settings,
                                              std::vector<std::string> enemy_kinds,
                                              std::vector<Error>& warnings);

/// Whether the third-person game makes a prop of it.
[[nodiscard]] bool is_prop(Role role);

}  // namespace footwork::files::gltf
