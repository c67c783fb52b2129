#include "shell/session.hpp"

#include <algorithm>
#include <utility>

namespace footwork::app {

Result<std::unique_ptr<Session>> Session::start(OpenGame game, Services services) {
    Result<std::unique_ptr<View>> view = game.kind.show(*game.simulation, services.mixer);
    if (!view) return view.error();
    return std::unique_ptr<Session>{
        new Session{std::move(game), *std::move(view), std::move(services)}};
}

Session::Session(OpenGame game, std::unique_ptr<View> view, Services services)
    : services_(std::move(services)),
      game_(std::move(game)),
      view_(std::move(view)),
      tuning_(*game_.simulation),
      driver_(game_.simulation->rate()),
      timeline_(*game_.simulation, Replay{}),
      timeline_tuning_(tuning_.values()) {
    note_loaded();
}

void Session::note_loaded() {
    const Loaded& loaded = simulation().loaded();
    for (const std::filesystem::path& file : loaded.files) watcher_.watch(file);
    watcher_.watch(loaded.tuning_file);
    for (const std::string& warning : loaded.warnings) services_.notices.warn(warning);
    services_.notices.clear_error();
}

double Session::play(double seconds, Controls* controls) {
    if (steer_time(seconds, controls)) return seconds;
    const int due =
        pace_.frozen ? std::exchange(pace_.steps_due, 0) : driver_.advance(seconds * pace_.speed);
    for (int done = 0; done < due; ++done) {
        Input input = controls != nullptr && !showing_ ? controls->take_input() : Input{};
        if (!showing_) view_->steer(input);
        tick(input);
    }
    return pace_.frozen ? due * simulation().rate().tick_seconds() : seconds * pace_.speed;
}

void Session::tick(const Input& input) {
    if (!step_timeline(input)) {
        pace_.frozen = true;
        return;
    }
    view_->after_tick();

    constexpr std::size_t transitions_kept = 8;
    const MachineView before = std::exchange(machine_, simulation().machine());
    if (before.current.empty() || before.current == machine_.current) return;
    transitions_.push_front({before.current, machine_.current, before.ticks_in_state});
    if (transitions_.size() > transitions_kept) transitions_.pop_back();
}

void Session::tend_files(double seconds) {
    constexpr double seconds_between_saves = 3;
    since_save_ += seconds;
    if (since_save_ >= seconds_between_saves) save_progress();

    if (showing_ || !watcher_.advance(seconds)) return;
    if (std::optional<Error> error = try_draft(draft_, {})) {
        // The fault may lie in a file that the last good version did not use.
        watcher_.watch(error->file);
        error->message += " (the last good version is still playing)";
        services_.notices.fail(*error);
    } else {
        services_.notices.tell("Reloaded");
    }
}

std::filesystem::path Session::settings_file() const {
    const Source& source = game_.source;
    return source.settings.empty() ? files::settings_path(source.file) : source.settings;
}

std::optional<Error> Session::try_draft(SettingsDraft draft, const Trial& trial) {
    Source source = game_.source;
    source.settings_text.reset();
    if (!draft.empty()) {
        Result<std::string> text = draft.text(settings_file());
        if (!text) return text.error();
        source.settings_text = *std::move(text);
    }
    Result<std::unique_ptr<Simulation>> fresh = game_.kind.load(source);
    if (!fresh) return fresh.error();
    if (auto error = trial.check ? trial.check(**fresh) : std::nullopt) return error;
    LiveTuning tuning{**fresh};
    tuning.continue_from(tuning_);
    if (trial.restart_in.empty() || trial.restart_in != (*fresh)->loaded().level)
        (*fresh)->continue_from(simulation());
    Result<std::unique_ptr<View>> view = game_.kind.show(**fresh, services_.mixer);
    if (!view) return view.error();
    (*view)->continue_from(*view_);

    view_ = *std::move(view);
    game_.simulation = *std::move(fresh);
    game_.source = std::move(source);
    tuning_ = tuning;
    draft_ = std::move(draft);
    note_loaded();
    leave_the_past();
    return std::nullopt;
}

std::optional<Error> Session::save_draft() {
    if (auto error = draft_.save(settings_file())) return error;
    game_.source.settings_text.reset();
    return std::nullopt;
}

void Session::keep_draft_of(Session& earlier) {
    if (game_.source.settings_text) draft_ = std::exchange(earlier.draft_, {});
}

void Session::load_progress() {
    if (services_.user_folder.empty()) return;
    if (auto error = simulation().load_progress(services_.user_folder)) {
        services_.notices.warn(error->text());
    }
    view_->after_restore();
    begin_timeline(Replay{});
}

void Session::save_progress() {
    since_save_ = 0;
    if (services_.user_folder.empty()) return;
    if (auto error = simulation().save_progress(services_.user_folder)) {
        services_.notices.warn(error->text());
    }
}

std::optional<Error> Session::save_tuning(const std::filesystem::path& file) {
    std::error_code ignored;
    const bool is_settings = file.string().ends_with(".footwork.toml") ||
                             std::filesystem::equivalent(file, game_.source.settings, ignored);
    if (auto error = tuning_.save(file, is_settings)) return error;
    if (!std::filesystem::equivalent(file, game_.source.tuning, ignored))
        game_.source.tuning = is_settings ? "" : std::filesystem::absolute(file).string();
    watcher_.watch(file);
    return std::nullopt;
}

std::vector<BuiltInLevel>::const_iterator Session::built_in() const {
    return std::ranges::find_if(game_.kind.levels, [&](const BuiltInLevel& level) {
        std::error_code ignored;
        return std::filesystem::equivalent(level.file, game_.source.file, ignored);
    });
}

std::string Session::title() const {
    const auto level = built_in();
    return level != game_.kind.levels.end() ? level->title : simulation().loaded().name();
}

std::optional<Source> Session::next_level() const {
    Source next = game_.source;
    next.level = simulation().loaded().next_level;
    if (!next.level.empty()) return next;
    const auto level = built_in();
    if (game_.kind.levels.end() - level < 2) return std::nullopt;
    next.file = std::next(level)->file;
    next.settings_text.reset();
    return next;
}

}  // namespace footwork::app
