#include <gtest/gtest.h>

#include <map>
#include <tuple>

#include <footwork/core/random.hpp>
#include <footwork/enemy/path_search.hpp>

namespace footwork::test {
namespace {

/// Spots in a row, with ways between any two. Small costs make many ties.
struct TangledGraph {
    std::multimap<SpotId, std::pair<SpotId, std::uint32_t>> ways;
    SpotId goal = 0;
    mutable std::vector<SpotId> opened;

    static std::uint32_t apart(SpotId a, SpotId b) { return (a > b ? a - b : b - a) / 8; }

    [[nodiscard]] std::uint32_t estimate(SpotId spot) const { return apart(spot, goal); }
    void each_way(SpotId spot, std::uint32_t /*last*/, const auto& go) const {
        opened.push_back(spot);
        for (auto [way, end] = ways.equal_range(spot); way != end; ++way)
            go(way->second.first, way->second.second, spot);
    }
};

/// A* with no heap: the lowest estimate, then the farthest come, then the lowest id.
bool search_plainly(const TangledGraph& graph, SpotId from) {
    std::map<SpotId, std::uint32_t> waiting{{from, 0}};
    while (!waiting.empty()) {
        const auto best = *std::ranges::min_element(waiting, {}, [&](const auto& one) {
            return std::tuple{one.second + graph.estimate(one.first), ~one.second, one.first};
        });
        if (best.first == graph.goal) return true;
        waiting.erase(best.first);
        graph.each_way(best.first, 0, [&](SpotId next, std::uint32_t cost, std::uint32_t /*link*/) {
            if (std::ranges::count(graph.opened, next) > 0) return;
            std::uint32_t& least = waiting.try_emplace(next, UINT32_MAX).first->second;
            least = std::min(least, best.second + cost);
        });
    }
    return false;
}

TEST(PathSearch, OpensSpotsInTheOrderThatReplaysRelyOn) {
    constexpr int most_spots = 60;
    PathSearch search{most_spots};
    int arrivals = 0;
    for (std::uint32_t seed = 0; seed < 500; ++seed) {
        Random random{seed};
        const int spots = random.between(1, most_spots);
        const auto any_spot = [&] { return static_cast<SpotId>(random.between(0, spots - 1)); };
        TangledGraph graph{.goal = any_spot()};
        for (int left = random.between(0, 5 * spots); left > 0; --left) {
            const SpotId from = any_spot();
            const SpotId to = any_spot();
            graph.ways.insert({from, {to, TangledGraph::apart(from, to) + random.between(1, 4)}});
        }
        const SpotId start = any_spot();
        const TangledGraph twin = graph;
        const bool arrives = search_plainly(twin, start);
        ASSERT_EQ(search.run(graph, start, graph.goal).complete, arrives) << seed;
        ASSERT_EQ(graph.opened, twin.opened) << seed;
        arrivals += arrives ? 1 : 0;
    }
    EXPECT_GT(arrivals, 100);
    EXPECT_LT(arrivals, 400);
}

}  // namespace
}  // namespace footwork::test
