#include <footwork/files/gltf.hpp>

#include <algorithm>
#include <set>

#include "files/gltf/parts.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace gltf {
namespace {

/// Blender writes custom properties here. A list of numbers, such as an offset, gets one key for
/// each axis.
Properties properties_of(Node extras) {
    Properties properties;
    if (!extras.is_table()) return properties;
    const auto add = [&](const std::string& key, Node value) {
        if (!value || value.is_list() || value.is_table()) return;
        const std::optional<double> number = parse_number(value.text());
        properties.values[key] = number ? Properties::Value{*number} : value.plain();
    };
    for (const auto& [key, value] : extras.members()) {
        add(snake_case(key), value);
        const std::vector<Node> axes = value.is_list() ? value.items() : std::vector<Node>{};
        // The game warns of an offset that is left as text.
        if (snake_case(key) == "move" && value.is_list() && axes.size() != 3)
            properties.values["move"] = "a list of " + std::to_string(axes.size());
        for (std::size_t axis = 0; axes.size() == 3 && axis < 3; ++axis)
            add(snake_case(key) + '_' + "xyz"[axis], axes[axis]);
    }
    return properties;
}

/// `moves` if a clip may replace some of its parts, which must then be the file's own.
Placement placement_of(Node node, bool moves) {
    if (node["matrix"])
        return Placement::of(affine_at(numbers_of(node, "matrix", std::vector<float>(16)).data()));
    const Vec3 position = vec3_at(numbers_of(node, "translation", {0, 0, 0}).data());
    const Vec3 scale = vec3_at(numbers_of(node, "scale", {1, 1, 1}).data());
    const std::vector<float> turn = numbers_of(node, "rotation", {0, 0, 0, 1});
    if (scale.x * scale.y * scale.z == 0 || (moves && std::min({scale.x, scale.y, scale.z}) < 0))
        return {position, rotation_at(turn.data()), scale};
    // By way of the matrix, since stored replays depend on how that rounds.
    const auto [x, y, z, w] = Quaternion{turn[0], turn[1], turn[2], turn[3]};
    return Placement::of(
        {Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * scale.x,
         Vec3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * scale.y,
         Vec3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * scale.z,
         position});
}

std::string called(const char* what, Node named, std::size_t number) {
    return what + (named["name"] ? in_quotes(named["name"].text()) : std::to_string(number));
}

/// Lays out the nodes first, so that a scene past a limit is refused before a vertex is read.
class SceneReader {
public:
    explicit SceneReader(const std::filesystem::path& path) : source_(path) {}

    ModelFile read() {
        check_limit(nodes_.size(), limits::objects, "nodes");
        for (const char* key : {"materials", "images", "animations"})
            check_limit(source_.list(key).size(), limits::materials, key);
        find_moving_nodes();
        const std::vector<std::size_t> tops = top_nodes();
        // A model has one root.
        if (tops.size() > 1) model_.nodes.emplace_back();
        for (const std::size_t top : tops) add_node(top, tops.size() > 1 ? 0 : -1, 1, 0);
        if (uses_.empty())
            refuse(
                "has no triangles, as no node of its scene has a mesh; export it with its meshes");
        if (parts_ == 0) refuse("has no triangles, only points and lines; give its meshes faces");

        model_.meshes.resize(parts_);
        for (const auto& [key, use] : uses_)
            within(called("mesh ", source_.list("meshes")[use.mesh], use.mesh), [&] { add(use); });
        for (const Node clip : source_.list("animations")) {
            within(called("animation ", clip, model_.clips.size()),
                   [&] { model_.clips.push_back(read_clip(source_, clip, places_)); });
        }
        file_.sources = source_.files;
        file_.generator = source_.root["asset"]["generator"].text();
        return std::move(file_);
    }

private:
    /// A mesh as some nodes show it: with one skin, one morph and one change of units.
    struct Use {
        std::size_t mesh = 0;
        Node holder;
        std::optional<Affine> units;
        /// By their places among the model's meshes.
        std::map<int, Node> primitives;
        std::size_t triangles = 0;
    };

    /// Kenney's files give the scene's node a parent that is not in the scene.
    std::vector<std::size_t> top_nodes() {
        std::map<std::size_t, std::size_t> parents;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            for (const Node child : nodes_[node]["children"].items()) {
                if (!parents.emplace(source_.index_in("nodes", child), node).second)
                    refuse("is not valid glTF: node " + child.text() + " has two parents");
            }
        }
        std::vector<std::size_t> tops;
        if (const std::vector<Node>& scenes = source_.list("scenes"); !scenes.empty()) {
            const Node chosen = source_.root["scene"];
            for (const Node top :
                 (chosen ? source_.item("scenes", chosen) : scenes[0])["nodes"].items())
                tops.push_back(source_.index_in("nodes", top));
        } else {
            while (tops.size() < nodes_.size()) tops.push_back(tops.size());
        }
        const std::set<std::size_t> listed(tops.begin(), tops.end());
        std::set<std::size_t> seen;
        std::erase_if(tops, [&](std::size_t top) {
            bool shown = !seen.insert(top).second;
            for (std::size_t depth = 2; parents.contains(top); ++depth) {
                check_limit(depth, limits::node_depth, "nodes inside one another");
                shown = listed.contains(top = parents[top]) || shown;
            }
            return shown;
        });
        return tops;
    }

    void find_moving_nodes() {
        for (const Node skin : source_.list("skins"))
            for (const Node joint : skin["joints"].items()) moving_.insert(joint.whole());
        for (const Node clip : source_.list("animations")) {
            for (const Node channel : clip["channels"].items()) {
                if (channel["target"]["path"].text() != "weights")
                    moving_.insert(channel["target"]["node"].whole(-1));
            }
        }
    }

    /// Tools that quantise a node's mesh hand it to a new child, which only scales it back.
    bool only_scales(Node child) {
        const Node given = source_.item("nodes", child);
        return quantised_ && given["mesh"] && !given["name"] && !given["children"] &&
               !given["extras"] && !given["extensions"] && !given["rotation"] && !given["matrix"] &&
               !moving_.contains(child.whole());
    }

    /// `inherited` is the bytes of names and properties that come down to it.
    void add_node(std::size_t number, int parent, std::size_t depth, std::size_t inherited) {
        check_limit(depth, limits::node_depth, "nodes inside one another");
        const Node given = nodes_[number];
        const int place = places_[number] = static_cast<int>(model_.nodes.size());
        std::vector<Node> children = given["children"].items();
        within(called("node ", given, number), [&] {
            Model::Node node{valid_utf8(given["name"].text()),
                             parent,
                             placement_of(given, moving_.contains(static_cast<int>(number))),
                             {},
                             properties_of(given["extras"])};
            node.visible = given["extensions"]["KHR_node_visibility"]["visible"].is_on(true) &&
                           (parent < 0 || model_.nodes[parent].visible);
            for (const auto& [key, value] : node.properties.values)
                inherited += sizeof value + key.size() + node.properties.text(key).size();
            Node holder = given;
            const auto scales = [&](Node child) { return only_scales(child); };
            if (!given["mesh"] && given["name"] && std::ranges::count_if(children, scales) == 1) {
                holder = source_.item("nodes", *std::ranges::find_if(children, scales));
                std::erase_if(children, scales);
            }
            const Node instances = given["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
            const std::size_t copies = given["mesh"] ? count_instances(instances) : 0;
            detail_bytes_.spend((inherited + node.name.size()) * (1 + copies));
            if (holder["mesh"]) {
                const Use& use = use_of(holder, !given["mesh"]);
                triangles_.spend(use.triangles * std::max<std::size_t>(copies, 1));
                for (const auto& [mesh, primitive] : use.primitives) node.meshes.push_back(mesh);
            }
            check_limit(model_.nodes.size() + copies, limits::objects, "nodes");
            model_.nodes.push_back(std::move(node));
            if (copies > 0) add_instances(instances, copies);
        });
        for (const Node child : children) add_node(child.whole(), place, depth + 1, inherited);
    }

    std::size_t count_instances(Node attributes) {
        std::size_t count = 0;
        for (const auto& [name, index] : attributes.members()) {
            if (count > 0 && count != source_.count(index, name))
                refuse("does not have one " + in_quotes(name) + " value for each instance");
            count = source_.count(index, name);
        }
        return count;
    }

    /// The last node hands its name, properties and meshes to `count` children.
    void add_instances(Node attributes, std::size_t count) {
        const auto read = [&](const char* name, const char* type) {
            return attributes[name] ? source_.read(attributes[name], name, {type}) : Values{};
        };
        const Values moves = read("TRANSLATION", "VEC3");
        const Values turns = read("ROTATION", "VEC4");
        const Values scales = read("SCALE", "VEC3");
        Model::Node copy = model_.nodes.back();
        model_.nodes.back() = {
            .parent = copy.parent, .placement = copy.placement, .visible = copy.visible};
        copy.parent = static_cast<int>(model_.nodes.size()) - 1;
        for (std::size_t index = 0; index < count; ++index) {
            copy.placement = {moves.size() > 0 ? vec3_at(moves[index]) : Vec3{},
                              turns.size() > 0 ? rotation_at(turns[index]) : Quaternion{},
                              scales.size() > 0 ? vec3_at(scales[index]) : Vec3{1, 1, 1}};
            model_.nodes.push_back(copy);
        }
    }

    const Use& use_of(Node holder, bool in_own_units) {
        const std::size_t mesh = source_.index_in("meshes", holder["mesh"]);
        const auto listed = [&](const char* list, bool matters) {
            std::string text = ";";
            for (const Node number : (matters ? holder[list] : Node{}).items())
                text += number.text() + ',';
            return text;
        };
        const std::string key = std::to_string(mesh) + ';' + holder["skin"].text() +
                                listed("weights", true) + listed("translation", in_own_units) +
                                listed("scale", in_own_units);
        const auto [entry, is_new] = uses_.try_emplace(key, Use{mesh, holder});
        Use& use = entry->second;
        if (!is_new) return use;
        if (in_own_units && !holder["skin"]) use.units = placement_of(holder, false).affine();
        for (const Node primitive : source_.list("meshes")[mesh]["primitives"].items()) {
            primitives_.spend();
            const PartSize size = measure_primitive(source_, primitive);
            if (size.triangles == 0) continue;
            source_.values.spend(size.values);
            use.triangles += size.triangles;
            use.primitives[parts_++] = primitive;
        }
        return use;
    }

    void add(const Use& use) {
        std::vector<Model::Bone> bones;
        if (use.holder["skin"] && !use.primitives.empty())
            bones = read_skin(source_, source_.item("skins", use.holder["skin"]), places_);
        constexpr std::size_t values_in_a_bone = 20;
        source_.values.spend(use.primitives.size() * bones.size() * values_in_a_bone);
        const Node weights =
            use.holder["weights"].or_else(source_.list("meshes")[use.mesh]["weights"]);
        for (const auto& [place, primitive] : use.primitives) {
            Model::Mesh& mesh = model_.meshes[place];
            mesh = read_primitive(source_, primitive, weights, bones);
            mesh.material = materials_.add(primitive["material"]);
            if (!use.units) continue;
            for (Model::Vertex& vertex : mesh.vertices) {
                vertex.position = use.units->point(vertex.position);
                vertex.normal = use.units->normal(vertex.normal);
            }
        }
    }

    Source source_;
    const std::vector<Node>& nodes_ = source_.list("nodes");
    std::vector<int> places_ = std::vector<int>(nodes_.size(), -1);
    std::set<int> moving_;
    bool quantised_ = std::ranges::any_of(source_.list("extensionsUsed"), [](Node name) {
        return name.text() == "KHR_mesh_quantization";
    });
    ModelFile file_;
    Model& model_ = file_.model;
    Materials materials_{source_, file_};
    std::map<std::string, Use> uses_;
    int parts_ = 0;
    Allowance primitives_{limits::objects, "parts of meshes"};
    Allowance triangles_{limits::triangles, "triangles"};
    Allowance detail_bytes_{limits::detail_bytes,
                            "bytes of names and properties, counting each copy"};
};

}  // namespace
}  // namespace gltf

Result<ModelFile> load_model(const std::filesystem::path& path) {
    try {
        return within_file(path.string(), [&] { return gltf::SceneReader{path}.read(); });
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

}  // namespace footwork::files
