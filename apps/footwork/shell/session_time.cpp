#include <utility>

#include "shell/session.hpp"

// Recording, showing a replay, and going back in time.
namespace footwork::app {
namespace {

/// How many times faster than play a rewind or a scrub goes.
constexpr std::size_t rewind_speed = 2;
constexpr std::size_t scrub_speed = 4;

}  // namespace

Session::~Session() {
    end_recording();
    for (const std::string& line : draft_.summary())
        services_.notices.warn("not saved in " + settings_file().filename().string() + ": " + line);
}

std::optional<Error> Session::record(const std::filesystem::path& file) {
    if (auto error = check_recording(file, simulation().loaded().files)) return error;
    if (game_.source.settings_text)
        services_.notices.warn(
            "save the edits to the level's settings, or this recording will not play back");
    begin_timeline(new_replay(game_.source, simulation(), file));
    recording_.emplace(file);
    return std::nullopt;
}

void Session::show(Replay replay) {
    showing_ = true;
    begin_timeline(std::move(replay));
}

void Session::begin_timeline(Replay replay) {
    timeline_ = Timeline{simulation(), std::move(replay)};
    timeline_tuning_ = tuning_.values();
    route_finder_.clear();
}

void Session::end_recording() {
    if (!recording_) return;
    if (auto error = recording_->finish(timeline_.replay())) services_.notices.lose(*error);
    recording_.reset();
}

void Session::leave_the_past() {
    if (recording_) {
        services_.notices.warn("the recording in " + recording_->path().string() +
                               " ends here, since the level or the tuning has changed");
    }
    end_recording();
    const std::size_t tick = timeline_.tick();
    // A replay is played again from its start, to show what the change does to it.
    if (showing_) timeline_.seek(0);
    begin_timeline(showing_ ? timeline_.replay() : Replay{});
    if (showing_) seek(tick);
}

void Session::seek(std::size_t tick) {
    if (tick == timeline_.tick()) return;
    timeline_.seek(tick);
    if (recording_) recording_->rewound_to(timeline_.tick());
    view_->after_restore();
}

bool Session::steer_time(double seconds, Controls* controls) {
    if (tuning_.values() != timeline_tuning_) leave_the_past();
    route_finder_.update();
    const bool rewinds = controls != nullptr && controls->holds(Action::rewind);
    if (controls == nullptr || !(showing_ || rewinds)) return scrubbing_ = false;
    for (int due = scrub_driver_.advance(seconds); due > 0; --due)
        scrubbing_ = scrub(controls->take_input(), rewinds);
    return scrubbing_ = scrubbing_ || rewinds;
}

bool Session::scrub(const Input& input, bool rewinds) {
    const std::size_t now = timeline_.tick();
    const Buttons held = showing_ ? input.held() : Buttons{};
    const Buttons pressed = held.without(std::exchange(scrub_keys_, held));
    if (pressed.has(Button::jump)) {
        const bool at_end = now == timeline_.replay().ticks();
        pace_.frozen = !pace_.frozen && !at_end;
        if (at_end) seek(0);
    }
    if (pressed.has(Button::up)) pace_.step();
    if (pressed.has(Button::down)) pace_.frozen = true;

    const std::size_t back = held.has(Button::left)      ? scrub_speed
                             : rewinds                   ? rewind_speed
                             : pressed.has(Button::down) ? 1
                                                         : 0;
    if (back > 0) seek(now - std::min(back, now));
    if (held.has(Button::right)) seek(timeline_.tick() + scrub_speed);
    return back > 0 || held.has(Button::right);
}

bool Session::step_timeline(const Input& input) {
    if (showing_) return timeline_.advance();
    timeline_.play(input);
    if (!recording_) return true;
    if (auto error = recording_->update(timeline_.replay())) {
        services_.notices.lose(*error);
        recording_.reset();
    }
    return true;
}

}  // namespace footwork::app
