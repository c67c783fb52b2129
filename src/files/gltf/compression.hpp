#pragma once

#include "files/gltf/source.hpp"

// Each library is optional. Without it, a file's uncompressed fallback is read, if it has one.
namespace footwork::files::gltf {

extern const bool has_meshopt;
extern const bool has_draco;

/// `view` is a buffer view's meshopt extension.
[[nodiscard]] std::string decode_meshopt(Node view, std::string_view packed);

/// How much a primitive holds.
struct PartSize {
    std::size_t triangles = 0;
    /// Vertices and indices.
    std::size_t values = 0;
};

/// What Draco's data says of itself. The library takes memory for that much unasked.
[[nodiscard]] PartSize draco_size(std::string_view packed);
/// The attributes that `draco`, the extension of `primitive`, holds; and its "indices".
[[nodiscard]] std::map<std::string, Values> decode_draco(Source& source, Node primitive,
                                                         Node draco);

}  // namespace footwork::files::gltf
