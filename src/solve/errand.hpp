#pragma once

#include <memory>
#include <vector>

#include "solve/game_search.hpp"

namespace footwork::solver {

/// A search for a way to some place, instead of to a win.
class Errand final : public Searchable {
public:
    /// Any one of these ends it.
    struct Aims {
        /// To touch.
        std::vector<Box> areas;
        /// Orbs and pickups to collect, by index.
        std::vector<std::size_t> things;
        std::optional<std::size_t> room;
        /// The hero must then come to rest, so that the run can go on from there.
        bool needs_footing = false;
        /// A run that gains a flag or a move is given up.
        bool forbids_gains = false;

        [[nodiscard]] std::vector<Box> boxes(const Game& game, const Chart& chart) const;
    };

    /// It starts from the state of `from`. `guide` must be aimed, and outlive it as `aims` must.
    Errand(GameSearch from, const Aims& aims, Guide& guide);

    [[nodiscard]] std::unique_ptr<Searchable> copy() const override {
        return std::make_unique<Errand>(*this);
    }
    [[nodiscard]] std::size_t state_size() const override { return inner_.state_size(); }
    void save(std::span<std::byte> state) const override { inner_.save(state); }
    void load(std::span<const std::byte> state) override { inner_.load(state); }
    [[nodiscard]] TickRate rate() const override { return inner_.rate(); }
    void step(Buttons buttons) override { inner_.step(buttons); }
    [[nodiscard]] Tick tick() const override;
    [[nodiscard]] Summary summary() const override;
    void list_moves(std::size_t grain, std::vector<Move>& moves) const override {
        inner_.list_moves(grain, moves);
    }
    [[nodiscard]] Fixed distance(Vec2 place) override { return guide_->distance(place); }

private:
    [[nodiscard]] bool has_arrived() const;

    GameSearch inner_;
    const Aims* aims_;
    Guide* guide_;
    Haul haul_at_start_;
};

}  // namespace footwork::solver
