#include <footwork/hammer/solve.hpp>

#include <algorithm>
#include <cstring>

#include <footwork/core/random.hpp>

#include "hammer/climb_guide.hpp"
#include "solve/plain_solution.hpp"

namespace footwork::hammer {
namespace {

/// One straight move of the pointer. The search holds it in the sixteen bits of its `Buttons`.
struct Stroke {
    static constexpr int steps = 31;
    static constexpr std::array<double, 4> speeds{3.5, 6, 9, 14};

    /// The target, in `steps` of the reach each way.
    int x = 0;
    int y = 0;
    int speed = 0;
    /// Differs from the last stroke's, so that the same one can be made twice.
    bool odd = false;

    static Stroke of(Buttons code) {
        return {(code.bits & 63) - steps, (code.bits >> 6 & 63) - steps, code.bits >> 12 & 3,
                (code.bits >> 14 & 1) != 0};
    }
    [[nodiscard]] Buttons code() const {
        return Buttons::from_bits((x + steps) | (y + steps) << 6 | speed << 12 |
                                  (odd ? 1 << 14 : 0));
    }
};

/// To a multiple of 1/64, which a script writes exactly.
Point rounded(Point aim) { return {std::round(aim.x * 64) / 64, std::round(aim.y * 64) / 64}; }

class ClimbSearch final : public Searchable {
public:
    explicit ClimbSearch(const Climb& climb)
        : climb_(climb),
          guide_(std::make_shared<ClimbGuide>(climb)),
          falls_(climb.state().falls),
          first_distance_(guide_->distance(climb.state().pot.position)),
          hand_{.aim = climb.state().aim, .camp = climb.state().pot.position} {}

    [[nodiscard]] Input input() const { return {.aim = to_vec2(hand_.aim)}; }

    [[nodiscard]] std::unique_ptr<Searchable> copy() const override {
        return std::make_unique<ClimbSearch>(*this);
    }
    [[nodiscard]] std::size_t state_size() const override { return sizeof(State) + sizeof hand_; }
    void save(std::span<std::byte> state) const override {
        std::memcpy(state.data(), &climb_.state(), sizeof(State));
        std::memcpy(&state[sizeof(State)], &hand_, sizeof hand_);
    }
    void load(std::span<const std::byte> state) override {
        State loaded;
        std::memcpy(static_cast<void*>(&loaded), state.data(), sizeof loaded);
        std::memcpy(static_cast<void*>(&hand_), &state[sizeof(State)], sizeof hand_);
        climb_.restore(loaded);
    }

    [[nodiscard]] TickRate rate() const override { return climb_.rate(); }
    void step(Buttons code) override {
        const Stroke stroke = Stroke::of(code);
        if (std::exchange(hand_.code, code) != code) hand_.ticks = 0;
        const Point target = rounded(Point{1.0 * stroke.x, 1.0 * stroke.y} *
                                     (climb_.tuning().arm.reach / Stroke::steps));
        const double most = Stroke::speeds[stroke.speed] * rate().tick_seconds();
        hand_.aim = rounded(hand_.aim + limited(target - hand_.aim, most));
        hand_.is_done = ++hand_.ticks >= rate().ticks(0.2) && hand_.aim == target;
        events_.clear();
        climb_.step(input(), events_);
        if (hand_.is_done) note_progress();
    }

    [[nodiscard]] Tick tick() const override {
        const State& state = climb_.state();
        const Point pot = state.pot.position;
        const bool has_slipped = pot.y < hand_.camp.y - longest_slip &&
                                 guide_->distance(pot) > guide_->distance(hand_.camp);
        return {.outcome = state.won                             ? Outcome::won
                           : state.falls > falls_ || has_slipped ? Outcome::lost
                                                                 : Outcome::playing,
                .settled = hand_.is_done};
    }

    [[nodiscard]] Summary summary() const override {
        const State& state = climb_.state();
        const auto [place, velocity] = state.pot;
        const Point arm = state.head.position - place;
        Summary summary{.place = to_vec2(place), .gains = hand_.stages, .toll = best_hook};
        const std::optional<Touch> hook = climb_.head_touch();
        if (hook && hook->normal.y > 0.3) {
            const double gain =
                guide_->distance(place) - guide_->distance(hook->at + hook->normal * 0.6);
            summary.toll -= static_cast<int>(std::clamp<double>(gain, 0, best_hook));
        }
        // The search takes turns between rare places, and a new grip at an old place is rare too.
        summary.height = std::floor(arm.y) + (arm.x < 0 ? 0 : 100) + 200 * summary.toll;
        double fineness = 1;
        for (std::uint64_t& key : summary.keys) {
            Hasher hasher;
            for (const double part : {place.x * 1.5, place.y * 1.5, arm.x / 1.2, arm.y / 1.2,
                                      velocity.x / 4, velocity.y / 4})
                hasher.add(std::llround(part * fineness));
            key = hasher.add(hook.has_value()).value();
            fineness *= 2;
        }
        return summary;
    }

    /// No few strokes suit every place, so each state tries a handful of its own.
    void list_moves(std::size_t grain, std::vector<Move>& moves) const override {
        Random random{static_cast<std::uint32_t>(climb_.state().hash() + grain)};
        while (moves.size() < 6 + 4 * grain) {
            const Stroke stroke{random.between(-Stroke::steps, Stroke::steps),
                                random.between(-Stroke::steps, Stroke::steps), random.between(0, 3),
                                !Stroke::of(hand_.code).odd};
            // Most of what matters is done at full stretch.
            const int far = stroke.x * stroke.x + stroke.y * stroke.y;
            const int reach = Stroke::steps * Stroke::steps;
            if (far <= reach * 5 / 4 && (far > reach / 2 || random.one_in(2)))
                moves.push_back({stroke.code(), true});
        }
    }

    /// Each stage of the way is a goal, so that the search does not go back over what it has
    /// climbed.
    [[nodiscard]] std::size_t goal_count() const override {
        return static_cast<std::size_t>(first_distance_ / stage_length);
    }
    [[nodiscard]] Bits gained() const override {
        Bits bits{goal_count()};
        for (std::size_t stage = 0; stage < hand_.stages; ++stage) bits.set(stage);
        return bits;
    }
    [[nodiscard]] Fixed distance(Vec2 place) override { return guide_->distance(to_point(place)); }

private:
    // In metres.
    static constexpr double stage_length = 3;
    static constexpr double longest_slip = 4;
    /// How much nearer a head that is hooked on a ledge ahead can count as.
    static constexpr int best_hook = 4;

    void note_progress() {
        const Ball& pot = climb_.state().pot;
        const double stages = (first_distance_ - guide_->distance(pot.position)) / stage_length;
        if (stages < hand_.stages + 1 || length(pot.velocity) > 1.5) return;
        const auto bears = [](const std::optional<Touch>& touch) {
            return touch && touch->normal.y > 0.5;
        };
        if (!bears(climb_.pot_touch()) && !bears(climb_.head_touch())) return;
        hand_.stages = static_cast<std::uint32_t>(stages);
        hand_.camp = pot.position;
    }

    struct Hand {
        Point aim;
        /// Where it rested after its last stage, and how many it has done.
        Point camp;
        std::uint32_t stages = 0;
        Buttons code;
        int ticks = 0;
        bool is_done = true;
    };

    Climb climb_;
    std::shared_ptr<const ClimbGuide> guide_;
    std::uint32_t falls_;
    double first_distance_;
    Hand hand_;
    Events events_;
};

SearchResult search_aims(const Climb& climb, const SolveOptions& options) {
    const Solution* const old = options.baseline;
    if (old != nullptr && !options.fastest && wins(climb, old->route))
        return {SearchEnd::won, old->route, std::ssize(old->route)};
    if (climb.flags().empty()) return {};
    ClimbSearch game{climb};
    SearchResult result = solver::search_for_win(game, options);
    for (Input& input : result.route) {
        game.step(input.buttons);
        input = game.input();
    }
    return result;
}

}  // namespace

Solution solve(const Climb& climb, const SolveOptions& options) {
    Solution solution = solver::solution_of(search_aims(climb, options));
    if (climb.flags().empty()) {
        solution.reason = "there is no flag; add an object named 'door'";
        solution.goal = Goal::Kind::none;
    }
    Climb played = climb;
    Events events;
    for (const Input& input : solution.route) {
        events.clear();
        played.step(input, events);
        solution.path.push_back(to_vec2(played.state().pot.position));
    }
    if (solution.verdict == Verdict::solved && !played.state().won)
        return {.reason = "the route did not win when it was played again"};
    return solution;
}

bool wins(Climb climb, std::span<const Input> route) {
    Events events;
    for (const Input& input : route) {
        events.clear();
        climb.step(input, events);
    }
    return climb.state().won;
}

}  // namespace footwork::hammer
