#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "gltf_fixture.hpp"

namespace footwork::files {
namespace {

class GltfExtensions : public GltfBuilt {
protected:
    void require(const char* extension) {
        for (const char* list : {"extensionsUsed", "extensionsRequired"})
            root[list].push_back(extension);
    }

    /// Swaps an accessor's data for `packed`, which `format` describes.
    void use_meshopt(const char* extension, int accessor, std::vector<unsigned char> packed,
                     std::size_t size, Json format) {
        packed.resize(size);
        const int stored = add_view(packed);
        format.update(root["bufferViews"][stored]);
        format["count"] = root["accessors"][accessor]["count"];
        root["accessors"][accessor]["bufferView"] =
            add("bufferViews", {{"buffer", 1}, {"extensions", {{extension, format}}}});
    }

    /// A box whose colour is a fifth of full, in bytes.
    void add_draco_box(const Box3& box, draco::MeshEncoderMethod method) {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(12);
        const int colour =
            builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
        const int position =
            builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        constexpr std::array<std::uint8_t, 3> grey{51, 51, 51};
        draco::FaceIndex face{0};
        for (const auto& [a, b, c] : triangles_of(box)) {
            builder.SetAttributeValuesForFace(colour, face, &grey, &grey, &grey);
            builder.SetAttributeValuesForFace(position, face++, &a, &b, &c);
        }
        draco::Encoder encoder;
        encoder.SetEncodingMethod(method);
        encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
        draco::EncoderBuffer packed;
        ASSERT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
        const Json extension{{"bufferView", add_view(*packed.buffer())},
                             {"attributes", {{"POSITION", position}, {"COLOR_0", colour}}}};
        const Json attributes{
            {"POSITION",
             add("accessors", {{"componentType", 5126}, {"type", "VEC3"}, {"count", 8}})},
            {"COLOR_0",
             add("accessors",
                 {{"componentType", 5121}, {"normalized", true}, {"type", "VEC3"}, {"count", 8}})}};
        require("KHR_draco_mesh_compression");
        add_node({{"mesh", add_mesh(attributes, {{"extensions",
                                                  {{"KHR_draco_mesh_compression", extension}}}})}});
    }
};

TEST_F(GltfExtensions, EachInstanceIsAThingOfItsOwn) {
    require("EXT_mesh_gpu_instancing");
    Json attributes{
        {"TRANSLATION", add_accessor(3, {0, 2, 0, 5, 0, 0})},
        {"ROTATION", add_accessor<std::int16_t>(4, {0, 0, 0, 32767, 0, 23170, 0, 23170}, true)},
        {"SCALE", add_accessor(3, {1, 1, 1, 3, 1, 1})}};
    add_node({{"name", "orb"},
              {"mesh", add_box(Box3::standing_at({}, {1, 1, 1}))},
              {"translation", {0, 0, 10}},
              {"extras", {{"grants", "key"}}},
              {"extensions", {{"EXT_mesh_gpu_instancing", {{"attributes", attributes}}}}}});
    const std::vector<Prop> orbs = stage().stage.props;
    ASSERT_EQ(orbs.size(), 2U);
    EXPECT_TRUE(is_at(orbs[0].feet, {0, 2, 10}));
    EXPECT_TRUE(is_at(orbs[1].feet, {5, 0, 10}));
    EXPECT_TRUE(is_at(orbs[1].box().size(), {1, 1, 3}));
    EXPECT_EQ(orbs[1].properties.text("grants"), "key");

    root["nodes"][0]["name"] = "deck";
    EXPECT_EQ(stage().stage.terrain.size(), 24U);
    root["accessors"][0]["count"] = 300'000;
    EXPECT_HAS(verdict(), "value for each instance");
    root["accessors"][1]["count"] = root["accessors"][2]["count"] = 300'000;
    EXPECT_HAS(verdict(), "limit of 200000 nodes");
}

TEST_F(GltfExtensions, AHiddenNodeAndItsChildrenAreSolidButNotShown) {
    require("KHR_node_visibility");
    const int mesh = add_mesh({{"POSITION", add_triangle()}});
    add_node({{"mesh", mesh}});
    add_node({{"mesh", mesh},
              {"children", {2}},
              {"extensions", {{"KHR_node_visibility", {{"visible", false}}}}}});
    add("nodes", {{"mesh", mesh}, {"extensions", {{"KHR_node_visibility", {{"visible", true}}}}}});
    const StageFile file = stage();
    EXPECT_EQ(file.stage.terrain.size(), 3U);
    EXPECT_EQ(posed_vertices(file.model, rest_posture(file.model)).size(), 3U);
}

TEST_F(GltfExtensions, AQuantisedMeshBelongsToTheNodeThatItCameFrom) {
    require("KHR_mesh_quantization");
    const int mesh =
        add_mesh({{"POSITION", add_accessor<std::uint16_t>(3, {0, 0, 0, 0, 0, 1000, 1000, 0, 0})}});
    add("nodes", {{"mesh", mesh}, {"translation", {-1, 0, -1}}, {"scale", {0.002, 0.002, 0.002}}});
    // With no mesh, a node of this name would only be a group.
    add_node({{"name", "Spikes"}, {"children", {0}}, {"extras", {{"to", "Far"}}}});
    add_node({{"name", "Far"}, {"translation", {7, 0, 0}}});
    const std::vector<Prop> props = stage().stage.props;
    ASSERT_EQ(props.size(), 1U);
    EXPECT_EQ(props[0].name, "Spikes");
    EXPECT_TRUE(is_at(props[0].box().size(), {2, 0, 2}));
    EXPECT_TRUE(is_at(props[0].path.at(0), {7, 0, 0}));
}

TEST_F(GltfExtensions, AFileWhoseNamesGltfpackTookOutSaysSo) {
    root["asset"]["generator"] = "gltfpack 1.3";
    add_node({{"mesh", add_mesh({{"POSITION", add_triangle()}})}});
    EXPECT_HAS(stage().warnings.at(0).message, "-kn -ke");
    root["nodes"][0]["name"] = "Ground";
    EXPECT_TRUE(stage().warnings.empty());
}

TEST_F(GltfExtensions, MeshoptViewsAreDecodedAndTheirFiltersUndone) {
    const std::vector<float> corners{0, 0, 0, 0, 0, 1.5F, 2.25F, 0, 0};
    const std::vector<unsigned> order{1, 2, 0};
    std::vector<unsigned char> packed(4096);
    for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        const bool triangles = extension[0] == 'E';
        require(extension);
        const int positions = add_accessor(3, corners);
        const int indices = add_accessor(1, order);
        std::array<std::uint32_t, 9> filtered{};
        meshopt_encodeFilterExp(filtered.data(), 3, 12, 15, corners.data(),
                                meshopt_EncodeExpSeparate);
        std::size_t size =
            meshopt_encodeVertexBuffer(packed.data(), packed.size(), filtered.data(), 3, 12);
        use_meshopt(extension, positions, packed, size,
                    {{"mode", "ATTRIBUTES"}, {"filter", "EXPONENTIAL"}, {"byteStride", 12}});
        size = triangles
                   ? meshopt_encodeIndexBuffer(packed.data(), packed.size(), order.data(), 3)
                   : meshopt_encodeIndexSequence(packed.data(), packed.size(), order.data(), 3);
        use_meshopt(extension, indices, packed, size,
                    {{"mode", triangles ? "TRIANGLES" : "INDICES"}, {"byteStride", 4}});
        add_node({{"mesh", add_mesh({{"POSITION", positions}}, {{"indices", indices}})}});
        const auto [a, b, c] = stage().stage.terrain.back();
        EXPECT_EQ(cross(b - a, c - a), upward(1.5F * 2.25F));
    }
    Json& format = root["bufferViews"].back()["extensions"]["KHR_meshopt_compression"];
    for (const Json& fault :
         {Json{{"byteStride", 3}}, Json{{"filter", "QUATERNION"}}, Json{{"byteLength", 2}}}) {
        const Json sound = format;
        format.update(fault);
        EXPECT_HAS(verdict(), "meshopt data is damaged");
        format = sound;
    }
    format["count"] = 100'000'000;
    EXPECT_HAS(verdict(), "bytes of buffers");
}

TEST_F(GltfExtensions, DracoMeshesAreDecoded) {
    add_draco_box({{-1, 0, -1}, {1, 2, 1}}, draco::MESH_EDGEBREAKER_ENCODING);
    add_draco_box({{4, 0, 0}, {5, 1, 1}}, draco::MESH_SEQUENTIAL_ENCODING);
    const StageFile file = stage();
    EXPECT_EQ(file.stage.terrain.size(), 24U);
    EXPECT_TRUE(is_at(file.stage.box().size(), {6, 2, 2}, 0.001F));
    EXPECT_EQ(file.model.meshes[1].vertices[0].tint, (Model::Tint{0.2F, 0.2F, 0.2F, 1}));
}

TEST_F(GltfExtensions, DracoDataIsHeldToTheLimitsBeforeItIsDecoded) {
    add_draco_box({{-1, 0, -1}, {1, 2, 1}}, draco::MESH_EDGEBREAKER_ENCODING);
    root["bufferViews"][0]["byteLength"] = 30;
    EXPECT_HAS(verdict(), "Draco data is damaged");
    constexpr std::size_t count_of_faces = 13;
    data.replace(count_of_faces, 5, "\xff\xff\xff\xff\x03");
    EXPECT_HAS(verdict(), "goes past the limit");
}

}  // namespace
}  // namespace footwork::files
