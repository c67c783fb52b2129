#include <algorithm>
#include <deque>
#include <optional>
#include <unordered_map>

#include "platformer/course.hpp"

// A jump or a dash sets the velocity afresh, so runs that differ only in when they made it differ
// afterwards only in position. Of those, one that is no higher and no farther than another is
// dropped, which leaves few enough to try every timing.
namespace footwork::platformer {
namespace {

using enum Button;

constexpr std::size_t most_nodes = 400000;
constexpr Fixed highest_searched = 1000;
constexpr Fixed widest_searched = 4000;
constexpr Fixed negligible = 0.002;

/// Running on with jump held, or one press made on top of that.
struct Action {
    std::vector<Buttons> ticks;
    /// The button whose press must do something for the action to count.
    std::optional<Button> press;
};

std::vector<Action> actions_of(const HeroController& controller) {
    std::vector<Action> actions{{{{right, jump}}},
                                {{{right}, {right, jump}}, jump},
                                {{{right}, {right, down, jump}}, jump}};
    Buttons listened;
    for (const StateId id : controller.states().ids()) {
        if (controller.states().options(id).enabled)
            listened = listened | controller.states().options(id).buttons;
    }
    for (auto index = static_cast<int>(dash); index < button_count; ++index) {
        const auto button = static_cast<Button>(index);
        if (!listened.has(button)) continue;
        for (const Buttons direction : {Buttons{right}, Buttons{right, up}, Buttons{up}}) {
            actions.push_back({{direction | Buttons{button, jump}}, button});
        }
    }
    return actions;
}

/// Where a search begins, and how a hero gets there from a spawn.
struct Start {
    Vec2 spawn;
    std::vector<Input> inputs;
    Hero hero;
};

/// At full speed, with the back of the feet `ticks_early` strides short of `heel`.
Start run_up(const HeroController& controller, Fixed heel, int ticks_early) {
    const Course flat{0, 0};
    const Input running{.buttons = {right}};
    Start start{.hero = controller.spawn({})};
    Fixed stride;
    for (Fixed before = -1; stride != before && start.inputs.size() < 2000;) {
        before = stride;
        const Fixed from = start.hero.body.position.x;
        controller.step(start.hero, running, flat);
        start.inputs.push_back(running);
        stride = start.hero.body.position.x - from;
    }
    start.spawn.x = heel - stride * ticks_early - start.hero.body.box().left;
    start.hero.body.position += start.spawn;
    start.hero.body.support = 1;
    return start;
}

class Search {
public:
    /// Within `wall_range` of the far side, being nearer is not simply better: a wall jump takes
    /// the press that an air jump needs.
    Search(const HeroController& controller, const Course& course, Fixed deepest, Fixed wall_range)
        : controller_(controller),
          course_(course),
          actions_(actions_of(controller)),
          deepest_(deepest),
          wall_range_(wall_range) {}

    /// Stops at the first run that crosses, and gives it.
    std::optional<Start> run(const Start& start) {
        start_ = start;
        nodes_.push_back({start.hero});
        for (std::size_t next = 0; next < nodes_.size() && !cut_short(); ++next) {
            if (nodes_[next].dropped) continue;
            for (std::size_t action = 0; action < actions_.size(); ++action) {
                if (try_action(next, action)) return way_to(nodes_.size() - 1);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool cut_short() const { return nodes_.size() >= most_nodes; }

    /// The run that is highest while within `reach` of the far side.
    [[nodiscard]] Start highest_near_wall(Fixed reach) const {
        const auto height = [&](const Node& node) {
            const Body& body = node.hero.body;
            return std::pair{course_.gap() - body.box().right <= reach, body.position.y};
        };
        return way_to(static_cast<std::size_t>(std::ranges::max_element(nodes_, {}, height) -
                                               nodes_.begin()));
    }

private:
    struct Node {
        Hero hero;
        std::size_t parent = 0;
        std::size_t action = 0;
        bool dropped = false;
    };

    /// Until the first press, jump is left alone, since holding it would be one.
    static Input input_for(const Action& action, Buttons buttons, const Hero& hero) {
        if (action.press != jump && !hero.held.has(jump)) buttons.set(jump, false);
        return {.buttons = buttons};
    }

    bool try_action(std::size_t parent, std::size_t index) {
        const Action& action = actions_[index];
        Hero hero = nodes_[parent].hero;
        events_.clear();
        for (const Buttons buttons : action.ticks)
            controller_.step(hero, input_for(action, buttons, hero), course_, events_);

        const bool crossed = course_.is_crossed_by(hero.body);
        if (!crossed && !(did_something(action, hero) && is_worth_keeping(hero))) return false;
        nodes_.push_back({hero, parent, index});
        return crossed;
    }

    [[nodiscard]] bool did_something(const Action& action, const Hero& hero) const {
        if (!action.press) return true;
        if (action.press == jump) return events_.count(EventKind::jump) > 0;
        return hero.machine.ticks_in_state == 1 &&
               controller_.states().options(hero.machine.current).buttons.has(*action.press);
    }

    [[nodiscard]] std::uint64_t key_of(Hero hero) const {
        const Fixed to_wall = course_.gap() - hero.body.box().right;
        const int place = to_wall < wall_range_ ? (to_wall * 4).ceil() : -1;
        const auto longest_state = static_cast<std::uint32_t>(controller_.rate().hertz());
        hero.machine.ticks_in_state = std::min(hero.machine.ticks_in_state, longest_state);
        hero.machine.entries = 0;
        hero.machine.previous = StateId::none;
        hero.body.position = {};
        hero.last_drop = 0;
        return Hasher{}.add(hero).add(place).value();
    }

    bool is_worth_keeping(const Hero& hero) {
        const Vec2 feet = hero.body.position;
        if (feet.y < -deepest_ || feet.y > start_.hero.body.position.y + highest_searched)
            return false;
        std::vector<std::size_t>& rivals = rivals_[key_of(hero)];
        const auto beats = [](Vec2 a, Vec2 b) {
            return a.x + negligible >= b.x && a.y + negligible >= b.y;
        };
        const auto feet_of = [this](std::size_t node) { return nodes_[node].hero.body.position; };
        if (std::ranges::any_of(rivals,
                                [&](std::size_t rival) { return beats(feet_of(rival), feet); }))
            return false;
        std::erase_if(rivals, [&](std::size_t rival) {
            nodes_[rival].dropped = beats(feet, feet_of(rival));
            return nodes_[rival].dropped;
        });
        rivals.push_back(nodes_.size());
        return true;
    }

    [[nodiscard]] Start way_to(std::size_t last) const {
        std::vector<std::size_t> chain;
        for (std::size_t node = last; node != 0; node = nodes_[node].parent) chain.push_back(node);
        Start way = start_;
        std::for_each(chain.rbegin(), chain.rend(), [&](std::size_t node) {
            const Action& action = actions_[nodes_[node].action];
            for (const Buttons buttons : action.ticks)
                way.inputs.push_back(input_for(action, buttons, way.hero));
            way.hero = nodes_[node].hero;
        });
        return way;
    }

    const HeroController& controller_;
    Course course_;
    std::vector<Action> actions_;
    Fixed deepest_;
    Fixed wall_range_;
    Start start_;
    Events events_;
    std::deque<Node> nodes_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> rivals_;
};

/// The largest size, in hundredths from `low` up, at which `attempt` finds a way.
template <class Attempt>
Feat largest(Fixed low, Fixed high, const Attempt& attempt) {
    Feat feat;
    int crossed = static_cast<int>(low.to_double() * 100) - 1;
    int failed = static_cast<int>(high.to_double() * 100) + 1;
    // Growing strides find a failure soon; failures are what take long, so halving does the rest.
    for (int stride = 100; failed - crossed > 1; stride *= 2) {
        stride = std::min(stride, (failed - crossed) / 2);
        const double size = (crossed + stride) / 100.0;
        if (auto way = attempt(Fixed{size})) {
            feat = {.size = size, .start = way->spawn, .inputs = std::move(way->inputs)};
            crossed += stride;
        } else {
            failed = crossed + stride;
        }
    }
    return feat;
}

}  // namespace

Feat highest_ledge(const HeroController& controller) {
    const Vec2 size = controller.build().standing_size;
    const Start start = run_up(controller, -size.x, 2 * controller.rate().hertz());
    Search climb{controller, Course{0, Course::far_off}, 1, 4};
    climb.run(start);

    // The top of the wall changes nothing below it, so each height is tried from near the summit.
    const Fixed reach =
        controller.tuning().hang.enabled ? Fixed{controller.tuning().hang.reach} : 0;
    Feat best;
    for (const Fixed distance : {Fixed{}, reach}) {
        const Start summit = climb.highest_near_wall(distance);
        const Fixed feet = summit.hero.body.position.y;
        Feat feat = largest(feet, feet + size.y + 8, [&](Fixed height) {
            return Search{controller, Course{0, height}, size.y - feet, 0}.run(summit);
        });
        if (feat.size > best.size) best = std::move(feat);
    }
    best.at_least = climb.cut_short() || best.size > highest_searched.to_double() - 100;
    return best;
}

Feat widest_gap(const HeroController& controller, Fixed deepest) {
    const Start start = run_up(controller, -negligible, controller.rate().hertz() / 2);
    bool cut_short = false;
    Feat feat = largest(0.01, widest_searched, [&](Fixed width) {
        Search search{controller, Course{width, 0}, deepest, 0};
        auto way = search.run(start);
        cut_short = cut_short || search.cut_short();
        return way;
    });
    feat.at_least = cut_short;
    return feat;
}

}  // namespace footwork::platformer
