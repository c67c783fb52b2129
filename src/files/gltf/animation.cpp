#include <algorithm>

#include "files/gltf/parts.hpp"
#include "files/text.hpp"

namespace footwork::files::gltf {
namespace {

/// Gives the time of the last key.
template <class Value>
float read_keys(Source& source, Node sampler, std::vector<Model::Key<Value>>& keys,
                std::vector<Model::Tangents<Value>>& tangents) {
    constexpr bool turns = std::is_same_v<Value, Quaternion>;
    const std::string interpolation = sampler["interpolation"].text();
    // A cubic key comes as three: a tangent, the value and a tangent.
    const bool cubic = interpolation == "CUBICSPLINE";
    const std::size_t count = source.count(sampler["output"], "key");
    if (count < (cubic ? 3 : 1) * source.count(sampler["input"], "time"))
        refuse("needs a value for each key");
    source.values.spend(count);
    const Values times = source.read(sampler["input"], "time", {"SCALAR"});
    const Values values = source.read(sampler["output"], "key", {turns ? "VEC4" : "VEC3"});
    if (!std::ranges::is_sorted(times.numbers)) refuse("has keys out of order");
    const auto value = [&](std::size_t index) {
        Value raw{values[index][0], values[index][1], values[index][2]};
        if constexpr (turns) raw.w = values[index][3];
        return raw;
    };
    keys.clear();
    tangents.clear();
    for (std::size_t key = 0; key < times.size(); ++key) {
        const float seconds = times.numbers[key];
        if (interpolation == "STEP" && key > 0) keys.push_back({seconds, keys.back().value});
        keys.push_back({seconds, value(cubic ? 3 * key + 1 : key)});
        if constexpr (turns) keys.back().value = unit(keys.back().value);
        if (cubic) tangents.push_back({value(3 * key), value(3 * key + 2)});
    }
    return keys.back().seconds;
}

}  // namespace

std::vector<Model::Bone> read_skin(Source& source, Node skin, std::span<const int> places) {
    const std::vector<Node> joints = skin["joints"].items();
    if (joints.empty()) refuse("its skin has no joints");
    check_limit(joints.size(), UINT16_MAX, "bones");
    Values matrices;
    if (const Node given = skin["inverseBindMatrices"]) {
        source.values.spend(source.count(given, "bind matrix") * 4);
        matrices = source.read(given, "bind matrix", {"MAT4"});
        if (matrices.size() < joints.size()) refuse("its skin has more joints than bind matrices");
    }
    std::vector<Model::Bone> bones;
    for (const Node joint : joints) {
        const int node = places[source.index_in("nodes", joint)];
        if (node < 0) refuse("its joint, node " + joint.text() + ", is not in the scene");
        bones.push_back({node, matrices.size() > 0 ? affine_at(matrices[bones.size()]) : Affine{}});
    }
    return bones;
}

Model::Clip read_clip(Source& source, Node animation, std::span<const int> places) {
    Model::Clip clip{valid_utf8(animation["name"].text())};
    const std::vector<Node> samplers = animation["samplers"].items();
    std::map<int, Model::Track> tracks;
    for (const Node channel : animation["channels"].items()) {
        const Node target = channel["target"];
        const int node = target["node"] ? places[source.index_in("nodes", target["node"])] : -1;
        const std::string path = target["path"].text();
        if (node < 0 || (path != "translation" && path != "rotation" && path != "scale")) continue;
        const auto number = static_cast<float>(channel["sampler"].whole(-1));
        const Node sampler = samplers[index_below(samplers.size(), number, "sampler")];
        Model::Track& track = tracks.try_emplace(node, Model::Track{node}).first->second;
        const float end =
            path == "rotation"
                ? read_keys(source, sampler, track.rotations, track.rotation_tangents)
            : path == "scale"
                ? read_keys(source, sampler, track.scales, track.scale_tangents)
                : read_keys(source, sampler, track.positions, track.position_tangents);
        clip.seconds = std::max(clip.seconds, end);
    }
    for (auto& [node, track] : tracks) clip.tracks.push_back(std::move(track));
    return clip;
}

}  // namespace footwork::files::gltf
