#pragma once

#include <any>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <footwork/core/debug_draw.hpp>
#include <footwork/core/event.hpp>
#include <footwork/core/field.hpp>
#include <footwork/core/input.hpp>
#include <footwork/core/tick_rate.hpp>
#include <footwork/files/tuning_file.hpp>
#include <footwork/machine/machine_state.hpp>

#include <footwork/session/script.hpp>
#include <footwork/session/trace_line.hpp>

namespace footwork {
class Game;
struct SolveOptions;
namespace files {
struct LevelFile;
}  // namespace files
}  // namespace footwork

namespace footwork::session {

struct SolvedLevel;

/// What was loaded.
struct Loaded {
    /// The level's name.
    std::string level;
    /// If that is the first room of a world, the world's name.
    std::string world;
    /// The `Source::joining` that opens it again. Empty if it is simply that level.
    std::string joining;
    /// The level of the same file that a win leads to, if any.
    std::string next_level;
    /// Saving any of these reloads the game. List a settings file even if it does not exist yet.
    std::vector<std::filesystem::path> files;
    /// Where the tuning came from, if from a tuning file. The overlay saves there.
    std::filesystem::path tuning_file;
    std::vector<std::string> warnings;
    /// The preset that the tuning starts from. Empty means "default".
    std::string preset;
    /// Changes when anything in the level that can affect play does. 0 stands for a hash of its
    /// file.
    std::uint64_t level_hash = 0;
    /// Whether its file has more levels than this.
    bool is_one_of_many = false;
    /// As in `files::TuningFile`, for the level's own tuning.
    std::vector<std::string> tuning_table;
    bool tuning_inherits = false;
    double tiles_per_pixel = 0;
    /// Those that its tuning is written in.
    files::Units units = files::Units::tiles;

    [[nodiscard]] const std::string& name() const { return world.empty() ? level : world; }
};

/// A row of the results screen, such as {"Best height", "12.5 m"}.
struct Figure {
    std::string label;
    std::string value;
};

struct Outcome {
    bool won = false;
    int deaths = 0;
    int orbs_left = 0;
    /// The game's clock, which stops at a win.
    double seconds = 0;
    /// What to report besides the time.
    std::vector<Figure> figures;
};

/// The first hero's state machine, for the overlay.
struct MachineView {
    struct State {
        std::string name;
        int priority = 0;
        bool enabled = true;
    };

    std::vector<State> states;
    std::string current;
    std::uint32_t ticks_in_state = 0;
    /// `current` after its ancestors, and the same for the action, if one runs.
    std::string path;
    std::string action;
};

template <class StateSet>
MachineView view_of(const StateSet& states, const MachineState& machine) {
    MachineView view{.current = std::string{states.name(machine.current)},
                     .ticks_in_state = machine.ticks_in_state,
                     .path = states.path(machine.current),
                     .action = states.path(states.action(machine).current)};
    for (const StateId id : states.ids()) {
        const auto& options = states.options(id);
        view.states.push_back({options.name, options.priority, machine.is_enabled(id)});
    }
    return view;
}

/// What the overlay asks to be drawn over the game.
struct DebugLayers {
    bool colliders = false;
    bool roles = false;
    bool senses = false;
    bool sight = false;
    bool jump_arc = false;
};

class DebugSink : public DebugDraw {
public:
    /// Writes `text` centred above `at`.
    virtual void label(Vec2 at, std::string_view text, Colour colour) = 0;
    /// What lies outside this need not be drawn.
    [[nodiscard]] virtual Box visible() const = 0;
};

/// One level of one game being played. It needs no display, GL or sound device.
class Simulation {
public:
    virtual ~Simulation() = default;

    [[nodiscard]] virtual const Loaded& loaded() const = 0;
    [[nodiscard]] virtual TickRate rate() const { return {}; }

    [[nodiscard]] virtual ScriptWords words() const = 0;
    /// For the solver and the level editor. Null in any game but the platformer.
    [[nodiscard]] virtual const Game* platformer() const { return nullptr; }
    [[nodiscard]] virtual const files::LevelFile* platformer_file() const { return nullptr; }

    /// How a game other than the platformer is searched, from its present state: the ticks that it
    /// usually gets, and the search. A game that cannot be searched gives 0 and null.
    [[nodiscard]] virtual std::int64_t usual_budget() const { return 0; }
    [[nodiscard]] virtual std::shared_ptr<SolvedLevel> solve(
        const SolveOptions& /*options*/) const {
        return nullptr;
    }

    /// One tick, with an input for each player.
    virtual void step(std::span<const Input> inputs) = 0;
    /// Those of the last step.
    [[nodiscard]] virtual const Events& events() const = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    /// Adds "hero", "enemies" and the game's own fields. The tick, the hash, the events and the
    /// outcome are already written.
    virtual void trace(TraceLine& line) const = 0;

    [[nodiscard]] virtual std::any snapshot() const = 0;
    /// `snapshot` must come from this object.
    virtual void restore(const std::any& snapshot) = 0;
    /// After a reload: puts the hero where it was in `earlier`, if it fits there. `earlier` is of
    /// the same class.
    virtual void continue_from(const Simulation& earlier) = 0;

    /// These point into a working copy of the tuning, which `apply_tuning` puts into effect.
    [[nodiscard]] virtual std::vector<Field> tuning_fields() = 0;
    [[nodiscard]] virtual std::vector<std::string_view> presets() const = 0;
    /// Sets the working copy to one of `presets`.
    virtual void choose_preset(std::string_view name) = 0;
    /// Play carries on from where it is. After an error the last good tuning stays in effect.
    [[nodiscard]] virtual std::optional<Error> apply_tuning() = 0;

    [[nodiscard]] virtual MachineView machine() const = 0;
    /// For a game in a plane.
    virtual void draw_debug(DebugSink& /*sink*/, const DebugLayers& /*layers*/) const {}

    /// Whether there is progress in the user's folder that the player should be asked about before
    /// it is loaded.
    [[nodiscard]] virtual bool offers_progress(const std::filesystem::path&) const { return false; }
    /// For a game that keeps progress in the user's folder. Only `play` calls these: the first on
    /// opening a level, the second every few seconds and on leaving. An error is shown, and play
    /// goes on.
    [[nodiscard]] virtual std::optional<Error> load_progress(const std::filesystem::path&) {
        return std::nullopt;
    }
    [[nodiscard]] virtual std::optional<Error> save_progress(const std::filesystem::path&) {
        return std::nullopt;
    }
};

/// The line of a trace for the tick that `simulation` has just played, which is number `tick`.
[[nodiscard]] std::string trace_of(const Simulation& simulation, std::int64_t tick);

}  // namespace footwork::session
