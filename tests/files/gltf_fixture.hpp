#pragma once

#include <gtest/gtest.h>

#include <footwork/files/gltf.hpp>

#include "samples.hpp"
#include "support/gltf_scene.hpp"

namespace footwork::files {

class GltfBuilt : public ::testing::Test, protected GltfScene {
protected:
    /// Fails the test by throwing if the scene is refused.
    [[nodiscard]] StageFile stage() const {
        Result<StageFile> file = load_stage(folder.write("built.glb", glb()));
        if (!file) throw std::runtime_error{file.error().text()};
        return *std::move(file);
    }
    [[nodiscard]] std::string verdict() const {
        const Result<StageFile> file = load_stage(folder.write("built.glb", glb()));
        return file ? "accepted" : file.error().text();
    }
    /// The corners of a level triangle 1 m across.
    int add_triangle() { return add_accessor(3, {0, 0, 0, 0, 0, 1, 1, 0, 0}); }

    samples::Folder folder;
};

inline ::testing::AssertionResult is_at(Vec3 found, Vec3 wanted, float within = 1e-4F) {
    if (length(found - wanted) <= within) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << "it is " << found.x << ", " << found.y << ", " << found.z;
}

}  // namespace footwork::files
