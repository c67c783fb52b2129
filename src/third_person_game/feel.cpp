#include <footwork/third_person/feel.hpp>

#include <algorithm>

#include <footwork/third_person/game.hpp>

namespace footwork::third_person {
namespace {

/// Plays a hero that starts at the origin and runs toward -Z.
class Trial {
public:
    Trial(const Tuning& tuning, TickRate rate) : tuning_(tuning), rate_(rate) {
        tuning_.run.toggle = false;
    }

    [[nodiscard]] Result<Game> game_with(std::initializer_list<Box3> boxes) const {
        Stage3 stage{.props = {{.role = Role::spawn}}};
        for (const Box3& box : boxes) {
            for (const Triangle& triangle : triangles_of(box)) stage.terrain.push_back(triangle);
        }
        return Game::create(std::move(stage), tuning_, {.rate = rate_});
    }

    /// Far enough to come to full speed.
    [[nodiscard]] float run_up() const {
        return static_cast<float>(tuning_.run.speed * (tuning_.move.start_seconds + 0.2) + 1);
    }

    [[nodiscard]] bool crosses(float gap) const {
        // Where in a stride the edge comes is worth a little.
        const auto stride = static_cast<float>(tuning_.run.speed * rate_.tick_seconds());
        return std::ranges::any_of(std::array{0.0F, 0.25F, 0.5F, 0.75F}, [&](float phase) {
            const float edge = -run_up() - phase * stride;
            return gets_to(*game_with({{{-9, -1, edge}, {9, 0, 9}},
                                       {{-9, -1, edge - gap - 99}, {9, 0, edge - gap}}}),
                           edge - gap, 0);
        });
    }

    [[nodiscard]] bool climbs(float height) const {
        const auto wall = static_cast<float>(-tuning_.body.radius - 0.05);
        return gets_to(*game_with({{{-9, -1, -99}, {9, 0, 9}}, {{-9, 0, -99}, {9, height, wall}}}),
                       wall, height);
    }

private:
    /// Whether it comes to stand at `height` beyond `z`, with its air jumps early or late.
    [[nodiscard]] bool gets_to(const Game& start, float z, float height) const {
        if (!tuning_.air_jump.enabled) return gets_to(start, z, height, 0);
        return std::ranges::any_of(
            std::array{0.0F, 0.6F, 0.8F, 1.0F, 1.15F, 1.3F},
            [&](float lateness) { return gets_to(start, z, height, lateness); });
    }

    /// An air jump waits for a fall of `lateness` times the speed of a jump.
    [[nodiscard]] bool gets_to(Game game, float z, float height, float lateness) const {
        const HeroState& hero = game.hero().state();
        const double late_speed =
            -lateness * std::sqrt(2 * tuning_.body.gravity * tuning_.jump.height);
        bool has_jumped = false;
        for (int tick = 0; tick < rate_.ticks(20) && hero.health.alive(); ++tick) {
            const BodyState& body = hero.body;
            const bool is_level = body.grounded() && std::abs(body.position.y - height) < 0.001F;
            if (is_level && body.position.z < z) return true;
            if (height > 0 && has_jumped && body.grounded() && body.position.y < 0.001F)
                return false;
            const bool is_last_chance =
                height > 0 ? tick == 2 : !body.grounded() && hero.coyote_ticks <= 2;
            const bool has_air_jump =
                tuning_.air_jump.enabled && hero.moves.air_jumps < tuning_.air_jump.count;
            const bool is_flying = has_jumped && !body.grounded();
            Buttons buttons{Button::up, Button::run};
            buttons.set(Button::jump,
                        (!has_jumped && is_last_chance) ||
                            (is_flying && has_air_jump && body.velocity.y < late_speed));
            buttons.set(Button::dash,
                        is_flying && !has_air_jump && body.velocity.y < 0 && height == 0);
            has_jumped = has_jumped || is_last_chance;
            game.step({buttons});
        }
        return false;
    }

    Tuning tuning_;
    TickRate rate_;
};

/// To the centimetre.
template <class Works>
double largest_that(const Works& works) {
    float low = 0;
    float high = 1;
    while (high < 512 && works(high)) {
        low = high;
        high *= 2;
    }
    while (high - low > 0.005F) {
        const float middle = (low + high) / 2;
        (works(middle) ? low : high) = middle;
    }
    return low;
}

/// Presses `first` at a run, and `second` at the top, and follows the hero until it walks again.
MoveFeel measure_move(Game game, const char* name, Button first,
                      std::optional<Button> second = {}) {
    const BodyState& body = game.hero().state().body;
    const Vec3 start = body.position;
    MoveFeel move{.name = name};
    for (int tick = 0; tick < game.rate().ticks(30); ++tick) {
        Buttons buttons{Button::up, Button::run};
        if (tick == 0) buttons.set(first, true);
        if (tick > 1 && second && body.velocity.y <= 0)
            buttons.set(*std::exchange(second, {}), true);
        game.step({buttons});
        move.height = std::max<double>(move.height, body.position.y - start.y);
        if (game.hero().state_name() == "run") break;
        move.reach = length(horizontal(body.position - start));
        move.seconds += game.rate().tick_seconds();
    }
    return move;
}

}  // namespace

Result<Feel> measure_feel(const Tuning& tuning, TickRate rate) {
    const Trial trial{tuning, rate};
    Result<Game> game = trial.game_with({{{-9, -1, -2000}, {9, 0, 9}}});
    if (!game) return game.error();
    const BodyState& body = game->hero().state().body;
    Feel feel;
    for (int tick = 1; tick <= rate.ticks(tuning.move.start_seconds + 0.2); ++tick) {
        game->step({{Button::up, Button::run}});
        if (length(body.velocity) <= feel.top_speed + 1e-4) continue;
        feel.top_speed = length(body.velocity);
        feel.time_to_top_speed = tick * rate.tick_seconds();
    }
    feel.moves.push_back(measure_move(*game, "jump", Button::jump));
    feel.jump_height = feel.moves[0].height;
    feel.air_time = feel.moves[0].seconds;
    if (tuning.air_jump.enabled)
        feel.moves.push_back(measure_move(*game, "air_jump", Button::jump, Button::jump));
    if (tuning.dash.enabled)
        feel.moves.push_back(measure_move(*game, "dash", Button::jump, Button::dash));
    if (tuning.roll.enabled) feel.moves.push_back(measure_move(*game, "roll", Button::dash));
    const Vec3 released = body.position;
    for (int tick = 0; tick < rate.ticks(tuning.move.stop_seconds + 0.1); ++tick) game->step({});
    feel.stopping_distance = length(body.position - released);

    Tuning plain = tuning;
    plain.wall_jump.enabled = false;
    const Trial leaps{plain, rate};
    feel.widest_gap.size = largest_that([&](float gap) { return leaps.crosses(gap); });
    feel.highest_ledge.size = largest_that([&](float height) { return leaps.climbs(height); });
    feel.widest_gap.at_least = feel.highest_ledge.at_least =
        tuning.wall_jump.enabled || tuning.roll.enabled || tuning.dash.enabled;
    return feel;
}

}  // namespace footwork::third_person
