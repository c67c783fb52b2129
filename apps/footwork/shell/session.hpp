#pragma once

#include <deque>
#include <functional>
#include <memory>

#include <footwork/core/frame_driver.hpp>

#include <footwork/session/file_watcher.hpp>
#include <footwork/session/live_tuning.hpp>
#include <footwork/session/settings_draft.hpp>
#include <footwork/session/timeline.hpp>
#include "games/recording.hpp"
#include "games/view.hpp"
#include "shell/controls.hpp"
#include "shell/notices.hpp"
#include "shell/route_finder.hpp"

#include "library.hpp"

namespace footwork::app {

/// How the overlay bends time.
struct Pace {
    double speed = 1;
    bool frozen = false;
    /// Ticks asked for while frozen.
    int steps_due = 0;

    /// Freezes time, or if it is frozen lets one tick pass.
    void step() {
        if (frozen) ++steps_due;
        frozen = true;
    }
};

/// A finished stay of the hero in one state.
struct Transition {
    std::string from;
    std::string to;
    std::uint32_t ticks_stayed = 0;
};

/// One level being played in the window, kept up to date with its files.
class Session {
public:
    /// What a session uses of the program. All must outlive it.
    struct Services {
        Mixer& mixer;
        Notices& notices;
        /// Where progress is kept. Empty if there is no such place.
        std::filesystem::path user_folder;
    };

    /// How a level that is loaded again is taken up.
    struct Trial {
        /// Gives a reason to keep the level as it was, if there is one.
        std::function<std::optional<Error>(const Simulation&)> check;
        /// If play starts in the level of this name, the hero goes back to its spawn.
        std::string restart_in;
    };

    [[nodiscard]] static Result<std::unique_ptr<Session>> start(OpenGame game, Services services);

    ~Session();

    /// Call either of these before the first tick. A recording lasts until the session ends, or its
    /// level or tuning changes.
    [[nodiscard]] std::optional<Error> record(const std::filesystem::path& file);
    void show(Replay replay);
    [[nodiscard]] bool is_showing() const { return showing_; }
    void seek(std::size_t tick);
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] RouteFinder& route_finder() { return route_finder_; }

    /// Runs the ticks that a frame of `seconds` is due, and returns the game time that passed.
    /// With no `controls` the hero is left alone.
    double play(double seconds, Controls* controls);
    /// Reloads if a file has been saved, and saves progress if that is due. Call every frame.
    void tend_files(double seconds);
    [[nodiscard]] bool offers_progress() const {
        return !services_.user_folder.empty() &&
               simulation().offers_progress(services_.user_folder);
    }
    void load_progress();
    void save_progress();
    /// As `LiveTuning::save`. The tuning comes from `file` from then on.
    [[nodiscard]] std::optional<Error> save_tuning(const std::filesystem::path& file);

    [[nodiscard]] std::filesystem::path settings_file() const;
    [[nodiscard]] const SettingsDraft& draft() const { return draft_; }
    /// Plays on with `draft` in place of the unsaved edits. After an error nothing has changed.
    [[nodiscard]] std::optional<Error> try_draft(SettingsDraft draft, const Trial& trial);
    [[nodiscard]] std::optional<Error> save_draft();
    /// Takes over the draft of `earlier`, if this one's level was loaded with it.
    void keep_draft_of(Session& earlier);

    [[nodiscard]] const OpenGame& game() const { return game_; }
    [[nodiscard]] Simulation& simulation() const { return *game_.simulation; }
    [[nodiscard]] View& view() const { return *view_; }
    [[nodiscard]] LiveTuning& tuning() { return tuning_; }
    [[nodiscard]] Pace& pace() { return pace_; }
    [[nodiscard]] double blend() const { return pace_.frozen || scrubbing_ ? 1 : driver_.blend(); }
    /// The newest first.
    [[nodiscard]] const std::deque<Transition>& transitions() const { return transitions_; }
    /// The level's title if it is built in, else its name.
    [[nodiscard]] std::string title() const;
    /// What a win leads to, if anything.
    [[nodiscard]] std::optional<Source> next_level() const;

private:
    Session(OpenGame game, std::unique_ptr<View> view, Services services);

    void tick(const Input& input);
    void note_loaded();
    [[nodiscard]] std::vector<BuiltInLevel>::const_iterator built_in() const;

    // In session_time.cpp.
    void begin_timeline(Replay replay);
    /// After a change of level or tuning, which no earlier tick was played with.
    void leave_the_past();
    void end_recording();
    /// Works the rewind key and a replay's controls. True while they, and not play, move time.
    bool steer_time(double seconds, Controls* controls);
    bool scrub(const Input& input, bool rewinds);
    /// False at the end of a replay.
    bool step_timeline(const Input& input);

    Services services_;
    OpenGame game_;
    std::unique_ptr<View> view_;
    LiveTuning tuning_;
    SettingsDraft draft_;
    FileWatcher watcher_;
    FrameDriver driver_;
    Pace pace_;
    MachineView machine_;
    std::deque<Transition> transitions_;
    double since_save_ = 0;

    Timeline timeline_;
    std::vector<double> timeline_tuning_;
    std::optional<ReplayFile> recording_;
    bool showing_ = false;
    bool scrubbing_ = false;
    Buttons scrub_keys_;
    FrameDriver scrub_driver_;
    RouteFinder route_finder_;
};

}  // namespace footwork::app
