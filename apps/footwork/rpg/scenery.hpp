#pragma once

#include <map>
#include <optional>
#include <vector>

#include "rpg/renderer.hpp"
#include "rpg/rpg_simulation.hpp"

namespace footwork::app::rpg {

/// The level's meshes and its props. A prop with no mesh of its own gets one of ours.
class Scenery {
public:
    /// `simulation` must outlive it.
    [[nodiscard]] static Result<Scenery> create(const RpgSimulation& simulation);

    /// Call after each tick. With `cut`, nothing glides from where it was.
    void note(bool cut);
    void update(const Frame& frame);
    void draw(Shot& shot);
    /// Halos round the orbs and the open door, over the finished picture.
    void draw_glows(Canvas& canvas, const Lens& lens) const;

private:
    struct Shown {
        std::size_t prop;
        GpuMesh mesh;
        /// Null for the level's own mesh.
        const Model* stock = nullptr;
        /// From the mesh to the prop's feet.
        Affine fit;
        Vec3 middle;
        third_person::PropView before;
        third_person::PropView after;
        Affine place;
        /// How long it has been done, up to the end of its clip; and what its mesh shows.
        float done_seconds = 0;
        float posed_seconds = 0;
    };

    Scenery(const third_person::Game& game, GpuMesh fixed)
        : game_(&game), fixed_(std::move(fixed)) {}
    [[nodiscard]] std::optional<Error> add_stock(std::size_t index);
    [[nodiscard]] Role role_of(const Shown& shown) const {
        return game_->stage().props[shown.prop].role;
    }
    [[nodiscard]] float pulse() const;

    const third_person::Game* game_;
    GpuMesh fixed_;
    std::map<std::string, Model> stock_;
    std::vector<Shown> props_;
    double seconds_ = 0;
};

}  // namespace footwork::app::rpg
