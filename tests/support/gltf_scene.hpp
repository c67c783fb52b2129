#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

#include <footwork/model/stage.hpp>

namespace footwork {

/// Builds a glTF file for a test. Each `add` gives the number of what it added.
struct GltfScene {
    using Json = nlohmann::json;

    int add(const char* list, Json item) {
        root[list].push_back(std::move(item));
        return static_cast<int>(root[list].size()) - 1;
    }

    /// At the top of the scene.
    int add_node(Json node) {
        root["scenes"][0]["nodes"].push_back(add("nodes", std::move(node)));
        return root["scenes"][0]["nodes"].back();
    }

    template <class Number>
    int add_view(const std::vector<Number>& numbers) {
        const std::size_t size = numbers.size() * sizeof(Number);
        const int view =
            add("bufferViews", {{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", size}});
        data.append(reinterpret_cast<const char*>(numbers.data()), size);
        data.resize((data.size() + 3) / 4 * 4);
        return view;
    }

    /// Of `width` numbers a value.
    template <class Number = float>
    int add_accessor(int width, const std::vector<Number>& numbers, bool normalized = false) {
        const int type = std::is_same_v<Number, float> ? 5126
                         : sizeof(Number) == 4         ? 5125
                                                       : (sizeof(Number) == 1 ? 5120 : 5122) +
                                                             (std::is_signed_v<Number> ? 0 : 1);
        return add("accessors", {{"bufferView", add_view(numbers)},
                                 {"componentType", type},
                                 {"normalized", normalized},
                                 {"count", numbers.size() / width},
                                 {"type", width == 1    ? "SCALAR"
                                          : width == 16 ? "MAT4"
                                                        : "VEC" + std::to_string(width)}});
    }

    int add_mesh(const Json& attributes, Json primitive = Json::object()) {
        primitive["attributes"] = attributes;
        return add("meshes", {{"primitives", Json::array({primitive})}});
    }

    int add_corners(const std::vector<Triangle>& triangles) {
        std::vector<float> numbers;
        for (const Triangle& triangle : triangles) {
            for (const Vec3 at : triangle) numbers.insert(numbers.end(), {at.x, at.y, at.z});
        }
        return add_accessor(3, numbers);
    }

    int add_box(const Box3& box) {
        return add_mesh({{"POSITION", add_corners(triangles_of(box))}});
    }

    [[nodiscard]] std::string glb() const {
        const auto word = [](std::size_t value) {
            const auto bits = static_cast<std::uint32_t>(value);
            return std::string(reinterpret_cast<const char*>(&bits), sizeof bits);
        };
        Json all = root;
        all["buffers"][0] = {{"byteLength", data.size()}};
        std::string json = all.dump();
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const std::string chunks =
            word(json.size()) + "JSON" + json + word(data.size()) + "BIN" + '\0' + data;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

    Json root{{"asset", {{"version", "2.0"}}}};
    std::string data;
};

}  // namespace footwork
