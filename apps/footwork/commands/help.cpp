#include "commands/help.hpp"

#include <array>

#include "folders.hpp"

namespace footwork::app {
namespace {

struct Example {
    std::string_view command;
    std::string_view words;
    std::string_view meaning;
};

/// The first of each command is also shown in the program's own help.
constexpr auto examples = std::to_array<Example>({
    {"play", "cave.tmx", "Play your level; F1 tunes it, and saving the file reloads it"},
    {"play", "--game hammer", "Play a built-in game"},
    {"play", "cave.tmx --tuning classic --record run.replay", "Record a run with another feel"},
    {"play", "--replay run.replay", "Watch it"},
    {"info", "cave.tmx", "See which role each layer and object was given"},
    {"info", "cave.tmx --map cave.svg", "The same as a drawing"},
    {"init", "cave.tmx", "Write those guesses to cave.footwork.toml, to correct them"},
    {"run", "cave.tmx --input script.txt --record run.replay",
     "Play a script of lines such as '30 right jump', and record it"},
    {"run", "--game rpg --input script.txt --trace -", "Print every tick as JSON"},
    {"replay", "run.replay", "Check that a recording still plays out the same way"},
    {"solve", "cave.tmx", "Find out whether it can be beaten"},
    {"solve", "cave.tmx --map route.svg --record win.replay", "Keep the route that was found"},
    {"feel", "--tuning precision", "See how high and how far a preset or a tuning file jumps"},
    {"feel", "--plot jumps.svg", "Draw each move"},
});

constexpr std::string_view heading = "EXAMPLES:\n";

void append(std::string& text, const Example& example) {
    text.append("  footwork ").append(example.command).append(" ").append(example.words);
    text.append("\n      ").append(example.meaning).append("\n");
}

}  // namespace

std::string program_examples() {
    std::string text{heading};
    std::string_view last;
    for (const Example& example : examples) {
        if (example.command != last) append(text, example);
        last = example.command;
    }
    return text +
           "\n'footwork COMMAND --help' lists a command's flags. Exit codes: 0 yes, 1 no,\n"
           "2 bad usage or input, 3 undecided. There are levels to start from in\n" +
           asset("levels").string();
}

std::string command_examples(std::string_view command) {
    std::string text{heading};
    for (const Example& example : examples) {
        if (example.command == command) append(text, example);
    }
    text.pop_back();
    return text;
}

}  // namespace footwork::app
