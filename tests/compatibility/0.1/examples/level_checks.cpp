// Checks for your own CI: each level named on the command line must load with no warning, have a
// marked start, and be beatable with the tuning and enemies of its settings. Link footwork::files.
// For the last of those alone, `footwork solve LEVEL` gives the answer as its exit code.
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include <footwork/files/enemy_file.hpp>
#include <footwork/files/level_file.hpp>
#include <footwork/solve/solve.hpp>

namespace {

namespace fw = footwork;

/// A house rule: no press may need timing finer than this.
constexpr int fewest_ticks_to_press = 2;

std::vector<std::string> faults_of(const char* path) {
    const auto file = fw::files::load_levels(path);
    if (!file) return {file.error().text()};
    const auto tuning = fw::files::make_tuning(file->settings.tuning, fw::hero_preset);
    if (!tuning) return {tuning.error().text()};
    const auto kinds = fw::files::make_enemy_kinds(file->settings.tuning);
    if (!kinds) return {kinds.error().text()};

    std::vector<std::string> faults;
    for (const fw::Error& warning : file->warnings) faults.push_back(warning.text());
    const fw::files::LoadedLevel& loaded = file->chosen_level();
    if (loaded.spawn_guessed) faults.emplace_back("no start is marked");

    const fw::Game game{loaded.level, fw::HeroController{*tuning}, {.enemy_kinds = *kinds}};
    // A budget of ticks, unlike one of seconds, gives the same verdict on every machine.
    const fw::Solution solution =
        fw::solve(game, {.limits = {.budget = 5'000'000}, .survey_ticks = 0});
    if (solution.verdict != fw::Verdict::solved) faults.push_back(solution.reason);
    for (const fw::Press& press : solution.presses) {
        if (press.window() >= fewest_ticks_to_press) continue;
        faults.push_back("the route has a frame-perfect press at x = " +
                         std::to_string(press.at.x.floor()));
    }
    return faults;
}

}  // namespace

int main(int count, char** words) {
    bool all_pass = count > 1;
    if (!all_pass) std::cerr << "Name the Tiled or LDtk files to check.\n";
    for (const char* const path : std::span{words + 1, words + count}) {
        const std::vector<std::string> faults = faults_of(path);
        std::cout << path << (faults.empty() ? ": passed\n" : ": FAILED\n");
        for (const std::string& fault : faults) std::cout << "  " << fault << '\n';
        all_pass = all_pass && faults.empty();
    }
    return all_pass ? 0 : 1;
}
