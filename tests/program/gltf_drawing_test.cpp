#include <gtest/gtest.h>

#include "graphics/image.hpp"
#include "harness.hpp"
#include "support/gltf_scene.hpp"

namespace footwork::app::harness {
namespace {

/// Small unlit boards stand in a row before the camera, each in front of a blue wall.
class GltfDrawing : public ::testing::Test, protected GltfScene {
protected:
    struct Board {
        Json material = Json::object();
        Json tint{0, 1, 0, 1};
        /// Its texture, from left to right; it is looked at `u` across.
        std::vector<Colour> texels;
        float u = 0.25F;
        int wrap = 10497;
        float vertex_alpha = 1;
        bool faces_away = false;
        Json node = Json::object();
    };

    void add_board(const Box3& box, Board board) {
        const Vec3 a = box.low;
        const Vec3 b{box.high.x, a.y, a.z};
        const Vec3 c = box.high;
        const Vec3 d{a.x, c.y, a.z};
        std::vector<Triangle> face{{a, b, c}, {a, c, d}};
        if (board.faces_away) face = {{a, c, b}, {a, d, c}};
        std::vector<float> tints(24, 1);
        for (std::size_t alpha = 3; alpha < tints.size(); alpha += 4)
            tints[alpha] = board.vertex_alpha;
        board.material["extensions"]["KHR_materials_unlit"] = Json::object();
        Json& paint = board.material["pbrMetallicRoughness"] = {{"baseColorFactor", board.tint}};
        if (!board.texels.empty()) {
            const std::string name = std::to_string(root["images"].size()) + ".png";
            scratch.write(name,
                          *encode_png({static_cast<int>(board.texels.size()), 1, board.texels}));
            const int sampler = add("samplers", {{"wrapS", board.wrap}, {"magFilter", 9728}});
            paint["baseColorFactor"] = {1, 1, 1, 1};
            paint["baseColorTexture"]["index"] =
                add("textures", {{"source", add("images", {{"uri", name}})}, {"sampler", sampler}});
        }
        const Json attributes{{"POSITION", add_corners(face)},
                              {"COLOR_0", add_accessor(4, tints)},
                              {"TEXCOORD_0", add_accessor(2, std::vector(12, board.u))}};
        board.node["mesh"] = add_mesh(attributes, {{"material", add("materials", board.material)}});
        add_node(board.node);
    }

    /// The colour that shows where each board is. Empty if nothing can be drawn here.
    std::vector<std::string> colours_of(const std::vector<Board>& boards) {
        add_node({{"mesh", add_box({{-9, -1, -9}, {9, 0, 9}})}});
        add_node({{"name", "spawn"}});
        constexpr float width = 0.6F;
        float left = -width * static_cast<float>(boards.size()) / 2;
        add_board({{left, 0, -3.02F}, {-left, 4, -3.02F}}, {.tint = {0, 0, 1, 1}});
        for (const Board& board : boards) {
            add_board({{left, 0, -3}, {left + width, 4, -3}}, board);
            left += width;
        }
        scratch.write("boards.glb", glb());
        scratch.write("wait.txt", "5\n");
        const Finished run =
            run_program(scratch, "run boards.glb --input wait.txt --screenshot shot.png");
        if (run.errors.find("needs OpenGL") != std::string::npos) return {};
        const Result<Image> shot = load_image(scratch / "shot.png");
        if (!shot) return {run.errors};

        // Above the hero's head, the row runs from the first pixel with no red to the last.
        constexpr int row = 160;
        int first = 0;
        int last = shot->width - 1;
        while (first < last && shot->at(first, row).red > 9) ++first;
        while (first < last && shot->at(last, row).red > 9) --last;
        std::vector<std::string> colours;
        const int count = static_cast<int>(boards.size());
        for (int board = 0; board < count; ++board) {
            const Colour seen =
                shot->at(first + (last - first) * (2 * board + 1) / (2 * count), row);
            colours.emplace_back(seen.red > 245     ? "red"
                                 : seen.green > 245 ? "green"
                                 : seen.blue > 245  ? "wall"
                                 : std::abs(seen.green - 128) + std::abs(seen.blue - 128) < 9
                                     ? "half"
                                     : "other");
        }
        return colours;
    }

    Scratch scratch;
};

TEST_F(GltfDrawing, MaterialsLookAsTheSpecificationSays) {
    constexpr Colour green{0, 255, 0};
    constexpr Colour red{255, 0, 0};
    const Json mask{{"alphaMode", "MASK"}};
    const Json blend{{"alphaMode", "BLEND"}};
    const std::vector<std::pair<Board, std::string>> cases{
        {{}, "green"},
        {{.faces_away = true}, "wall"},
        {{.material = {{"doubleSided", true}}, .faces_away = true}, "green"},
        {{.node = {{"extensions", {{"KHR_node_visibility", {{"visible", false}}}}}}}, "wall"},
        {{.texels = {{0, 255, 0, 0}}, .vertex_alpha = 0}, "green"},
        {{.texels = {red, green}, .u = 2.25F}, "red"},
        {{.texels = {red, green}, .u = 2.25F, .wrap = 33071}, "green"},
        {{.texels = {red, green}, .u = 1.75F, .wrap = 33648}, "red"},
        {{.material = mask, .texels = {{0, 255, 0, 77}}}, "wall"},
        {{.material = {{"alphaMode", "MASK"}, {"alphaCutoff", 0.1}}, .texels = {{0, 255, 0, 77}}},
         "green"},
        {{.material = mask, .tint = {0, 1, 0, 0.3}}, "wall"},
        {{.material = blend, .vertex_alpha = 0}, "wall"},
        {{.material = blend, .texels = {{0, 255, 0, 128}}}, "half"},
        {{.material = blend}, "green"},
    };
    std::vector<Board> boards;
    std::vector<std::string> wanted;
    for (const auto& [board, colour] : cases) {
        boards.push_back(board);
        wanted.push_back(colour);
    }
    const std::vector<std::string> colours = colours_of(boards);
    if (colours.empty()) GTEST_SKIP() << "there is no OpenGL";
    EXPECT_EQ(colours, wanted);
}

}  // namespace
}  // namespace footwork::app::harness
