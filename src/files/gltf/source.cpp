#include "files/gltf/source.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <footwork/files/file.hpp>

#include "files/gltf/compression.hpp"
#include "files/read/base64.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

std::size_t size_of(Node number) {
    if (number.whole() < 0) refuse("has the negative size or offset " + number.text());
    return number.whole();
}

template <class Stored>
Stored stored_at(std::string_view bytes, std::size_t offset) {
    Stored number{};
    std::memcpy(&number, &bytes[offset], sizeof number);
    return number;
}

/// Takes the next chunk off the front of a GLB.
std::string_view next_chunk(std::string_view& rest) {
    if (rest.size() < 8 || stored_at<std::uint32_t>(rest, 0) > rest.size() - 8)
        refuse("is cut short; export or copy it again");
    const std::string_view chunk = rest.substr(8, stored_at<std::uint32_t>(rest, 0));
    rest.remove_prefix(8 + chunk.size());
    return chunk;
}

std::string without_escapes(std::string_view uri) {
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
    return link;
}

/// Those that only change how things are lit, painted or picked can be done without.
void check_required(const std::string& extension) {
    for (const char* known :
         {"_materials_", "_lights_", "_texture_", "KHR_node_", "KHR_xmp", "KHR_animation_pointer",
          "KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "GODOT_single_root"}) {
        if (extension.find(known) != std::string::npos) return;
    }
    const bool meshopt = extension.ends_with("_meshopt_compression");
    if (!meshopt && extension != "KHR_draco_mesh_compression")
        refuse("needs the extension " + in_quotes(extension) + "; export it again without that");
    if (meshopt ? has_meshopt : has_draco) return;
    refuse(std::string{"needs the library "} + (meshopt ? "meshoptimizer" : "Draco") +
           ", which this build was made without; export it again uncompressed");
}

}  // namespace

std::vector<float> numbers_of(Node holder, const char* key, std::vector<float> otherwise) {
    const std::vector<Node> given = holder[key].items();
    if (holder[key] && given.size() != otherwise.size())
        refuse(in_quotes(key) + " must have " + std::to_string(otherwise.size()) + " numbers");
    std::ranges::transform(given, otherwise.begin(),
                           [](Node number) { return static_cast<float>(number.number()); });
    return otherwise;
}

Source::Source(const std::filesystem::path& file) : path(file), files{file} {
    Result<std::string> bytes = read_file(path, limits::model_bytes);
    if (!bytes) throw Refusal(bytes.error());
    bytes_ = *std::move(bytes);
    std::string_view text = bytes_;
    if (text.empty()) refuse("is empty");
    if (text.starts_with("version https://git-lfs"))
        refuse("is only a Git LFS pointer; run 'git lfs pull'");
    if (text.starts_with("glTF")) {
        constexpr std::size_t header = 12;
        if (text.size() < header) refuse("is cut short; export or copy it again");
        if (stored_at<std::uint32_t>(text, 4) != 2) refuse("is not glTF 2.0");
        std::string_view rest = text.substr(header);
        text = next_chunk(rest);
        if (rest.size() >= 8 && rest.substr(4).starts_with("BIN")) binary_chunk_ = next_chunk(rest);
    } else if (!trimmed(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)).starts_with('{') ||
               text.substr(1).starts_with('\0')) {
        refuse("is neither GLB nor glTF's JSON in UTF-8; export it again");
    }
    measure_json(text);
    tree_ = parse_json(text);
    root = Node{*tree_};
    if (!root["asset"]["version"].text().starts_with('2')) refuse("is not glTF 2.0");
    for (const Node name : list("extensionsRequired")) check_required(name.text());
}

const std::vector<Node>& Source::list(const char* key) {
    if (!lists_.contains(key)) lists_[key] = root[key].items();
    return lists_[key];
}

std::size_t Source::index_in(const char* key, Node index) {
    if (index.whole(-1) >= 0 && index.whole() < std::ssize(list(key))) return index.whole();
    refuse("is not valid glTF: " + (index ? in_quotes(key) + " has no item " + index.text()
                                          : "it must name one of the " + in_quotes(key)));
}

Result<std::string> Source::follow(const std::string& uri) {
    if (uri.starts_with("data:")) {
        const std::size_t comma = uri.find(',');
        std::optional<std::string> data = without_escapes(std::string_view{uri}.substr(comma + 1));
        if (uri.substr(0, comma).ends_with(";base64")) data = from_base64(*data);
        if (data && comma != std::string::npos) return *std::move(data);
        return Error{.message = "has a damaged 'data:' link"};
    }
    if (uri.find("://") != std::string::npos)
        return Error{.message = "is an address, not a file beside this one"};
    files.push_back(linked_path(path, without_escapes(uri)));
    if (std::error_code ignored; !std::filesystem::exists(files.back(), ignored))
        return Error{.message = "is missing"};
    if (const std::optional<Error> endless = check_is_file(files.back())) return *endless;
    return read_file(files.back(), limits::model_bytes);
}

std::string_view Source::buffer(Node index) {
    const std::size_t number = index_in("buffers", index);
    const Node given = list("buffers")[number];
    if (!given["uri"] && number == 0 && !binary_chunk_.empty()) return binary_chunk_;
    if (!given["uri"]) refuse("buffer " + index.text() + " has no data; export it again");
    if (buffers_.contains(number)) return buffers_[number];
    const std::string uri = given["uri"].text();
    const std::string name =
        "its buffer " + (uri.starts_with("data:") ? index.text() : in_quotes(uri)) + ' ';
    Result<std::string> bytes = follow(uri);
    if (!bytes) refuse(name + bytes.error().message + "; export or copy it again with its data");
    if (bytes->size() < size_of(given["byteLength"])) refuse(name + "is cut short; copy it again");
    buffer_bytes_.spend(bytes->size());
    return buffers_[number] = *std::move(bytes);
}

std::string_view Source::slice(Node range) {
    const std::string_view whole = buffer(range["buffer"]);
    const std::size_t start = size_of(range["byteOffset"]);
    if (start + size_of(range["byteLength"]) > whole.size())
        refuse("a buffer view goes past the end of buffer " + range["buffer"].text());
    return whole.substr(start, size_of(range["byteLength"]));
}

std::string_view Source::view(Node index) {
    const std::size_t number = index_in("bufferViews", index);
    const Node given = list("bufferViews")[number];
    const Node packed = given["extensions"]["KHR_meshopt_compression"].or_else(
        given["extensions"]["EXT_meshopt_compression"]);
    if (!packed || !has_meshopt) return slice(given);
    if (!decompressed_.contains(number)) {
        buffer_bytes_.spend(size_of(packed["count"]) * size_of(packed["byteStride"]));
        decompressed_[number] = decode_meshopt(packed, slice(packed));
    }
    return decompressed_[number];
}

std::size_t Source::count(Node index, const std::string& use) {
    const std::size_t found = size_of(item("accessors", index)["count"]);
    if (found == 0) refuse("has no " + use + " values");
    check_limit(found, limits::accessor_values, "values in one accessor");
    return found;
}

/// `place` has the buffer view and the offset in it; `format` has the type of number.
void Source::unpack(Node place, Node format, std::size_t count, Values& into) {
    const std::string_view bytes = view(place["bufferView"]);
    const std::size_t start = size_of(place["byteOffset"]);
    const auto unpack_as = [&]<class Stored>(Stored most) {
        const std::size_t size = into.width * sizeof most;
        const std::size_t stride =
            std::max(size, size_of(item("bufferViews", place["bufferView"])["byteStride"]));
        if (start + (count - 1) * stride + size > bytes.size())
            refuse("goes past the end of buffer view " + place["bufferView"].text());
        const bool scaled = std::is_integral_v<Stored> && format["normalized"].is_on();
        into.numbers.reserve(count * into.width);
        for (std::size_t value = start; value < start + count * stride; value += stride) {
            for (std::size_t at = value; at < value + size; at += sizeof most) {
                const auto number = static_cast<float>(stored_at<Stored>(bytes, at));
                if (!std::isfinite(number)) refuse("has a number that is not finite");
                into.numbers.push_back(scaled ? std::max(number / static_cast<float>(most), -1.0F)
                                              : number);
            }
        }
    };
    switch (format["componentType"].whole()) {
        case 5120: return unpack_as(std::int8_t{INT8_MAX});
        case 5121: return unpack_as(std::uint8_t{UINT8_MAX});
        case 5122: return unpack_as(std::int16_t{INT16_MAX});
        case 5123: return unpack_as(std::uint16_t{UINT16_MAX});
        case 5125: return unpack_as(std::uint32_t{UINT32_MAX});
        case 5126: return unpack_as(1.0F);
        default: refuse("has the unknown componentType " + format["componentType"].text("none"));
    }
}

Values Source::read(Node index, const std::string& use,
                    std::initializer_list<std::string_view> types) {
    const std::size_t size = count(index, use);
    const Node accessor = item("accessors", index);
    return within(use + " (accessor " + index.text() + ")", [&] {
        const std::string type = accessor["type"].text();
        if (std::ranges::count(types, type) == 0)
            refuse("is of type " + in_quotes(type) + "; it must be " + in_quotes(*types.begin()));
        Values all{type == "SCALAR" ? 1 : type == "MAT4" ? 16 : std::size_t(type.back() - '0')};
        if (accessor["bufferView"]) unpack(accessor, accessor, size, all);
        all.numbers.resize(size * all.width);
        const Node sparse = accessor["sparse"];
        if (!sparse) return all;

        const std::size_t changed = sparse["count"].size();
        values.spend(changed);
        Values places;
        Values changes{all.width};
        unpack(sparse["indices"], sparse["indices"], changed, places);
        unpack(sparse["values"], accessor, changed, changes);
        for (std::size_t each = 0; each < changed; ++each) {
            const std::size_t place = index_below(size, places.numbers[each], "value");
            std::copy_n(changes[each], all.width, &all.numbers[place * all.width]);
        }
        return all;
    });
}

std::uint32_t index_below(std::size_t count, float index, const char* what) {
    if (index >= 0 && index < static_cast<float>(count)) return static_cast<std::uint32_t>(index);
    refuse("names " + std::string{what} + ' ' + number_text(index) + ", but there are only " +
           std::to_string(count) + "; export it again");
}

}  // namespace footwork::files::gltf
