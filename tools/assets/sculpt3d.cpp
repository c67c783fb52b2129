#include "sculpt3d.hpp"

#include <algorithm>
#include <numbers>

#include <footwork/model/stage.hpp>

#include "image.hpp"

namespace footwork::assets {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float metres_a_tile = 3;

Quaternion operator*(Quaternion a, Quaternion b) {
    const Vec3 u{a.x, a.y, a.z};
    const Vec3 v{b.x, b.y, b.z};
    const Vec3 axis = v * a.w + u * b.w + cross(u, v);
    return {axis.x, axis.y, axis.z, a.w * b.w - dot(u, v)};
}

Model::Tint linear(std::uint32_t colour) {
    const Color shown = rgb(colour);
    const auto part = [](double value) { return static_cast<float>(std::pow(value, 2.2)); };
    return {part(shown.red), part(shown.green), part(shown.blue), 1};
}

Vec3 round_y(Rim rim, int side, int sides) {
    const float phase = (static_cast<float>(side % sides) + 0.5F) / static_cast<float>(sides);
    return {rim.radius * wave(phase), rim.height, rim.radius * wave(phase + 0.25F)};
}

/// Half a circle, from the bottom to the top.
std::vector<Rim> arc(int steps) {
    std::vector<Rim> outline;
    for (int step = 0; step <= steps; ++step) {
        const float phase = static_cast<float>(step) / static_cast<float>(2 * steps);
        outline.push_back({wave(phase), wave(phase - 0.25F)});
    }
    return outline;
}

}  // namespace

float wave(float phase) { return std::sin(phase * full_turn); }

float through(float phase, const std::vector<float>& values) {
    const float place = phase * static_cast<float>(values.size() - 1);
    const std::size_t from = std::min(static_cast<std::size_t>(place), values.size() - 2);
    const auto share = static_cast<float>(smoothstep(0, 1, place - static_cast<float>(from)));
    return std::lerp(values[from], values[from + 1], share);
}

Quaternion rotation(Vec3 degrees) {
    const auto about = [](Vec3 axis, float angle) {
        const Vec3 part = axis * wave(angle / 720);
        return Quaternion{part.x, part.y, part.z, wave(angle / 720 + 0.25F)};
    };
    return about({0, 1, 0}, degrees.y) * about({0, 0, 1}, degrees.z) * about({1, 0, 0}, degrees.x);
}

Affine at(Vec3 position, Vec3 degrees, Vec3 scale) {
    return Placement{position, rotation(degrees), scale}.affine();
}

Sculpture& Sculpture::face(const Triangle& corners, std::uint32_t colour) {
    const Vec3 area = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (length(area) < 1e-7F) return *this;
    const Vec3 normal = normalized(area);
    for (const Vec3 corner : corners) {
        const Vec3 tile = corner / metres_a_tile;
        std::array<float, 2> uv{std::abs(normal.x) > std::abs(normal.z) ? tile.z : tile.x, -tile.y};
        if (std::abs(normal.y) > 0.7F) uv = {tile.x, tile.z};
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({corner, normal, uv, linear(colour)});
    }
    return *this;
}

Sculpture& Sculpture::box(const Affine& place, Vec3 size, std::uint32_t colour) {
    for (const auto& [a, b, c] : triangles_of(Box3::standing_at({}, size))) {
        face({place.point(a), place.point(b), place.point(c)}, colour);
    }
    return *this;
}

Sculpture& Sculpture::facets(const Affine& place, const std::vector<Rim>& outline, int sides,
                             std::uint32_t colour, float roughness) {
    const auto seed = static_cast<int>(place.origin.x * 7 + place.origin.z * 13);
    const auto corner = [&](std::size_t ring, int side) {
        Rim rim = outline[ring];
        // Rims of one height are pushed alike, so that solids built in layers meet.
        const auto push =
            static_cast<float>(chance(seed, static_cast<int>(rim.height * 2), side % sides));
        rim.radius *= 1 + roughness * (2 * push - 1);
        return place.point(round_y(rim, side, sides));
    };
    for (std::size_t ring = 0; ring + 1 < outline.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            face({corner(ring, side), corner(ring, side + 1), corner(ring + 1, side + 1)}, colour);
            face({corner(ring, side), corner(ring + 1, side + 1), corner(ring + 1, side)}, colour);
        }
    }
    return *this;
}

Sculpture& Sculpture::lathe(const Affine& place, const std::vector<Rim>& outline,
                            std::uint32_t colour, int sides) {
    for (std::size_t ring = 0; ring < outline.size(); ++ring) {
        const Rim below = outline[ring == 0 ? 0 : ring - 1];
        const Rim above = outline[std::min(ring + 1, outline.size() - 1)];
        const Rim outward{above.height - below.height, below.radius - above.radius};
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const auto count = static_cast<std::uint32_t>(sides);
        for (int side = 0; side < sides; ++side) {
            mesh.vertices.push_back({place.point(round_y(outline[ring], side, sides)),
                                     place.normal(round_y(outward, side, sides)),
                                     {},
                                     linear(colour)});
            if (ring == 0) continue;
            const std::uint32_t own = first + side;
            const std::uint32_t next = first + (side + 1) % count;
            mesh.indices.insert(mesh.indices.end(),
                                {own - count, next - count, next, own - count, next, own});
        }
    }
    return *this;
}

Sculpture& Sculpture::ball(const Affine& place, Vec3 radii, std::uint32_t colour) {
    const bool small = length(radii) < 0.15F;
    return lathe(place * at({}, {}, radii), arc(small ? 4 : 8), colour, small ? 8 : 14);
}

Sculpture& Sculpture::limb(const Affine& place, float length, float top, float bottom,
                           std::uint32_t colour) {
    return lathe(place,
                 {{0, -length - bottom},
                  {bottom * 0.75F, -length - bottom * 0.65F},
                  {bottom, -length},
                  {top, 0},
                  {top * 0.75F, top * 0.65F},
                  {0, top}},
                 colour, 8);
}

int add_node(Model& model, std::string name, int parent, Vec3 position,
             const std::vector<Sculpture>& parts, Properties properties) {
    Model::Node node{std::move(name), parent, {position}, {}, std::move(properties)};
    for (const Sculpture& part : parts) {
        node.meshes.push_back(static_cast<int>(model.meshes.size()));
        model.meshes.push_back(part.mesh);
    }
    model.nodes.push_back(std::move(node));
    return static_cast<int>(model.nodes.size()) - 1;
}

void add_clip(Model& model, std::string name, float seconds,
              const std::function<std::vector<Bend>(float)>& bends) {
    constexpr int steps = 20;
    Model::Clip clip{std::move(name), seconds};
    for (int step = 0; step <= steps; ++step) {
        const float phase = static_cast<float>(step) / steps;
        const std::vector<Bend> pose = bends(phase);
        clip.tracks.resize(pose.size());
        for (std::size_t index = 0; index < pose.size(); ++index) {
            const auto& [node, degrees, shift] = pose[index];
            Model::Track& track = clip.tracks[index];
            track.node = node;
            track.rotations.push_back({phase * seconds, rotation(degrees)});
            track.positions.push_back(
                {phase * seconds, model.nodes[node].placement.position + shift});
        }
    }
    for (Model::Track& track : clip.tracks) {
        const Vec3 rest = model.nodes[track.node].placement.position;
        const auto at_rest = [&](const Model::Key<Vec3>& key) { return key.value == rest; };
        if (std::ranges::all_of(track.positions, at_rest)) track.positions.clear();
    }
    model.clips.push_back(std::move(clip));
}

}  // namespace footwork::assets
