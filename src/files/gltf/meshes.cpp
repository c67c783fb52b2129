#include <algorithm>

#include "files/gltf/parts.hpp"

namespace footwork::files::gltf {
namespace {

constexpr int triangle_list = 4;
constexpr int triangle_strip = 5;
constexpr int triangle_fan = 6;

Node draco_of(Node primitive) {
    return has_draco ? primitive["extensions"]["KHR_draco_mesh_compression"] : Node{};
}

/// glTF asks for this where a mesh has no normals.
void shade_flat(Model::Mesh& mesh) {
    const auto vertices = std::exchange(mesh.vertices, {});
    const auto influences = std::exchange(mesh.influences, {});
    mesh.vertices.reserve(mesh.indices.size());
    for (std::uint32_t& index : mesh.indices) {
        mesh.vertices.push_back(vertices[index]);
        if (!influences.empty()) mesh.influences.push_back(influences[index]);
        index = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    }
    for (auto corner = mesh.vertices.begin(); corner != mesh.vertices.end(); corner += 3) {
        const Vec3 from = corner->position;
        const Vec3 normal = normalized(cross(corner[1].position - from, corner[2].position - from));
        corner[0].normal = corner[1].normal = corner[2].normal = normal;
    }
}

class PrimitiveReader {
public:
    PrimitiveReader(Source& source, Node primitive, Node weights)
        : source_(source), primitive_(primitive), weights_(weights.items()) {
        source.values.spend(weights_.size() + primitive["targets"].items().size());
        if (const Node draco = draco_of(primitive))
            decoded_ = decode_draco(source, primitive, draco);
        count_ = decoded_.contains("POSITION")
                     ? decoded_["POSITION"].size()
                     : source.count(primitive["attributes"]["POSITION"], "POSITION");
    }

    Model::Mesh read(const std::vector<Model::Bone>& bones) {
        mesh_.vertices.resize(count_);
        each("POSITION", {"VEC3"},
             [](auto& vertex, auto at) { vertex.position = vec3_at(&at[0]); });
        each("NORMAL", {"VEC3"}, [](auto& vertex, auto at) { vertex.normal = vec3_at(&at[0]); });
        each("COLOR_0", {"VEC3", "VEC4"}, [](auto& vertex, auto at) {
            for (std::size_t part = 0; part < at.size(); ++part)
                vertex.tint[part] = std::clamp(at[part], 0.0F, 1.0F);
        });
        read_texture_places();
        read_triangles();
        if (!bones.empty() && has("JOINTS_0")) read_influences(bones);
        if (!has("NORMAL")) shade_flat(mesh_);
        return std::move(mesh_);
    }

private:
    using Types = std::initializer_list<std::string_view>;

    [[nodiscard]] bool has(const std::string& name) const {
        return static_cast<bool>(primitive_["attributes"][name]);
    }

    [[nodiscard]] Values one_each(Node holder, const std::string& name, Types types) {
        const bool fits = source_.count(holder[name], name) == count_;
        if (!fits) refuse("does not have one " + name + " value for each vertex");
        return source_.read(holder[name], name, types);
    }

    Values attribute(const std::string& name, Types types) {
        Values values = decoded_.contains(name) ? std::move(decoded_[name])
                                                : one_each(primitive_["attributes"], name, types);
        if (std::ranges::count(types, "VEC" + std::to_string(values.width)) == 0)
            refuse("its Draco data has " + name + " values of the wrong size; export it again");
        return values;
    }

    /// Calls `set` with each vertex and its numbers, morphed.
    template <class Set>
    void each(const std::string& name, Types types, Set set) {
        if (!has(name)) return;
        Values values = attribute(name, types);
        const std::vector<Node> targets = primitive_["targets"].items();
        for (std::size_t target = 0; target < std::min(targets.size(), weights_.size()); ++target) {
            const auto weight = static_cast<float>(weights_[target].number());
            if (weight == 0 || !targets[target][name]) continue;
            source_.values.spend(count_);
            const Values change = one_each(targets[target], name, types);
            for (std::size_t vertex = 0; vertex < count_; ++vertex) {
                for (std::size_t part = 0; part < std::min(values.width, change.width); ++part)
                    values.numbers[vertex * values.width + part] += weight * change[vertex][part];
            }
        }
        for (std::size_t vertex = 0; vertex < count_; ++vertex)
            set(mesh_.vertices[vertex], std::span{values[vertex], values.width});
    }

    void read_texture_places() {
        const Node material = primitive_["material"];
        const Node texture =
            material ? colour_texture(source_.item("materials", material)) : Node{};
        const Node change = texture["extensions"]["KHR_texture_transform"];
        const std::vector<float> offset = numbers_of(change, "offset", {0, 0});
        const std::vector<float> scale = numbers_of(change, "scale", {1, 1});
        const auto sine = static_cast<float>(std::sin(change["rotation"].number()));
        const auto cosine = static_cast<float>(std::cos(change["rotation"].number()));
        const int set = change["texCoord"].or_else(texture["texCoord"]).whole();
        each("TEXCOORD_" + std::to_string(set), {"VEC2"}, [&](auto& vertex, auto at) {
            const float u = at[0] * scale[0];
            const float v = at[1] * scale[1];
            vertex.uv = {offset[0] + cosine * u + sine * v, offset[1] - sine * u + cosine * v};
        });
    }

    void read_triangles() {
        const bool decoded = decoded_.contains("indices");
        Values listed = std::move(decoded_["indices"]);
        if (!decoded && primitive_["indices"])
            listed = source_.read(primitive_["indices"], "index", {"SCALAR"});
        const int mode = decoded ? triangle_list : primitive_["mode"].whole(triangle_list);
        const std::size_t corners = listed.size() > 0 ? listed.size() : count_;
        for (std::size_t at = 0; at + 2 < corners; at += mode == triangle_list ? 3 : 1) {
            std::array triangle{mode == triangle_fan ? 0 : at, at + 1, at + 2};
            if (mode == triangle_strip && at % 2 == 1) std::swap(triangle[0], triangle[1]);
            for (const std::size_t corner : triangle) {
                mesh_.indices.push_back(listed.size() > 0
                                            ? index_below(count_, listed.numbers[corner], "vertex")
                                            : static_cast<std::uint32_t>(corner));
            }
        }
    }

    /// Of more than four bones, the strongest move a vertex.
    void read_influences(const std::vector<Model::Bone>& bones) {
        mesh_.bones = bones;
        mesh_.influences.resize(count_);
        for (int set = 0; has("JOINTS_" + std::to_string(set)); ++set) {
            const std::string number = std::to_string(set);
            if (!has("WEIGHTS_" + number)) refuse("does not have weights for each set of joints");
            if (set > 1) source_.values.spend(count_);
            const Values joints = attribute("JOINTS_" + number, {"VEC4"});
            const Values weights = attribute("WEIGHTS_" + number, {"VEC4"});
            for (std::size_t at = 0; at < weights.numbers.size(); ++at) {
                Model::Influence& influence = mesh_.influences[at / 4];
                const auto weakest = std::ranges::min_element(influence.weights);
                if (weights.numbers[at] <= *weakest) continue;
                *weakest = weights.numbers[at];
                influence.bones[weakest - influence.weights.begin()] = static_cast<std::uint16_t>(
                    index_below(bones.size(), joints.numbers[at], "joint"));
            }
        }
        for (auto& [ignored, weights] : mesh_.influences) {
            if (weights[0] == 0) weights[0] = 1;
            const float sum = weights[0] + weights[1] + weights[2] + weights[3];
            for (float& weight : weights) weight /= sum;
        }
    }

    Source& source_;
    Node primitive_;
    std::vector<Node> weights_;
    std::map<std::string, Values> decoded_;
    std::size_t count_ = 0;
    Model::Mesh mesh_;
};

}  // namespace

PartSize measure_primitive(Source& source, Node primitive) {
    const int mode = primitive["mode"].whole(triangle_list);
    const Node positions = primitive["attributes"]["POSITION"];
    if (mode < triangle_list || mode > triangle_fan || !positions) return {};
    const std::size_t vertices = source.count(positions, "POSITION");
    if (const Node draco = draco_of(primitive)) {
        if (!draco["attributes"]["POSITION"]) refuse("its Draco data has no POSITION values");
        return draco_size(source.view(draco["bufferView"]));
    }
    const std::size_t indices =
        primitive["indices"] ? source.count(primitive["indices"], "index") : 0;
    const std::size_t corners = indices > 0 ? indices : vertices;
    return {mode == triangle_list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2,
            vertices + indices};
}

Model::Mesh read_primitive(Source& source, Node primitive, Node weights,
                           const std::vector<Model::Bone>& bones) {
    return PrimitiveReader{source, primitive, weights}.read(bones);
}

}  // namespace footwork::files::gltf
