#pragma once

#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

namespace footwork::solver {

using Place = std::uint32_t;

/// Links between places, to be followed one way.
class Graph {
public:
    using Link = std::pair<Place, Place>;

    Graph(std::size_t places, const std::deque<Link>& links, bool backward)
        : firsts_(places + 2), targets_(links.size()) {
        for (const auto& [from, to] : links) ++firsts_[(backward ? to : from) + 2];
        for (std::size_t place = 2; place < firsts_.size(); ++place)
            firsts_[place] += firsts_[place - 1];
        for (const auto& [from, to] : links)
            targets_[firsts_[(backward ? to : from) + 1]++] = backward ? from : to;
    }

    /// Marks all that `open` leads to, stopping at what is marked already.
    void flood(std::vector<Place> open, std::vector<bool>& marked) const {
        for (const Place place : open) marked[place] = true;
        while (!open.empty()) {
            const Place place = open.back();
            open.pop_back();
            for (std::uint32_t link = firsts_[place]; link < firsts_[place + 1]; ++link) {
                if (marked[targets_[link]]) continue;
                marked[targets_[link]] = true;
                open.push_back(targets_[link]);
            }
        }
    }

private:
    std::vector<std::uint32_t> firsts_;
    std::vector<Place> targets_;
};

}  // namespace footwork::solver
