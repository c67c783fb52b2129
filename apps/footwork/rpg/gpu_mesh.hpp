#pragma once

#include <memory>
#include <span>
#include <vector>

#include <footwork/model/model.hpp>

#include "graphics/texture.hpp"

namespace footwork::app::rpg {

/// A model's images on the GPU. Those that are empty stay so.
[[nodiscard]] std::vector<Texture> upload(const std::vector<Image>& images);

/// Some nodes of a model on the GPU, with one draw call for each material.
class GpuMesh {
public:
    struct Batch {
        Model::Material material;
        Texture texture;
        std::size_t first_index = 0;
        std::size_t index_count = 0;
    };

    /// `model` must outlive it. `transforms` is its first pose.
    GpuMesh(const Model& model, std::span<const Texture> textures, std::vector<int> nodes,
            std::span<const Affine> transforms);
    /// The whole model, at rest.
    GpuMesh(const Model& model, std::span<const Texture> textures);

    void pose(std::span<const Affine> transforms);
    [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }
    void draw(const Batch& batch) const;

private:
    struct Names {
        Names();
        Names(const Names&) = delete;
        Names& operator=(const Names&) = delete;
        ~Names();

        unsigned layout = 0;
        unsigned vertices = 0;
        unsigned indices = 0;
    };

    const Model* model_;
    std::vector<int> nodes_;
    std::vector<Batch> batches_;
    std::unique_ptr<Names> names_ = std::make_unique<Names>();
};

}  // namespace footwork::app::rpg
