#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "solve/proof/space.hpp"

namespace footwork::proof {

/// Everywhere that a body could get to, and more.
///
/// A flight is followed a row at a time. In each row it may go sideways for as long as the slowest
/// rise or fall would stay there, so a low ceiling or a narrow shaft shortens it as it does a real
/// one. To make those times exact, a flight is lifted until its apex is at the top of a row. It is
/// then up to a row above the real one, so each of its rows stands for that row and the one below.
class Flood {
public:
    /// `space` must outlive it.
    explicit Flood(Space& space);

    /// From now on it goes wherever there is room, as something that flies does.
    void grow_wings();
    [[nodiscard]] bool has_wings() const { return has_wings_; }
    /// It is here, at rest in the air.
    void start_at(Vec2 feet);
    /// Goes on until there is nothing new. False if `work_left` ran out first.
    bool run(std::int64_t& work_left);

    /// Whether the body can overlap `box`.
    [[nodiscard]] bool touches(const Box& box);
    /// Calls `visit(row, span)` for all that the feet have reached.
    void for_each_reached(const std::function<void(int, Span)>& visit) const;
    /// Where the feet have been on ground, on a ladder or in water.
    [[nodiscard]] std::vector<Box> footings() const;
    /// The most speed that anything in reach has lent it, sideways and up.
    [[nodiscard]] Vec2 most_lent() const { return most_lent_; }

private:
    struct Piece {
        int row = 0;
        Span span;

        friend auto operator<=>(const Piece&, const Piece&) = default;
    };
    /// A set for each row.
    struct Area {
        int first_row = 0;
        std::deque<Spans> rows;

        Spans& operator[](int row);
        [[nodiscard]] const Spans& at(int row) const;
    };
    /// One part of a flight, such as the third row from the apex on the way down.
    struct Phase {
        /// How far it can go sideways in its row.
        Length drift = 0;
        Area seen;
        std::vector<Piece> waiting;
    };
    /// The flights that have one speed, and the same moves left.
    struct Flights {
        double lent = 0;
        int air_jumps = 0;
        bool can_dash = false;
        /// By the rows that are left to rise, and that have been fallen. A rise that speeds up is
        /// slow only at first, so it is also told apart by the least that it rises in all.
        std::map<std::pair<const Rising*, int>, std::deque<Phase>> rising;
        std::deque<Phase> falling;
        Area passed;
        bool is_busy = false;
    };

    [[nodiscard]] const Spans& band(int row);
    [[nodiscard]] Flights& flights(double lent, int air_jumps, bool can_dash);
    [[nodiscard]] Flights& fresh_flights(double lent);
    void launch(Flights& flights, const Rising& rising, Piece from, Length apex);
    void let_fall(Flights& flights, Piece from);
    void set_off(int row, const Space::Hold& hold);
    void jump_from(Flights& flights, Piece from, Length height, const Grip& grip);
    /// All that `from` leads to by going up or down some rows, and no more than `reach` sideways.
    [[nodiscard]] std::vector<Piece> burst(Piece from, Length reach, int rows_up, int rows_down);
    void use_air_moves(Flights& flights, Piece from);

    /// Calls `next(piece, room)` with each new piece of `phase`, spread within its `room`.
    template <class Next>
    void spread(Phase& phase, const Next& next);
    void rise(Flights& flights, std::deque<Phase>& phases);
    void fall(Flights& flights);
    void fly();
    void pass(Flights& flights, Piece piece);
    void reach(Piece piece);

    Space& space_;
    const Moves& moves_;
    Rising thrown_;
    std::map<std::tuple<double, int, bool>, Flights> flights_;
    Area bands_;
    Area reached_;
    std::set<const Space::Hold*> used_;
    /// What has been reached, and has yet to be set off from.
    std::vector<std::pair<int, const Space::Hold*>> holds_;
    std::vector<std::pair<Flights*, Piece>> in_the_air_;
    bool has_wings_ = false;
    std::vector<Piece> winged_;
    Vec2 most_lent_;
    std::int64_t work_ = 0;
    /// Working room for `spread`, `pass` and `reach`.
    std::vector<Span> fresh_;
    std::vector<Span> passed_;
    std::vector<Span> arrived_;
};

}  // namespace footwork::proof
