#include "files/gltf/checks.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <nlohmann/json.hpp>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

using Json = nlohmann::json;
using Words = std::initializer_list<std::string_view>;

constexpr int float_type = 5126;

/// Some tools write every number as a decimal, where assimp wants whole ones.
void make_whole(Json& value) {
    if (value.is_structured()) std::ranges::for_each(value, make_whole);
    const double number = value.is_number_float() ? value.get<double>() : -1;
    if (number >= 0 && number <= UINT32_MAX && number == std::floor(number))
        value = static_cast<std::uint32_t>(number);
}

std::size_t whole(const Json& value) {
    if (value.is_number_unsigned() && value <= UINT32_MAX) return value;
    refuse("is not valid glTF: " + in_quotes(value.dump()) + " is not a count or an index");
}

const Json& item(const Json& root, const char* key, const Json& index) {
    if (whole(index) < list(root, key).size()) return root[key][whole(index)];
    refuse("is not valid glTF: " + in_quotes(key) + " has no item " + index.dump());
}

bool is_one_of(const Json& value, Words words) {
    return std::ranges::count(words, value.get<std::string>()) > 0;
}

void keep_only(Json& table, Words keys) {
    std::erase_if(table.get_ref<Json::object_t&>(),
                  [&](const auto& entry) { return std::ranges::count(keys, entry.first) == 0; });
}

template <class Visit>
void for_each_in(Json& holder, const char* key, const Visit& visit) {
    for (std::size_t index = 0; index < list(holder, key).size(); ++index)
        within(std::string{key} + "[" + std::to_string(index) + "]",
               [&] { visit(holder[key][index]); });
}

/// Extensions that only change how things are lit or painted can be done without.
void check_extensions(const Json& root) {
    for (const Json& entry : list(root, "extensionsRequired")) {
        const std::string name = entry;
        const bool harmless = name.starts_with("KHR_materials_") ||
                              name.starts_with("KHR_lights_") ||
                              name.find("_texture_") != std::string::npos;
        if (harmless) continue;
        refuse("needs the extension " + in_quotes(name) +
               ", which cannot be decoded; export it again without compression or that extension");
    }
}

void check_tree(const Json& root) {
    constexpr std::size_t none = ~std::size_t{0};
    const Json& nodes = list(root, "nodes");
    check_limit(nodes.size(), limits::objects, "nodes");
    std::vector<std::size_t> parents(nodes.size(), none);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const Json& entry : list(nodes[node], "children")) {
            const std::size_t child = whole(entry);
            if (child >= nodes.size() || parents[child] != none) {
                refuse("node " + std::to_string(child) + " is missing or has two parents");
            }
            parents[child] = node;
        }
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::size_t depth = 0;
        for (std::size_t at = node; at != none; at = parents[at]) {
            check_limit(++depth, limits::node_depth, "nodes inside one another");
        }
    }
    std::set<std::size_t> tops;
    const Json chosen = root.value("scene", Json(0U));
    const Json scene = item(root, "scenes", chosen);
    for (const Json& entry : list(scene, "nodes")) {
        const std::size_t top = whole(entry);
        if (top >= nodes.size() || parents[top] != none || !tops.insert(top).second)
            refuse("node " + std::to_string(top) + " is missing or is in the scene twice");
    }
}

class Checker {
public:
    explicit Checker(Json& root) : root_(root) {}

    void check_all() {
        for_each_in(root_, "accessors", [this](const Json& each) { check_sparse(each); });
        for_each_in(root_, "meshes", [this](Json& mesh) { check_mesh(mesh); });
        for_each_in(root_, "skins", [this](const Json& skin) { check_skin(skin); });
        for_each_in(root_, "nodes", [this](Json& node) { check_node(node); });
        for_each_in(root_, "animations", [this](Json& clip) { check_animation(clip); });
    }

private:
    struct Size {
        std::size_t primitives = 0;
        std::size_t triangles = 0;
    };

    /// The number of values in an accessor, which must be of a form that assimp reads as `use`.
    std::size_t count(const Json& index, const std::string& use, Words types,
                      std::initializer_list<std::size_t> components = {float_type}) {
        const Json& accessor = item(root_, "accessors", index);
        if (!is_one_of(accessor.at("type"), types) ||
            std::ranges::count(components, whole(accessor.at("componentType"))) == 0) {
            refuse("its " + use + " values are packed in a way that cannot be read; export it " +
                   "again uncompressed");
        }
        const std::size_t found = whole(accessor.at("count"));
        if (found == 0) refuse("has no " + use + " values");
        return found;
    }

    void check_sparse(const Json& accessor) {
        if (!accessor.contains("sparse")) return;
        // It is unpacked whole, and may be of matrices.
        values_.spend(whole(accessor.at("count")) * 2);
        const Json& sparse = accessor["sparse"];
        values_.spend(whole(sparse.at("count")));
        for (const char* key : {"indices", "values"})
            item(root_, "bufferViews", sparse.at(key).at("bufferView"));
        if (accessor.contains("bufferView") &&
            item(root_, "bufferViews", accessor["bufferView"]).contains("byteStride"))
            refuse(
                "is both sparse and interleaved, which cannot be read; export it as one or "
                "neither");
    }

    std::size_t count_attribute(const std::string& name, const Json& index) {
        if (name.starts_with("TEXCOORD")) return count(index, name, {"VEC2"});
        if (name.starts_with("WEIGHTS")) return count(index, name, {"VEC4"});
        if (name.starts_with("JOINTS")) return count(index, name, {"VEC4"}, {5121, 5123});
        if (name == "COLOR_0")
            return count(index, name, {"VEC3", "VEC4"}, {5121, 5123, float_type});
        return count(index, name, {"VEC3"});
    }

    /// How many triangles it has.
    std::size_t check_primitive(Json& primitive) {
        constexpr std::size_t triangle_list = 4;
        constexpr std::size_t triangle_fan = 6;
        keep_only(primitive, {"attributes", "indices", "material", "mode"});
        Json& attributes = primitive.at("attributes");
        keep_only(attributes, {"POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0", "TEXCOORD_1",
                               "TEXCOORD_2", "JOINTS_0", "JOINTS_1", "WEIGHTS_0", "WEIGHTS_1"});
        const std::size_t mode = whole(primitive.value("mode", Json(triangle_list)));
        if (mode < triangle_list || mode > triangle_fan || !attributes.contains("POSITION"))
            return 0;

        const std::size_t vertices = count_attribute("POSITION", attributes["POSITION"]);
        for (const auto& [name, index] : attributes.items()) {
            if (count_attribute(name, index) != vertices)
                refuse("does not have one " + name + " value for each vertex");
        }
        const auto has = [&](const char* name) { return attributes.contains(name); };
        if (has("JOINTS_0") != has("WEIGHTS_0") || has("JOINTS_1") != has("WEIGHTS_1") ||
            (has("JOINTS_1") && !has("JOINTS_0")))
            refuse("does not have weights for each set of joints");
        const std::size_t indices =
            primitive.contains("indices")
                ? count(primitive["indices"], "index", {"SCALAR"}, {5121, 5123, 5125})
                : 0;
        values_.spend(vertices + indices);
        const std::size_t corners = indices > 0 ? indices : vertices;
        return mode == triangle_list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }

    void check_mesh(Json& mesh) {
        Json kept = Json::array();
        Size size;
        for_each_in(mesh, "primitives", [&](Json& primitive) {
            check_limit(++primitives_, limits::objects, "parts of meshes");
            const std::size_t triangles = check_primitive(primitive);
            if (triangles > 0) kept.push_back(std::move(primitive));
            size = {kept.size(), size.triangles + triangles};
        });
        // assimp adds a number to the name, in room that it does not check.
        mesh = {{"name", valid_utf8(mesh.value("name", "").substr(0, 200))},
                {"primitives", std::move(kept)}};
        sizes_.push_back(size);
    }

    void check_skin(const Json& skin) {
        if (!skin.contains("inverseBindMatrices") ||
            count(skin["inverseBindMatrices"], "bind matrix", {"MAT4"}) <
                list(skin, "joints").size()) {
            refuse("a skin lacks an inverse bind matrix for each joint; export it again with them");
        }
        if (list(skin, "joints").empty()) refuse("has no joints");
        for (const Json& joint : skin["joints"]) item(root_, "nodes", joint);
    }

    void check_node(Json& node) {
        keep_only(node, {"name", "extras", "children", "mesh", "skin", "matrix", "translation",
                         "rotation", "scale"});
        if (!node.contains("mesh")) return;
        item(root_, "meshes", node["mesh"]);
        const Size& size = sizes_[whole(node["mesh"])];
        triangles_.spend(size.triangles);
        // assimp keeps the bones with the mesh, so only the first skin that it is given counts.
        if (node.contains("skin") && !skinned_.insert(whole(node["mesh"])).second)
            node.erase("skin");
        if (!node.contains("skin")) return;
        constexpr std::size_t values_in_a_bone = 20;
        const Json& matrices = item(root_, "skins", node["skin"])["inverseBindMatrices"];
        values_.spend(size.primitives * count(matrices, "bind matrix", {"MAT4"}) *
                      values_in_a_bone);
    }

    void check_animation(Json& animation) {
        Json kept = Json::array();
        for_each_in(animation, "channels", [&](Json& channel) {
            const Json& target = channel.at("target");
            if (!target.contains("node") ||
                !is_one_of(target.at("path"), {"translation", "rotation", "scale"}))
                return;
            item(root_, "nodes", target["node"]);
            const Json& sampler = item(animation, "samplers", channel.at("sampler"));
            const std::size_t each = sampler.value("interpolation", "") == "CUBICSPLINE" ? 3 : 1;
            const std::size_t values = count(sampler.at("output"), "key",
                                             {target["path"] == "rotation" ? "VEC4" : "VEC3"});
            if (values < each * count(sampler.at("input"), "time", {"SCALAR"}))
                refuse("needs a value for each key");
            values_.spend(values);
            kept.push_back(std::move(channel));
        });
        animation["channels"] = std::move(kept);
    }

    Json& root_;
    std::vector<Size> sizes_;
    std::set<std::size_t> skinned_;
    std::size_t primitives_ = 0;
    Allowance triangles_{limits::triangles, "triangles"};
    Allowance values_{limits::model_values, "vertices, indices, bones and keys"};
};

}  // namespace

const Json& list(const Json& holder, const char* key) {
    static const Json none = Json::array();
    const auto found = holder.find(key);
    if (found == holder.end()) return none;
    if (!found->is_array()) refuse(in_quotes(key) + " must be a list");
    return *found;
}

void make_safe(Json& root) {
    make_whole(root);
    check_extensions(root);
    if (list(root, "meshes").empty()) refuse("has no triangles; export it with its meshes");
    if (list(root, "scenes").empty()) refuse("has no scene, so it does not say what to show");
    check_tree(root);
    for (const char* key : {"materials", "images", "animations"})
        check_limit(list(root, key).size(), limits::materials, key);
    Allowance bytes{limits::model_bytes, "bytes of images"};
    for (const Json& image : list(root, "images")) {
        if (image.contains("bufferView"))
            bytes.spend(whole(item(root, "bufferViews", image["bufferView"]).at("byteLength")));
    }
    Checker{root}.check_all();
}

}  // namespace footwork::files::gltf
