#include "hammer/climb_simulation.hpp"

#include <fmt/format.h>
#include <algorithm>

#include <footwork/session/level_source.hpp>
#include <footwork/session/solved_level.hpp>
#include "folders.hpp"

#include "library.hpp"

namespace footwork::app::climbing {
namespace {

/// The mountain's save follows it wherever the program is installed.
std::string save_name_of(const std::filesystem::path& file, std::string_view level) {
    std::error_code ignored;
    if (std::filesystem::equivalent(file, mountain_file(), ignored)) return "hammer-mountain.json";
    const std::string place = std::filesystem::weakly_canonical(file, ignored).string();
    return fmt::format("hammer-{:016x}.json", Hasher{}.add_text(place).add_text(level).value());
}

}  // namespace

std::filesystem::path mountain_file() { return asset("hammer/mountain.tmx"); }

std::string height_text(double metres) {
    // Adding zero turns -0 into 0.
    return fmt::format("{:.1f} m", std::round(metres * 10) / 10 + 0.0);
}

Result<std::unique_ptr<Simulation>> ClimbSimulation::load(const Source& source) {
    Result<LevelSource> found = load_level_source(source);
    if (!found) return found.error();
    auto& [file, tuning_file, loaded, extensions, given_tuning] = *found;
    const Level& level = file.chosen_level().level;

    Result<hammer::Tuning> tuning = files::make_tuning(tuning_file, hammer::preset);
    if (!tuning && source.tuning.empty()) {
        // The level's own tuning may well be meant for the platformer.
        loaded.warnings.push_back("the level's tuning does not suit the hammer, and is ignored: " +
                                  tuning.error().text());
        loaded.tuning_file.clear();
        loaded.preset.clear();
        tuning = hammer::Tuning{};
    }
    if (!tuning) return tuning.error();

    Result<hammer::Climb> climb = hammer::Climb::create(level, *tuning);
    if (!climb) return Error{source.file.string(), climb.error().place, climb.error().message};

    std::string save_name = save_name_of(source.file, level.name);
    return std::unique_ptr<Simulation>{std::make_unique<ClimbSimulation>(
        std::move(file), *std::move(climb), std::move(loaded), std::move(save_name))};
}

ClimbSimulation::ClimbSimulation(files::LevelFile file, hammer::Climb climb, Loaded loaded,
                                 std::string save_name)
    : file_(std::move(file)),
      climb_(std::move(climb)),
      tuning_(climb_.tuning()),
      loaded_(std::move(loaded)),
      save_name_(std::move(save_name)) {}

std::shared_ptr<SolvedLevel> ClimbSimulation::solve(const SolveOptions& options) const {
    Level climbed = level().level;
    climbed.name = loaded_.name();
    std::erase_if(climbed.things, [](const Thing& thing) {
        return thing.role != Role::spawn && thing.role != Role::door;
    });
    for (Thing& thing : climbed.things) thing.awaits.clear();
    return std::make_shared<SolvedLevel>(
        SolvedLevel{Game{std::move(climbed)}, hammer::solve(climb_, options)});
}

void ClimbSimulation::step(std::span<const Input> inputs) {
    const std::string_view before = state_name();
    events_.clear(climb_.state().tick + 1);
    climb_.step(inputs.front(), events_);
    ticks_in_state_ = state_name() == before ? ticks_in_state_ + 1 : 0;
}

double ClimbSimulation::best_height() const {
    return std::max(climb_.state().best_height, record_);
}

Outcome ClimbSimulation::outcome() const {
    const hammer::State& state = climb_.state();
    return {.won = state.won,
            .deaths = static_cast<int>(state.falls),
            .seconds = state.seconds,
            .figures = {{"Height", height_text(climb_.height())},
                        {"Best height", height_text(best_height())}}};
}

void ClimbSimulation::trace(TraceLine& line) const {
    const hammer::State& state = climb_.state();
    const auto [pot, velocity] = state.pot;
    const double radius = climb_.tuning().pot.radius;
    const auto ground = climb_.pot_touch();
    line.object("hero").number("x", pot.x).number("y", pot.y - radius);
    line.number("vx", velocity.x).number("vy", velocity.y);
    line.number("width", 2 * radius).number("height", 2 * radius);
    line.number("facing", state.head.position.x < pot.x ? -1 : 1);
    line.flag("grounded", ground && ground->normal.y > 0.5);
    line.text("state", state_name()).number("health", 100).close();
    line.object("head").number("x", state.head.position.x).number("y", state.head.position.y);
    line.flag("touching", climb_.head_touch().has_value()).close();
    line.number("best_height", state.best_height).list("enemies").close();
}

void ClimbSimulation::restore(const std::any& snapshot) {
    climb_.restore(std::any_cast<const hammer::State&>(snapshot));
}

void ClimbSimulation::carry_on(hammer::State state) {
    if (climb_.resume(state)) return;
    state.pot = climb_.start().pot;
    state.head = climb_.start().head;
    state.aim = {};
    climb_.restore(state);
}

void ClimbSimulation::continue_from(const Simulation& earlier) {
    const auto& other = static_cast<const ClimbSimulation&>(earlier);
    carry_on(other.climb_.state());
}

std::vector<std::string_view> ClimbSimulation::presets() const {
    return {hammer::preset_names.begin(), hammer::preset_names.end()};
}

void ClimbSimulation::choose_preset(std::string_view name) { tuning_ = *hammer::preset(name); }

std::optional<Error> ClimbSimulation::apply_tuning() {
    Result<hammer::Climb> fresh = hammer::Climb::create(level().level, tuning_);
    if (!fresh) return fresh.error();
    const hammer::State state = climb_.state();
    climb_ = *std::move(fresh);
    carry_on(state);
    return std::nullopt;
}

std::string_view ClimbSimulation::state_name() const {
    if (climb_.pot_touch()) return climb_.head_touch() ? "push" : "idle";
    return climb_.head_touch() ? "hang" : "air";
}

MachineView ClimbSimulation::machine() const {
    return {.states = {{"idle"}, {"push"}, {"hang"}, {"air"}},
            .current = std::string{state_name()},
            .ticks_in_state = ticks_in_state_};
}

void ClimbSimulation::draw_debug(DebugSink& sink, const DebugLayers& layers) const {
    if (layers.colliders) climb_.draw(sink);
    for (const auto& touch : {climb_.pot_touch(), climb_.head_touch()}) {
        if (!layers.senses || !touch) continue;
        const Vec2 tip = to_vec2(touch->at - touch->normal * 0.8);
        sink.line(to_vec2(touch->at), tip, sense_colour(true));
        sink.label(tip, fmt::format("friction {:.2f}", touch->material.friction.to_double()),
                   sense_colour(true));
    }
    if (!layers.roles) return;
    for (const Box& flag : climb_.flags()) {
        sink.label({flag.feet().x, flag.top}, name_of(Role::door), {255, 220, 64});
    }
    sink.label(to_vec2(climb_.start().pot.position), name_of(Role::spawn), {64, 255, 96});
}

std::optional<Error> ClimbSimulation::load_progress(const std::filesystem::path& folder) {
    const auto saved = save_.emplace(folder / save_name_).read();
    if (!saved) return saved.error();
    if (!*saved) return std::nullopt;

    // After a finished climb only the record is kept.
    hammer::State fresh = climb_.start();
    fresh.best_height = (*saved)->best_height;
    carry_on((*saved)->won ? fresh : **saved);
    return std::nullopt;
}

std::optional<Error> ClimbSimulation::save_progress(const std::filesystem::path& folder) {
    hammer::State state = climb_.state();
    std::optional<Error> damage;
    if (!save_) {
        // A restart does not load the save, but must still keep its record, or its remains.
        const auto earlier = save_.emplace(folder / save_name_).read();
        if (!earlier) damage = earlier.error();
        if (earlier && *earlier) record_ = (*earlier)->best_height;
    }
    state.best_height = best_height();
    const std::optional<Error> failure = save_->write(state);
    return damage ? damage : failure;
}

}  // namespace footwork::app::climbing
