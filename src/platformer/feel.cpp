#include <footwork/platformer/feel.hpp>

#include <algorithm>
#include <functional>

#include "platformer/course.hpp"

namespace footwork {
namespace {

using enum Button;
using platformer::Course;

/// No move lasts this long; it ends the measuring of one that never comes down.
constexpr int longest_seconds = 60;

/// A hero on a course, and the path of its feet since the last `begin`.
class Trial {
public:
    Trial(const HeroController& controller, const Course& course, Vec2 feet)
        : controller_(controller), course_(course), hero_(controller.spawn(feet)) {}

    void hold(Buttons buttons) {
        controller_.step(hero_, {.buttons = buttons}, course_);
        path_.push_back(body().position - origin_);
    }
    /// For at least one tick. Returns the seconds that it took.
    double hold_until(Buttons buttons, const std::function<bool()>& done) {
        int ticks = 0;
        do {
            hold(buttons);
        } while (++ticks < longest_seconds * controller_.rate().hertz() && !done());
        return ticks * controller_.rate().tick_seconds();
    }
    void hold_to_apex(Buttons buttons) {
        hold_until(buttons, [this] { return body().velocity.y <= 0 && state() != "dash"; });
    }
    double reach_top_speed() {
        const Fixed top_speed = controller_.tuning().run.speed;
        return hold_until({right}, [&] { return body().velocity.x >= top_speed - seam_tolerance; });
    }

    void begin() {
        origin_ = body().position;
        path_.clear();
    }
    /// Holds `buttons` until the feet are back down where they began.
    MoveFeel finish(std::string name, Buttons buttons) {
        const auto is_down = [this] {
            return path_.back().y <= 0 && body().velocity.y <= 0 && state() != "dash";
        };
        if (!is_down()) hold_until(buttons, is_down);
        const Fixed height = std::ranges::max(path_, {}, &Vec2::y).y;
        const double seconds =
            static_cast<double>(path_.size()) * controller_.rate().tick_seconds();
        return {std::move(name), height.to_double(), abs(path_.back().x).to_double(), seconds,
                path_};
    }

    [[nodiscard]] const Body& body() const { return hero_.body; }
    [[nodiscard]] std::string_view state() const { return controller_.state_name(hero_); }

private:
    const HeroController& controller_;
    Course course_;
    Hero hero_;
    Vec2 origin_;
    std::vector<Vec2> path_;
};

bool is_on(const HeroController& controller, std::string_view state) {
    return controller.states().start().is_enabled(controller.states().find(state));
}

/// A move that begins with `first` at full speed on level ground.
Trial from_a_run(const HeroController& controller, Buttons first) {
    Trial trial{controller, Course{0, 0}, {}};
    trial.reach_top_speed();
    trial.begin();
    trial.hold(first);
    return trial;
}

/// A move that begins with a jump, from a hang if the wall is low enough to have an edge.
Trial from_a_wall(const HeroController& controller, bool hanging) {
    constexpr int edge = 200;
    const Vec2 size = controller.build().standing_size;
    Trial trial{controller,
                Course{0, hanging ? edge : Course::far_off},
                {-size.x / 2, Fixed{edge} - size.y / 2}};
    trial.hold_until(
        {right}, [&] { return !hanging || trial.state() == "hang" || trial.body().grounded(); });
    trial.begin();
    trial.hold({left, jump});
    return trial;
}

std::vector<MoveFeel> measure_moves(const HeroController& controller) {
    std::vector<MoveFeel> moves{
        from_a_run(controller, {right, jump}).finish("jump", {right, jump}),
        from_a_run(controller, {right, jump}).finish("tap_jump", {right}),
    };
    if (is_on(controller, "kneel"))
        moves.push_back(
            from_a_run(controller, {right, down, jump}).finish("crouch_jump", {right, jump}));
    if (is_on(controller, "hang"))
        moves.push_back(from_a_wall(controller, true).finish("hang_jump", {left, jump}));
    if (is_on(controller, "wall_jump"))
        moves.push_back(from_a_wall(controller, false).finish("wall_jump", {left, jump}));
    if (is_on(controller, "air_jump")) {
        Trial trial = from_a_run(controller, {right, jump});
        for (int left_to_do = controller.tuning().air_jump.count; left_to_do > 0; --left_to_do) {
            trial.hold_to_apex({right, jump});
            trial.hold({right});
            trial.hold({right, jump});
        }
        moves.push_back(trial.finish("air_jump", {right, jump}));
    }
    if (is_on(controller, "dash")) {
        moves.push_back(from_a_run(controller, {right, dash}).finish("dash", {right}));
        Trial trial = from_a_run(controller, {right, jump});
        trial.hold_to_apex({right, jump});
        trial.hold({right, up, jump, dash});
        moves.push_back(trial.finish("jump_and_dash", {right, jump}));
    }
    return moves;
}

}  // namespace

Feel measure_feel(const HeroController& controller) {
    Feel feel{.moves = measure_moves(controller)};
    feel.jump_height = feel.moves.front().height;
    feel.air_time = feel.moves.front().seconds;

    Trial runner{controller, Course{0, 0}, {}};
    feel.time_to_top_speed = runner.reach_top_speed();
    runner.hold({right});
    feel.top_speed = runner.body().velocity.x.to_double();
    const Fixed let_go = runner.body().position.x;
    runner.hold_until({}, [&runner] { return runner.body().velocity.x == 0; });
    feel.stopping_distance = (runner.body().position.x - let_go).to_double();

    feel.highest_ledge = platformer::highest_ledge(controller);
    feel.widest_gap = platformer::widest_gap(controller, lesser(feel.highest_ledge.size, 64) + 1);
    feel.widest_gap.at_least = feel.widest_gap.at_least || feel.highest_ledge.at_least;
    return feel;
}

}  // namespace footwork
