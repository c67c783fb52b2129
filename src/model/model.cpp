#include <footwork/model/model.hpp>

#include <algorithm>

namespace footwork {
namespace {

Vec3 weighted(const std::array<Vec3, 4>& terms, const std::array<float, 4>& by) {
    return terms[0] * by[0] + terms[1] * by[1] + terms[2] * by[2] + terms[3] * by[3];
}

Quaternion weighted(const std::array<Quaternion, 4>& terms, const std::array<float, 4>& by) {
    Quaternion sum{.w = 0};
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const auto [x, y, z, w] = terms[index];
        sum = {sum.x + x * by[index], sum.y + y * by[index], sum.z + z * by[index],
               sum.w + w * by[index]};
    }
    return unit(sum);
}

template <class Value>
Value value_at(const std::vector<Model::Key<Value>>& keys,
               const std::vector<Model::Tangents<Value>>& tangents, float seconds, Value rest) {
    if (keys.empty()) return rest;
    const auto next = std::upper_bound(keys.begin(), keys.end(), seconds,
                                       [](float at, const auto& key) { return at < key.seconds; });
    if (next == keys.begin()) return next->value;
    const auto& last = *(next - 1);
    if (next == keys.end()) return last.value;
    const float span = next->seconds - last.seconds;
    const float t = (seconds - last.seconds) / span;
    if (tangents.empty()) return lerp(last.value, next->value, t);
    // A cubic Hermite curve.
    const auto index = next - keys.begin();
    const float eased = t * t * (3 - 2 * t);
    return weighted(
        std::array{last.value, tangents[index - 1].out, next->value, tangents[index].in},
        {1 - eased, span * t * (t - 1) * (t - 1), eased, span * t * t * (t - 1)});
}

Affine blended(std::span<const Affine> bones, const Model::Influence& influence) {
    Affine sum{Vec3{}, Vec3{}, Vec3{}, Vec3{}};
    for (std::size_t slot = 0; slot < influence.bones.size(); ++slot) {
        const float weight = influence.weights[slot];
        if (weight == 0) continue;
        const Affine& bone = bones[influence.bones[slot]];
        sum.x += bone.x * weight;
        sum.y += bone.y * weight;
        sum.z += bone.z * weight;
        sum.origin += bone.origin * weight;
    }
    return sum;
}

}  // namespace

Posture rest_posture(const Model& model) {
    Posture posture;
    posture.reserve(model.nodes.size());
    for (const Model::Node& node : model.nodes) posture.push_back(node.placement);
    return posture;
}

Posture sample(const Model& model, const Model::Clip& clip, float seconds, bool in_place) {
    Posture posture = rest_posture(model);
    for (const Model::Track& track : clip.tracks) {
        Placement& node = posture[track.node];
        node = {value_at(track.positions, track.position_tangents, seconds, node.position),
                value_at(track.rotations, track.rotation_tangents, seconds, node.rotation),
                value_at(track.scales, track.scale_tangents, seconds, node.scale)};
        if (in_place && !track.positions.empty() && clip.seconds > 0) {
            const Vec3 travel = track.positions.back().value - track.positions.front().value;
            node.position -= travel * (seconds / clip.seconds);
        }
    }
    return posture;
}

std::vector<Affine> world_transforms(const Model& model, const Posture& posture,
                                     const Affine& root) {
    std::vector<Affine> transforms(model.nodes.size());
    for (std::size_t node = 0; node < transforms.size(); ++node) {
        const int parent = model.nodes[node].parent;
        transforms[node] = (parent < 0 ? root : transforms[parent]) * posture[node].affine();
    }
    return transforms;
}

void append_posed(const Model::Mesh& mesh, int node, std::span<const Affine> transforms,
                  std::vector<Model::Vertex>& vertices) {
    std::vector<Affine> bones;
    bones.reserve(mesh.bones.size());
    for (const Model::Bone& bone : mesh.bones) {
        bones.push_back(transforms[bone.node] * bone.inverse_bind);
    }
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        const Affine move =
            bones.empty() ? transforms[node] : blended(bones, mesh.influences[index]);
        Model::Vertex& vertex = vertices.emplace_back(mesh.vertices[index]);
        vertex.position = move.point(vertex.position);
        vertex.normal = move.normal(vertex.normal);
    }
}

std::vector<Model::Vertex> posed_vertices(const Model& model, const Posture& posture,
                                          const Affine& root) {
    const std::vector<Affine> transforms = world_transforms(model, posture, root);
    std::vector<Model::Vertex> vertices;
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        if (!model.nodes[node].visible) continue;
        for (const int mesh : model.nodes[node].meshes) {
            append_posed(model.meshes[mesh], static_cast<int>(node), transforms, vertices);
        }
    }
    return vertices;
}

}  // namespace footwork
