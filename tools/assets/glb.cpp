#include <nlohmann/json.hpp>

#include "output.hpp"
#include "sculpt3d.hpp"

namespace footwork::assets {
namespace {

using Json = nlohmann::json;

Json listed(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

class Writer {
public:
    explicit Writer(const Model& model) : model_(model) {
        root_["asset"] = {{"version", "2.0"}, {"generator", "Footwork make_assets"}};
        root_["scene"] = 0;
        for (const Model::Image& image : model.images) {
            root_["textures"].push_back({{"source", root_["images"].size()}});
            root_["images"].push_back({{"uri", image.name}});
        }
        for (const Model::Material& material : model.materials) add(material);
        for (const Model::Node& node : model.nodes) add(node);
        for (const Model::Clip& clip : model.clips) add(clip);
        root_["buffers"] = {{{"byteLength", data_.size()}}};
    }

    [[nodiscard]] std::string bytes() const {
        std::string json = root_.dump();
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const std::string chunks = word(json.size()) + "JSON" + json + word(data_.size()) +
                                   std::string{"BIN\0", 4} + data_;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private:
    static std::string word(std::size_t value) {
        const auto letters = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
        return {letters.begin(), letters.end()};
    }

    /// Stores one member of each item, and returns the accessor's number.
    template <class Item, class Part>
    std::size_t store(const std::vector<Item>& items, Part part, const char* type,
                      Json extra = Json::object()) {
        const std::size_t start = data_.size();
        for (const Item& item : items) {
            const auto value = std::invoke(part, item);
            data_.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
        extra.update({{"bufferView", root_["bufferViews"].size()},
                      {"componentType", std::is_integral_v<Item> ? 5125 : 5126},
                      {"count", items.size()},
                      {"type", type}});
        root_["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", start}, {"byteLength", data_.size() - start}});
        root_["accessors"].push_back(extra);
        return root_["accessors"].size() - 1;
    }

    void add(const Model::Material& material) {
        Json paint{{"baseColorFactor", material.tint}, {"metallicFactor", 0}};
        if (material.image >= 0) paint["baseColorTexture"] = {{"index", material.image}};
        root_["materials"].push_back(
            {{"pbrMetallicRoughness", paint}, {"emissiveFactor", listed(material.glow)}});
        if (material.alpha == Model::Alpha::blend) root_["materials"].back()["alphaMode"] = "BLEND";
    }

    Json primitive(const Model::Mesh& mesh) {
        using Vertex = Model::Vertex;
        Box3 box;
        for (const Vertex& vertex : mesh.vertices) box.add(vertex.position);
        const Json range{{"min", listed(box.low)}, {"max", listed(box.high)}};
        Json parts{{"POSITION", store(mesh.vertices, &Vertex::position, "VEC3", range)},
                   {"NORMAL", store(mesh.vertices, &Vertex::normal, "VEC3")},
                   {"COLOR_0", store(mesh.vertices, &Vertex::tint, "VEC4")}};
        if (model_.materials[mesh.material].image >= 0) {
            parts["TEXCOORD_0"] = store(mesh.vertices, &Vertex::uv, "VEC2");
        }
        return {{"attributes", parts},
                {"indices", store(mesh.indices, std::identity{}, "SCALAR")},
                {"material", mesh.material}};
    }

    void add(const Model::Node& node) {
        const Quaternion turn = node.placement.rotation;
        Json entry{{"name", node.name},
                   {"translation", listed(node.placement.position)},
                   {"rotation", {turn.x, turn.y, turn.z, turn.w}}};
        for (const auto& property : node.properties.values) {
            std::visit([&](const auto& value) { entry["extras"][property.first] = value; },
                       property.second);
        }
        if (!node.meshes.empty()) {
            Json primitives;
            for (const int mesh : node.meshes) primitives.push_back(primitive(model_.meshes[mesh]));
            entry["mesh"] = root_["meshes"].size();
            root_["meshes"].push_back({{"primitives", primitives}});
        }
        Json& siblings =
            node.parent < 0 ? root_["scenes"][0]["nodes"] : root_["nodes"][node.parent]["children"];
        siblings.push_back(nodes_added_++);
        root_["nodes"].push_back(entry);
    }

    void add(const Model::Clip& clip) {
        Json entry{{"name", clip.name}};
        for (const Model::Track& track : clip.tracks) {
            const auto channel = [&]<class Key>(const std::vector<Key>& keys, const char* path,
                                                const char* type) {
                if (keys.empty()) return;
                const Json range{{"min", {0}}, {"max", {clip.seconds}}};
                entry["channels"].push_back({{"sampler", entry["samplers"].size()},
                                             {"target", {{"node", track.node}, {"path", path}}}});
                entry["samplers"].push_back({{"input", store(keys, &Key::seconds, "SCALAR", range)},
                                             {"output", store(keys, &Key::value, type)}});
            };
            channel(track.positions, "translation", "VEC3");
            channel(track.rotations, "rotation", "VEC4");
        }
        root_["animations"].push_back(entry);
    }

    const Model& model_;
    Json root_;
    std::string data_;
    int nodes_added_ = 0;
};

}  // namespace

void save_glb(const std::filesystem::path& file, const Model& model) {
    save_bytes(file, Writer(model).bytes());
}

}  // namespace footwork::assets
