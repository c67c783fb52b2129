#include <fmt/format.h>
#include <iostream>

#include <footwork/files/file.hpp>

#include "commands/command.hpp"
#include "games/recording.hpp"
#include "games/script.hpp"
#include "graphics/screen.hpp"
#include "text.hpp"

namespace footwork::app {
namespace {

std::string trace_of(const Simulation& simulation, std::int64_t tick) {
    TraceLine line;
    line.number("tick", tick).text("hash", fmt::format("{:016x}", simulation.hash()));
    line.list("events");
    for (const Event& event : simulation.events()) line.text({}, name_of(event.kind));
    line.close();
    const Outcome outcome = simulation.outcome();
    line.number("orbs_left", outcome.orbs_left).number("deaths", outcome.deaths);
    simulation.trace(line.flag("won", outcome.won));
    return line.json();
}

std::string summary_of(const Simulation& simulation, std::int64_t ticks) {
    const Outcome outcome = simulation.outcome();
    std::string text =
        fmt::format("{}: {} after {} ticks; time {}", simulation.loaded().name(),
                    outcome.won ? "won" : "not won", ticks, clock_text(outcome.seconds));
    for (const Figure& figure : outcome.figures) {
        text += fmt::format(", {} {}", lower_case(figure.label), figure.value);
    }
    return text;
}

/// Follows a game with no display, so that its last tick looks as it would in a window.
class Photographer {
public:
    [[nodiscard]] std::optional<Error> start(const OpenGame& game) {
        Result<Screen> screen = Screen::open(Window::Kind::offscreen);
        if (!screen) return screen.error();
        screen_.emplace(*std::move(screen));
        Result<std::unique_ptr<View>> view = game.kind.show(*game.simulation, mixer_);
        if (!view) return view.error();
        view_ = *std::move(view);
        view_->update(frame_);
        frame_.seconds = game.simulation->rate().tick_seconds();
        multisampled_ = game.kind.multisampled;
        return std::nullopt;
    }

    void after_tick() {
        if (!view_) return;
        view_->after_tick();
        view_->update(frame_);
    }

    [[nodiscard]] std::optional<Error> save(const std::filesystem::path& file) {
        screen_->show(view_.get(), frame_, multisampled_);
        return save_png(screen_->window->capture(), file);
    }

private:
    std::optional<Screen> screen_;
    Mixer mixer_{false};
    std::unique_ptr<View> view_;
    Frame frame_;
    bool multisampled_ = false;
};

/// Does nothing unless it is started.
class Recorder {
public:
    [[nodiscard]] std::optional<Error> start(const OpenGame& game,
                                             const std::filesystem::path& file) {
        replay_ = new_replay(game, file);
        return file_.emplace(file).update(replay_);
    }

    [[nodiscard]] std::optional<Error> after_tick(const Input& input,
                                                  const Simulation& simulation) {
        if (!file_) return std::nullopt;
        if (replay_.add({&input, 1}, simulation.hash())) return file_->update(replay_);
        return Error{
            .file = file_->path().string(),
            .message = fmt::format("a replay may last at most {} ticks", Replay::most_inputs)};
    }

    [[nodiscard]] std::optional<Error> finish() {
        return file_ ? file_->finish(replay_) : std::nullopt;
    }

private:
    Replay replay_;
    std::optional<ReplayFile> file_;
};

Result<ExitCode> run_script(const Options& options) {
    const Result<OpenGame> game = open_game(options.source);
    if (!game) return game.error();
    Simulation& simulation = *game->simulation;
    const Result<std::vector<Span>> script = read_script(options.input, game->kind.words);
    if (!script) return script.error();
    std::vector<std::filesystem::path> inputs = simulation.loaded().files;
    inputs.push_back(options.input);
    if (auto error = check_outputs({options.trace, options.screenshot, options.record}, inputs))
        return *error;
    for (const std::string& warning : simulation.loaded().warnings) warn(warning);

    Photographer photographer;
    if (!options.screenshot.empty()) {
        if (auto error = photographer.start(*game)) return *error;
    }

    Recorder recorder;
    if (!options.record.empty()) {
        if (auto error = recorder.start(*game, options.record)) return *error;
    }

    std::int64_t ticks = 0;
    const auto play = [&](std::ostream& trace) -> std::optional<Error> {
        for (const Span& span : *script) {
            for (std::int64_t left = span.ticks; left > 0 && trace; --left) {
                simulation.step({&span.input, 1});
                photographer.after_tick();
                if (auto error = recorder.after_tick(span.input, simulation)) return error;
                ++ticks;
                if (!options.trace.empty()) trace << trace_of(simulation, ticks) << '\n';
            }
        }
        if (trace.flush()) return std::nullopt;
        return Error{.file = options.trace.string(),
                     .message = "cannot write it: " + std::generic_category().message(errno)};
    };
    // A trace can be far larger than memory, so it is streamed.
    const bool piped = options.trace == "-";
    if (auto error = piped || options.trace.empty() ? play(std::cout)
                                                    : files::stream_file(options.trace, play))
        return *error;

    if (auto error = recorder.finish()) return *error;
    if (!options.screenshot.empty()) {
        if (auto error = photographer.save(options.screenshot)) return *error;
    }
    if (!piped) std::cout << summary_of(simulation, ticks) << '\n';
    return ExitCode::yes;
}

}  // namespace

Command run_command() {
    return {"run",
            "Play an input script with no window, and print the outcome",
            {Flag::file, Flag::input, Flag::trace, Flag::screenshot, Flag::record, Flag::game,
             Flag::level, Flag::world, Flag::tuning, Flag::settings, Flag::character},
            run_script};
}

}  // namespace footwork::app
