// Searches for an input script that climbs the built-in mountain, and prints it. Run it again
// after a change to the mountain or the hammer's physics:
//
//     find_climb assets/hammer/mountain.tmx > tests/hammer/mountain.input

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>

#include <footwork/core/random.hpp>
#include <footwork/files/level_file.hpp>
#include <footwork/hammer/climb.hpp>

namespace footwork::hammer {
namespace {

/// In metres a second.
constexpr double fastest_hand = 14;

struct Stage {
    const char* name;
    /// Where the pot comes to rest.
    Point goal;
};

constexpr Stage stages[] = {
    {"Onto the boulder", {27, 10.9}},    {"To the old trunk", {34.5, 8.6}},
    {"Over the trunk", {42, 8.5}},       {"Up the scree", {53, 13.8}},
    {"To the overhang", {62, 19.5}},     {"Round the overhang", {67, 23.5}},
    {"Into the chimney", {77.3, 24.2}},  {"Up the chimney", {74.5, 37}},
    {"Along the top", {63, 37}},         {"The first plank", {58.6, 38.4}},
    {"The second plank", {54.2, 40.1}},  {"Onto the crag", {43.5, 43.4}},
    {"Across the gap", {32, 43.9}},      {"Up the ice", {15, 51.1}},
    {"The perch", {18.6, 54.5}},         {"The glazed perch", {24.6, 56.6}},
    {"The summit's foot", {29.9, 58.8}}, {"To the flag", {36.2, 67.5}},
};

struct Node {
    State state;
    /// Every tick's aim since the stage began.
    std::vector<Point> aims;
    int visits = 0;
};

/// One straight move of the pointer, to whole centimetres so that the script is exact.
Node moved(Climb& climb, Node node, Random& random, Events& events) {
    const Point from = node.aims.back();
    const Point to = limited(to_point({random.fixed(-2.5, 2.5), random.fixed(-2.5, 2.5)}), 2.5);
    const int quickest = 1 + static_cast<int>(length(to - from) * 60 / fastest_hand);
    const int ticks = std::max(quickest, random.between(10, 36));
    climb.restore(node.state);
    for (int done = 1; done <= ticks; ++done) {
        const Point aim = (from + (to - from) * (1.0 * done / ticks)) * 100;
        node.aims.push_back({std::round(aim.x) / 100, std::round(aim.y) / 100});
        events.clear();
        climb.step({.aim = to_vec2(node.aims.back())}, events);
    }
    return {climb.state(), std::move(node.aims)};
}

/// Keeps the quickest way to each rough state, and goes on from near ones that are little tried.
std::optional<Node> search(Climb& climb, const Node& start, Point goal, bool to_win) {
    constexpr int most_tries = 200000;
    constexpr int tries_to_improve = 2500;
    Random random{1};
    Events events;
    std::vector<Node> nodes{start};
    std::map<std::array<long, 5>, std::size_t> places;
    std::optional<Node> best;
    const auto cost = [&](const Node& node) {
        return length(node.state.pot.position - goal) + 0.15 * node.visits +
               0.01 * static_cast<double>(node.aims.size());
    };
    for (int left = most_tries; left > 0; --left) {
        Node& parent = *std::ranges::min_element(nodes, {}, cost);
        ++parent.visits;
        Node child = moved(climb, parent, random, events);
        const auto [position, velocity] = child.state.pot;
        const bool rests = length(position - goal) < 0.8 && length(velocity) < 0.5;
        if (to_win ? child.state.won : rests && climb.pot_touch()) {
            left = std::min(left, tries_to_improve);
            if (!best || child.aims.size() < best->aims.size()) best = child;
            continue;
        }
        const std::array place{std::lround(position.x * 1.5), std::lround(position.y * 1.5),
                               std::lround(child.state.aim.x / 1.5),
                               std::lround(child.state.aim.y / 1.5), std::lround(velocity.y / 4)};
        const auto [entry, is_new] = places.try_emplace(place, nodes.size());
        if (is_new) {
            nodes.push_back(std::move(child));
        } else if (child.aims.size() < nodes[entry->second].aims.size()) {
            nodes[entry->second] = std::move(child);
        }
    }
    return best;
}

int fail(const std::string& message) {
    std::fprintf(stderr, "find_climb: %s\n", message.c_str());
    return 1;
}

int print_climb(const char* path) {
    const auto file = files::load_levels(path);
    if (!file) return fail(file.error().text());
    auto climb = Climb::create(file->chosen_level().level);
    if (!climb) return fail(climb.error().text());

    std::puts("# Climbs the built-in mountain. Made by find_climb.");
    Node reached{climb->start(), {Point{}}};
    for (const Stage& stage : stages) {
        const auto found = search(*climb, reached, stage.goal, &stage == std::end(stages) - 1);
        if (!found) return fail(std::string{"no way found: "} + stage.name);
        std::printf("\n# %s\n", stage.name);
        for (const Point aim : std::span{found->aims}.subspan(1)) {
            std::printf("1 aim=%.2f,%.2f\n", aim.x, aim.y);
        }
        reached = {found->state, {found->aims.back()}};
    }
    return 0;
}

}  // namespace
}  // namespace footwork::hammer

int main(int count, char** words) {
    if (count != 2) return footwork::hammer::fail("usage: find_climb MOUNTAIN");
    return footwork::hammer::print_climb(words[1]);
}
