#include "files/gltf/parts.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

Node glossy_part(Node material) {
    return material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
}

Model::Wrap wrap_of(Node mode) {
    if (mode.whole() == 33071) return Model::Wrap::clamp;
    return mode.whole() == 33648 ? Model::Wrap::mirror : Model::Wrap::repeat;
}

}  // namespace

Node colour_texture(Node material) {
    return glossy_part(material)["diffuseTexture"].or_else(
        material["pbrMetallicRoughness"]["baseColorTexture"]);
}

int Materials::add_image(Node index) {
    const Node given = source.item("images", index);
    const auto [entry, is_new] = images.try_emplace(index.whole(), -1);
    if (!is_new) return entry->second;
    const std::string uri = given["uri"].text();
    const std::string name =
        uri.empty() || uri.starts_with("data:") ? given["name"].text(index.text()) : uri;
    const Result<std::string> bytes =
        uri.empty() ? std::string{source.view(given["bufferView"])} : source.follow(uri);
    if (!bytes) {
        file.warnings.push_back({source.path.string(), "texture " + in_quotes(name),
                                 bytes.error().message + "; a plain colour stands in"});
        return -1;
    }
    image_bytes.spend(bytes->size());
    const auto data = std::as_bytes(std::span{*bytes});
    file.model.images.push_back({name, {data.begin(), data.end()}});
    return entry->second = static_cast<int>(file.model.images.size()) - 1;
}

int Materials::add(Node index) {
    const Node given = index ? source.item("materials", index) : Node{};
    const auto [entry, is_new] = materials.try_emplace(index.whole(-1), materials.size());
    if (!is_new) return entry->second;

    const Node painted = colour_texture(given);
    const Node texture = painted ? source.item("textures", painted["index"]) : Node{};
    const Node sampler = texture["sampler"] ? source.item("samplers", texture["sampler"]) : Node{};
    // WebP and KTX2 are named by extensions. Whoever decodes the image says if it cannot.
    Node image = texture["source"];
    for (const char* other : {"EXT_texture_webp", "KHR_texture_basisu"})
        image = image.or_else(texture["extensions"][other]["source"]);
    const std::vector<float> tint =
        numbers_of(glossy_part(given), "diffuseFactor",
                   numbers_of(given["pbrMetallicRoughness"], "baseColorFactor", {1, 1, 1, 1}));
    const std::string alpha = given["alphaMode"].text();
    constexpr int nearest_filter = 9728;
    file.model.materials.push_back(
        {.tint = {tint[0], tint[1], tint[2], tint[3]},
         .image = image ? add_image(image) : -1,
         // Where a texture says which parts glow, none doing so is nearer the truth than all.
         .glow = given["emissiveTexture"]
                     ? Vec3{}
                     : vec3_at(numbers_of(given, "emissiveFactor", {0, 0, 0}).data()),
         .alpha = alpha == "BLEND"  ? Model::Alpha::blend
                  : alpha == "MASK" ? Model::Alpha::mask
                                    : Model::Alpha::opaque,
         .unlit = static_cast<bool>(given["extensions"]["KHR_materials_unlit"]),
         .pixelated = sampler["magFilter"].whole() == nearest_filter,
         .cutoff = static_cast<float>(given["alphaCutoff"].number(0.5)),
         .double_sided = given["doubleSided"].is_on(),
         .wrap = {wrap_of(sampler["wrapS"]), wrap_of(sampler["wrapT"])}});
    return entry->second;
}

}  // namespace footwork::files::gltf
