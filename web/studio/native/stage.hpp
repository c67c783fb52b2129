#pragma once

#include <emscripten/val.h>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <footwork/core/frame_driver.hpp>
#include <footwork/session/live_tuning.hpp>
#include <footwork/session/timeline.hpp>

#include "games/recording.hpp"
#include "games/view.hpp"

namespace footwork::studio {

using namespace session;

/// The level that is on show: its game, its view and its past. A call that fails changes nothing.
class Stage {
public:
    /// Says why a level that was loaded again must not take the place of the present one.
    using Check = std::function<std::optional<Error>(const files::LevelFile&)>;
    enum class Start : bool { afresh, where_it_was };

    [[nodiscard]] std::optional<Error> open(const Source& source);
    [[nodiscard]] std::optional<Error> reload(Start start, const Check& check = {});
    /// On the level that it names if that is here, and else on the present one. Gives what is not
    /// as it was recorded.
    [[nodiscard]] Result<std::vector<std::string>> open_replay(const std::filesystem::path& file);
    /// Takes up a run again, if it was played with this very level and hero.
    bool resume(std::string_view replay_text);

    /// Plays the ticks that are due, from `controls` or else from the timeline. False at its end.
    bool advance(double seconds, bool is_live);
    void seek(std::size_t tick);
    /// Call when the tuning has changed, since the past was played with another.
    void begin_timeline();

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] Simulation& simulation() const { return *simulation_; }
    [[nodiscard]] const Game& game() const { return *simulation_->platformer(); }
    [[nodiscard]] const files::LevelFile& file() const { return *simulation_->platformer_file(); }
    [[nodiscard]] std::filesystem::path settings_file() const;
    [[nodiscard]] app::View& view() const { return *view_; }
    [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
    [[nodiscard]] LiveTuning& tuning() { return *tuning_; }
    [[nodiscard]] InputLatch& controls() { return controls_; }
    [[nodiscard]] double blend() const { return driver_.blend(); }
    /// Whether the timeline begins at the level's start, so that it can be kept as a replay.
    [[nodiscard]] bool is_from_start() const { return is_from_start_; }
    /// Whether the hero is that of a replay, and not that of the level's settings.
    [[nodiscard]] bool has_recorded_hero() const { return has_recorded_hero_; }

private:
    [[nodiscard]] std::optional<Error> show(std::unique_ptr<Simulation> fresh, Start start);
    [[nodiscard]] bool has_begun() const { return !is_from_start_ || timeline_->tick() > 0; }
    [[nodiscard]] Replay empty_replay() const;

    Source source_;
    app::Mixer mixer_;
    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<app::View> view_;
    std::optional<Timeline> timeline_;
    std::optional<LiveTuning> tuning_;
    InputLatch controls_;
    FrameDriver driver_;
    bool is_from_start_ = true;
    bool has_recorded_hero_ = false;
};

/// The page has one.
[[nodiscard]] Stage& stage();

/// From an object with a `file`, a `level` and a `joining`.
[[nodiscard]] Source source_from(const emscripten::val& choice);

}  // namespace footwork::studio
