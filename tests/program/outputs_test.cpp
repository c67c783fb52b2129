#include <SDL3/SDL_filesystem.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <map>
#include <thread>

#include "outputs.hpp"
#include "program/harness.hpp"

namespace footwork::app {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

class Writing : public ::testing::Test {
protected:
    Writing() {
        scratch.write("hall.tmx", harness::tiled_map({"..........", ".@..o...D.", "##########"}));
        scratch.write("go.txt", "90 right\n");
        scratch.write("back.txt", "200 left\n");
        EXPECT_EQ(footwork(run + "--record a.replay --trace a.jsonl").exit_code, 0);
        EXPECT_EQ(footwork("feel --plot a.svg").exit_code, 0);
    }

    harness::Finished footwork(const std::string& arguments) {
        return harness::run_program(scratch, arguments);
    }
    /// Every file of the folder but the program's own printing.
    [[nodiscard]] std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const fs::directory_entry& entry : fs::directory_iterator{scratch / ""}) {
            const std::string name = entry.path().filename();
            if (name != "out.txt" && name != "errors.txt")
                files[name] = entry.is_regular_file() ? scratch.read(name) : "";
        }
        return files;
    }
    /// The message of a command that must fail and change nothing.
    std::string refusal(const std::string& arguments) {
        const auto before = contents();
        const harness::Finished finished = footwork(arguments);
        EXPECT_EQ(finished.exit_code, 2) << arguments;
        EXPECT_TRUE(contents() == before) << arguments;
        return finished.errors;
    }
    /// Starts the program, after calling `prepare` in its process.
    template <class Prepare>
    pid_t start(const std::string& arguments, const Prepare& prepare) {
        const std::string command = "cd '" + (scratch / "").string() + "' && exec '" +
                                    SDL_GetBasePath() + "footwork' " + arguments + " 2>errors.txt";
        const pid_t child = fork();
        if (child != 0) return child;
        prepare();
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    static int status_of(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    harness::Scratch scratch;
    const std::string run = "run hall.tmx --input go.txt ";
    const std::string rerun = "run hall.tmx --input back.txt ";
};

TEST_F(Writing, AnOutputReplacesItsOwnKindOrAnEmptyFile) {
    scratch.write("empty", "");
    scratch.write("typed.replay", "\xEF\xBB\xBF# mine\r\n Footwork Replay 7\r\n");
    scratch.write("edited.svg", "<?xml version=\"1.0\"?>\n<!-- mine -->\n<svg/>");
    const std::string trace = scratch.read("a.jsonl");
    EXPECT_EQ(footwork(rerun + "--record a.replay --trace a.jsonl").exit_code, 0);
    EXPECT_NE(scratch.read("a.jsonl"), trace);
    for (const std::string name : {"empty", "typed.replay"}) {
        EXPECT_EQ(footwork((rerun + "--record ").append(name)).exit_code, 0);
        EXPECT_EQ(scratch.read(name), scratch.read("a.replay"));
    }
    EXPECT_EQ(footwork("feel --plot edited.svg").exit_code, 0);
    EXPECT_EQ(scratch.read("edited.svg"), scratch.read("a.svg"));
}

TEST_F(Writing, NoOutputReplacesAnotherKind) {
    scratch.write("cave.tmx", "<?xml version=\"1.0\"?>\n" + scratch.read("hall.tmx"));
    scratch.write("cave.tmj", R"({"tilewidth":16})");
    const std::map<std::string, std::string> own_files{
        {run + "--record ", "a.replay"},    {"play --record ", "a.replay"},
        {run + "--trace ", "a.jsonl"},      {run + "--screenshot ", ""},
        {"feel --plot ", "a.svg"},          {"solve hall.tmx --record ", "a.replay"},
        {"solve hall.tmx --map ", "a.svg"}, {"info hall.tmx --map ", "a.svg"}};
    for (const auto& [command, own] : own_files) {
        for (const char* file : {"cave.tmx", "cave.tmj", "a.replay", "a.jsonl", "a.svg"}) {
            if (file == own) continue;
            EXPECT_THAT(refusal(command + file), HasSubstr("exists and is not"));
        }
    }
}

TEST_F(Writing, OneFileIsNotTwoOutputsHoweverItIsSpelled) {
    fs::create_directory_symlink(".", scratch / "here");
    fs::create_symlink("new", scratch / "link");
    fs::create_hard_link(scratch / "a.jsonl", scratch / "twin");
    for (const char* both :
         {"--record new --trace new", "--record ./new --trace here/new",
          "--screenshot link --record new", "--trace a.jsonl --record twin", "--record out.txt"})
        EXPECT_THAT(refusal(run + both), HasSubstr("two outputs"));
    EXPECT_EQ(footwork(run + "--record /dev/null --trace /dev/null").exit_code, 0);
}

TEST_F(Writing, APictureOrAbsentSettingsOfTheLevelAreInputs) {
    scratch.write("sky.png", "\x89PNG");
    std::string map = scratch.read("hall.tmx");
    scratch.write("hall.tmx", map.insert(map.find("<layer"), R"(<imagelayer name="sky">
        <image source="sky.png" width="32" height="32"/></imagelayer>)"));
    EXPECT_THAT(refusal(run + "--screenshot sky.png"), HasSubstr("inputs"));
    EXPECT_THAT(refusal(run + "--record hall.footwork.toml"), HasSubstr("inputs"));
}

TEST_F(Writing, WhenOneOutputFailsNoneChanges) {
    fs::create_directory(scratch / "folder");
    for (const char* outputs :
         {"--record a.replay --trace no/t", "--record a.replay --trace folder",
          "--record a.replay --trace /dev/full", "--record /dev/full --trace a.jsonl"})
        EXPECT_THAT(refusal(rerun + outputs), HasSubstr("cannot write it"));
    scratch.write("none.txt", "# nothing\n");
    refusal("run hall.tmx --input none.txt --record a.replay --trace a.jsonl");

    fs::permissions(scratch / "a.replay", fs::perms::owner_read);
    EXPECT_THAT(refusal(rerun + "--trace a.jsonl --record a.replay"), HasSubstr("denied"));
}

TEST_F(Writing, AFullQuotaChangesNothing) {
    const auto before = contents();
    const pid_t child = start(rerun + "--record a.replay --trace a.jsonl", [] {
        const rlimit limit{10'000, 10'000};
        setrlimit(RLIMIT_FSIZE, &limit);
    });
    EXPECT_EQ(status_of(child), W_EXITCODE(2, 0));
    EXPECT_TRUE(contents() == before);
}

TEST_F(Writing, AFailedStandardOutputIsExit2AndChangesNothing) {
    const auto before = contents();
    const auto close_the_pipe = [] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0) close(ends[0]);
    };
    for (const std::string& command :
         {rerun + "--record a.replay", rerun + "--trace - --record a.replay",
          std::string{"feel --tuning classic --plot a.svg"}, std::string{"init hall.tmx"},
          std::string{"info hall.tmx"}, std::string{"solve hall.tmx --json"},
          std::string{"replay a.replay"}, std::string{"--help"}}) {
        for (const char* where : {" >/dev/full", ""}) {
            EXPECT_EQ(status_of(start(command + where, close_the_pipe)), W_EXITCODE(2, 0))
                << command << where;
            EXPECT_THAT(scratch.read("errors.txt"), HasSubstr("standard output: cannot write"));
        }
    }
    EXPECT_TRUE(contents() == before);
}

TEST_F(Writing, ASignalLeavesEveryFileAndNoDraft) {
    scratch.write("long.txt", "1000000 left\n");
    const auto before = contents();
    const auto has_begun = [&] {
        std::error_code gone;
        return std::ranges::any_of(fs::directory_iterator{scratch / ""}, [&](const auto& entry) {
            return entry.path().extension() == ".tmp" && entry.file_size(gone) > 0 && !gone;
        });
    };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const pid_t child = start("run hall.tmx --input long.txt --record a.replay --trace a.jsonl",
                                  [&] { std::signal(signal, SIG_DFL); });
        for (int tries = 0; tries < 10'000 && !has_begun(); ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        ::kill(child, signal);
        EXPECT_EQ(status_of(child), W_EXITCODE(0, signal));
        EXPECT_TRUE(contents() == before) << signal;
    }
}

TEST(Outputs, AFileThatCannotBePutInPlaceTakesBackTheOthers) {
    harness::Scratch scratch;
    scratch.write("old.svg", "<svg>old");
    {
        Outputs outputs;
        for (const char* name : {"old.svg", "new.svg", "blocked.svg"}) {
            ASSERT_FALSE(outputs.claim(scratch / name, FileKind::svg));
            ASSERT_FALSE(outputs.write(scratch / name, "<svg>new"));
        }
        fs::create_directory(scratch / "blocked.svg");
        EXPECT_THAT(outputs.commit().value().text(), HasSubstr("blocked.svg: cannot write it"));
    }
    EXPECT_EQ(scratch.read("old.svg"), "<svg>old");
    EXPECT_EQ(std::distance(fs::directory_iterator{scratch / ""}, {}), 2);
}

}  // namespace
}  // namespace footwork::app
