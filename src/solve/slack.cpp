#include "solve/slack.hpp"

#include <algorithm>

#include "solve/game_search.hpp"

// A press is moved by a tick at a time, with all that follows it, and the run is played on to the
// next footing. A player would correct the flight, so holding on a little longer is tried too.
namespace footwork::solver {
namespace {

constexpr Fixed overtime_seconds = 0.5;

class Trial {
public:
    /// `before` is the game just before the press at `tick`.
    Trial(const Game& before, std::span<const Input> route, std::size_t tick, std::int64_t& ticks)
        : game_(before), goal_(before), route_(route), press_(tick), end_(tick), ticks_(ticks) {
        // A press on the ground, such as a swing, is followed for a moment.
        const auto least = tick + static_cast<std::size_t>(before.rate().ticks(0.2));
        bool flew = false;
        while (end_ < route.size() && !(has_footing(goal_.hero()) && (flew || end_ >= least))) {
            goal_.step(route[end_++]);
            flew = flew || !has_footing(goal_.hero());
        }
        ticks_ += static_cast<std::int64_t>(end_ - tick);
    }

    /// From `state`, holds what came before the press for `wait` more ticks and then goes on.
    bool works(const GameState& state, int wait) {
        return play(state, wait, false) || play(state, wait, true);
    }

private:
    [[nodiscard]] bool has_arrived() const {
        if (game_.won()) return true;
        const Hero& hero = game_.hero();
        const Hero& wanted = goal_.hero();
        if (!has_footing(hero) || hero.health.points < wanted.health.points ||
            game_.orbs_left() > goal_.orbs_left() ||
            game_.state().haul.flags != goal_.state().haul.flags) {
            return false;
        }
        const Vec2 off = hero.body.position - wanted.body.position;
        if (GameWorld::thing_of(wanted.body.support) && hero.body.support == wanted.body.support)
            return true;
        // Hanging from a ledge is as good as standing on it.
        const Fixed reach = hero.body.size.y + 0.1;
        const bool either_hangs = !hero.body.grounded() || !wanted.body.grounded();
        return abs(off.x) <= 3 && abs(off.y) <= (either_hangs ? reach : abs(off.x) / 4 + 0.3) &&
               !is_across_gap(off);
    }

    /// Whether there is a hole in the ground between the hero and where it should be.
    [[nodiscard]] bool is_across_gap(Vec2 off) const {
        const Body& body = game_.hero().body;
        if (!body.grounded() || !goal_.hero().body.grounded()) return false;
        const GameWorld world = game_.world();
        constexpr int samples = 6;
        for (int sample = 1; sample < samples; ++sample) {
            const Box between =
                body.box().moved({-off.x * sample / samples, -off.y * sample / samples + 0.5});
            if (!Probe{world}.sweep(between, Side::down, 1)) return true;
        }
        return false;
    }

    bool play(const GameState& state, int wait, bool holds_on) {
        game_.state() = state;
        const auto step = [&](const Input& input) {
            game_.step(input);
            ++ticks_;
        };
        for (; wait > 0; --wait) step(press_ > 0 ? route_[press_ - 1] : Input{});
        const std::size_t last =
            end_ + static_cast<std::size_t>(game_.rate().ticks(overtime_seconds));
        const std::size_t half_way = (press_ + end_) / 2;
        const Fixed goal_x = goal_.hero().body.position.x;
        for (std::size_t tick = press_; tick < last && game_.hero().health.alive(); ++tick) {
            Input input = route_[std::min(tick, end_ - 1)];
            if (holds_on && tick > press_) {
                const Fixed ahead = goal_x - game_.hero().body.position.x;
                input.buttons =
                    route_[press_].buttons.without({Button::left, Button::right, Button::down});
                if (abs(ahead) > 0.2)
                    input.buttons.set(ahead > 0 ? Button::right : Button::left, true);
            }
            step(input);
            if (tick >= half_way && has_arrived()) return true;
        }
        return false;
    }

    Game game_;
    /// As the route has it at its next footing.
    Game goal_;
    std::span<const Input> route_;
    std::size_t press_;
    std::size_t end_;
    std::int64_t& ticks_;
};

}  // namespace

PressMeter::PressMeter(const Game& start, std::span<const Input> route, int threads)
    : start_(start),
      route_(route),
      most_(static_cast<std::size_t>(start.rate().ticks(Press::most_slack_seconds))),
      // Stretches differ in cost, so each thread gets many.
      stretches_(48 * Workers::count_for(threads) - 47),
      length_(route.size() / stretches_.size() + 1),
      workers_(Workers::count_for(threads), stretches_.size(),
               [this](std::size_t place, std::size_t /*worker*/) {
                   measure(stretches_[place]);
                   return true;
               }) {}

void PressMeter::pass(std::size_t tick, const Game& game) {
    for (std::size_t first = workers_.under_way() * length_;
         first <= tick + most_ && first < route_.size(); first += length_) {
        stretches_[workers_.next_place()] = {game.state(), tick, first};
        workers_.post();
    }
}

std::vector<Press> PressMeter::finish(std::int64_t& ticks) {
    std::vector<Press> presses;
    while (workers_.under_way() > 0) {
        const Stretch& stretch = stretches_[workers_.collect()];
        presses.insert(presses.end(), stretch.presses.begin(), stretch.presses.end());
        ticks += stretch.ticks;
    }
    ticks += std::ssize(route_);
    return presses;
}

void PressMeter::measure(Stretch& stretch) const {
    Game game = start_;
    const std::size_t end = std::min(stretch.first + length_, route_.size());
    game.state() = stretch.state;
    // The present state and the ones before it, by tick, round and round.
    std::vector<GameState> past(most_ + 1);
    for (std::size_t tick = stretch.from; tick < end; game.step(route_[tick++])) {
        past[tick % past.size()] = game.state();
        const Buttons pressed = route_[tick].buttons.without(game.hero().held | directions);
        if (pressed.empty() || tick < stretch.first) continue;

        Trial trial{game, route_, tick, stretch.ticks};
        const auto works_from = [&](GameState earlier) {
            // A player who presses sooner has let go sooner too.
            Buttons& held = earlier.players.front().hero.held;
            held = held.without(pressed);
            return trial.works(earlier, 0);
        };
        std::size_t early = 0;
        std::size_t late = 0;
        while (early < std::min(most_, tick) && works_from(past[(tick - early - 1) % past.size()]))
            ++early;
        while (late < most_ && trial.works(game.state(), static_cast<int>(late) + 1)) ++late;
        for (int bit = 0; bit < button_count; ++bit) {
            const auto button = static_cast<Button>(bit);
            if (!pressed.has(button)) continue;
            stretch.presses.push_back({tick, button, game.hero().body.position,
                                       static_cast<int>(early), static_cast<int>(late)});
        }
    }
}

}  // namespace footwork::solver
