#include <cstdlib>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "platformer/random_world.hpp"
#include "support/rig.hpp"

namespace footwork::test {
namespace {

constexpr int ticks_a_room = 2000;

long from_environment(const char* name, long otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stol(text) : otherwise;
}

/// Holds each choice for a while, as a player does, with now and then a stick.
void change_input(Input& input, Random& random, TickRate rate) {
    const auto maybe = [&](Button button, int pressed_one_in) {
        if (random.one_in(rate.hertz() / 5))
            input.buttons.set(button, random.one_in(pressed_one_in));
    };
    for (const Button button : {Button::left, Button::right, Button::jump}) maybe(button, 2);
    for (const Button button : {Button::up, Button::down, Button::dash, Button::attack})
        maybe(button, 6);
    if (random.one_in(rate.hertz())) {
        input.stick_x = static_cast<std::int8_t>(random.one_in(3) ? random.between(-127, 127) : 0);
    }
}

Layout random_layout(Random& random, std::uint32_t seed) {
    switch (seed % 3) {
        case 0: return {.mirrored = true};
        case 1: return {.shift = {random.fixed(-15000, 15000), random.fixed(-15000, 15000)}};
        default: return {.shuffle_seed = seed};
    }
}

/// Plays one random room, and beside it a mirrored, shifted or reordered twin.
class Trial {
public:
    explicit Trial(std::uint32_t seed)
        : random_(seed),
          controller_(preset(hero_preset_names[random_.between(0, 3)]),
                      TickRate{tick_rates[random_.between(0, 5)]}),
          plan_(RoomPlan::random(random_, controller_.rate())),
          layout_(random_layout(random_, seed)),
          room_(plan_, std::nullopt),
          twin_room_(plan_, layout_) {
        respawn();
    }

    /// Empty, or what went wrong.
    std::string step() {
        change_input(input_, random_, controller_.rate());
        if (random_.one_in(150)) throw_both();
        const Vec2 before = hero_.body.position;
        room_.advance();
        twin_room_.advance();
        events_.clear();
        controller_.step(hero_, input_, room_, events_);
        controller_.step(twin_, layout_.input(input_), twin_room_);

        const Body& body = hero_.body;
        if (twin_.body.position != layout_.point(body.position) ||
            twin_.body.velocity != layout_.vector(body.velocity) ||
            twin_.machine.current != hero_.machine.current) {
            return "the twin went another way";
        }
        if (twin_.body.touching != hero_.body.touching && !layout_.mirrored)
            return "the twin touched other sides";
        if (!is_within_walls(body.position)) return "went through a wall";
        if (body.crushed != 0) {
            if (plan_.shuttles.empty()) return "crushed with nothing moving";
            respawn();
            return {};
        }
        if (is_inside_a_solid(room_, body.box())) return "inside a solid";
        const bool falls_freely =
            !body.grounded() && controller_.state_name(hero_) == "air" && events_.empty();
        still_ticks_ = falls_freely && body.position == before ? still_ticks_ + 1 : 0;
        return still_ticks_ < 2 ? "" : "stuck in mid-air";
    }

    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] std::string_view state() const { return controller_.state_name(hero_); }

private:
    static bool is_within_walls(Vec2 feet) {
        return Box{0, 0, RoomPlan::width, RoomPlan::height}.contains(feet);
    }

    void throw_both() {
        const Fixed fastest = random_.one_in(2) ? speed_limit : 30;
        const Vec2 velocity{random_.fixed(-fastest, fastest), random_.fixed(-fastest, fastest)};
        for (auto [hero, thrown] :
             {std::pair{&hero_, velocity}, {&twin_, layout_.vector(velocity)}}) {
            knock_back(*hero, thrown);
            hero->health.stun_ticks = 5;
        }
    }

    void respawn() {
        do {
            hero_ = controller_.spawn(
                {random_.fixed(1, RoomPlan::width - 4), random_.fixed(0, RoomPlan::height - 5)});
        } while (is_inside_a_solid(room_, hero_.body.box()));
        twin_ = controller_.spawn(layout_.point(hero_.body.position));
        twin_.body.facing = layout_.mirrored ? -1 : 1;
    }

    Random random_;
    HeroController controller_;
    RoomPlan plan_;
    Layout layout_;
    Room room_;
    Room twin_room_;
    Hero hero_;
    Hero twin_;
    Input input_;
    Events events_;
    int still_ticks_ = 0;
};

// FOOTWORK_SOAK_TICKS sets the length of the run, and FOOTWORK_SOAK_SEED the first room.
TEST(RandomPlay, StaysClearOfSolidsAndMatchesMirroredShiftedAndReorderedTwins) {
    const long rooms = from_environment("FOOTWORK_SOAK_TICKS", 300000) / ticks_a_room;
    const long first_seed = from_environment("FOOTWORK_SOAK_SEED", 1);
    std::map<std::string, long, std::less<>> rooms_by_last_state;
    int failures = 0;
    for (long seed = first_seed; seed < first_seed + rooms && failures < 10; ++seed) {
        Trial trial{static_cast<std::uint32_t>(seed)};
        for (int tick = 1; tick <= ticks_a_room; ++tick) {
            const std::string fault = trial.step();
            if (fault.empty()) continue;
            ADD_FAILURE() << "seed " << seed << ", tick " << tick << ": " << fault << ", in state "
                          << trial.state() << " at " << trial.hero().body.position;
            ++failures;
            break;
        }
        ++rooms_by_last_state[std::string{trial.state()}];
    }
    EXPECT_GE(rooms_by_last_state.size(), rooms < 100 ? 1 : 5)
        << "the random play has stopped doing much";
}

}  // namespace
}  // namespace footwork::test
