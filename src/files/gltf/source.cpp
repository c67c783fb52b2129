#include "files/gltf/source.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <nlohmann/json.hpp>

#include <footwork/files/file.hpp>

#include "files/gltf/checks.hpp"
#include "files/limits.hpp"
#include "files/read/node.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

using Json = nlohmann::json;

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

/// assimp loses its place in a long heading, and leaks what it has decoded if it meets a bad digit.
void check_inline_data(const Json& holder) {
    const std::string* const uri =
        holder.contains("uri") ? holder["uri"].get_ptr<const std::string*>() : nullptr;
    if (uri == nullptr || !uri->starts_with("data:")) return;
    constexpr std::size_t longest_heading = 120;
    const std::size_t comma = uri->find(',');
    const auto is_digit = [](char one) {
        return (one >= '/' && one <= '9') || (one >= 'A' && one <= 'Z') ||
               (one >= 'a' && one <= 'z') || one == '+' || one == '=';
    };
    const std::string_view text = *uri;
    if (comma > longest_heading || (text.substr(0, comma).ends_with(";base64") &&
                                    !std::ranges::all_of(text.substr(comma + 1), is_digit)))
        refuse("has a damaged 'data:' link; export it again");
}

void prepare(Json& root, const std::filesystem::path& path, Source& source) {
    if (!root.contains("asset") || !root["asset"].value("version", "").starts_with("2")) {
        refuse("is not glTF 2.0");
    }
    make_safe(root);

    for (std::size_t index = 0; index < list(root, "nodes").size(); ++index) {
        Json& node = root["nodes"][index];
        source.nodes.push_back({valid_utf8(node.value("name", "")), properties_of(node["extras"])});
        node["name"] = std::to_string(index);
        node.erase("extras");
    }
    for (const char* key : {"buffers", "images"})
        std::ranges::for_each(list(root, key), check_inline_data);
    Allowance buffer_bytes{limits::model_bytes, "bytes of buffers"};
    for (std::size_t index = 0; index < list(root, "buffers").size(); ++index) {
        Json& buffer = root["buffers"][index];
        const std::string uri = buffer.value("uri", "data:");
        if (uri.starts_with("data:")) continue;
        const std::filesystem::path file = uri_path(path, uri);
        std::error_code absent;
        const std::uintmax_t size = std::filesystem::file_size(file, absent);
        if (absent) {
            refuse("its buffer " + in_quotes(uri) + " is missing; put that file beside it");
        }
        if (buffer.at("byteLength") > size)
            refuse("its buffer " + in_quotes(uri) + " is cut short; copy it again");
        buffer_bytes.spend(size);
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
    const Result<std::string> bytes = read_file(path, limits::model_bytes);
    if (!bytes) throw Refusal(bytes.error());

    if (bytes->empty()) refuse("is empty");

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
        measure_json(text);
        Json root = Json::parse(text);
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
