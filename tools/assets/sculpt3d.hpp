#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <footwork/model/model.hpp>

namespace footwork::assets {

/// From degrees about x, then z, then y.
Quaternion rotation(Vec3 degrees);
Affine at(Vec3 position, Vec3 degrees = {}, Vec3 scale = {1, 1, 1});

/// A point of a lathe's outline.
struct Rim {
    float radius;
    float height;
};

/// Builds one mesh out of simple solids. Colours are 0xRRGGBB.
class Sculpture {
public:
    explicit Sculpture(int material = 0) { mesh.material = material; }

    /// Flat-shaded, with the texture laid along whichever axes it most nearly faces.
    Sculpture& face(const Triangle& corners, std::uint32_t colour);
    /// Stands on `place`.
    Sculpture& box(const Affine& place, Vec3 size, std::uint32_t colour);
    /// An outline, listed from the bottom up, turned about y. `roughness` is a share of the radius.
    Sculpture& facets(const Affine& place, const std::vector<Rim>& outline, int sides,
                      std::uint32_t colour, float roughness = 0);
    /// As `facets`, but smoothly shaded.
    Sculpture& lathe(const Affine& place, const std::vector<Rim>& outline, std::uint32_t colour,
                     int sides = 12);
    Sculpture& ball(const Affine& place, Vec3 radii, std::uint32_t colour);
    /// Hangs from `place`, with round ends.
    Sculpture& limb(const Affine& place, float length, float top, float bottom,
                    std::uint32_t colour);

    Model::Mesh mesh;
};

/// Returns the new node's number.
int add_node(Model& model, std::string name, int parent, Vec3 position,
             const std::vector<Sculpture>& parts = {}, Properties properties = {});

/// How far one node is turned, in degrees, and moved from its rest.
struct Bend {
    int node;
    Vec3 degrees;
    Vec3 shift;
};

/// Samples `bends` from 0 to 1. It must name the same nodes each time.
void add_clip(Model& model, std::string name, float seconds,
              const std::function<std::vector<Bend>(float)>& bends);

/// A sine wave that repeats when `phase` gains 1.
float wave(float phase);
/// Eases through `values`, which are evenly spread from 0 to 1.
float through(float phase, const std::vector<float>& values);

/// Images are not embedded, but linked by their names.
void save_glb(const std::filesystem::path& file, const Model& model);

}  // namespace footwork::assets
