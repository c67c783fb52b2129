#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace footwork {

/// A place in the `spots` of a `Navigation`.
using SpotId = std::uint32_t;

/// A* over spots and the links between them, for enemies in 2D and 3D. Its memory is allocated
/// once, and no result depends on an earlier search. Each thread needs its own.
///
/// A graph, as seen from one goal, has:
///
///     std::uint32_t estimate(SpotId) const;  // never more than the cost to the goal
///     auto remoteness(SpotId) const;         // if there may be no way: which spot is nearest
///     // Calls go(to, cost, link) for each way on. `last` is the link that led to `spot`.
///     void each_way(SpotId spot, std::uint32_t last, const auto& go) const;
class PathSearch {
public:
    static constexpr std::uint32_t no_link = UINT32_MAX;

    struct End {
        SpotId spot = 0;
        /// If not, `spot` is the nearest that can be reached.
        bool complete = false;
    };

    explicit PathSearch(std::size_t spots = 0) : visits_(spots), open_(spots) {}

    template <class Graph>
    End run(const Graph& graph, SpotId from, std::optional<SpotId> to) {
        if (++search_ == 0) {
            std::fill(visits_.begin(), visits_.end(), Visit{});
            search_ = 1;
        }
        open_size_ = 1;
        open_[0] = taken;
        reach(graph, from, 0, no_link);
        SpotId nearest = from;
        while (fill_front()) {
            const SpotId spot = take_best();
            if (spot == to) return {spot, true};
            if constexpr (requires { graph.remoteness(spot); }) {
                if (graph.remoteness(spot) < graph.remoteness(nearest)) nearest = spot;
            }
            const Visit visit = visits_[spot];
            graph.each_way(spot, visit.link,
                           [&](SpotId next, std::uint32_t cost, std::uint32_t link) {
                               reach(graph, next, visit.cost + cost, link);
                           });
        }
        return {nearest, false};
    }

    /// The last link on the way to a spot of the path that was just found.
    [[nodiscard]] std::uint32_t link_to(SpotId spot) const { return visits_[spot].link; }

private:
    /// The `Visit::place` of a spot whose cost is final.
    static constexpr std::uint32_t closed = UINT32_MAX;

    struct Visit {
        /// The search that the rest belongs to.
        std::uint32_t search = 0;
        std::uint32_t cost = 0;
        /// Its place in `open_`.
        std::uint32_t place = 0;
        std::uint32_t link = 0;
    };

    /// A spot that waits, with all that decides its turn.
    struct Open {
        std::uint64_t rank = 0;
        SpotId spot = 0;

        // Ties are broken fully, so that the result is the same everywhere.
        [[nodiscard]] bool is_before(const Open& other) const {
            return rank < other.rank + (spot < other.spot ? 1 : 0);
        }
    };
    /// What taking the best leaves in front. It is before any spot.
    static constexpr Open taken{0, 0};

    template <class Graph>
    void reach(const Graph& graph, SpotId spot, std::uint32_t cost, std::uint32_t link) {
        Visit& visit = visits_[spot];
        const bool is_new = visit.search != search_;
        if (!is_new && (visit.cost <= cost || visit.place == closed)) return;
        const std::uint32_t estimate = cost + graph.estimate(spot);
        visit = {search_, cost, visit.place, link};
        // Of equal estimates, the one that has come farthest goes first.
        const Open open{std::uint64_t{estimate} << 32 | ~cost, spot};
        if (is_new && open_[0].rank == taken.rank) {
            sink(open);
        } else {
            raise(is_new ? open_size_++ : visit.place, open);
        }
    }

    void put(std::uint32_t place, Open open) {
        open_[place] = open;
        visits_[open.spot].place = place;
    }

    void raise(std::uint32_t place, Open open) {
        for (; place > 0 && open.is_before(open_[(place - 1) / 2]); place = (place - 1) / 2)
            put(place, open_[(place - 1) / 2]);
        put(place, open);
    }

    /// From the front, which must be `taken`.
    void sink(Open open) {
        std::uint32_t place = 0;
        for (std::uint32_t child = 1; child < open_size_; child = place * 2 + 1) {
            const std::uint32_t other = child + 1 < open_size_ ? child + 1 : child;
            child += static_cast<std::uint32_t>(open_[other].is_before(open_[child]));
            if (open.is_before(open_[child])) break;
            put(place, open_[child]);
            place = child;
        }
        put(place, open);
    }

    /// False if no spot waits.
    bool fill_front() {
        if (open_[0].rank == taken.rank && --open_size_ > 0) sink(open_[open_size_]);
        return open_size_ > 0;
    }

    // The next step is often the new best, so the front is left for it.
    SpotId take_best() {
        const SpotId best = std::exchange(open_[0], taken).spot;
        visits_[best].place = closed;
        return best;
    }

    std::vector<Visit> visits_;
    /// A binary heap of `open_size_` spots.
    std::vector<Open> open_;
    std::uint32_t open_size_ = 0;
    std::uint32_t search_ = 0;
};

}  // namespace footwork
