#include <algorithm>
#include <filesystem>

#include <footwork/session/check.hpp>

#include "c/handles.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

namespace fs = std::filesystem;

fs::path path_from(const char* text) {
    const std::string_view bytes = text != nullptr ? text : "";
    return std::u8string{bytes.begin(), bytes.end()};
}

std::string note_of(const fs::path& path) {
    const std::u8string text = fs::absolute(path).generic_u8string();
    return {text.begin(), text.end()};
}

session::Source source_of(const FootworkSource& told) {
    given(told.file, "file");
    session::Source source{.file = path_from(told.file),
                           .level = told.level != nullptr ? told.level : "",
                           .tuning = told.tuning != nullptr ? told.tuning : "",
                           .settings = path_from(told.settings)};
    if (told.kinds == nullptr) return source;
    source.extensions.add_states = [states = told.kinds->states](HeroController& controller) {
        add_states(controller, states);
    };
    source.extensions.options.enemy_kinds = told.kinds->enemies;
    source.extensions.options.thing_kinds = told.kinds->things;
    return source;
}

/// `first` is the box of the level, or of its first room.
Units units_of(const FootworkSource& told, const Box& first) {
    return {told.pixels_per_tile,
            told.y_down,
            {first.left, told.y_down != 0 ? first.top : first.bottom}};
}

FootworkGame::Origin origin_of(const FootworkSource& told, const session::Source& source,
                               const session::PlatformerSimulation& opened) {
    const Game& game = opened.game();
    const session::Loaded& loaded = opened.loaded();
    const HostStates states = told.kinds != nullptr ? told.kinds->states : HostStates{};
    FootworkGame::Origin origin{
        .tuning = {make_hero_kind(game.controller().tuning(), game.rate(), states),
                   game.enemy_kinds(), states, game.options().thing_kinds},
        .warnings = loaded.warnings,
        .notes = {{"game", "platformer"}, {"level_file", note_of(source.file)}}};
    if (loaded.is_one_of_many) origin.notes["level"] = loaded.level;
    if (!loaded.joining.empty()) origin.notes["joining"] = loaded.joining;
    if (!source.settings.empty()) origin.notes["settings"] = note_of(source.settings);
    if (!source.tuning.empty() && !loaded.tuning_file.empty())
        origin.notes["tuning_file"] = note_of(loaded.tuning_file);
    return origin;
}

/// The worst is `impossible`.
int rank_of(const session::SolvedLevel& level) {
    if (level.solution.verdict == Verdict::impossible) return 0;
    return level.solution.verdict == Verdict::not_found ? 1 : 2;
}

}  // namespace

FootworkStatus footwork_game_open(const FootworkSource* source, FootworkGame** made) {
    return guarded([&] {
        const FootworkSource told = given_sized(source, "source");
        const session::Source wanted = source_of(told);
        // Until the level is read only its scale is known, which is all that a thing's set-up
        // needs.
        const Units scale = units_of(told, Box{});
        const UsingUnits units{scale};
        const auto opened =
            value_of(session::PlatformerSimulation::open(wanted), FOOTWORK_BAD_DATA);
        hand_over({opened.game(), units_of(told, opened.game().level().bounds_of(0)),
                   std::make_shared<const FootworkGame::Origin>(origin_of(told, wanted, opened))},
                  made);
    });
}

FootworkStatus footwork_check(const FootworkSource* source, const FootworkSolveOptions* options,
                              FootworkSolution** made) {
    return guarded([&] {
        const FootworkSource told = given_sized(source, "source");
        const session::Source wanted = source_of(told);
        given(made, "made");
        const FootworkSolveOptions chosen =
            given_solve_options(options, told.kinds != nullptr && told.kinds->has_callbacks());
        Units in_use = units_of(told, Box{});
        const UsingUnits units{in_use};
        const auto opened = value_of(session::open_parts({&wanted, 1}), FOOTWORK_BAD_DATA);
        in_use = units_of(told, opened.parts.front().level().bounds_of(0));

        bool goes_on = true;
        session::CheckOptions checking{.memory = static_cast<std::size_t>(chosen.memory),
                                       .threads = chosen.threads,
                                       .fastest = chosen.fastest != 0};
        if (chosen.budget != 0) checking.budget = chosen.budget;
        checking.progress = [&](const Level&, std::int64_t budget, const SearchProgress& now) {
            goes_on = goes_on && report_progress(chosen, budget, now);
            return goes_on;
        };
        checking.take = [&](std::size_t part, session::SolvedLevel&) -> std::optional<Error> {
            if (!goes_on) refuse(FOOTWORK_CANCELLED, "the search was cancelled");
            if (part + 1 < opened.parts.size())
                in_use = units_of(told, opened.parts[part + 1].level().bounds_of(0));
            return std::nullopt;
        };
        const auto report = value_of(session::check(opened, checking), FOOTWORK_BAD_DATA);
        const session::SolvedLevel& worst = *std::ranges::min_element(report.levels, {}, rank_of);
        hand_over(
            {worst.solution, units_of(told, worst.game.level().bounds_of(0)), worst.game.rate()},
            made);
    });
}
