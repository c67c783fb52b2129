#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>

#include "c/handles.hpp"
#include "c/values.hpp"

using namespace footwork;
using namespace footwork::c;

struct FootworkReplay {
    Replay replay;
};

namespace {

void check_fits(const Replay& replay, const Game& game) {
    const ReplayHeader& header = replay.header();
    if (header.rate == game.rate() && header.players == game.options().players) return;
    refuse(FOOTWORK_BAD_ARGUMENT, "this replay is of " + std::to_string(header.players) + " at " +
                                      std::to_string(header.rate.hertz()) +
                                      " Hz; the game has other players or another tick rate");
}

}  // namespace

FootworkStatus footwork_replay_create(const FootworkGame* game, FootworkReplay** made) {
    return guarded([&] {
        const Game& played = given(game, "game").game;
        ReplayHeader header{.rate = played.rate(),
                            .players = played.options().players,
                            .level_hash = played.level().hash(),
                            .notes = game->origin->notes};
        HeroTuning tuning = played.controller().tuning();
        header.set_tuning(fields(tuning));
        if (played.state().tally.tick != 0) header.start = save_snapshot(played);
        hand_over({Replay{std::move(header)}}, made);
    });
}

FootworkStatus footwork_replay_from_text(const char* text, FootworkReplay** made) {
    return guarded([&] {
        hand_over({value_of(Replay::parse(given_text(text, "text")), FOOTWORK_BAD_DATA)}, made);
    });
}

void footwork_replay_destroy(FootworkReplay* replay) { delete replay; }

FootworkStatus footwork_replay_record(FootworkReplay* replay, FootworkGame* game,
                                      const FootworkInput* inputs, size_t count) {
    return guarded([&] {
        Replay& recording = to_change(replay, "replay").replay;
        const Game& played = given(game, "game").game;
        check_fits(recording, played);
        if ((recording.ticks() + 1) * played.state().players.size() > Replay::most_inputs)
            refuse(FOOTWORK_NO_ROOM, "this replay is full");
        PlayersInputs room;
        const std::span<const Input> held = given_inputs(played, inputs, count, room);
        step_game(*game, held);
        recording.add(held, played.state().hash());
    });
}

FootworkStatus footwork_replay_text(const FootworkReplay* replay, char* text, size_t capacity,
                                    size_t* count) {
    return guarded(
        [&] { fill_text(text, capacity, count, given(replay, "replay").replay.text()); });
}

FootworkStatus footwork_replay_ticks(const FootworkReplay* replay, size_t* ticks) {
    return guarded([&] { given(ticks, "ticks") = given(replay, "replay").replay.ticks(); });
}

FootworkStatus footwork_replay_inputs(const FootworkReplay* replay, size_t tick,
                                      FootworkInput* inputs, size_t capacity, size_t* count) {
    return guarded([&] {
        const Replay& recording = given(replay, "replay").replay;
        check_range(static_cast<double>(tick), 1, static_cast<double>(recording.ticks()), "tick");
        fill_list(inputs, capacity, count, recording.inputs(tick), c_input_of);
    });
}

FootworkStatus footwork_replay_verify(const FootworkReplay* replay, const FootworkGame* game,
                                      size_t* difference) {
    return guarded([&] {
        const Replay& recording = given(replay, "replay").replay;
        std::size_t& first = given(difference, "difference");
        FootworkGame copy = given(game, "game");
        check_fits(recording, copy.game);
        std::optional<Error> error = recording.damage();
        if (!error && recording.checked_ticks() < recording.ticks())
            error = Error{.message = "this replay does not say how every tick ended"};
        if (!error && !recording.header().start.empty())
            error = load_snapshot(copy.game, recording.header().start);
        if (error) refuse(FOOTWORK_BAD_DATA, error->text());
        first = first_difference(recording, [&copy](std::span<const Input> inputs) {
                    step_game(copy, inputs);
                    return copy.game.state().hash();
                }).value_or(0);
    });
}
