#include <unistd.h>
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include <footwork/testing/ascii_level.hpp>

#include "fuzz.hpp"

namespace footwork::fuzz {
namespace {

namespace fs = std::filesystem;

void write(const fs::path& folder, std::string_view name, std::string_view contents) {
    const bool stays_inside = !name.starts_with('/') && name.find("..") == name.npos;
    if (!stays_inside) return;
    std::error_code ignored;
    fs::create_directories((folder / name).parent_path(), ignored);
    std::ofstream{folder / name, std::ios::binary} << contents;
}

}  // namespace

void require(bool holds, std::string_view promise) {
    if (holds) return;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}

fs::path unpack(std::string_view input, std::string_view name) {
    constexpr std::string_view cut = "\n--8<-- ";
    const fs::path folder = fs::temp_directory_path() / ("fuzz-" + std::to_string(getpid()));
    const auto take_until = [&](std::string_view end) {
        const std::string_view taken = input.substr(0, input.find(end));
        input.remove_prefix(std::min(taken.size() + end.size(), input.size()));
        return taken;
    };
    fs::remove_all(folder);
    write(folder, name, take_until(cut));
    while (!input.empty()) {
        const std::string_view other = take_until("\n");
        write(folder, other, take_until(cut));
    }
    return folder / name;
}

const Level& yard() {
    static const Level level = testing::read_ascii_level(R"(
        #....E.....*..#
        #.H---.F..$...#
        #.H..X..TT....#
        #@HB.XSC.N/.UD#
        ###I<>##~^#####
    )")
                                   ->level;
    return level;
}

void play(Game& game, int ticks) {
    using enum Button;
    const auto moves = std::to_array<Buttons>(
        {{right}, {right, jump}, {attack, dash}, {left, down}, {left, up, jump}});
    for (int tick = 0; tick < ticks; ++tick) game.step({moves[tick * moves.size() / ticks]});
}

}  // namespace footwork::fuzz
