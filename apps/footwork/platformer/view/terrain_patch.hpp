#pragma once

#include <string_view>
#include <vector>

#include <footwork/game/level.hpp>

#include "view/outline.hpp"
#include "view/sprites.hpp"

namespace footwork::app {

/// The rows of a theme's edges.png.
enum class Strip { turf, cliff, ice, belt, planks, ripples };

/// Adds two triangles that lay `strip` along `edge`, slid `shift` tiles along it.
void add_strip(std::vector<Vertex>& mesh, Strip strip, const Edge& edge, double shift = 0,
               Colour tint = white);

/// Adds triangles that fill a convex outline.
void add_fill(std::vector<Vertex>& mesh, const Outline& outline, Colour colour);

inline constexpr Colour water_colour{50, 170, 235, 80};

/// Spikes that fill `area` and stand on whichever side of it has ground.
[[nodiscard]] std::vector<Placing> spikes_in(const Rect& area, const World& terrain);

/// How a square of a level looks when it is dressed from its collision shapes alone.
struct TerrainPatch {
    /// In tiles.
    static constexpr int side = 8;

    struct Plant {
        std::string_view tag;
        Placing placing;
        /// How far the wind bends it, in radians.
        double sway = 0;
    };
    /// A strip that slides along its edge.
    struct Flow {
        Edge edge;
        double speed = 0;
        Colour tint = white;
    };

    std::vector<Vertex> rock;
    std::vector<Vertex> cliffs;
    std::vector<Vertex> tops;
    std::vector<Vertex> liquid;
    std::vector<Flow> belts;
    std::vector<Flow> ripples;
    std::vector<Plant> plants;
    std::vector<Placing> turf_ends;
    std::vector<Placing> spikes;
    std::vector<Placing> ladders;
};

[[nodiscard]] TerrainPatch dress_patch(const Level& level, int column, int row);

}  // namespace footwork::app
