#include "rpg/rpg_simulation.hpp"

#include <algorithm>

#include <footwork/files/enemy_file.hpp>

#include <footwork/session/level_source.hpp>
#include <footwork/session/solved_level.hpp>
#include "folders.hpp"
#include "rpg/plan_map.hpp"

#include "library.hpp"

namespace footwork::app::rpg {
namespace {

using third_person::Game;
using third_person::HeroState;
using third_person::Tuning;

void fit_to_clip(Tuning& tuning, const Character& character) {
    const Character::Use& attack = character.use(name_id("attack"));
    if (attack.borrowed) return;
    // To the millisecond, so that the built-in clip leaves the preset exactly as it is.
    const double seconds = std::round(character.model.clips[attack.clip].seconds * 1000.0) / 1000;
    const Tuning::Attack& own = tuning.attack;
    if (std::abs(own.wind_up_seconds + own.active_seconds + own.recovery_seconds - seconds) >
        1e-6) {
        fit_attack(tuning, seconds);
    }
}

bool times_attack(const files::TuningFile::Entry& entry) {
    return entry.key == "attack.wind_up_seconds" || entry.key == "attack.active_seconds" ||
           entry.key == "attack.recovery_seconds";
}

void fit_roll_to_clip(Tuning::Roll& roll, const Character& character) {
    const Character::Use& use = character.use(name_id("roll"));
    if (use.borrowed || use.clip < 0) return;
    const RootMotion motion =
        root_motion(character.model, character.model.clips[use.clip], character.fit);
    const double ahead = -motion.at(1).z;
    if (ahead < 0.5) return;
    roll.distance = std::min(std::round(ahead * 100) / 100, 20.0);
    roll.seconds = std::clamp(std::round(motion.seconds * 1000.0) / 1000, 0.2, 5.0);
}

bool sizes_roll(const files::TuningFile::Entry& entry) {
    return entry.key == "roll.distance" || entry.key == "roll.seconds";
}

Result<Costume> load_hero(const Source& source, const files::LevelSettings& settings,
                          const Tuning& tuning) {
    const std::filesystem::path& own =
        source.character.empty() ? settings.character : source.character;
    return load_costume(
        own.empty() ? asset("rpg/hero.glb") : own,
        {static_cast<float>(tuning.body.height), static_cast<float>(tuning.walk.speed),
         static_cast<float>(tuning.run.speed), settings.clips});
}

Loaded describe(const RpgSimulation::Parts& parts, const files::TuningFile& tuning) {
    Loaded loaded{.level = parts.file.stage.name,
                  .files = parts.file.sources,
                  .tuning_file = tuning.file,
                  .preset = tuning.preset};
    if (!tuning.file.empty()) loaded.files.emplace_back(tuning.file);
    loaded.files.insert(loaded.files.end(), parts.hero.sources.begin(), parts.hero.sources.end());
    for (const Error& warning : parts.file.warnings) loaded.warnings.push_back(warning.text());
    loaded.warnings.insert(loaded.warnings.end(), parts.hero.warnings.begin(),
                           parts.hero.warnings.end());
    return loaded;
}

void trace_body(TraceLine& line, const third_person::BodyState& body) {
    // In the air, the speed at the end of the tick is wanted rather than its mean.
    const float rise = body.grounded() ? body.achieved.y : body.velocity.y;
    line.number("x", body.position.x).number("y", body.position.y).number("z", body.position.z);
    line.number("vx", body.achieved.x).number("vy", rise).number("vz", body.achieved.z);
    line.number("yaw", body.yaw).number("facing", body.yaw > 0 && body.yaw < 180 ? -1 : 1);
}

}  // namespace

bool hero_was_moved(const Game& game) {
    return game.events().count(EventKind::respawn) + game.events().count(EventKind::teleport) > 0;
}

Result<std::unique_ptr<Simulation>> RpgSimulation::load(const Source& source) {
    Result<files::TuningFile> chosen = files::read_tuning(source.tuning);
    if (!chosen) return chosen.error();
    Result<files::StageFile> file =
        files::load_stage(source.file, {source.level, source.settings, chosen->enemy_kinds()});
    if (!file) return file.error();
    Result<EnemyKinds> kinds = files::make_enemy_kinds(file->settings.tuning);
    if (kinds) kinds = files::make_enemy_kinds(*chosen, *kinds);
    if (!kinds) return kinds.error();
    if (source.tuning.empty()) chosen = file->settings.tuning;
    use_tuning_values(source, *chosen);
    Result<Tuning> tuning = files::make_tuning(*chosen, third_person::preset);
    if (!tuning) return tuning.error();
    if (auto error = validate(*tuning)) return Error{chosen->file, error->place, error->message};
    Result<Costume> hero = load_hero(source, file->settings, *tuning);
    if (!hero) return hero.error();

    if (std::ranges::none_of(chosen->entries, times_attack)) fit_to_clip(*tuning, hero->character);
    if (std::ranges::none_of(chosen->entries, sizes_roll))
        fit_roll_to_clip(tuning->roll, hero->character);

    Parts parts{.file = *std::move(file), .hero = *std::move(hero), .tuning = *tuning};
    parts.loaded = describe(parts, *chosen);
    parts.images = decode_images(parts.file.model, source.file, parts.loaded.warnings);
    Result<Game> game = Game::create(std::move(parts.file.stage), *tuning, {.enemy_kinds = *kinds});
    if (!game) return Error{source.file.string(), game.error().place, game.error().message};
    for (const Error& warning : game->warnings()) {
        parts.loaded.warnings.push_back(
            Error{source.file.string(), warning.place, warning.message}.text());
    }
    if (!game->spawn()) {
        parts.loaded.warnings.push_back(source.file.string() +
                                        ": has nothing to stand on, so there is no spawn");
    }
    return std::unique_ptr<Simulation>{
        std::make_unique<RpgSimulation>(std::move(parts), *std::move(game))};
}

RpgSimulation::RpgSimulation(Parts parts, Game game)
    : parts_(std::move(parts)), game_(std::move(game)) {
    // As in a window, the camera is in place before the first tick.
    const HeroState& start = game_.hero().state();
    traced_camera_.follow(game_.hero().world(), third_person::CameraTarget::between(start, start),
                          0);
}

ScriptWords RpgSimulation::words() const {
    using enum Button;
    return {.buttons = {{"forward", up},
                        {"back", down},
                        {"left", left},
                        {"right", right},
                        {"jump", jump},
                        {"attack", attack},
                        {"run", run},
                        {"dash", dash},
                        {"crouch", third_person::crouch_button},
                        {"lock_on", third_person::lock_on_button},
                        {"carry", third_person::carry_button}},
            .aim = "look"};
}

std::shared_ptr<SolvedLevel> RpgSimulation::solve(const SolveOptions& options) const {
    // Reports name props as they do the things of a level, by their places in its list.
    Level plan;
    plan.name = game_.stage().name;
    plan.bounds = {0, 0, 1, 1};
    for (const Prop& prop : game_.stage().props) {
        const Vec2 place = third_person::on_plan(prop.feet);
        const bool is_named = is_collectable(prop.role) || prop.role == Role::door;
        plan.things.push_back({.role = is_named ? prop.role : Role::none,
                               .box = Box::around(place, place),
                               .name = prop.name});
    }
    SolvedLevel level{footwork::Game{std::move(plan)}, third_person::solve(game_, options)};
    level.plan_map = plan_map(game_, &level.solution);
    if (game_.spawn() && game_.spawn()->guessed)
        level.assumed.emplace_back("no spawn is marked, so open ground near the middle was chosen");
    return std::make_shared<SolvedLevel>(std::move(level));
}

void RpgSimulation::step(std::span<const Input> inputs) {
    game_.step(inputs.empty() ? Input{} : inputs.front());
}

Outcome RpgSimulation::outcome() const {
    const third_person::Score& score = game_.score();
    Outcome outcome{score.won != 0, score.deaths, score.orbs_left,
                    score.clock_ticks * rate().tick_seconds()};
    outcome.figures.push_back({"Deaths", std::to_string(score.deaths)});
    for (const auto& [label, role] : {std::pair{"Orbs", Role::orb}, {"Pickups", Role::pickup}}) {
        std::array<int, 2> left_and_taken{};
        for (std::size_t index = 0; index < game_.stage().props.size(); ++index) {
            if (game_.stage().props[index].role == role)
                ++left_and_taken[game_.prop(index).done ? 1 : 0];
        }
        const auto [left, taken] = left_and_taken;
        if (left + taken > 0)
            outcome.figures.push_back(
                {label, std::to_string(taken) + "/" + std::to_string(left + taken)});
    }
    return outcome;
}

void RpgSimulation::trace(TraceLine& line) const {
    const third_person::Hero& hero = game_.hero();
    const HeroState& state = hero.state();
    trace_body(line.object("hero"), state.body);
    line.number("width", 2 * hero.tuning().body.radius)
        .number("height", state.body.height > 0 ? state.body.height : hero.tuning().body.height);
    line.flag("grounded", state.body.grounded()).text("state", hero.state_name());
    line.number("health", state.health.points).close();

    if (hero_was_moved(game_)) traced_camera_.snap();
    const auto target = third_person::CameraTarget::between(state, state);
    const Vec3 eye = traced_camera_.follow(hero.world(), target, rate().tick_seconds()).position;
    line.object("camera").number("x", eye.x).number("y", eye.y).number("z", eye.z).close();

    line.list("enemies");
    for (const third_person::Enemy& enemy : game_.enemies()) {
        if (enemy.brain.gone != 0) continue;
        line.object({})
            .number("id", enemy.brain.id)
            .text("kind", game_.stage().props[enemy.prop].kind);
        trace_body(line, enemy.body);
        line.text("state", game_.state_name(enemy))
            .number("health", enemy.brain.health.points)
            .close();
    }
    line.close();
}

void RpgSimulation::restore(const std::any& snapshot) {
    game_.restore(std::any_cast<const std::string&>(snapshot));
}

void RpgSimulation::continue_from(const Simulation& earlier) {
    const Game& before = static_cast<const RpgSimulation&>(earlier).game_;
    if (before.score().won != 0 || game_.restore(before.snapshot())) return;
    const HeroState& was = before.hero().state();
    if (!was.health.alive() || !game_.has_room(was.body.position)) return;
    game_.hero().teleport(was.body.position);
    HeroState state = game_.hero().state();
    state.body.yaw = was.body.yaw;
    state.view_yaw = was.view_yaw;
    state.view_pitch = was.view_pitch;
    game_.hero().restore(state);
}

std::vector<std::string_view> RpgSimulation::presets() const {
    return {third_person::preset_names.begin(), third_person::preset_names.end()};
}

void RpgSimulation::choose_preset(std::string_view name) {
    parts_.tuning = *third_person::preset(name);
    fit_to_clip(parts_.tuning, parts_.hero.character);
    fit_roll_to_clip(parts_.tuning.roll, parts_.hero.character);
}

MachineView RpgSimulation::machine() const {
    return view_of(game_.hero().states(), game_.hero().state().machine);
}

}  // namespace footwork::app::rpg
