#include "stage.hpp"

#include <utility>

#include "platformer/platformer_view.hpp"

namespace footwork::studio {

Stage& stage() {
    static Stage only;
    return only;
}

Source source_from(const emscripten::val& choice) {
    return {.game = "platformer",
            .file = choice["file"].as<std::string>(),
            .level = choice["level"].as<std::string>(),
            .joining = choice["joining"].as<std::string>()};
}

std::filesystem::path Stage::settings_file() const { return files::settings_path(source_.file); }

Replay Stage::empty_replay() const {
    // It is written as if it were saved beside the level.
    return app::new_replay(source_, *simulation_, source_.file);
}

std::optional<Error> Stage::show(std::unique_ptr<Simulation> fresh, Start start) {
    const bool carries_on = start == Start::where_it_was && has_begun();
    if (carries_on) fresh->continue_from(*simulation_);
    Result<std::unique_ptr<app::View>> view = app::show_platformer(*fresh, mixer_);
    if (!view) return view.error();
    if (carries_on) (*view)->continue_from(*view_);
    view_ = *std::move(view);
    simulation_ = std::move(fresh);
    tuning_.emplace(*simulation_);
    is_from_start_ = !carries_on;
    has_recorded_hero_ = false;
    return std::nullopt;
}

std::optional<Error> Stage::open(const Source& source) {
    Result<app::OpenGame> game = app::open_game(source);
    if (!game) return game.error();
    if (auto error = show(std::move(game->simulation), Start::afresh)) return error;
    source_ = source;
    timeline_.emplace(*simulation_, empty_replay());
    return std::nullopt;
}

std::optional<Error> Stage::reload(Start start, const Check& check) {
    Result<app::OpenGame> game = app::open_game(source_);
    if (!game) return game.error();
    if (auto error = check ? check(*game->simulation->platformer_file()) : std::nullopt)
        return error;
    if (auto error = show(std::move(game->simulation), start)) return error;
    timeline_.emplace(*simulation_, empty_replay());
    return std::nullopt;
}

Result<std::vector<std::string>> Stage::open_replay(const std::filesystem::path& file) {
    Result<app::OpenReplay> opened = app::open_replay(file, {});
    if (!opened) opened = app::open_replay(file, {.file = source_.file});
    if (!opened) return opened.error();
    if (auto error = show(std::move(opened->game.simulation), Start::afresh)) return *error;
    const Source& recorded = opened->game.source;
    source_ = {recorded.game, recorded.file, recorded.level, recorded.joining};
    has_recorded_hero_ = true;
    if (auto clause = app::corrections_since(opened->replay)) opened->changes.push_back(*clause);
    timeline_.emplace(*simulation_, std::move(opened->replay));
    return opened->changes;
}

bool Stage::resume(std::string_view replay_text) {
    Result<Replay> replay = Replay::parse(replay_text);
    if (has_begun() || !replay || replay->opening_text() != empty_replay().opening_text())
        return false;
    timeline_.emplace(*simulation_, *std::move(replay));
    return true;
}

bool Stage::advance(double seconds, bool is_live) {
    for (int due = driver_.advance(seconds); due > 0; --due) {
        if (is_live) {
            timeline_->play(controls_.take());
        } else if (!timeline_->advance()) {
            return false;
        }
        view_->after_tick();
    }
    return true;
}

void Stage::seek(std::size_t tick) {
    timeline_->seek(tick);
    view_->after_restore();
}

void Stage::begin_timeline() {
    is_from_start_ = !has_begun();
    timeline_.emplace(*simulation_, empty_replay());
}

}  // namespace footwork::studio
