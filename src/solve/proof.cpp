#include "solve/proof.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <footwork/solve/solve.hpp>

#include "solve/game_search.hpp"

// The argument follows the middle of the feet, which moves without jumps and is never inside a
// solid. It floods the chart from the start, and errs on the side of getting there at every step:
// traps do nothing, a body fits through any gap, and whatever has been granted is held everywhere.
//
// Where only walking, jumping, hanging, climbing and swimming are possible, a flight also stays
// under three lines: the height of a jump, and a slope down to each side, since the hero cannot
// outrun its fall. With anything else in reach, only walls and shut gates count.
namespace footwork::solver {
namespace {

using Cell = Chart::Cell;
/// Raw steps of a `Fixed`, with room for products.
using Length = std::int64_t;

constexpr Length nowhere = INT64_MIN / 4;
constexpr Length anywhere = INT64_MAX / 4;

/// Bounds on the feet: y <= peak, y + slope * x <= right, y - slope * x <= left.
struct Flight {
    Length peak = nowhere;
    Length right = nowhere;
    Length left = nowhere;

    bool widen(const Flight& other) {
        const bool grows = other.peak > peak || other.right > right || other.left > left;
        *this = {std::max(peak, other.peak), std::max(right, other.right),
                 std::max(left, other.left)};
        return grows;
    }
};

/// What no flight can exceed, measured from where it began.
struct Limits {
    Length rise = 0;
    Length swimmer_rise = 0;
    /// How high above the take-off the two slopes start, and how fast they drop.
    Length head_start = 0;
    Fixed slope;
    /// Relative to the feet: where a top can be stood on or caught, and where a ceiling can nudge.
    Box grip;
    Box overhead;

    explicit Limits(const HeroController& controller) {
        const HeroTuning& tuning = controller.tuning();
        const Fixed tick = controller.rate().seconds(1);
        const Fixed gravity = greater(tuning.air.gravity, 1);
        const Fixed leap = greater(tuning.hang.jump_height, tuning.swim.jump_height);
        const Fixed drift = greater(tuning.climb.speed, tuning.swim.speed);
        const Fixed coyote = Fixed{tuning.jump.coyote_seconds} + tick * 2;
        const Fixed height = greater(greater(tuning.jump.height, tuning.crouch.jump_height), leap);
        // A swimmer or a climber can leave with speed upward, and jump while it lasts.
        swimmer_rise = (drift * (coyote + drift / gravity / 2)).raw();
        rise = (height + height / 32 + seam_tolerance).raw();

        Fixed rise_seconds = sqrt(leap * 2 / gravity);
        const JumpShape shape{tuning.jump.height, tuning.jump.tap_height, tuning.jump.rise_seconds};
        for (const JumpShape& jump : {shape, shape.with_height(tuning.crouch.jump_height)})
            rise_seconds = greater(rise_seconds, jump.rise_seconds + sqrt(jump.height) / 25 + 0.1);
        const Fixed fall = lesser(tuning.air.fall_speed, 40);
        const Fixed float_gravity = greater(gravity * Fixed{tuning.air.apex_gravity_scale}, 0.1);
        const Fixed lag = coyote + rise_seconds +
                          lesser(tuning.air.apex_speed, fall) / float_gravity + fall / gravity / 2;
        const Fixed fastest = greater(greater(tuning.run.speed, tuning.crouch.speed), drift);
        const bool falls = tuning.air.gravity >= 1 && tuning.air.apex_gravity_scale >= 0.1;
        slope = falls ? fall / greater(fastest + fastest / 32, 1) : 0;
        head_start = rise + Length{fall.raw()} * lag.raw() / Fixed::scale;

        const Fixed half = Fixed{tuning.body.width} / 2 + seam_tolerance;
        const Fixed arm = half + Fixed{tuning.hang.reach} * 2;
        const Fixed lift = greater(tuning.body.step_height, tuning.body.foot_correction);
        grip = {-arm,
                -greater(tuning.body.step_height,
                         Fixed{tuning.hang.window} - Fixed{tuning.body.height}) -
                    seam_tolerance,
                arm, greater(tuning.body.height, lift) + seam_tolerance};
        overhead = {-half, 0, half, Fixed{tuning.body.height} + seam_tolerance};
    }

    [[nodiscard]] Length sloped(Fixed x) const {
        return Length{slope.raw()} * x.raw() / Fixed::scale;
    }
    /// A flight from anywhere in `box`, at no more than `height`.
    [[nodiscard]] Flight from(const Box& box, Length height) const {
        return {height + rise, height + head_start + sloped(box.right),
                height + head_start - sloped(box.left)};
    }
    [[nodiscard]] bool allows(const Flight& flight, const Box& box) const {
        const Length y = box.bottom.raw();
        return y <= flight.peak && y + sloped(box.left) <= flight.right &&
               y - sloped(box.right) <= flight.left;
    }
};

Box spread_by(const Box& box, const Box& reach) {
    return {box.left + reach.left, box.bottom + reach.bottom, box.right + reach.right,
            box.top + reach.top};
}

class Proof {
public:
    Proof(const Game& game, const Chart& chart)
        : game_(game), chart_(chart), things_(game.level().things), limits_(game.controller()) {
        for (const std::string& flag : game.flag_names()) {
            if (game.flag(flag)) granted_.insert(flag);
        }
        for (const StateId id : game.controller().states().ids()) {
            if ((game.state().haul.moves & MachineState::bit(id)) != 0)
                granted_.emplace(game.controller().states().name(id));
        }
        starts_.push_back(game.hero().body.position);
        for (std::size_t index = 0; index < things_.size(); ++index) {
            if (things_[index].role == Role::spawn && game.level().room_of(things_[index]) == 0)
                starts_.push_back(box_of(index).feet());
        }
        // A blow throws the hero, and so does a stomp.
        bounds_flight_ = std::ranges::none_of(game.enemies(), &EnemySlot::present);
        for (const StateId id : game.controller().states().ids()) {
            if (game.hero().machine.is_enabled(id)) allow_move(game.controller().states().name(id));
        }
    }

    std::optional<std::string> run() {
        // Each round may open gates and add starts, and so call for another.
        do {
            if (!flood() || !missing_goal()) return std::nullopt;
        } while (take_stock());
        if (can_pass_walls()) return std::nullopt;

        std::string reason = game_.level().describe(*missing_goal());
        reason += bounds_flight_ ? " is walled off, or too high or too far for any jump"
                                 : " is walled off";
        for (std::size_t index = 0; index < things_.size(); ++index) {
            if (!is_shut(index) || !comes_near(box_of(index).grown(chart_.side()))) continue;
            reason += "; " + game_.level().describe(index) + " needs '" +
                      std::string{things_[index].properties.text("needs")} +
                      "', which nothing in reach grants";
            break;
        }
        return reason;
    }

private:
    [[nodiscard]] const Box& box_of(std::size_t index) const {
        return chart_.fixtures()[index].box;
    }

    void allow_move(std::string_view move) {
        if (move == "dash" || move == "air_jump" || move == "wall_jump" || move == "wall_slide")
            bounds_flight_ = false;
    }

    [[nodiscard]] bool is_shut(std::size_t index) const {
        if (things_[index].role != Role::gate || !game_.thing(index).present) return false;
        return !std::ranges::all_of(
            things_[index].properties.words("needs"),
            [&](const std::string& need) { return granted_.contains(need); });
    }

    [[nodiscard]] bool comes_near(const Box& box) const {
        bool reached = false;
        chart_.for_each(feet_touching(box, game_.controller()),
                        [&](Cell cell) { reached = reached || flights_[cell].peak != nowhere; });
        return reached;
    }

    /// The flights that can begin with the feet in `cell`.
    Flight take_off(Cell cell) {
        const Box box = chart_.box_of(cell);
        Flight flight;
        chart_.for_each(spread_by(box, limits_.grip), [&](Cell other) {
            const bool on_gate = gate_tops_[other] != 0;
            if ((!on_gate && !chart_.has(other, mark::top | mark::hold)) ||
                chart_.has(other, mark::full))
                return;
            if (chart_.has(other, mark::spring | mark::conveyor)) meets_more_ = true;
            const Box grip = chart_.box_of(other);
            const bool on_line = !chart_.has(other, mark::ragged) && !on_gate;
            const Length height = chart_.has(other, mark::hold)
                                      ? grip.top.raw() + limits_.swimmer_rise
                                      : (on_line ? grip.bottom : grip.top).raw();
            flight.widen(limits_.from(box.joined(grip), height));
        });
        // Being nudged round a ceiling's corner gains distance in no time, so the slopes start
        // anew.
        chart_.for_each(spread_by(box, limits_.overhead), [&](Cell other) {
            if (!chart_.has(other, mark::underside) || chart_.has(other, mark::full) || !nudges_)
                return;
            const Flight anew = limits_.from(box.grown(1), box.top.raw());
            flight.widen({nowhere, anew.right, anew.left});
        });
        return flight;
    }

    void shut_gates() {
        walled_.assign(chart_.size(), false);
        gate_tops_.assign(chart_.size(), 0);
        for (std::size_t index = 0; index < things_.size(); ++index) {
            if (things_[index].role != Role::gate) continue;
            const Box& box = box_of(index);
            chart_.for_each({box.left, box.top, box.right, box.top},
                            [&](Cell cell) { gate_tops_[cell] = 1; });
            if (!is_shut(index) || chart_.fixtures()[index].one_way) continue;
            chart_.for_each(box, [&](Cell cell) {
                if (box.joined(chart_.box_of(cell)) == box) walled_[cell] = true;
            });
        }
    }

    /// False if it gave up.
    bool flood() {
        shut_gates();
        flights_.assign(chart_.size(), {});
        std::vector<bool> queued(chart_.size());
        // New places go first: most levels can be won, and are soon seen to be.
        std::deque<Cell> fresh;
        std::deque<Cell> widened;
        const auto enter = [&](Cell cell, const Flight& flight) {
            const bool is_fresh = flights_[cell].peak == nowhere;
            if (!flights_[cell].widen(flight) || queued[cell]) return;
            if (is_fresh && bounds_flight_) flights_[cell].widen(take_off(cell));
            queued[cell] = true;
            (is_fresh ? fresh : widened).push_back(cell);
        };
        const Flight unbounded{anywhere, anywhere, anywhere};
        for (const Vec2 start : starts_) {
            enter(chart_.cell_at(start),
                  bounds_flight_ ? limits_.from(Box::around(start, start), start.y.raw())
                                 : unbounded);
        }
        const Fixed lowest = game_.level().bounds.bottom - limits_.grip.top - 2 * motion_limit;
        const auto between_looks = static_cast<std::int64_t>(1024 + 16 * things_.size());
        while (!fresh.empty() || !widened.empty()) {
            if (--work_left_ < 0) return false;
            if (work_left_ % between_looks == 0 && !missing_goal()) break;
            std::deque<Cell>& open = fresh.empty() ? widened : fresh;
            const Cell cell = open.front();
            open.pop_front();
            queued[cell] = false;
            const Flight flight = flights_[cell];
            chart_.for_each_neighbour(chart_.spot_of(cell), [&](Chart::Spot next, Side /*side*/) {
                const Box box = chart_.box_of(next);
                const bool fell = game_.rules().falls_kill && box.top < lowest;
                if (!walled_[next.cell] && !fell && limits_.allows(flight, box))
                    enter(next.cell, flight);
            });
        }
        return true;
    }

    /// Takes in what the last flood reached. True if that changes anything.
    bool take_stock() {
        const auto stock = [&] {
            return std::tuple{granted_.size(), starts_.size(), bounds_flight_};
        };
        const auto before = stock();
        if (meets_more_) bounds_flight_ = false;
        for (std::size_t index = 0; index < things_.size(); ++index) {
            const Thing& thing = things_[index];
            const game::Fixture& fixture = chart_.fixtures()[index];
            const bool carries = thing.role == Role::falling_block || thing.role == Role::crate ||
                                 (thing.role == Role::moving_platform && fixture.route.moves());
            // A crate can fall or be carried into reach.
            if (carries &&
                (thing.role == Role::crate ||
                 comes_near(fixture.envelope.grown(limits_.grip.width() + limits_.grip.height()))))
                bounds_flight_ = false;
            const Level& level = game_.level();
            const bool restarts_room = thing.role == Role::spawn && level.room_of(thing) != 0;
            const Box& trigger =
                restarts_room ? level.rooms[level.room_of(thing)].bounds : fixture.box;
            if (!comes_near(trigger) || !used_.insert(index).second) continue;
            if (thing.role == Role::checkpoint || restarts_room)
                starts_.push_back(fixture.box.feet());
            if (const auto destination = thing.destination()) starts_.push_back(*destination);
            if (!is_collectable(thing.role)) continue;
            for (const std::string& gift : thing.properties.words("grants")) {
                granted_.insert(gift);
                allow_move(gift);
            }
        }
        return stock() != before;
    }

    /// A body that finds itself inside a solid is moved to a free place, even through a wall.
    [[nodiscard]] bool can_pass_walls() const {
        const GameWorld world = game_.world();
        const auto is_buried = [&](Vec2 feet) {
            const Box body = Box::standing_at(feet, game_.controller().build().standing_size);
            const auto sweeps_it = [&](const game::Fixture& fixture) {
                return fixture.role == Role::crate ||
                       (fixture.role == Role::moving_platform && fixture.envelope.overlaps(body));
            };
            return Probe{world}.blocked(body) || std::ranges::any_of(chart_.fixtures(), sweeps_it);
        };
        const auto comes_back = [&](const game::Fixture& fixture) {
            return fixture.role == Role::falling_block && comes_near(fixture.envelope);
        };
        return std::ranges::any_of(starts_, is_buried) ||
               std::ranges::any_of(chart_.fixtures(), comes_back);
    }

    [[nodiscard]] std::optional<std::size_t> missing_goal() const {
        const Goal& goal = game_.goal();
        const auto is_in_reach = [this](std::size_t index) { return comes_near(box_of(index)); };
        for (const std::size_t index : goal.needed) {
            if (game_.thing(index).present && !is_in_reach(index)) return index;
        }
        if (goal.exits.empty() || std::ranges::any_of(goal.exits, is_in_reach)) return std::nullopt;
        return goal.exits.back();
    }

    const Game& game_;
    const Chart& chart_;
    const std::vector<Thing>& things_;
    Limits limits_;
    bool nudges_ = game_.controller().tuning().body.head_correction > 0;

    std::vector<Vec2> starts_;
    std::set<std::string, std::less<>> granted_;
    std::set<std::size_t> used_;
    bool bounds_flight_ = true;
    /// Whether a spring or a conveyor was in reach.
    bool meets_more_ = false;

    std::vector<bool> walled_;
    std::vector<std::uint8_t> gate_tops_;
    std::vector<Flight> flights_;
    std::int64_t work_left_ = 3'000'000;
};

}  // namespace

std::optional<std::string> prove_impossible(const Game& game, const Chart& chart) {
    const Body& body = game.hero().body;
    const bool is_fresh =
        game.state().tally.tick == 0 && body.velocity == Vec2{} && body.mask == layer::terrain;
    const Rules& rules = game.rules();
    if (!is_fresh || game.state().players.size() != 1 || rules.after_step ||
        !rules.crushing_kills || !has_standard_states(game.controller())) {
        return std::nullopt;
    }
    return Proof{game, chart}.run();
}

}  // namespace footwork::solver
