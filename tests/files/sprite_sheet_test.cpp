#include <gmock/gmock.h>
#include <unistd.h>

#include <footwork/files/file.hpp>
#include <footwork/files/sprite_sheet.hpp>
#include <footwork/presentation/animator.hpp>

#include "support/corpus.hpp"

namespace footwork::files {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Images = std::vector<int>;

/// What an animator shows, frame after frame.
Images played(const Clip& clip, std::size_t count) {
    ClipSet set;
    set.add(clip);
    Animator animator;
    Images images;
    for (std::size_t index = 0; index < count; ++index) {
        const double half = clip.frames[index % clip.frames.size()].seconds / 2;
        animator.play(set, {name_id(clip.name)}, half);
        images.push_back(animator.image());
        animator.play(set, {name_id(clip.name)}, half);
    }
    return images;
}

Images images_of(const ClipSet& set, std::string_view name) {
    const Clip& clip = *set.find(name_id(name));
    return played(clip, clip.frames.size());
}

class Sheets : public ::testing::Test {
protected:
    Sheets() { std::filesystem::create_directories(folder); }
    ~Sheets() override { std::filesystem::remove_all(folder); }

    Result<SpriteSheet> read(const std::string& json) {
        EXPECT_FALSE(write_file(folder / "sheet.png", ""));
        EXPECT_FALSE(write_file(folder / "sheet.json", json));
        return read_sprite_sheet(folder / "sheet.json");
    }

    /// Twelve frames in hash form, whose names do not sort in the file's order.
    Result<SpriteSheet> tagged(const std::string& tags) {
        std::string frames;
        for (int index = 0; index < 12; ++index) {
            frames += (index > 0 ? ",\"f " : "\"f ") + std::to_string(index) +
                      R"(":{"frame":{"x":)" + std::to_string(8 * index) +
                      R"(,"y":0,"w":8,"h":8},"duration":50})";
        }
        return read(R"({"meta":{"frameTags":[)" + tags + R"(]},"frames":{)" + frames + "}}");
    }

    static std::string tag(const std::string& name, int from, int to,
                           const std::string& more = "") {
        return R"({"name":")" + name + R"(","from":)" + std::to_string(from) + R"(,"to":)" +
               std::to_string(to) + more + "}";
    }

    std::filesystem::path folder = std::filesystem::path{::testing::TempDir()} /
                                   ("footwork_sheet_" + std::to_string(getpid()));
};

TEST_F(Sheets, HashFormKeepsTheFilesOrder) {
    const auto sheet = tagged("");
    ASSERT_TRUE(sheet) << sheet.error().text();
    for (int index = 0; index < 12; ++index) EXPECT_EQ(sheet->frames.at(index).source.x, 8 * index);
    ASSERT_EQ(sheet->clips.size(), 1U);
    EXPECT_NEAR(sheet->clips[0].seconds(), 0.6, 1e-9);
}

TEST_F(Sheets, NumberedFramesKeepTheirOrderWhenKeysAreSorted) {
    const auto first_x = [&](const std::string& first, const std::string& second) {
        return read(R"({"frames":{")" + first + R"(":{"frame":{"x":1,"w":8,"h":8}},")" + second +
                    R"(":{"frame":{"x":2,"w":8,"h":8}}}})")
            ->frames.at(0)
            .source.x;
    };
    EXPECT_EQ(first_x("hero 10.aseprite", "hero 2.aseprite"), 2);
    EXPECT_EQ(first_x("run 1", "idle 0"), 1);
}

TEST_F(Sheets, EveryDirectionPlaysInAsepritesOrder) {
    const auto order = [&](const std::string& more) {
        return played(tagged(tag("a", 1, 3, more))->clips.at(0), 7);
    };
    EXPECT_THAT(order(""), ElementsAre(1, 2, 3, 1, 2, 3, 1));
    EXPECT_THAT(order(R"(,"direction":"reverse")"), ElementsAre(3, 2, 1, 3, 2, 1, 3));
    EXPECT_THAT(order(R"(,"direction":"pingpong")"), ElementsAre(1, 2, 3, 2, 1, 2, 3));
    EXPECT_THAT(order(R"(,"direction":"pingpong_reverse")"), ElementsAre(3, 2, 1, 2, 3, 2, 1));
    EXPECT_THAT(order(R"(,"repeat":"2")"), ElementsAre(1, 2, 3, 1, 2, 3, 3));
    EXPECT_THAT(order(R"(,"direction":"pingpong","repeat":2)"), ElementsAre(1, 2, 3, 2, 1, 1, 1));
    EXPECT_THAT(played(tagged(tag("a", 4, 4, R"(,"direction":"pingpong")"))->clips.at(0), 2),
                ElementsAre(4, 4));
}

TEST_F(Sheets, ReadsTrimmingDurationsAndTheBody) {
    const auto sheet = read(
        "\xEF\xBB\xBF"
        R"({"frames":[
        {"frame":{"x":2,"y":3,"w":10,"h":12},"spriteSourceSize":{"x":5,"y":4,"w":10,"h":12},
         "duration":250.0},
        {"frame":{"x":20,"y":0,"w":12,"h":14},"spriteSourceSize":{"x":5,"y":4,"w":10,"h":12}}],
        "meta":{"image":"C:\\art\\sheet.png",
        "slices":[{"name":"Hitbox","keys":[{"bounds":{"x":6,"y":5,"w":8,"h":11}}]}]}})");
    ASSERT_TRUE(sheet) << sheet.error().text();
    EXPECT_EQ(sheet->frames[0].source, (Rect{2, 3, 10, 12}));
    EXPECT_EQ(sheet->frames[0].place, (Rect{5, 4, 10, 12}));
    EXPECT_EQ(sheet->frames[1].place, (Rect{4, 3, 12, 14})) << "a pixel of inner padding";
    EXPECT_EQ(sheet->clips[0].frames[0].seconds, 0.25);
    EXPECT_EQ(sheet->body, (Rect{6, 5, 8, 11}));
    EXPECT_EQ(sheet->image, folder / "sheet.png");
}

TEST_F(Sheets, ErrorsNameTheFileThePlaceAndTheCause) {
    const auto error = [](const Result<SpriteSheet>& sheet) {
        return sheet ? "" : sheet.error().text();
    };
    EXPECT_THAT(error(tagged(tag("run", 9, 12))), HasSubstr("sheet.json: tag 'run': runs from"));
    EXPECT_THAT(error(tagged(tag("a", 0, 1, R"(,"direction":"pingpon")"))),
                HasSubstr("'pingpong'"));
    EXPECT_THAT(error(tagged(tag("a", 0, 11, R"(,"repeat":999999999)"))), HasSubstr("limit"));
    EXPECT_THAT(error(read("{\n\"frames\": [")), HasSubstr("sheet.json: line 2"));
    EXPECT_THAT(error(read(R"({"layers":[]})")), HasSubstr("has no 'frames'"));
    EXPECT_THAT(error(read(R"({"frames":[{"frame":{"w":0,"h":1}}]})")), HasSubstr("frame 0"));
    EXPECT_THAT(error(read(R"({"frames":{"a":{},"a":{}}})")),
                HasSubstr("two frames have one name"));
}

TEST_F(Sheets, TagsFindTheirStatesByUsualNames) {
    const auto sheet =
        tagged(tag("Hero_Wall_Jump", 0, 0) + "," + tag("Hero_Stand", 1, 1) + "," +
               tag("CrouchWalk", 2, 3) + "," + tag("Hero Walk", 4, 7) + "," +
               tag("hero-jump", 8, 9) + "," + tag("FALL", 10, 10) + "," + tag("Death", 11, 11));
    const ClipSet set = *clips_for_states(*sheet);
    EXPECT_THAT(images_of(set, "idle"), ElementsAre(1));
    EXPECT_THAT(images_of(set, "run"), ElementsAre(4, 5, 6, 7));
    EXPECT_THAT(images_of(set, "crawl"), ElementsAre(2, 3));
    EXPECT_THAT(images_of(set, "air"), ElementsAre(8, 9, 10));
    EXPECT_THAT(images_of(set, "wall_jump"), ElementsAre(0));
    EXPECT_THAT(images_of(set, "dead"), ElementsAre(11));
    EXPECT_THAT(images_of(set, "hurt"), ElementsAre(1)) << "stands in";
    EXPECT_FALSE(set.find(name_id("dead"))->loops);

    Animator animator;
    animator.play(set, {.clip = name_id("air"), .scrub = 0.51}, 0);
    EXPECT_EQ(animator.image(), 10) << "the fall starts at the apex";
}

TEST_F(Sheets, AChosenTagWinsAndAWrongOneIsNamed) {
    const auto sheet = tagged(tag("run", 0, 1) + "," + tag("Zoom", 2, 3));
    EXPECT_THAT(images_of(*clips_for_states(*sheet, {{"run", "zoom"}}), "run"), ElementsAre(2, 3));
    EXPECT_THAT(clips_for_states(*sheet, {{"run", "Zom"}}).error().text(),
                HasSubstr("did you mean 'Zoom'"));
}

TEST_F(Sheets, FeetFallTwiceACycleUnlessTagsMarkThem) {
    const auto steps = [&](const std::string& more) {
        const ClipSet set = *clips_for_states(*tagged(tag("run", 2, 9) + more));
        Images images;
        for (const ClipFrame& frame : set.find(name_id("run"))->frames) {
            if (frame.footstep) images.push_back(frame.image);
        }
        return images;
    };
    EXPECT_THAT(steps(""), ElementsAre(2, 6));
    EXPECT_THAT(steps("," + tag("footstep", 3, 3) + "," + tag("Footstep", 8, 8)),
                ElementsAre(3, 8));
}

TEST(CorpusSheets, EveryTagPlaysItsFramesInOrder) {
    using footwork::testing::corpus;
    if (!std::filesystem::exists(corpus)) GTEST_SKIP() << "the third-party corpus is absent";
    const std::pair<const char*, std::vector<Images>> expected[] = {
        {"aseprite-array/player.json",
         {{0},
          {1},
          {2},
          {3},
          {4},
          {5, 6, 5, 6},
          {7, 8, 7, 8},
          {9, 10, 9, 10},
          {11, 12, 11, 12},
          {13, 14, 13, 14},
          {15},
          {16, 17},
          {18},
          {19},
          {20},
          {21},
          {22},
          {23}}},
        {"aseprite-hash/16x16Deliveryman.json", {{0, 1}, {2, 3, 4, 5}}},
        {"aseprite-peachy/countAndColours.json",
         {{0, 1, 2, 3}, {4, 5, 6, 7, 8, 9, 10}, {14, 13, 12, 11}, {15, 16, 17, 18, 17, 16, 15}}},
        {"aseprite-peachy/man.json", {{0}, {1, 2}, {3}, {4, 5}, {6}, {7, 8}, {9}, {10, 11}}},
        {"aseprite-peachy/sound.json", {{0,  1,  2,  3,  4,  5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                                         14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4,  3,  2,  1,  0}}},
    };
    for (const auto& [file, tags] : expected) {
        const auto sheet = read_sprite_sheet(corpus / file);
        ASSERT_TRUE(sheet) << sheet.error().text();
        EXPECT_EQ(sheet->image, (corpus / file).replace_extension(".png"));
        ASSERT_EQ(sheet->clips.size(), tags.size()) << file;
        for (std::size_t index = 0; index < tags.size(); ++index) {
            EXPECT_EQ(played(sheet->clips[index], tags[index].size()), tags[index])
                << file << ": " << sheet->clips[index].name;
        }
        // Each was exported row by row, so the right order runs through the image.
        EXPECT_TRUE(std::ranges::is_sorted(sheet->frames, {}, [](const SheetFrame& frame) {
            return std::pair{frame.source.y, frame.source.x};
        })) << file;
    }
    const ClipSet man = *clips_for_states(*read_sprite_sheet(corpus / "aseprite-peachy/man.json"));
    EXPECT_THAT(images_of(man, "run"), ElementsAre(7, 8)) << "the walk that faces right";
}

}  // namespace
}  // namespace footwork::files
