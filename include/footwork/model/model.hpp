#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <footwork/game/level.hpp>
#include <footwork/model/geometry.hpp>

namespace footwork {

/// A 3D scene or character as plain data. A number that names a node, mesh, material or image is
/// its place in that list; -1 is none.
struct Model {
    /// Red, green, blue and alpha in linear light, from 0 to 1.
    using Tint = std::array<float, 4>;

    struct Vertex {
        Vec3 position;
        Vec3 normal;
        /// From the image's top left.
        std::array<float, 2> uv{};
        Tint tint{1, 1, 1, 1};
    };
    /// Which of its mesh's bones move a vertex. The weights add up to 1.
    struct Influence {
        std::array<std::uint16_t, 4> bones{};
        std::array<float, 4> weights{};
    };
    struct Bone {
        int node = 0;
        /// From the mesh's space to the node's.
        Affine inverse_bind;
    };
    struct Mesh {
        std::vector<Vertex> vertices;
        /// Three to a triangle.
        std::vector<std::uint32_t> indices;
        int material = 0;
        /// Both are empty unless it is skinned; then there is one influence for each vertex.
        std::vector<Bone> bones;
        std::vector<Influence> influences;
    };
    enum class Alpha : std::uint8_t { opaque, mask, blend };
    enum class Wrap : std::uint8_t { repeat, clamp, mirror };
    struct Material {
        Tint tint{1, 1, 1, 1};
        int image = -1;
        Vec3 glow;
        Alpha alpha = Alpha::opaque;
        bool unlit = false;
        /// Whether texels are shown as sharp squares.
        bool pixelated = false;
        /// With `Alpha::mask`, the least alpha that shows.
        float cutoff = 0.5F;
        /// Whether a triangle also shows from behind.
        bool double_sided = false;
        /// What lies past the image's edges, across and down.
        std::array<Wrap, 2> wrap{};
    };
    /// Still encoded, as PNG or JPEG.
    struct Image {
        std::string name;
        std::vector<std::byte> bytes;
    };
    struct Node {
        std::string name;
        /// Always earlier in the list.
        int parent = -1;
        Placement placement;
        std::vector<int> meshes;
        Properties properties;
        /// False if its meshes are not drawn. The children of a hidden node say so too.
        bool visible = true;
    };
    template <class Value>
    struct Key {
        float seconds = 0;
        Value value;
    };
    /// How fast a value changes, by the second, as it comes to a key and as it leaves.
    template <class Value>
    struct Tangents {
        Value in;
        Value out;
    };
    /// Keys are in order of time. A list with none leaves that part of the node at rest.
    struct Track {
        int node = 0;
        std::vector<Key<Vec3>> positions;
        std::vector<Key<Quaternion>> rotations;
        std::vector<Key<Vec3>> scales;
        /// One for each key where those are joined by cubic curves; else none.
        std::vector<Tangents<Vec3>> position_tangents;
        std::vector<Tangents<Quaternion>> rotation_tangents;
        std::vector<Tangents<Vec3>> scale_tangents;
    };
    struct Clip {
        std::string name;
        float seconds = 0;
        std::vector<Track> tracks;
    };

    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Clip> clips;
};

/// Where each node of a model is in its parent.
using Posture = std::vector<Placement>;

[[nodiscard]] Posture rest_posture(const Model& model);

/// The posture `seconds` into a clip. With `in_place`, whatever the clip travels between its first
/// and last keys is taken out, so that a walk with root motion stays on the spot.
[[nodiscard]] Posture sample(const Model& model, const Model::Clip& clip, float seconds,
                             bool in_place = false);

/// Where each node is in the world, for a model put at `root`.
[[nodiscard]] std::vector<Affine> world_transforms(const Model& model, const Posture& posture,
                                                   const Affine& root = {});

/// Appends the vertices of a mesh of `node` in world space, skinned if it has bones.
void append_posed(const Model::Mesh& mesh, int node, std::span<const Affine> transforms,
                  std::vector<Model::Vertex>& vertices);

/// The vertices of every visible mesh, node by node.
[[nodiscard]] std::vector<Model::Vertex> posed_vertices(const Model& model, const Posture& posture,
                                                        const Affine& root = {});

}  // namespace footwork
