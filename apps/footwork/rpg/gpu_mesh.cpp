#include "rpg/gpu_mesh.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "graphics/gl.hpp"

namespace footwork::app::rpg {
namespace {

/// GL takes an offset into a buffer as a pointer.
const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

std::vector<int> all_nodes(const Model& model) {
    std::vector<int> nodes(model.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

/// An opaque material shows the colour of clear texels too.
Texture texture_with_mipmaps(const Image& image) {
    Texture texture{image, Filter::smooth, Premultiply::no};
    if (texture.name() == 0) return texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}

}  // namespace

std::vector<Texture> upload(const std::vector<Image>& images) {
    std::vector<Texture> textures;
    textures.reserve(images.size());
    for (const Image& image : images) textures.push_back(texture_with_mipmaps(image));
    return textures;
}

GpuMesh::Names::Names() {
    glGenVertexArrays(1, &layout);
    glGenBuffers(1, &vertices);
    glGenBuffers(1, &indices);
    glBindVertexArray(layout);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    using Vertex = Model::Vertex;
    GLuint slot = 0;
    for (const auto& [floats, start] : {std::pair{3, offsetof(Vertex, position)},
                                        {3, offsetof(Vertex, normal)},
                                        {2, offsetof(Vertex, uv)},
                                        {4, offsetof(Vertex, tint)}}) {
        glEnableVertexAttribArray(slot);
        glVertexAttribPointer(slot++, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset(start));
    }
}

GpuMesh::Names::~Names() {
    glDeleteBuffers(1, &indices);
    glDeleteBuffers(1, &vertices);
    glDeleteVertexArrays(1, &layout);
}

GpuMesh::GpuMesh(const Model& model, std::span<const Texture> textures, std::vector<int> nodes,
                 std::span<const Affine> transforms)
    : model_(&model), nodes_(std::move(nodes)) {
    std::erase_if(nodes_, [&](int node) { return !model.nodes[node].visible; });
    std::map<int, std::vector<std::uint32_t>> by_material;
    std::uint32_t first_vertex = 0;
    for (const int node : nodes_) {
        for (const int number : model.nodes[node].meshes) {
            const Model::Mesh& mesh = model.meshes[number];
            std::vector<std::uint32_t>& indices = by_material[mesh.material];
            const auto before = std::ssize(indices);
            for (const std::uint32_t index : mesh.indices) indices.push_back(first_vertex + index);
            if (transforms[node].mirrors()) std::reverse(indices.begin() + before, indices.end());
            first_vertex += static_cast<std::uint32_t>(mesh.vertices.size());
        }
    }
    std::vector<std::uint32_t> all;
    for (const auto& [number, indices] : by_material) {
        const Model::Material& material = model.materials[number];
        batches_.push_back({material, material.image < 0 ? Texture{} : textures[material.image],
                            all.size(), indices.size()});
        all.insert(all.end(), indices.begin(), indices.end());
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{all}.size_bytes()),
                 all.data(), GL_STATIC_DRAW);
    glBindVertexArray(0);
    pose(transforms);
}

GpuMesh::GpuMesh(const Model& model, std::span<const Texture> textures)
    : GpuMesh(model, textures, all_nodes(model), world_transforms(model, rest_posture(model))) {}

void GpuMesh::pose(std::span<const Affine> transforms) {
    std::vector<Model::Vertex> vertices;
    for (const int node : nodes_) {
        for (const int mesh : model_->nodes[node].meshes) {
            append_posed(model_->meshes[mesh], node, transforms, vertices);
        }
    }
    glBindBuffer(GL_ARRAY_BUFFER, names_->vertices);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{vertices}.size_bytes()),
                 vertices.data(), GL_DYNAMIC_DRAW);
}

void GpuMesh::draw(const Batch& batch) const {
    glBindVertexArray(names_->layout);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.index_count), GL_UNSIGNED_INT,
                   offset(batch.first_index * sizeof(std::uint32_t)));
}

}  // namespace footwork::app::rpg
