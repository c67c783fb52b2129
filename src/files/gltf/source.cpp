#include "files/gltf/source.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <nlohmann/json.hpp>

#include <footwork/files/file.hpp>

#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

using Json = nlohmann::json;

constexpr std::size_t largest_file = 1024 * megabyte;
constexpr std::size_t deepest_node = 256;
constexpr std::size_t most_elements = 30'000'000;
/// The magic word, version and length of a GLB, then the length and type of its JSON chunk.
constexpr std::size_t binary_header = 20;

std::uint32_t word_at(const std::string& bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

void set_word(std::string& bytes, std::size_t offset, std::size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    std::memcpy(&bytes[offset], &word, sizeof word);
}

const Json& list(const Json& holder, const char* key) {
    static const Json none = Json::array();
    const auto found = holder.find(key);
    if (found == holder.end()) return none;
    if (!found->is_array()) refuse(in_quotes(key) + " must be a list");
    return *found;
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

void check_tree(const Json& nodes) {
    constexpr std::size_t none = ~std::size_t{0};
    check_limit(nodes.size(), limits::objects, "nodes");
    std::vector<std::size_t> parents(nodes.size(), none);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const std::size_t child : list(nodes[node], "children")) {
            if (child >= nodes.size() || parents[child] != none) {
                refuse("node " + std::to_string(child) + " is missing or has two parents");
            }
            parents[child] = node;
        }
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::size_t depth = 0;
        for (std::size_t at = node; at != none; at = parents[at]) {
            check_limit(++depth, deepest_node, "nodes inside one another");
        }
    }
}

void check_counts(const Json& root) {
    const Json& accessors = list(root, "accessors");
    const auto accessor = [&](const Json& index) -> const Json& {
        return accessors.at(index.get<std::size_t>());
    };
    const auto count = [&](const Json& index) {
        return accessor(index).at("count").get<std::size_t>();
    };
    for (const Json& each : accessors)
        check_limit(each.at("count"), most_elements, "values in a list");
    for (const Json& skin : list(root, "skins")) {
        if (!skin.contains("inverseBindMatrices") ||
            count(skin["inverseBindMatrices"]) < list(skin, "joints").size()) {
            refuse("a skin lacks an inverse bind matrix for each joint; export it again with them");
        }
    }
    for (const Json& animation : list(root, "animations")) {
        for (const Json& sampler : list(animation, "samplers")) {
            constexpr int float_type = 5126;
            const std::size_t each = sampler.value("interpolation", "") == "CUBICSPLINE" ? 3 : 1;
            if (count(sampler.at("output")) < each * count(sampler.at("input")) ||
                accessor(sampler["output"]).at("componentType") != float_type) {
                refuse("the animation " + in_quotes(animation.value("name", "")) +
                       " needs a floating-point value for each key; export it again uncompressed");
            }
        }
    }
}

/// Blender writes custom properties here. A list of numbers, such as an offset, gets one key for
/// each axis.
Properties properties_of(const Json& extras) {
    Properties properties;
    if (!extras.is_object()) return properties;
    for (const auto& [written, value] : extras.items()) {
        const std::string key = snake_case(written);
        if (value.is_boolean()) properties.values[key] = value.get<bool>();
        if (value.is_number()) properties.values[key] = value.get<double>();
        if (value.is_string()) {
            const std::string text = value;
            const std::optional<double> number = parse_number(trimmed(text));
            properties.values[key] = number ? Properties::Value{*number} : Properties::Value{text};
        }
        if (!value.is_array() || value.size() != 3) continue;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (!value[axis].is_number()) continue;
            properties.values[key + '_' + "xyz"[axis]] = value[axis].get<double>();
        }
    }
    return properties;
}

void prepare(Json& root, const std::filesystem::path& path, Source& source) {
    if (!root.contains("asset") || !root["asset"].value("version", "").starts_with("2")) {
        refuse("is not glTF 2.0");
    }
    check_extensions(root);
    check_tree(list(root, "nodes"));
    check_counts(root);
    if (list(root, "meshes").empty()) refuse("has no triangles; export it with its meshes");
    if (list(root, "scenes").empty()) refuse("has no scene, so it does not say what to show");

    for (std::size_t index = 0; index < list(root, "nodes").size(); ++index) {
        Json& node = root["nodes"][index];
        source.nodes.push_back({node.value("name", ""), properties_of(node["extras"])});
        node["name"] = std::to_string(index);
        node.erase("extras");
    }
    for (std::size_t index = 0; index < list(root, "buffers").size(); ++index) {
        Json& buffer = root["buffers"][index];
        const std::string uri = buffer.value("uri", "data:");
        if (uri.starts_with("data:")) continue;
        const std::filesystem::path file = uri_path(path, uri);
        if (!std::filesystem::is_regular_file(file)) {
            refuse("its buffer " + in_quotes(uri) + " is missing; put that file beside it");
        }
        source.buffers.push_back(file);
        buffer["uri"] = std::filesystem::absolute(file).string();
    }
}

}  // namespace

std::filesystem::path uri_path(const std::filesystem::path& holder, std::string_view uri) {
    std::string link;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        const std::string_view digits = uri.substr(at + 1, 2);
        const char* const end = digits.data() + digits.size();
        unsigned char code = 0;
        const bool escaped = uri[at] == '%' && digits.size() == 2 &&
                             std::from_chars(end - 2, end, code, 16).ptr == end;
        link += escaped ? static_cast<char>(code) : uri[at];
        if (escaped) at += 2;
    }
    return linked_path(holder, link);
}

Source read_source(const std::filesystem::path& path) {
    const Result<std::string> bytes = read_file(path, largest_file);
    if (!bytes) throw Refusal(bytes.error());

    Source source{.binary = bytes->starts_with("glTF")};
    std::string_view text = *bytes;
    if (source.binary) {
        if (text.size() < binary_header || word_at(*bytes, 8) > text.size() ||
            word_at(*bytes, 12) > text.size() - binary_header) {
            refuse("is cut short; export or copy it again");
        }
        text = text.substr(binary_header, word_at(*bytes, 12));
    }

    try {
        const auto shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
            check_limit(depth, limits::nesting, "levels of nesting");
            return true;
        };
        Json root = Json::parse(text, shallow);
        prepare(root, path, source);
        source.bytes = root.dump();
    } catch (const Json::parse_error& error) {
        throw Refusal({.place = source.binary ? "" : line_at(text, error.byte),
                       .message = "is neither GLB nor glTF's JSON in UTF-8; export it again"});
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        refuse("is not valid glTF: " + std::string{cause.substr(cause.find("] ") + 2)});
    }

    if (source.binary) {
        const std::size_t json_size = (source.bytes.size() + 3) / 4 * 4;
        source.bytes.resize(json_size, ' ');
        source.bytes.insert(0, *bytes, 0, binary_header);
        source.bytes.append(*bytes, binary_header + text.size());
        set_word(source.bytes, 8, source.bytes.size());
        set_word(source.bytes, 12, json_size);
    }
    return source;
}

}  // namespace footwork::files::gltf
