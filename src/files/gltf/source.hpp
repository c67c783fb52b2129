#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <footwork/model/geometry.hpp>

#include "files/limits.hpp"
#include "files/read/node.hpp"
#include "files/refusal.hpp"

// All of this throws `Refusal`.
namespace footwork::files::gltf {

/// A list of values, each of `width` finite numbers.
struct Values {
    std::size_t width = 1;
    std::vector<float> numbers;

    [[nodiscard]] std::size_t size() const { return numbers.size() / width; }
    const float* operator[](std::size_t index) const { return &numbers[index * width]; }
};

/// A JSON list of as many numbers as `otherwise` has.
[[nodiscard]] std::vector<float> numbers_of(Node holder, const char* key,
                                            std::vector<float> otherwise);
[[nodiscard]] inline Vec3 vec3_at(const float* at) { return {at[0], at[1], at[2]}; }
[[nodiscard]] inline Quaternion rotation_at(const float* at) {
    return unit({at[0], at[1], at[2], at[3]});
}
/// From a 4 x 4 matrix, column by column.
[[nodiscard]] inline Affine affine_at(const float* at) {
    return {vec3_at(at), vec3_at(at + 4), vec3_at(at + 8), vec3_at(at + 12)};
}
/// An index that an accessor holds, if there is such a `what` among `count`.
[[nodiscard]] std::uint32_t index_below(std::size_t count, float index, const char* what);

/// A glTF file's JSON, and the data that it points to. A buffer is read when it is first needed.
class Source {
public:
    explicit Source(const std::filesystem::path& file);
    Source(const Source&) = delete;

    /// One of the file's own lists, such as "nodes".
    const std::vector<Node>& list(const char* key);
    /// `index` as a number, if that list has such an item.
    std::size_t index_in(const char* key, Node index);
    Node item(const char* key, Node index) { return list(key)[index_in(key, index)]; }

    /// The bytes of a `data:` link or of a linked file.
    Result<std::string> follow(const std::string& uri);
    /// The bytes of a buffer view, decompressed.
    std::string_view view(Node index);
    /// How many values an accessor has.
    std::size_t count(Node index, const std::string& use);
    /// An accessor's values, which must be of one of `types`. Spend `values` on them first.
    Values read(Node index, const std::string& use, std::initializer_list<std::string_view> types);

    std::filesystem::path path;
    Node root;
    /// Every file that was read or looked for.
    std::vector<std::filesystem::path> files;
    Allowance values{limits::model_values, "vertices, indices, bones and keys"};

private:
    std::string_view buffer(Node index);
    std::string_view slice(Node range);
    void unpack(Node place, Node format, std::size_t count, Values& into);

    std::string bytes_;
    std::string_view binary_chunk_;
    Tree tree_;
    std::map<std::string_view, std::vector<Node>> lists_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, std::string> decompressed_;
    Allowance buffer_bytes_{limits::model_bytes, "bytes of buffers"};
};

}  // namespace footwork::files::gltf
