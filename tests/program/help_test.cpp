#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "commands/command.hpp"
#include "harness.hpp"

namespace footwork::app::harness {
namespace {

using ::testing::HasSubstr;

TEST(Help, NamesTheVersion) {
    const Finished finished = run_program(Scratch{}, "--version");
    EXPECT_EQ(finished.exit_code, 0);
    EXPECT_THAT(finished.out, ::testing::MatchesRegex("footwork [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Help, EveryCommandHasExamplesThatWork) {
    Scratch scratch;
    scratch.write("cave.tmx", tiled_map({"......", ".@.o.D", "######"}));
    scratch.write("script.txt", "30 right jump\n");
    const std::string overview = run_program(scratch, "--help").out;
    for (const Command& command : commands()) {
        const std::string start = "  footwork " + std::string{command.name} + " ";
        EXPECT_THAT(overview, HasSubstr(start));
        std::istringstream help{run_program(scratch, std::string{command.name} + " --help").out};
        int tried = 0;
        for (std::string line; std::getline(help, line);) {
            if (!line.starts_with(start)) continue;
            ++tried;
            const Finished finished = run_program(scratch, line.substr(line.find(command.name)));
            // With no display, or no Jolt, an example can only be seen to be understood.
            if (command.name == "play" || line.find("--game") != std::string::npos) {
                EXPECT_THAT(finished.errors, ::testing::Not(HasSubstr("--help"))) << line;
            } else {
                EXPECT_EQ(finished.exit_code, 0) << line << '\n' << finished.errors;
            }
        }
        EXPECT_GT(tried, 0) << command.name;
    }
}

}  // namespace
}  // namespace footwork::app::harness
