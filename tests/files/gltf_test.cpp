#include <gtest/gtest.h>

#include <footwork/files/file.hpp>
#include <footwork/files/gltf.hpp>
#include <footwork/model/character.hpp>

#include "samples.hpp"
#include "support/corpus.hpp"

namespace footwork::files {
namespace {

/// Mesh 0 is a level triangle 1 m across. Accessors 1 and 2 are two times and six positions.
class Gltf : public ::testing::Test {
protected:
    std::filesystem::path write(const std::string& nodes, const std::string& more = {},
                                const std::string& roots = "0") const {
        folder.write("my data.bin",
                     {reinterpret_cast<const char*>(numbers.data()), 4 * numbers.size()});
        return folder.write("Szene ü.GLTF",
                            R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [)" + roots +
                                R"(]}],
            "buffers": [{"uri": "my%20data.bin", "byteLength": 116}],
            "bufferViews": [{"buffer": 0, "byteLength": 116}],
            "accessors": [
              {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
              {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 6, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC2"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 3})" +
                                primitive + "}]}]," + more + R"("nodes": [)" + nodes + "]}");
    }
    /// A stage whose nodes are all at the top.
    StageFile flat(const std::vector<std::string>& nodes) const {
        std::string list;
        std::string roots;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            list += (index > 0 ? ",{" : "{") + nodes[index] + "}";
            roots += (index > 0 ? "," : "") + std::to_string(index);
        }
        return *load_stage(write(list, {}, roots));
    }
    static std::string refusal(const std::filesystem::path& file) {
        const Result<StageFile> stage = load_stage(file);
        return stage ? "accepted" : stage.error().text();
    }
    static std::string animation(const std::string& interpolation) {
        return R"("animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
            "samplers": [{"input": 1, "output": 2, "interpolation": ")" +
               interpolation + R"("}]}],)";
    }

    samples::Folder folder;
    std::vector<float> numbers{0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 2, 1, 0, 0, 2,
                               0, 0, 3, 0, 0, 4, 0, 0, 5, 0, 0, 6, 0, 0};
    std::string primitive;
    const std::string ground = R"({"mesh": 0})";
};

std::string roles_of(const StageFile& file) {
    std::string roles;
    for (const Prop& prop : file.stage.props) roles += std::string{name_of(prop.role)} + ' ';
    return roles;
}

TEST_F(Gltf, MeshesAreSolidWhereTheirNodesPutThem) {
    const StageFile file = *load_stage(
        write(R"({"translation": [0, 5, 0], "children": [1]}, {"mesh": 0, "scale": [-2, 2, 2]})"));
    ASSERT_EQ(file.stage.terrain.size(), 1U);
    EXPECT_LT(length(file.stage.box().low - Vec3{-2, 5, 0}), 1e-5);
    const auto [a, b, c] = file.stage.terrain.front();
    EXPECT_GT(cross(b - a, c - a).y, 0) << "a mirrored floor still faces up";
    EXPECT_EQ(file.model.meshes[0].vertices[0].normal, upward(1));
}

TEST_F(Gltf, NodesTakeRolesByTheirNamesInAnyStyle) {
    const StageFile file = flat(
        {R"("name": "Platform", "mesh": 0)", R"("name": "ORB.001")", R"("name": "exit")",
         R"("name": "Player Start", "rotation": [0, 0.7071068, 0, 0.7071068], "translation": [1, 2, 3])",
         R"("name": "coin-gold", "mesh": 0)", R"("name": "Boar_2", "mesh": 0)",
         R"("name": "spike-block", "mesh": 0)",
         R"("name": "Cube", "mesh": 0, "extras": {"Role": "crate"})",
         R"("name": "DoorFrame", "mesh": 0)", R"("name": "Star", "mesh": 0, "scale": [9, 9, 9])",
         R"("name": "Scenery", "mesh": 0)"});
    EXPECT_EQ(roles_of(file), "orb door spawn pickup enemy hazard crate ");
    EXPECT_EQ(file.stage.terrain.size(), 3U);
    EXPECT_EQ(file.stage.props[2].feet, (Vec3{1, 2, 3}));
    EXPECT_NEAR(file.stage.props[2].facing.x, -1, 1e-5);
    EXPECT_EQ(file.stage.props[4].kind, "boar");
}

TEST_F(Gltf, AGroupGivesItsRoleToEachChildAndAThingKeepsItsParts) {
    const StageFile file = *load_stage(write(
        R"({"name": "Orbs", "children": [1, 2]}, {"mesh": 0}, {"name": "Sphere", "mesh": 0},
           {"name": "moving_platform", "mesh": 0, "extras": {"spin": "10"}, "children": [4, 5]},
           {"name": "rail", "mesh": 0}, {"name": "checkpoint"})",
        {}, "0, 3"));
    EXPECT_EQ(roles_of(file), "orb orb moving_platform checkpoint ");
    EXPECT_EQ(file.stage.props[2].triangles.size(), 2U);
    EXPECT_TRUE(file.warnings.empty());
}

TEST_F(Gltf, PathsComeFromNamedNodesOrAnOffset) {
    const StageFile file = flat({R"("name": "Lift", "mesh": 0, "extras": {"to": "Top, top.001"})",
                                 R"("name": "Top", "translation": [0, 4, 0])",
                                 R"("name": "Top.001", "translation": [3, 4, 0])",
                                 R"("name": "teleport", "extras": {"move": [1, 2, 3]})",
                                 R"("name": "MovingPlatform", "mesh": 0)"});
    EXPECT_EQ(file.stage.props[0].path, (std::vector<Vec3>{{0.5F, 4, 0.5F}, {3.5F, 4, 0.5F}}));
    EXPECT_EQ(file.stage.props[1].path, (std::vector<Vec3>{{1, 2, 3}}));
    ASSERT_EQ(file.warnings.size(), 1U);
    EXPECT_HAS(file.warnings[0].text(), "'MovingPlatform': goes nowhere");
    EXPECT_HAS(refusal(write(R"({"name": "Lift", "mesh": 0, "extras": {"to": "Lifts"}})")),
               "did you mean 'Lift'");
}

TEST_F(Gltf, TheSettingsFileCorrectsRolesAndScalesTheScene) {
    folder.write(
        "Szene ü.footwork.toml",
        "version = 1\nscale = 2\n[objects]\nflag = \"solid\"\nBall = \"orb\"\nGone = \"orb\"\n");
    const StageFile file =
        flat({R"("name": "Flag", "mesh": 0)", R"("name": "ball.004", "translation": [0, 1, 0])"});
    EXPECT_EQ(roles_of(file), "orb ");
    EXPECT_EQ(file.stage.props[0].feet, upward(2));
    ASSERT_EQ(file.warnings.size(), 1U);
    EXPECT_HAS(file.warnings[0].message, "'Gone'");
}

TEST_F(Gltf, TracksFindTheirNodesThoughNamesRepeatAndKeepTheirInterpolation) {
    const std::string twins = R"({"name": "a", "mesh": 0, "children": [1]}, {"name": "a"})";
    for (const auto& [interpolation, x] :
         {std::pair{"LINEAR", 1.5}, {"STEP", 1.0}, {"CUBICSPLINE", 3.25}}) {
        const Model model = load_model(write(twins, animation(interpolation)))->model;
        EXPECT_EQ(model.clips[0].seconds, 2);
        const Posture posture = sample(model, model.clips[0], 1);
        EXPECT_EQ(posture[0].position.x, 0);
        EXPECT_EQ(posture[1].position.x, x) << interpolation;
    }
}

TEST_F(Gltf, AMissingTextureGivesAWarningAndATextureTransformIsApplied) {
    primitive = R"(, "material": 0)";
    const ModelFile file = *load_model(write(ground, R"("extensionsUsed": ["KHR_texture_transform"],
        "extensionsRequired": ["KHR_texture_transform", "KHR_lights_punctual"],
        "images": [{"uri": "gone.png"}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
            {"KHR_texture_transform": {"offset": [0.25, 0.5], "scale": [2, 3], "rotation": 1.5707963}}}}}],)"));
    ASSERT_EQ(file.warnings.size(), 1U);
    EXPECT_HAS(file.warnings[0].text(), "texture 'gone.png'");
    EXPECT_EQ(file.model.materials[0].image, -1);
    const auto [u, v] = file.model.meshes[0].vertices[1].uv;
    EXPECT_NEAR(u, 3.25, 1e-5);
    EXPECT_NEAR(v, -1.5, 1e-5);
}

TEST_F(Gltf, BadScenesAreRefusedWithTheCause) {
    EXPECT_HAS(refusal(write("{}")), "has no triangles");
    EXPECT_HAS(refusal(write(ground, R"("extensionsRequired": ["KHR_gaussian_splatting"],)")),
               "needs the extension 'KHR_gaussian_splatting'");
    EXPECT_HAS(refusal(write(R"({"mesh": 0, "children": [0]})")), "inside one another");
    EXPECT_HAS(refusal(write(R"({"mesh": 0, "translation": [1e39, 0, 0]})")),
               "'translation' is '1e+39'");
    EXPECT_HAS(refusal(write(R"({"mesh": 7})")), "is not valid glTF");
    EXPECT_HAS(refusal(folder.write("a.glb", "glTF\2")), "cut short");
    EXPECT_HAS(refusal(folder.write("b.gltf", "{\n\nnonsense")), "line 3");
    EXPECT_HAS(refusal(folder.write("c.gltf", std::string{"{\0}\0", 4})), "JSON in UTF-8");

    numbers[4] = std::nanf("");
    EXPECT_HAS(refusal(write(ground)), "not finite");
    numbers[4] = 0;
    const std::filesystem::path sound = write(ground);
    std::filesystem::remove(folder.path / "my data.bin");
    EXPECT_HAS(refusal(sound), "'my%20data.bin' is missing");
}

TEST_F(Gltf, PartsThatDisagreeAreRefusedBeforeTheyAreRead) {
    const auto with = [&](const std::string& old, const std::string& fresh) {
        std::string text = *read_file(write(ground));
        return refusal(folder.write("b.gltf", text.replace(text.find(old), old.size(), fresh)));
    };
    const std::string corners = R"("count": 3, "type": "VEC3")";
    EXPECT_EQ(with(corners, R"("count": 3.0, "type": "VEC3")"), "accepted");
    EXPECT_HAS(with(corners, R"("count": 0, "type": "VEC3")"), "has no POSITION values");
    EXPECT_HAS(with(corners, R"("count": 4, "type": "VEC3")"),
               "one TEXCOORD_0 value for each vertex");
    EXPECT_HAS(with(corners, R"("count": 3, "type": "SCALAR")"), "it must be 'VEC3'");
    EXPECT_HAS(with(corners, corners + R"(, "sparse": {"count": 1, "values": {"bufferView": 0}})"),
               "must name one of the 'bufferViews'");
    EXPECT_HAS(with("116", "117"), "is cut short");
    EXPECT_HAS(with("my%20data.bin", "data:;base64,AA!A"), "damaged 'data:' link");
    EXPECT_HAS(with("my%20data.bin", "https://example.invalid/a.bin"), "is an address");
    EXPECT_EQ(with(R"("TEXCOORD_0": 3})", R"("COLOR_1": 0}, "targets": [{"TANGENT": 1}])"),
              "accepted");
    EXPECT_EQ(
        with(R"({"primitives": [)", R"({"name": ")" + std::string(1023, 'a') +
                                        R"(", "primitives": [{"attributes": {"POSITION": 0}},)"),
        "accepted");
    EXPECT_HAS(
        refusal(write(
            ground,
            R"("animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}],
        "samplers": [{"input": 1, "output": 1}]}],)")),
        "it must be 'VEC4'");
}

TEST_F(Gltf, LimitsAreCheckedBeforeAnythingIsUnpacked) {
    const auto listed = [](std::size_t count, const std::string& item) {
        std::string all = item;
        while (--count > 0) all += "," + item;
        return all;
    };
    const auto claiming = [&](std::size_t vertices, std::size_t primitives, std::size_t nodes) {
        return refusal(folder.write(
            "b.gltf", R"({"asset": {"version": "2.0"},
            "accessors": [{"componentType": 5126, "type": "VEC3", "count": )" +
                          std::to_string(vertices) + R"(}], "meshes": [{"primitives": [)" +
                          listed(primitives, R"({"attributes": {"POSITION": 0}})") +
                          R"(]}], "nodes": [)" + listed(nodes, ground) + "]}"));
    };
    EXPECT_HAS(claiming(3'000'000, 1, 6), "limit of 5000000 triangles");
    EXPECT_HAS(claiming(3'000'000, 7, 1), "limit of 20000000 vertices");
    EXPECT_HAS(claiming(17'000'000, 1, 1), "limit of 16777216 values");
    EXPECT_HAS(refusal(write(listed(200'001, "{}"))), "limit of 200000 nodes");
    EXPECT_HAS(refusal(write(ground, R"("materials": [)" + listed(10'001, "{}") + "],")),
               "limit of 10000 materials");
    EXPECT_HAS(refusal(write(ground, R"("images": [)" + listed(10'001, "{}") + "],")),
               "limit of 10000 images");
    EXPECT_HAS(refusal(write(ground, R"("animations": [)" + listed(10'001, "{}") + "],")),
               "limit of 10000 animations");
    const auto nested = [&](int depth) {
        std::string nodes;
        for (int node = 1; node < depth; ++node)
            nodes += R"({"children": [)" + std::to_string(node) + "]},";
        return refusal(write(nodes + ground));
    };
    EXPECT_EQ(nested(256), "accepted");
    EXPECT_HAS(nested(257), "limit of 256 nodes inside one another");
    const std::filesystem::path large = write(ground);
    std::filesystem::resize_file(folder.path / "my data.bin", 257 * megabyte);
    EXPECT_HAS(refusal(large), "its buffer 'my%20data.bin' is larger than the limit of 256 MB");
    std::filesystem::resize_file(large, 257 * megabyte);
    EXPECT_HAS(refusal(large), "limit of 256 MB");
}

TEST_F(Gltf, ImagesCountTogetherTowardTheirLimit) {
    std::filesystem::resize_file(folder.write("large.png", ""), 129 * megabyte);
    primitive = R"(, "material": 0}, {"attributes": {"POSITION": 0}, "material": 1)";
    EXPECT_HAS(refusal(write(ground, R"("images": [{"uri": "large.png"}, {"uri": "large.png"}],
        "textures": [{"source": 0}, {"source": 1}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}},
                      {"pbrMetallicRoughness": {"baseColorTexture": {"index": 1}}}],)")),
               "bytes of images");
}

TEST_F(Gltf, PropertiesThatNothingReadsGiveAWarning) {
    const StageFile file = *load_stage(write(
        R"({"name": "Cube", "mesh": 0, "extras": {"spin": 90, "author": "x"}},
           {"name": "Crates", "children": [2], "extras": {"mass": 5}},
           {"name": "crate", "mesh": 0, "children": [3]}, {"name": "Lid", "mesh": 0, "extras": {"mass": 9}})",
        {}, "0, 1"));
    ASSERT_EQ(file.warnings.size(), 2U);
    EXPECT_HAS(file.warnings[0].text(), "node 'Cube': 'spin' does nothing");
    EXPECT_HAS(file.warnings[1].text(), "only a part of 'crate'");
}

TEST_F(Gltf, LinksAreFollowedInAnyLetterCase) {
    primitive = R"(, "material": 0)";
    const std::filesystem::path scene = write(ground, R"("images": [{"uri": "skin.png"}],
        "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],)");
    folder.write("Skin.PNG", "picture");
    std::filesystem::rename(folder.path / "my data.bin", folder.path / "My Data.BIN");
    const Result<ModelFile> file = load_model(scene);
    ASSERT_TRUE(file) << file.error().text();
    EXPECT_EQ(file->model.images.size(), 1U);
}

TEST_F(Gltf, AByteOrderMarkAndTheWrongExtensionMakeNoDifference) {
    EXPECT_EQ(refusal(folder.write("marked.glb", "\xEF\xBB\xBF" + *read_file(write(ground)))),
              "accepted");
}

TEST(GltfCorpus, EveryCharacterFindsItsClipsAndMoves) {
    using footwork::testing::corpus;
    if (!std::filesystem::exists(corpus)) GTEST_SKIP() << "the third-party corpus is absent";
    for (const auto& [file, clips] :
         {std::pair{"gltf-fox/Fox.glb", "Survey Walk Run Survey "},
          {"gltf-kenney-soldier/character-soldier.glb", "idle walk sprint jump "},
          {"gltf-tnua-player/player.glb", "Standing Running Running Jumping "},
          {"kenney-platformer-kit/models/character.glb", "idle walk walk jump "}}) {
        const Result<ModelFile> read = load_model(corpus / file);
        ASSERT_TRUE(read) << read.error().text();
        EXPECT_TRUE(read->warnings.empty());
        const Character character = *make_character(read->model);
        std::string chosen;
        for (const char* state : {"idle", "walk", "run", "jump"}) {
            chosen += character.model.clips[character.use(name_id(state)).clip].name + ' ';
        }
        EXPECT_EQ(chosen, clips);
        EXPECT_EQ(character.fit.z.z > 0, samples::has(file, "tnua")) << "only that one faces -Z";

        CharacterAnimator animator(character);
        Box3 swept;
        std::vector<Model::Vertex> first;
        float farthest = 0;
        for (int frame = 0; frame < 12; ++frame) {
            animator.play({name_id("run")}, 0.07);
            const auto vertices =
                posed_vertices(character.model, animator.posture(), animator.root());
            if (first.empty()) first = vertices;
            for (std::size_t index = 0; index < vertices.size(); ++index) {
                swept.add(vertices[index].position);
                farthest =
                    std::max(farthest, length(vertices[index].position - first[index].position));
            }
        }
        EXPECT_GT(farthest, 0.3) << file;
        EXPECT_NEAR(swept.low.y, 0, 0.25) << file;
        EXPECT_NEAR(swept.high.y, 1.8, 0.5) << file;
    }
}

}  // namespace
}  // namespace footwork::files
