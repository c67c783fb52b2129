#include <algorithm>
#include <cstring>

#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/solve/changes.hpp>

#include <footwork/session/baseline.hpp>
#include <footwork/session/script.hpp>
#include "fuzz.hpp"

namespace footwork::fuzz {
namespace {

const session::ScriptWords words{.buttons = {{"left", Button::left},
                                             {"right", Button::right},
                                             {"up", Button::up},
                                             {"down", Button::down},
                                             {"jump", Button::jump}},
                                 .aim = "aim",
                                 .aim_stays = true};

const Game& game_under_way() {
    static const Game game = [] {
        Level world = yard();
        world.rooms = {{"west", {0, 0, 7, 5}}, {"east", {7, 0, 15, 5}}};
        Game fresh{world, HeroController{}, {.players = 2, .spare_enemies = 1}};
        play(fresh, 30);
        return fresh;
    }();
    return game;
}

}  // namespace

void replay(std::string_view input) {
    const Result<Replay> read = Replay::parse(input);
    if (!accepted(read) || read->ticks() > 2000) return;
    const std::string text = read->text();
    const Result<Replay> again = Replay::parse(text);
    require(again && again->text() == text, "a replay reads back as written");

    HeroTuning tuning;
    if (read->header().apply_tuning(fields(tuning))) return;
    Game game{
        yard(), HeroController{tuning, read->header().rate}, {.players = read->header().players}};
    static_cast<void>(load_snapshot(game, read->header().start));
    for (std::size_t tick = 1; tick <= std::min<std::size_t>(read->ticks(), 20); ++tick)
        game.step(read->inputs(tick));
}

/// The input is a list of changes to a real snapshot: two bytes of place and four of value. The
/// checksum is then mended, so that the values are reached.
void snapshot(std::string_view input) {
    constexpr std::size_t checksum_at = 16;
    constexpr std::size_t state_at = 24;
    Game game = game_under_way();
    static_cast<void>(load_snapshot(game, std::as_bytes(std::span{input})));

    std::vector<std::byte> bytes = save_snapshot(game);
    for (; input.size() >= 6; input.remove_prefix(6)) {
        std::uint16_t place = 0;
        std::memcpy(&place, input.data(), 2);
        std::memcpy(&bytes[place % (bytes.size() / 4) * 4], input.data() + 2, 4);
    }
    const std::uint64_t checksum = Hasher{}.add_bytes(std::span{bytes}.subspan(state_at)).value();
    std::memcpy(&bytes[checksum_at], &checksum, sizeof checksum);
    if (load_snapshot(game, bytes)) return;
    play(game, 10);
    require(game.hero().machine.current == StateId::none ||
                !game.controller().state_name(game.hero()).empty(),
            "the hero's state exists");
    for (std::size_t thing = 0; thing < yard().things.size(); ++thing)
        static_cast<void>(game.thing(thing));
}

void script(std::string_view input) { accepted(session::parse_script(input, words)); }

void baseline(std::string_view input) {
    const auto levels = session::read_baseline(unpack(input, "report.json"), words);
    if (!accepted(levels) || levels->empty()) return;
    const Solution& first = levels->front().solution;
    for (const std::size_t lost : changes_between(first, levels->back().solution).lost)
        require(lost < levels->back().solution.landmarks.size(), "what is lost is a landmark");
}

}  // namespace footwork::fuzz
