#include "platformer/view/dressed_terrain.hpp"

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

constexpr std::size_t most_patches_kept = 256;
/// How far a plant reaches from the patch that it grows in.
constexpr double overhang = 2;

int patch_at(double tiles) { return static_cast<int>(std::floor(tiles / TerrainPatch::side)); }

void draw_flows(const Scene& scene, Strip strip, const std::vector<TerrainPatch::Flow>& flows) {
    std::vector<Vertex> mesh;
    for (const auto& [edge, speed, tint] : flows) {
        const std::size_t start = mesh.size();
        add_strip(mesh, strip, edge, speed * scene.seconds, tint);
        if (speed >= 0) continue;
        // The arrows of a belt point the way that it runs.
        for (Vertex& vertex : std::span{mesh}.subspan(start)) vertex.texel.x *= -1;
    }
    scene.canvas.triangles(mesh, scene.landscape.edges);
}

}  // namespace

void DressedTerrain::prepare(const Level& level, const Rect& view) {
    if (patches_.size() > most_patches_kept + visible_.size()) patches_.clear();
    visible_.clear();
    const Rect area = grown(view, overhang);
    for (int row = patch_at(area.y); row <= patch_at(area.y + area.height); ++row) {
        for (int column = patch_at(area.x); column <= patch_at(area.x + area.width); ++column) {
            const auto [patch, is_new] = patches_.try_emplace({column, row});
            if (is_new) patch->second = dress_patch(level, column, row);
            visible_.push_back(&patch->second);
        }
    }
}

void DressedTerrain::draw_plants(const Scene& scene) const {
    for (const TerrainPatch* patch : visible_) {
        for (auto [tag, placing, sway] : patch->plants) {
            placing.radians = sway * std::sin(1.7 * scene.seconds + 0.8 * placing.feet.x);
            scene.landscape.plants.draw(scene.canvas, tag, placing);
        }
    }
    for (const TerrainPatch* patch : visible_) {
        for (const auto& [tag, placing, sway] : patch->plants) {
            if (tag != "lamp") continue;
            scene.glow(placing.feet + Point{0, placing.size}, 1.7, scene.landscape.light,
                       placing.feet.x);
        }

        for (const Placing& spikes : patch->spikes)
            scene.props.draw(scene.canvas, "spikes", spikes);
    }
}

void DressedTerrain::draw_ladders(const Scene& scene) const {
    for (const TerrainPatch* patch : visible_) {
        for (const Placing& ladder : patch->ladders)
            scene.props.draw(scene.canvas, "ladder", ladder);
    }
}

void DressedTerrain::draw_ground(const Scene& scene) const {
    const Landscape& landscape = scene.landscape;
    for (const TerrainPatch* patch : visible_) scene.canvas.triangles(patch->rock, landscape.rock);
    for (const TerrainPatch* patch : visible_)
        scene.canvas.triangles(patch->cliffs, landscape.edges);
    for (const TerrainPatch* patch : visible_) {
        scene.canvas.triangles(patch->tops, landscape.edges);
        draw_flows(scene, Strip::belt, patch->belts);
    }
    for (const TerrainPatch* patch : visible_) {
        for (const Placing& end : patch->turf_ends)
            landscape.plants.draw(scene.canvas, "turf_end", end);
    }
}

void DressedTerrain::draw_liquid(const Scene& scene) const {
    for (const TerrainPatch* patch : visible_) scene.canvas.triangles(patch->liquid);
    for (const TerrainPatch* patch : visible_) draw_flows(scene, Strip::ripples, patch->ripples);
}

}  // namespace footwork::app
