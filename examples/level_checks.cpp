// Checks for your own CI: each level named on the command line must load with no warning, and be
// beatable with no soft lock and no frame-perfect press. Link footwork::session.
// For the verdict alone, `footwork solve LEVEL` gives the same answer as its exit code.
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include <footwork/session/check.hpp>

namespace {

namespace fw = footwork;

/// A house rule: no press may need timing finer than this.
constexpr int fewest_ticks_to_press = 2;

std::vector<std::string> faults_of(const char* path) {
    std::vector<std::string> faults;
    // A budget of ticks, unlike one of seconds, gives the same verdict on every machine.
    const auto report = fw::session::check(
        {.file = path},
        {.budget = 5'000'000, .warn = [&](const std::string& line) { faults.push_back(line); }});
    if (!report) return {report.error().text()};

    for (const fw::session::SolvedLevel& level : report->levels) {
        const fw::Solution& solution = level.solution;
        if (solution.verdict != fw::Verdict::solved) faults.push_back(solution.reason);
        if (!solution.soft_locks.empty()) faults.emplace_back("it has a soft lock");
        for (const fw::Press& press : solution.presses) {
            if (press.window() >= fewest_ticks_to_press) continue;
            faults.push_back("the route has a frame-perfect press at x = " +
                             std::to_string(press.at.x.floor()));
        }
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
