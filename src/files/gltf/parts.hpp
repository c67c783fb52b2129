#pragma once

#include <span>

#include <footwork/files/gltf.hpp>

#include "files/gltf/compression.hpp"

// The parts of a model, each from its JSON. `places` holds, for each node of the file, its place in
// the model, or -1 if it is not in the scene.
namespace footwork::files::gltf {

/// Reads no vertices. Points and lines have no triangles.
[[nodiscard]] PartSize measure_primitive(Source& source, Node primitive);
/// Morphed by `weights`, and skinned if `bones` has any. Its material is left to the caller.
[[nodiscard]] Model::Mesh read_primitive(Source& source, Node primitive, Node weights,
                                         const std::vector<Model::Bone>& bones);
[[nodiscard]] std::vector<Model::Bone> read_skin(Source& source, Node skin,
                                                 std::span<const int> places);
[[nodiscard]] Model::Clip read_clip(Source& source, Node animation, std::span<const int> places);

/// Where a material names the texture that gives its colour.
[[nodiscard]] Node colour_texture(Node material);

/// Adds materials and their images to a model as they are asked for.
struct Materials {
    /// The model's number for the file's. An absent one gives glTF's default.
    int add(Node index);
    int add_image(Node index);

    Source& source;
    ModelFile& file;
    std::map<int, int> materials;
    std::map<int, int> images;
    Allowance image_bytes{limits::model_bytes, "bytes of images"};
};

}  // namespace footwork::files::gltf
