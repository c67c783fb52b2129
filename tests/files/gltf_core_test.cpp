#include "gltf_fixture.hpp"

namespace footwork::files {
namespace {

class GltfCore : public GltfBuilt {
protected:
    /// Node 0 shows a triangle, and a clip of two seconds moves it.
    Model animated(const char* path, const char* interpolation, int values) {
        root["nodes"] = root["scenes"] = root["animations"] = Json::array();
        add_node({{"mesh", add_mesh({{"POSITION", add_triangle()}})}});
        const Json sampler{{"input", add_accessor(1, {0, 2})},
                           {"output", values},
                           {"interpolation", interpolation}};
        const Json channel{{"sampler", 0}, {"target", {{"node", 0}, {"path", path}}}};
        add("animations", {{"samplers", {sampler}}, {"channels", {channel}}});
        return stage().model;
    }
    /// A triangle that follows joint 0 alone.
    int add_skinned_mesh() {
        return add_mesh({{"POSITION", add_triangle()},
                         {"JOINTS_0", add_accessor(4, std::vector<std::uint8_t>(12))},
                         {"WEIGHTS_0", add_accessor<std::uint8_t>(
                                           4, {255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}, true)}});
    }
};

TEST_F(GltfCore, TextureCoordinatesAndColoursMayBeIntegers) {
    add_node({{"mesh",
               add_mesh({{"POSITION", add_triangle()},
                         {"TEXCOORD_0",
                          add_accessor<std::uint16_t>(2, {0, 0, 13107, 65535, 0, 0}, true)},
                         {"COLOR_0", add_accessor<std::uint8_t>(
                                         4, {0, 0, 0, 0, 255, 0, 51, 102, 0, 0, 0, 0}, true)}})}});
    const Model::Vertex vertex = stage().model.meshes[0].vertices[1];
    EXPECT_EQ(vertex.uv, (std::array{0.2F, 1.0F}));
    EXPECT_EQ(vertex.tint, (Model::Tint{1, 0, 0.2F, 0.4F}));
}

TEST_F(GltfCore, AnAccessorMayBeInterleavedSparseOrBoth) {
    const int corners = add_accessor(3, {9, 0, 0, 0, 9, 0, 0, 1, 9, 1, 0, 0});
    root["bufferViews"][0]["byteStride"] = 16;
    root["accessors"][0].update({{"byteOffset", 4}, {"count", 3}});
    add_node({{"mesh", add_mesh({{"POSITION", corners}})}});
    EXPECT_EQ(stage().stage.terrain[0], (Triangle{Vec3{}, {0, 0, 1}, {1, 0, 0}}));

    const Json places{{"bufferView", add_view<std::uint8_t>({2})}, {"componentType", 5121}};
    const Json values{{"bufferView", add_view<float>({5, 6, 7})}};
    root["accessors"][0]["sparse"] = {{"count", 1}, {"indices", places}, {"values", values}};
    EXPECT_EQ(stage().stage.terrain[0], (Triangle{Vec3{}, {0, 0, 1}, {5, 6, 7}}));
    root["accessors"][0].erase("bufferView");
    EXPECT_EQ(stage().stage.terrain[0], (Triangle{Vec3{}, {}, {5, 6, 7}}));
    root["accessors"][0]["sparse"]["indices"]["bufferView"] = add_view<std::uint8_t>({3});
    EXPECT_HAS(verdict(), "names value 3, but there are only 3");
}

TEST_F(GltfCore, StripsAndFansFaceOneWay) {
    const int square = add_accessor(3, {0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1});
    const int round = add_accessor<std::uint8_t>(1, {0, 1, 3, 2});
    add_node({{"mesh", add_mesh({{"POSITION", square}}, {{"mode", 5}})}});
    add_node({{"mesh", add_mesh({{"POSITION", square}}, {{"mode", 6}, {"indices", round}})}});
    add_node({{"mesh", add_mesh({{"POSITION", square}}, {{"mode", 3}})}});
    const std::vector<Triangle> terrain = stage().stage.terrain;
    ASSERT_EQ(terrain.size(), 4U);
    for (const auto& [a, b, c] : terrain) EXPECT_EQ(cross(b - a, c - a), upward(1));
}

TEST_F(GltfCore, AMeshTakesItsNodesMorphWeightsOrElseItsOwn) {
    const Json raised{{"POSITION", add_accessor(3, {0, 4, 0, 0, 4, 0, 0, 4, 0})}};
    const int mesh = add_mesh({{"POSITION", add_triangle()}}, {{"targets", {raised, raised}}});
    root["meshes"][mesh]["weights"] = {0.25, 0.5};
    add_node({{"mesh", mesh}});
    add_node({{"mesh", mesh}, {"weights", {0, -1}}});
    const std::vector<Triangle> terrain = stage().stage.terrain;
    EXPECT_EQ(terrain[0][0], upward(3));
    EXPECT_EQ(terrain[1][0], upward(-4));
}

TEST_F(GltfCore, AFlattenedNodeKeepsItsTurn) {
    const int mesh = add_box({{-1, 0, -10}, {1, 1, 10}});
    add_node({{"mesh", mesh}, {"scale", {10, 0, 2}}, {"rotation", {0, 0.70710678, 0, 0.70710678}}});
    EXPECT_TRUE(is_at(stage().stage.box().size(), {40, 0, 20}));
    root["nodes"][0] = {{"mesh", mesh},
                        {"matrix", {0, 0, -10, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1}}};
    EXPECT_TRUE(is_at(stage().stage.box().size(), {40, 0, 20}));
}

TEST_F(GltfCore, AMirroredNodeStaysMirroredTheSameWayWhileAClipTurnsIt) {
    animated("rotation", "LINEAR", add_accessor(4, {0, 0, 0, 1, 0, 0, 0, 1}));
    root["nodes"][0]["scale"] = {-1, 1, 1};
    const Model model = stage().model;
    const auto vertices = posed_vertices(model, sample(model, model.clips[0], 1));
    EXPECT_TRUE(is_at(vertices[1].position, {0, 0, 1}));
    EXPECT_TRUE(is_at(vertices[2].position, {-1, 0, 0}));
}

TEST_F(GltfCore, RotationKeysMayBeIntegers) {
    for (const int keys :
         {add_accessor<std::int16_t>(4, {0, 0, 0, 32767, 0, -23170, 0, 23170}, true),
          add_accessor<std::int8_t>(4, {0, 0, 0, 127, 0, -90, 0, 90}, true)}) {
        const Model model = animated("rotation", "LINEAR", keys);
        EXPECT_TRUE(is_at(sample(model, model.clips[0], 2)[0].affine().x, {0, 0, 1}));
    }
}

TEST_F(GltfCore, CubicKeysFollowTheirTangents) {
    // x = t^3 and y = 2t - t^2, for t from 0 to 2.
    const Model moved =
        animated("translation", "CUBICSPLINE",
                 add_accessor(3, {9, 9, 9, 0, 0, 0, 0, 2, 0, 12, -2, 0, 8, 0, 0, 9, 9, 9}));
    for (const float t : {0.0F, 0.3F, 1.0F, 1.7F, 2.0F})
        EXPECT_TRUE(
            is_at(sample(moved, moved.clips[0], t)[0].position, {t * t * t, 2 * t - t * t, 0}));

    // Both keys are at rest. Half way, the tangents give (0, 1, 0, 1).
    const Model turned = animated(
        "rotation", "CUBICSPLINE",
        add_accessor(4, {0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0}));
    EXPECT_TRUE(is_at(sample(turned, turned.clips[0], 1)[0].affine().x, {0, 0, -1}));
}

TEST_F(GltfCore, EachNodeHasItsOwnSkinWhichNeedsNoBindMatrices) {
    const int mesh = add_skinned_mesh();
    const int left = add_node({{"translation", {-6, 0, 0}}});
    const int right = add_node({{"translation", {6, 0, 0}}});
    const int lowered = add_accessor(16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1});
    add_node(
        {{"mesh", mesh}, {"skin", add("skins", {{"joints", {left}}})}, {"translation", {0, 9, 0}}});
    add_node({{"mesh", mesh},
              {"skin", add("skins", {{"joints", {right}}, {"inverseBindMatrices", lowered}})}});
    add_node({{"mesh", mesh}, {"translation", {0, 0, 3}}});
    const std::vector<Triangle> terrain = stage().stage.terrain;
    EXPECT_EQ(terrain[0][0], (Vec3{-6, 0, 0}));
    EXPECT_EQ(terrain[1][0], (Vec3{6, -2, 0}));
    EXPECT_EQ(terrain[2][0], (Vec3{0, 0, 3}));

    root["skins"][1]["joints"] = {left, right};
    EXPECT_HAS(verdict(), "more joints than bind matrices");
    root["skins"][1]["joints"] = {add("nodes", Json::object())};
    EXPECT_HAS(verdict(), "is not in the scene");
}

TEST_F(GltfCore, OfSeveralSetsOfJointsTheStrongestFourCount) {
    Json attributes{{"POSITION", add_triangle()}};
    Json joints;
    for (std::uint16_t set = 0; set < 3; ++set) {
        std::vector<std::uint16_t> bones(12);
        for (std::size_t at = 0; at < bones.size(); ++at)
            bones[at] = static_cast<std::uint16_t>(std::size_t{4} * set + at % 4);
        for (int bone = 0; bone < 4; ++bone)
            joints.push_back(add_node({{"translation", {0, joints.size(), 0}}}));
        attributes["JOINTS_" + std::to_string(set)] = add_accessor(4, bones);
        attributes["WEIGHTS_" + std::to_string(set)] =
            add_accessor(4, std::vector(12, set == 2 ? 0.2F : 0.025F));
    }
    add_node({{"mesh", add_mesh(attributes)}, {"skin", add("skins", {{"joints", joints}})}});
    EXPECT_TRUE(is_at(stage().stage.terrain[0][0], upward(9.5F)));
    root["skins"][0]["joints"].erase(11);
    EXPECT_HAS(verdict(), "names joint 11, but there are only 11");
}

TEST_F(GltfCore, ASceneShowsEachOfItsNodesOnce) {
    const int floor = add_node({{"mesh", add_mesh({{"POSITION", add_triangle()}})}});
    const int parent = add("nodes", {{"children", {floor}}, {"translation", {0, 5, 0}}});
    const auto heights = [&] {
        std::vector<float> all;
        for (const Triangle& triangle : stage().stage.terrain) all.push_back(triangle[0].y);
        return all;
    };
    EXPECT_EQ(heights(), std::vector{0.0F}) << "a parent outside the scene does not count";
    root["scenes"][0]["nodes"] = {floor, floor, parent};
    EXPECT_EQ(heights(), std::vector{5.0F});
    root["scene"] = add("scenes", {{"nodes", {floor}}});
    EXPECT_EQ(heights(), std::vector{0.0F});
    root.erase("scenes");
    EXPECT_EQ(heights(), std::vector{5.0F});
}

TEST_F(GltfCore, MaterialsKeepWhatDrawingNeeds) {
    add("images", {{"bufferView", add_view<char>({'a', 'b'})}});
    add("textures",
        {{"source", 0}, {"sampler", add("samplers", {{"wrapS", 33071}, {"wrapT", 33648}})}});
    const Json paint{{"baseColorTexture", {{"index", 0}, {"texCoord", 1}}}};
    add("materials", {{"pbrMetallicRoughness", paint},
                      {"alphaMode", "MASK"},
                      {"alphaCutoff", 0.25},
                      {"doubleSided", true}});
    const Json attributes{{"POSITION", add_triangle()},
                          {"TEXCOORD_0", add_accessor(2, std::vector(6, 0.0F))},
                          {"TEXCOORD_1", add_accessor(2, std::vector(6, 3.0F))}};
    add_node({{"mesh", add_mesh(attributes, {{"material", 0}})}});
    add_node({{"mesh", add_mesh(attributes)}});
    const Model model = stage().model;
    const Model::Material& own = model.materials[model.meshes[0].material];
    EXPECT_EQ(own.cutoff, 0.25F);
    EXPECT_TRUE(own.double_sided);
    EXPECT_EQ(own.wrap, (std::array{Model::Wrap::clamp, Model::Wrap::mirror}));
    EXPECT_EQ(model.images.at(own.image).bytes.size(), 2U);
    EXPECT_EQ(model.meshes[0].vertices[0].uv[0], 3);
    EXPECT_FALSE(model.materials[model.meshes[1].material].double_sided);
}

TEST_F(GltfCore, ARefusalNamesThePartAndItsFault) {
    add_node({{"mesh", add_mesh({{"POSITION", add_triangle()}},
                                {{"indices", add_accessor<std::uint16_t>(1, {0, 1, 7})}})}});
    root["meshes"][0]["name"] = "Roof";
    EXPECT_HAS(verdict(), "mesh 'Roof': names vertex 7, but there are only 3");
    root["meshes"][0]["primitives"][0].erase("indices");
    Json& corners =
        root["accessors"][root["meshes"][0]["primitives"][0]["attributes"]["POSITION"].get<int>()];
    corners["byteOffset"] = 4;
    EXPECT_HAS(verdict(), "goes past the end of buffer view");
    corners["componentType"] = 5124;
    EXPECT_HAS(verdict(), "unknown componentType 5124");
    root["meshes"][0]["primitives"][0]["mode"] = 1;
    EXPECT_HAS(verdict(), "only points and lines");
    root["scenes"][0].erase("nodes");
    EXPECT_HAS(verdict(), "no node of its scene has a mesh");
    root["asset"]["version"] = "1.0";
    EXPECT_HAS(verdict(), "is not glTF 2.0");
    const auto pointer = folder.write("a.glb", "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_HAS(load_model(pointer).error().text(), "git lfs pull");
}

}  // namespace
}  // namespace footwork::files
