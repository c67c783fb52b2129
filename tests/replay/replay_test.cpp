#include <footwork/replay/replay.hpp>

#include <gmock/gmock.h>
#include <algorithm>

#include <footwork/core/random.hpp>
#include <footwork/replay/event_log.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/testing/ascii_level.hpp>

namespace footwork {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

Replay random_replay(std::uint32_t seed, int ticks) {
    Replay replay{{.rate = TickRate{50},
                   .players = 2,
                   .level_hash = 0xabcdef,
                   .notes = {{"level", "Höhle \"#2\"\n= a\\b | c "}, {"My key #1", "x"}, {"", "y"}},
                   .tuning = {{"jump.height", 0.1 + 0.2}},
                   .start = std::vector<std::byte>(45, std::byte{0xf1})}};
    Random random{seed};
    std::array<Input, 2> inputs{};
    for (int tick = 1; tick <= ticks; ++tick) {
        if (random.one_in(9)) {
            inputs[random.between(0, 1)] = {
                Buttons::from_bits(random.next()),
                static_cast<std::int8_t>(random.next()),
                0,
                {random.fixed(-1000, 1000), random.fixed(-0.001, 0.001)}};
        }
        replay.add(inputs, mix(tick));
    }
    return replay;
}

std::string error_of(std::string_view text) {
    const Result<Replay> replay = Replay::parse(text);
    return replay ? "" : replay.error().text();
}

TEST(Replay, ItsTextGivesBackEverything) {
    const Replay made = random_replay(1, 1234);
    const Result<Replay> read = Replay::parse(made.text());
    ASSERT_TRUE(read) << read.error().text();
    EXPECT_FALSE(read->is_cut_off());
    EXPECT_EQ(read->header().notes, made.header().notes);
    EXPECT_EQ(read->header().tuning, made.header().tuning);
    EXPECT_EQ(read->header().start, made.header().start);
    ASSERT_EQ(read->checked_ticks(), 1234U);
    for (std::size_t tick = 1; tick <= 1234; ++tick)
        ASSERT_TRUE(std::ranges::equal(read->inputs(tick), made.inputs(tick))) << tick;
    EXPECT_EQ(read->text(), made.text());
}

TEST(Replay, NamesTheVeryTickThatDiffers) {
    const Result<Replay> read = Replay::parse(random_replay(2, 300).text());
    for (const std::uint64_t wrong_from : {1, 49, 50, 51, 177, 300, 301}) {
        std::uint64_t tick = 0;
        const auto first = first_difference(
            *read, [&](auto) { return ++tick < wrong_from ? mix(tick) : ~mix(tick); });
        EXPECT_EQ(first.value_or(301), wrong_from);
    }
}

TEST(Replay, CutOffAnywhereItPlaysAsFarAsItGoes) {
    const Replay made = random_replay(3, 130);
    const std::string text = made.text();
    const std::size_t opening = made.opening_text().size();
    for (std::size_t length = 0; length < text.size() - 1; ++length) {
        const Result<Replay> read = Replay::parse(text.substr(0, length));
        ASSERT_EQ(static_cast<bool>(read), length >= opening) << length;
        if (!read) continue;
        EXPECT_TRUE(read->is_cut_off());
        const std::size_t last = read->ticks();
        ASSERT_TRUE(last == 0 || (std::ranges::equal(read->inputs(last), made.inputs(last)) &&
                                  read->agrees(last, mix(last))));
    }
}

TEST(Replay, ReadsWhatAPersonWouldType) {
    const Result<Replay> read = Replay::parse(
        "\xEF\xBB\xBF# mine\r\nFootwork  Replay 1\r\n\r\nplayers = 2.0\r\nINPUTS\r\n\t2 Right, "
        "JUMP|left # go\r\n1\xC2\xA0| aim = 1.5, -2\r\nEnd");
    ASSERT_TRUE(read) << read.error().text();
    EXPECT_EQ(read->text_between(0, read->ticks()), "2 right jump | left\n1 | aim=1.5,-2\n");
    EXPECT_EQ(read->checked_ticks(), 0U);
    EXPECT_FALSE(read->is_cut_off());
}

TEST(Replay, SaysWhatIsWrongAndWhere) {
    const std::string top = "footwork replay 1\ninputs\n";
    EXPECT_THAT(error_of("footwork replay 2\nanything new\n"), HasSubstr("format version 2"));
    EXPECT_THAT(error_of("30 right\n"), HasSubstr("line 1: this is not a replay"));
    EXPECT_THAT(error_of(top + "3 rihgt\n"),
                HasSubstr("line 3: unknown word 'rihgt'; did you mean 'right'?"));
    EXPECT_THAT(error_of(top + std::string(70'000, '|')), HasSubstr("at most 65536 characters"));
    std::string tunings = "footwork replay 1\n";
    for (int line = 0; line < 10'002; ++line) tunings += "tuning a 1\n";
    EXPECT_THAT(error_of(tunings), HasSubstr("at most 10000 notes and tuning values"));
    EXPECT_THAT(error_of(top + "3 | left\n"), HasSubstr("more players"));
    EXPECT_THAT(error_of(top + "3 aim=1\n"), HasSubstr("two numbers"));
    EXPECT_THAT(error_of(top + "3 aim=nan,1\n"), HasSubstr("two numbers"));
    EXPECT_THAT(error_of(top + "-3\n"), HasSubstr("not a count"));
    EXPECT_THAT(error_of(top + "2000000000\n"), HasSubstr("at most"));
    EXPECT_THAT(error_of(top + "1\ncheck 1 00 aaaa\n"), HasSubstr("line 4: 'check'"));
    EXPECT_THAT(error_of(top + "end\n5\n"), HasSubstr("follow 'end'"));
    EXPECT_THAT(error_of("footwork replay 1\nrate 7\n"), HasSubstr("from 30 to 240"));
}

Game busy_game(const HeroTuning& tuning = {}) {
    return Game{
        testing::read_ascii_level("@.......*......X.C.B.U..D\n#####F###################")->level,
        HeroController{tuning}};
}

void run(Game& game, int ticks) {
    while (ticks-- > 0) game.step(Input{{Button::right}});
}

TEST(Snapshot, CarriesAGameToAnother) {
    Game here = busy_game();
    run(here, 130);
    Game there = busy_game();
    ASSERT_EQ(load_snapshot(there, save_snapshot(here)), std::nullopt);
    EXPECT_TRUE(there.state() == here.state());
    run(here, 200);
    run(there, 200);
    EXPECT_EQ(there.state().hash(), here.state().hash());
}

TEST(Snapshot, AnyDamageIsRefusedAndChangesNothing) {
    Game game = busy_game();
    const std::vector<std::byte> good = save_snapshot(game);
    run(game, 10);
    const GameState before = game.state();
    for (std::size_t at = 0; at < good.size(); at += 3) {
        std::vector<std::byte> bad = good;
        bad[at] ^= std::byte{4};
        ASSERT_TRUE(load_snapshot(game, bad)) << at;
        ASSERT_TRUE(load_snapshot(game, std::span{good}.first(at))) << at;
    }
    EXPECT_TRUE(game.state() == before);
}

TEST(Snapshot, RefusesAnotherGameAndValuesOutOfRange) {
    Game game = busy_game();
    EXPECT_THAT(load_snapshot(game, save_snapshot(busy_game({.run = {.speed = 9.01}})))->message,
                HasSubstr("another level, tuning"));
    const auto refuses = [&](void (*spoil)(GameState&)) {
        Game bad = game;
        spoil(bad.state());
        return load_snapshot(game, save_snapshot(bad)).has_value();
    };
    EXPECT_TRUE(refuses([](GameState& state) { state.tally.checkpoint = 999; }));
    EXPECT_TRUE(refuses([](GameState& state) { state.crates[0].thing = 0; }));
    EXPECT_TRUE(refuses([](GameState& state) { state.enemies[0].breed = 999; }));
    EXPECT_TRUE(
        refuses([](GameState& state) { state.players[0].hero.machine.current = StateId{99}; }));
    EXPECT_TRUE(refuses(
        [](GameState& state) { state.enemies[0].enemy.brain.machine.current = StateId{99}; }));
    EXPECT_TRUE(refuses([](GameState& state) { state.enemies[1].enemy.journey.link = 1 << 30; }));
    EXPECT_TRUE(refuses([](GameState& state) { state.players[0].hero.body.size.x = 0; }));
}

TEST(Snapshot, AnyBytesInAStatesMemoryCanBePlayedOn) {
    Game game = busy_game();
    Game odd = game;
    odd.hero().machine.memory.fill(std::byte{111});
    ASSERT_EQ(load_snapshot(game, save_snapshot(odd)), std::nullopt);
    run(game, 5);
    run(odd, 5);
    EXPECT_EQ(game.state().hash(), odd.state().hash());
}

TEST(Fingerprint, CoversStatesRateRulesAndLevel) {
    const Game game = busy_game();
    HeroController fewer;
    fewer.states().remove("hang");
    Level moved = game.level();
    moved.things.back().box = moved.things.back().box.moved({1, 0});
    EXPECT_EQ(fingerprint(game), fingerprint(busy_game()));
    for (const Game& other :
         {Game{game.level(), fewer}, Game{game.level(), HeroController{{}, TickRate{120}}},
          Game{moved}, Game{game.level(), HeroController{}, {.rules = {.traps_kill = false}}},
          Game{game.level(), HeroController{}, {.players = 2}}}) {
        EXPECT_NE(fingerprint(other), fingerprint(game));
    }
}

TEST(Rollback, TicksSimulatedAgainGiveTheSameEventsAndHash) {
    Game game{testing::read_ascii_level("@................*...\n#####################")->level};
    run(game, 100);
    const GameState saved = game.state();
    EventLog log;
    std::vector<Event> events;
    std::vector<Event> fresh;
    std::vector<Event> withdrawn;
    const auto play_on = [&](Buttons held) {
        game.state() = saved;
        events = fresh = withdrawn = {};
        for (int tick = 101; tick <= 120; ++tick) {
            game.step(Input{held});
            const EventLog::News news = log.update(tick, game.events());
            events.insert(events.end(), game.events().begin(), game.events().end());
            fresh.insert(fresh.end(), news.fresh.begin(), news.fresh.end());
            withdrawn.insert(withdrawn.end(), news.withdrawn.begin(), news.withdrawn.end());
        }
        return game.state().hash();
    };

    const std::uint64_t hash = play_on({Button::right});
    const std::vector<Event> first = events;
    ASSERT_EQ(std::ranges::count(first, EventKind::orb, &Event::kind), 1);
    EXPECT_EQ(fresh, first);

    EXPECT_EQ(play_on({Button::right}), hash);
    EXPECT_EQ(events, first);
    EXPECT_THAT(fresh, IsEmpty());
    EXPECT_THAT(withdrawn, IsEmpty());

    play_on({Button::left});
    EXPECT_EQ(withdrawn, first);
}

}  // namespace
}  // namespace footwork
