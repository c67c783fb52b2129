#include "solve/used_up.hpp"

#include <algorithm>
#include <set>

#include "solve/errand.hpp"
#include "solve/ledger.hpp"

// A survey that told states apart by every crate and block would cost their product. So each is
// used up on its own, from the first state that comes to it.
namespace footwork::solver {
namespace {

bool is_triggered(const Game& game, std::size_t block) {
    const ThingState state = game.thing(block);
    return state.active || !state.present || state.box.top < game.level().things[block].box.bottom;
}

class Spender {
public:
    Spender(Tree& tree, const Chart& chart, const SearchLimits& limits)
        : tree_(tree), chart_(chart), limits_(limits) {}

    [[nodiscard]] bool has_ticks() const {
        return tree_.ticks() + 4 * longest_errand < limits_.budget;
    }

    /// Pushes each crate that the hero of `node` is beside, for as long as it goes.
    void push_crates(NodeId node) {
        const GameState state = game_at(node).game().state();
        const Box body = state.players.front().hero.body.box();
        for (const Crate& crate : state.crates) {
            const Box box = crate.body.box();
            const int way = box.left >= body.right ? 1 : box.right <= body.left ? -1 : 0;
            if (way == 0 || gap_between(box, body) > 1 || box.bottom > body.bottom + 0.5 ||
                box.top <= body.bottom ||
                !pushed_.emplace(crate.thing, way, box.bottom.floor()).second)
                continue;
            Game game = game_at(node).game();
            std::vector<Input> route = tree_.route(node);
            const auto place = [&] {
                return std::ranges::find(game.state().crates, crate.thing, &Crate::thing)
                    ->body.position;
            };
            const Vec2 start = place();
            for (Vec2 before = start + Vec2{1, 0};
                 place() != before && place().y >= start.y - 1 && has_ticks();) {
                before = place();
                hold(game, {way > 0 ? Button::right : Button::left}, place() == start ? 0.5 : 0.1,
                     route);
            }
            if (place() != start) add(game, std::move(route));
        }
    }

    /// If the hero of `node` has just stepped on `block`, takes it back to where it came from.
    void step_back(NodeId node, std::size_t block) {
        const Box top = chart_.setups()[block].box;
        const Vec2 feet = tree_[node].place;
        if (feet.y != top.top || feet.x < top.left || feet.x > top.right ||
            stepped_on_.contains(block))
            return;
        NodeId before = node;
        while (before != Tree::root &&
               (!tree_[before].settled || is_triggered(game_at(before).game(), block)))
            before = tree_[before].parent;
        stepped_on_.insert(block);
        const Vec2 origin = tree_[before].place;
        const Vec2 clear_of_it = origin + Vec2{origin.x < top.centre().x ? -0.75 : 0.75, 0.25};
        const Errand::Aims aims{.areas = {Box::around(clear_of_it, clear_of_it).grown(0.25)},
                                .needs_footing = true};
        GameSearch back = game_at(node);
        if (!guide_) guide_.emplace(chart_);
        guide_->aim(back.game(), aims.areas);
        const SearchResult way =
            search(Errand{back, aims, *guide_}, {longest_errand, limits_.memory / 4, 1});
        tree_.count_ticks(way.ticks_simulated);
        if (way.end != SearchEnd::won) return;
        for (const Input& input : way.route) back.game().step(input);
        add(back.game(), joined(tree_.route(node), way.route));
    }

    [[nodiscard]] std::vector<SoftLock>& found() { return found_; }

private:
    static constexpr std::int64_t longest_errand = 20'000;

    GameSearch& game_at(NodeId node) { return static_cast<GameSearch&>(tree_.game_at(node)); }

    void hold(Game& game, Buttons buttons, Fixed seconds, std::vector<Input>& route) {
        const int ticks = std::max(game.rate().ticks(seconds), 1);
        for (int tick = 0; tick < ticks; ++tick) game.step(route.emplace_back(Input{buttons}));
        tree_.count_ticks(ticks);
    }

    /// Once all has come to rest.
    void add(Game& game, std::vector<Input> route) {
        const int deaths = game.deaths();
        hold(game, {}, 3, route);
        if (game.won() || game.deaths() > deaths || !game.hero().health.alive()) return;
        found_.push_back({.route = std::move(route), .cause = SoftLock::Cause::used_up});
    }

    Tree& tree_;
    const Chart& chart_;
    const SearchLimits& limits_;
    std::optional<Guide> guide_;
    /// A crate, a direction and a floor.
    std::set<std::tuple<std::uint32_t, int, int>> pushed_;
    std::set<std::size_t> stepped_on_;
    std::vector<SoftLock> found_;
};

}  // namespace

std::vector<std::size_t> blocks_that_stay_down(const Chart& chart) {
    std::vector<std::size_t> blocks;
    for (std::size_t thing = 0; thing < chart.setups().size(); ++thing) {
        const ThingSetup& setup = chart.setups()[thing];
        if (setup.role == Role::falling_block && setup.lifetime == 0) blocks.push_back(thing);
    }
    return blocks;
}

std::uint64_t what_is_used_up(const Game& game, std::span<const std::size_t> blocks) {
    std::uint64_t sum = 0;
    for (const Crate& crate : game.state().crates)
        sum += Hasher{}.add(crate.thing).add(crate.body.position).value();
    for (const std::size_t block : blocks) sum += is_triggered(game, block) ? mix(block + 1) : 0;
    return sum;
}

std::vector<SoftLock> states_with_something_used_up(Tree& tree, std::span<const NodeId> nodes,
                                                    const Chart& chart, const SearchLimits& limits,
                                                    std::size_t most) {
    const std::vector<std::size_t> blocks = blocks_that_stay_down(chart);
    std::vector<Box> crates;
    for (const ThingSetup& setup : chart.setups()) {
        if (setup.role == Role::crate) crates.push_back(setup.box.grown(2));
    }
    Spender spender{tree, chart, limits};
    for (const NodeId node : nodes) {
        if (spender.found().size() >= most || !spender.has_ticks()) break;
        if (!tree[node].settled) continue;
        if (std::ranges::any_of(crates,
                                [&](const Box& box) { return box.contains(tree[node].place); }))
            spender.push_crates(node);
        for (const std::size_t block : blocks) spender.step_back(node, block);
    }
    return std::move(spender.found());
}

}  // namespace footwork::solver
