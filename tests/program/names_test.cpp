#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "library.hpp"
#include "program/harness.hpp"

namespace footwork::app {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

/// Means something in each format that names are written to.
const std::string awkward = R"(<b a="1">&amp;]]> \" %s%n {0} ##x # [é] ' = |)";
/// With a line end, a terminal's escape in both its forms, and a null.
const std::string raw_name = awkward + std::string{"\n\x1B[2J\xC2\x9B\0", 8};
const std::string printed_name = awkward + "??[2J???";

/// A project in which everything that can have a name has that one.
class Names : public ::testing::Test {
protected:
    Names() {
        std::string project = R"({"defs":{},"levels":[{"identifier":@,"pxWid":64,"pxHei":24,
            "layerInstances":[{"__identifier":@,"__type":"Entities","__gridSize":8,"entityInstances":[
            {"__identifier":"spawn","px":[0,8]},{"__identifier":"door","px":[40,8]},
            {"__identifier":@,"px":[16,8],"__tags":["orb"]},
            {"__identifier":"pickup","px":[24,8],"fieldInstances":[{"__identifier":"grants","__value":@}]},
            {"__identifier":@,"px":[56,8],"__tags":["snail"],"fieldInstances":[{"__identifier":"speed","__value":@}]}]},
            {"__identifier":"solid","__type":"IntGrid","__gridSize":8,"__cWid":8,"__cHei":3,
             "intGridCsv":[0,0,0,0,0,0,0,0, 0,0,0,0,0,0,1,0, 1,1,1,1,1,1,1,1]}],
            "bgRelPath":@,"__bgPos":{"cropRect":[0,0,1,1],"topLeftPx":[0,0],"scale":[1,1]}}]})";
        const std::string name = nlohmann::json(raw_name).dump();
        for (std::size_t at = 0; (at = project.find('@', at)) != std::string::npos;)
            project.replace(at, 1, name);
        scratch.write("a.ldtk", project);
        // With a speed that is no number, `solve` would refuse the project.
        scratch.write("a.footwork.toml", "[tags]\nsnail = { speed = 1 }\n");
        scratch.write("go.txt", "20 right\n");
    }

    /// What it printed. Neither stream may hold a control character.
    std::string footwork(const std::string& arguments) {
        const harness::Finished finished = harness::run_program(scratch, arguments);
        EXPECT_EQ(finished.exit_code, 0) << arguments << ": " << finished.errors;
        EXPECT_THAT(finished.out + finished.errors,
                    AllOf(Not(Contains('\x1B')), Not(Contains('\x9B')), Not(Contains('\0'))));
        // A slow machine also reports a search's progress.
        for (const std::string_view line : split(finished.errors, "\n"))
            EXPECT_TRUE(line.starts_with("warning: ") || line.ends_with(" goals")) << line;
        return finished.out;
    }

    harness::Scratch scratch;
};

TEST_F(Names, StayTextInATerminal) {
    for (const char* command : {"info a.ldtk", "run a.ldtk --input go.txt", "solve a.ldtk"})
        EXPECT_THAT(footwork(command), HasSubstr(printed_name));
}

TEST_F(Names, StayTextInAFault) {
    scratch.write("a.footwork.toml", "");
    footwork("info a.ldtk");
    EXPECT_THAT(harness::run_program(scratch, "solve a.ldtk").errors,
                HasSubstr("footwork: a.ldtk: layer '" + printed_name));
}

TEST_F(Names, StayTextInJson) {
    for (const char* command : {"info a.ldtk --json", "solve a.ldtk --json"})
        EXPECT_EQ(nlohmann::json::parse(footwork(command))["levels"][0]["name"], printed_name);
}

TEST_F(Names, StayTextInSvg) {
    for (const char* command : {"info a.ldtk --map a.svg", "solve a.ldtk --map a.svg"}) {
        footwork(command);
        pugi::xml_document svg;
        ASSERT_TRUE(svg.load_string(scratch.read("a.svg").c_str()));
        EXPECT_FALSE(
            svg.find_node([](pugi::xml_node node) { return node.name() == std::string{"b"}; }));
        EXPECT_TRUE(
            svg.find_node([](pugi::xml_node node) { return node.value() == printed_name; }));
    }
}

TEST_F(Names, StayTextInSettings) {
    const auto roles = [&] {
        return nlohmann::json::parse(footwork("info a.ldtk --json"))["levels"][0]["roles"];
    };
    const nlohmann::json guessed = roles();
    std::filesystem::remove(scratch / "a.footwork.toml");
    footwork("init a.ldtk");
    EXPECT_THAT(scratch.read("a.footwork.toml"), Not(Contains('\x1B')));
    EXPECT_EQ(roles(), guessed);
}

TEST_F(Names, StayTextInAReplay) {
    footwork("run a.ldtk --input go.txt --record a.replay");
    EXPECT_THAT(scratch.read("a.replay"), HasSubstr("%s%n {0} ##x # [é]"));
    footwork("replay a.replay");
}

}  // namespace
}  // namespace footwork::app
