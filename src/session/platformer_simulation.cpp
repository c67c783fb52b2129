#include <footwork/session/platformer_simulation.hpp>

#include <algorithm>
#include <utility>

#include <footwork/session/settings_names.hpp>

namespace footwork::session {
namespace {

void fit_body(Hero& hero, const Game& game) {
    hero.body = to_view(hero.body, game.gravity());
    const HeroBuild& build = game.controller().build();
    hero.body.size = build.standing_size;
    if (hero.crouched != 0) hero.body.size.y = build.crouched_height;
    hero.body = to_world(hero.body, game.gravity());
}

/// An edit may move the rooms of a world, and must not take away what was gained in it.
std::optional<Vec2> carry_over_world(Game& game, const Game& earlier) {
    game.load(earlier.save());

    const std::vector<Room>& rooms = game.level().rooms;
    const Room& before = earlier.level().rooms[earlier.room()];
    const auto room = std::ranges::find(rooms, before.name, &Room::name);
    if (room == rooms.end()) return std::nullopt;
    return earlier.hero().body.position - before.bounds.corner() + room->bounds.corner();
}

/// Puts the hero of an edited level where it was, or as near as the new walls allow.
void resettle(Game& game, const Game& earlier) {
    if (earlier.state().tally.won != 0) return;
    game.state().tally.clock_ticks = earlier.state().tally.clock_ticks;
    game.state().tally.deaths = earlier.state().tally.deaths;

    const Hero& before = earlier.hero();
    const std::optional<Vec2> place =
        earlier.level().rooms.empty() ? before.body.position : carry_over_world(game, earlier);
    if (!place) return;
    Hero hero = game.hero();
    teleport(hero, *place);
    hero.crouched = before.crouched;
    fit_body(hero, game);
    ride(hero.body, game.controller().build().move, game.world());
    const Box& bounds = game.level().bounds;
    const Vec2 feet = hero.body.position;
    const bool inside = feet.x >= bounds.left && feet.x <= bounds.right && feet.y >= bounds.bottom;
    if (!before.health.alive() || hero.body.crushed != 0 || !inside) return;

    hero.body.velocity = before.body.velocity;
    hero.body.facing = before.body.facing;
    hero.held = before.held;
    game.hero() = hero;
    game.state().players.front().previous_position = feet;
    for (std::uint32_t& room : game.state().rooms)
        room = static_cast<std::uint32_t>(game.level().room_at(hero.body.box().centre()));
}

/// Switching a move on adds a state, and perhaps room for its shots.
bool has_same_layout(const Game& game, const Game& earlier) {
    const HeroStates& states = game.controller().states();
    const HeroStates& before = earlier.controller().states();
    return states.changes() == before.changes() &&
           std::ranges::all_of(states.ids(),
                               [&](StateId id) { return states.name(id) == before.name(id); }) &&
           game.state().projectiles.size() == earlier.state().projectiles.size() &&
           game.state().state_memory.size() == earlier.state().state_memory.size();
}

/// Plays on from the state of `earlier`, which has the same level and another tuning.
void retune(Game& game, const Game& earlier) {
    if (!has_same_layout(game, earlier)) {
        game.load(earlier.save());
        return resettle(game, earlier);
    }
    const Hero fresh = game.controller().spawn({});
    const Hero stale = earlier.controller().spawn({});
    const std::vector<EnemySlot> new_enemies = game.state().enemies;
    game.state() = earlier.state();
    // An enemy cannot carry on in another kind's body and states.
    if (game.enemy_kinds().hash() != earlier.enemy_kinds().hash())
        game.state().enemies = new_enemies;
    Hero& hero = game.hero();
    hero.machine.enabled = fresh.machine.enabled | game.state().haul.moves;
    fit_body(hero, game);
    const bool unhurt = hero.health.points == stale.health.points;
    hero.health.points =
        unhurt ? fresh.health.points : std::min(hero.health.points, fresh.health.points);
}

/// Adds `at`, which lies in or near `room`, as its author sees it: from the first room's corner.
void trace_place(const Level& level, std::size_t room, Vec2 at, TraceLine& line) {
    if (!level.rooms.empty()) at += level.rooms[room].place - level.rooms[room].bounds.corner();
    line.number("x", at.x).number("y", at.y);
}

void trace_enemy(const Game& game, const EnemySlot& slot, TraceLine& line) {
    const Enemy& enemy = slot.enemy;
    const Body& body = enemy.body;
    line.object({}).number("id", enemy.id()).text("kind", game.kind_of(slot));
    trace_place(game.level(), game.level().room_at(body.position), body.position, line);
    line.number("vx", body.velocity.x).number("vy", body.velocity.y).number("facing", body.facing);
    line.text("state", game.controller_of(slot).state_name(enemy));
    line.number("health", enemy.brain.health.points).close();
}

}  // namespace

Result<PlatformerSimulation> PlatformerSimulation::open(const Source& source) {
    Result<LevelSource> level = load_level_source(source);
    if (!level) return level.error();
    check_settings_names(*level);
    return open(*std::move(level));
}

Result<PlatformerSimulation> PlatformerSimulation::open(LevelSource level) {
    const Result<HeroTuning> tuning = level.extensions.take_tuning(level.tuning);
    if (!tuning) return tuning.error();
    return PlatformerSimulation{std::move(level.file), std::move(level.loaded), *tuning,
                                std::move(level.extensions)};
}

PlatformerSimulation::PlatformerSimulation(files::LevelFile file, Loaded loaded,
                                           const HeroTuning& tuning, Extensions extensions)
    : file_(std::move(file)),
      loaded_(std::move(loaded)),
      tuning_(tuning),
      extensions_(std::move(extensions)),
      own_states_(extensions_.make_controller(tuning).states()),
      game_(new_game()) {}

Game PlatformerSimulation::new_game() const {
    return extensions_.make_game(file_.chosen_level().level, tuning_);
}

ScriptWords PlatformerSimulation::words() const {
    using enum Button;
    Buttons heard{left, right, up, down, jump, attack, dash};
    const HeroStates& states = game_.controller().states();
    for (const StateId id : states.ids()) heard = heard | states.options(id).buttons;
    ScriptWords words;
    for (int number = 0; number < button_count; ++number) {
        const auto button = static_cast<Button>(number);
        if (heard.has(button)) words.buttons.push_back({name_of(button), button});
    }
    if (heard.has(grab_button)) words.buttons.push_back({"grab", grab_button});
    if (heard.has(shoot_button)) words.buttons.push_back({"shoot", shoot_button});
    return words;
}

Outcome PlatformerSimulation::outcome() const {
    Outcome outcome{game_.won(), game_.deaths(), game_.orbs_left(), game_.clock_seconds()};
    outcome.figures.push_back({"Deaths", std::to_string(outcome.deaths)});
    const auto add_count = [&](const char* label, Role role) {
        int placed = 0;
        int taken = 0;
        const std::vector<Thing>& things = game_.level().things;
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (things[index].role != role) continue;
            ++placed;
            if (game_.is_taken(index)) ++taken;
        }
        if (placed == 0) return;
        outcome.figures.push_back({label, std::to_string(taken) + "/" + std::to_string(placed)});
    };
    add_count("Orbs", Role::orb);
    add_count("Pickups", Role::pickup);
    return outcome;
}

void PlatformerSimulation::trace(TraceLine& line) const {
    const Hero& hero = game_.hero();
    const Body& body = hero.body;
    const Level& level = game_.level();
    if (!level.rooms.empty()) line.text("room", level.rooms[game_.room()].name);
    trace_place(level, game_.room(), body.position, line.object("hero"));
    line.number("vx", body.velocity.x).number("vy", body.velocity.y);
    line.number("width", body.size.x).number("height", body.size.y);
    line.number("facing", body.facing).flag("grounded", body.grounded());
    line.text("state", game_.controller().state_name(hero));
    if (const std::string_view action = game_.controller().action_name(hero); !action.empty())
        line.text("action", action);
    if (game_.gravity() != Gravity::down) line.text("gravity", name_of(game_.gravity()));
    line.number("health", hero.health.points).close();
    line.list("enemies");
    for (const EnemySlot& slot : game_.enemies()) {
        if (slot.present()) trace_enemy(game_, slot, line);
    }
    line.close();
}

void PlatformerSimulation::restore(const std::any& snapshot) {
    game_.state() = std::any_cast<const GameState&>(snapshot);
}

void PlatformerSimulation::continue_from(const Simulation& earlier) {
    const Game& before = *earlier.platformer();
    if (before.level().hash() == game_.level().hash()) {
        retune(game_, before);
    } else {
        resettle(game_, before);
    }
}

std::vector<Field> PlatformerSimulation::tuning_fields() {
    const std::vector<Field> own = own_states_.fields();
    std::vector<Field> all = fields(tuning_);
    std::erase_if(all, [&](const Field& field) {
        return std::ranges::count(own, field.key, &Field::key) > 0;
    });
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

std::vector<std::string_view> PlatformerSimulation::presets() const {
    return {hero_preset_names.begin(), hero_preset_names.end()};
}

std::optional<Error> PlatformerSimulation::apply_tuning() {
    if (auto error = validate(tuning_)) return error;
    if (auto error = validate(own_states_.fields())) return error;
    extensions_.keep_values(own_states_.fields());
    const Game before = std::exchange(game_, new_game());
    retune(game_, before);
    return std::nullopt;
}

MachineView PlatformerSimulation::machine() const {
    return view_of(game_.controller().states(), game_.hero().machine);
}

}  // namespace footwork::session
