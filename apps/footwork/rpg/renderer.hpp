#pragma once

#include <array>
#include <memory>
#include <vector>

#include "games/view.hpp"
#include "rpg/gpu_mesh.hpp"
#include "rpg/lens.hpp"

namespace footwork::app::rpg {

struct Drawing {
    const GpuMesh* mesh = nullptr;
    /// It must not stretch one axis more than another, or the light is a little off.
    Affine place;
    /// Light of its own.
    Vec3 glow;
    float opacity = 1;
};

/// What one frame shows.
struct Shot {
    std::vector<Drawing> drawings;
    /// Shadows are cast round here.
    Vec3 focus;
    /// A soft spot straight under the hero, which shows where a jump will land.
    Vec3 foot_shadow;
    float foot_shadow_strength = 0;
    /// Where the fog is complete.
    float sight = 100;
    double seconds = 0;
};

/// Draws meshes under a sun, with shadows, sky and fog.
class Renderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const Shot& shot, const Lens& lens, const Frame& frame) const;

private:
    enum Program : std::uint8_t {
        plain,
        textured,
        cut_out,
        depth,
        depth_cut_out,
        sky,
        program_count
    };

    Renderer();
    void draw_shadows(const Shot& shot, const Matrix& to_shadow) const;
    void draw_sky(const Shot& shot, const Lens& lens) const;
    void draw_solid_parts(const Shot& shot) const;
    void draw_translucent_parts(const Shot& shot) const;
    /// Leaves out what has less alpha than `cutoff`.
    void draw_surface(const Drawing& drawing, const GpuMesh::Batch& batch, float cutoff) const;
    void draw_batch(Program kind, const Drawing& drawing, const GpuMesh::Batch& batch,
                    float cutoff) const;

    std::array<unsigned, program_count> programs_{};
    unsigned shadow_map_ = 0;
    unsigned shadow_target_ = 0;
    unsigned no_vertices_ = 0;
    Texture clouds_;
    Texture white_{Image{1, 1, {{255, 255, 255}}}};
};

}  // namespace footwork::app::rpg
