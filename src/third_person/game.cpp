#include <footwork/third_person/game.hpp>

#include "third_person/fixtures.hpp"

#include <Jolt/Physics/StateRecorderImpl.h>

#include <algorithm>

#include <footwork/game/game.hpp>
#include <footwork/jolt/start.hpp>

#include "third_person/blows.hpp"
#include "third_person/enemy_controller.hpp"
#include "third_person/spawn.hpp"
#include "third_person/unused_properties.hpp"

namespace footwork::third_person {
namespace {

/// How far below everything a fall ends.
constexpr float fall_margin = 8;
constexpr ActorId first_enemy = 2;
constexpr std::size_t nowhere = ~std::size_t{0};

bool is_trigger(Role role) {
    return role == Role::orb || role == Role::pickup || role == Role::hazard ||
           role == Role::door || role == Role::checkpoint || role == Role::teleport ||
           role == Role::zone;
}

/// One byte a prop.
enum Mark : std::uint8_t {
    done = 1,
    done_at_checkpoint = 2,
    /// The hero touched it on the last tick.
    touched = 4,
};

std::uint64_t fingerprint(const Stage3& stage, const EnemyKinds& kinds) {
    Hasher hasher;
    hasher.add(kinds.hash());
    hasher.add_bytes(std::as_bytes(std::span{stage.terrain}));
    for (const Prop& prop : stage.props) {
        hasher.add_bytes(std::as_bytes(std::span{&prop.feet, 1}))
            .add_bytes(std::as_bytes(std::span{prop.path}));
        hasher.add(prop.role).add_text(prop.kind).add_bytes(
            std::as_bytes(std::span{prop.triangles}));
    }
    return hasher.value();
}

}  // namespace

class Game::Rules {
public:
    Rules(Stage3 given, const Tuning& tuning, const GameOptions& chosen)
        : stage(std::move(given)),
          options(chosen),
          fixtures(stage, options.rate),
          hero(make_hero(tuning)),
          marks(stage.props.size()),
          warnings(unused_properties(stage, options.enemy_kinds)),
          fingerprint_(fingerprint(stage, options.enemy_kinds)),
          bottom_(stage.box().low.y - fall_margin) {
        for (std::size_t index = 0; index < stage.props.size(); ++index) {
            const Prop& prop = stage.props[index];
            if (is_trigger(prop.role)) triggers_.push_back(index);
            if (prop.role == Role::gate) gates_.push_back(index);
            if (prop.role == Role::crate) crates_.push_back(index);
            if (prop.role == Role::enemy) add_enemy(index);
            if (prop.role == Role::spawn && !spawn) spawn = Spawn{prop.feet, yaw_of(prop.facing)};
        }
        if (!spawn) {
            const auto feet = choose_spawn(hero.world(), tuning.body, stage);
            if (feet) spawn = Spawn{.feet = *feet, .guessed = true};
        }
        restart();
    }

    Hero make_hero(const Tuning& tuning) {
        return *Hero::create(fixtures.world(), tuning, {options.rate}, options.states(tuning));
    }

    EnemyController& controller(const Enemy& enemy) {
        return controllers[enemy.brain.id - first_enemy];
    }

    void step(const Input& input) {
        events.clear(++score.tick);
        if (score.won == 0) ++score.clock_ticks;
        fixtures.step(score.tick);
        fixtures.return_crates(bottom_);
        const Vec3 from = hero.state().body.position;
        hero.step(score.won == 0 ? input : Input{.aim = input.aim}, events);

        step_enemies();
        if (score.dead_ticks == 0 && score.won == 0) {
            touch_props(from);
            if (is_lost(hero.state().body)) hero.kill(events);
        }
        if (hero.state().health.alive()) return;
        if (score.dead_ticks++ == 0) ++score.deaths;
        if (static_cast<int>(score.dead_ticks) > options.rate.ticks(restart_seconds)) {
            restart();
            emit(EventKind::respawn, 0);
        }
    }

    [[nodiscard]] bool is_done(std::size_t prop) const {
        return stage.props[prop].role == Role::door ? score.orbs_left == 0
                                                    : (marks[prop] & done) != 0;
    }

    std::string snapshot() {
        JPH::StateRecorderImpl out;
        out.Write(score);
        out.Write(hero.state());
        out.WriteBytes(marks.data(), marks.size());
        for (const Enemy& enemy : enemies) out.Write(enemy);
        fixtures.system().SaveState(out);
        return out.GetData() + seal(out.GetData());
    }

    bool restore(std::string_view bytes) {
        const std::size_t seal_size = seal({}).size();
        if (bytes.size() < seal_size) return false;
        const std::string_view content = bytes.substr(0, bytes.size() - seal_size);
        if (!bytes.ends_with(seal(content))) return false;

        JPH::StateRecorderImpl in;
        in.WriteBytes(content.data(), content.size());
        HeroState state;
        in.Read(score);
        in.Read(state);
        in.ReadBytes(marks.data(), marks.size());
        for (Enemy& enemy : enemies) in.Read(enemy);
        hero.restore(state);
        for (const std::size_t gate : gates_) fixtures.set_open(gate, is_done(gate));
        events.clear(score.tick);
        return fixtures.system().RestoreState(in);
    }

    std::uint64_t hash() {
        Hasher hasher;
        hasher.add(score)
            .add(hero.state().hash())
            .add_all(marks)
            .add_bytes(std::as_bytes(std::span{enemies}));
        for (const std::size_t crate : crates_) {
            const Vec3 feet = fixtures.whereabouts(crate, score.tick).feet;
            hasher.add_bytes(std::as_bytes(std::span{&feet, 1}));
        }
        return hasher.value();
    }

    const Stage3 stage;
    const GameOptions options;
    Fixtures fixtures;
    Hero hero;
    std::optional<Spawn> spawn;
    Score score;
    std::vector<std::uint8_t> marks;
    std::vector<Enemy> enemies;
    std::vector<EnemyController> controllers;
    std::vector<Error> warnings;
    Events events;

private:
    [[nodiscard]] std::string seal(std::string_view content) const {
        const std::uint64_t sum = Hasher{}.add(fingerprint_).add_text(content).value();
        const auto bytes = std::bit_cast<std::array<char, sizeof sum>>(sum);
        return {bytes.begin(), bytes.end()};
    }

    void add_enemy(std::size_t index) {
        const Prop& prop = stage.props[index];
        const Thing thing{.role = Role::enemy,
                          .kind = prop.kind,
                          .name = prop.name,
                          .properties = prop.properties};
        controllers.emplace_back(fixtures.world(), prop, enemy_tuning(options.enemy_kinds, thing),
                                 options.rate);
        enemies.push_back({.brain = {.id = first_enemy + static_cast<ActorId>(enemies.size())},
                           .prop = static_cast<std::uint32_t>(index)});
    }

    [[nodiscard]] bool is_lost(const BodyState& body) const {
        return body.crushed != 0 || body.position.y < bottom_;
    }

    void step_enemies() {
        for (Enemy& enemy : enemies) {
            if (enemy.brain.gone != 0) continue;
            controller(enemy).step(enemy, hero, events);
            if (score.won == 0) controller(enemy).fight(enemy, hero, events);
            if (is_lost(enemy.body)) {
                const EventPlace place(events, enemy.body.position);
                kill(enemy.brain.health, {enemy.brain.id, place.at()}, 0, events);
            }
        }
    }

    void emit(EventKind kind, std::size_t prop) {
        events.push({kind, hero.id(), static_cast<std::uint32_t>(prop),
                     EventPlace(events, hero.state().body.position).at()});
    }

    void restart() {
        Spawn start = spawn.value_or(Spawn{stage.box().feet() + upward(stage.box().size().y + 1)});
        score.dead_ticks = 0;
        score.orbs_left = 0;
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const Prop& prop = stage.props[index];
            const bool kept = (marks[index] & done_at_checkpoint) != 0;
            marks[index] = kept ? done | done_at_checkpoint : 0;
            if (prop.role == Role::orb && !kept) ++score.orbs_left;
            if (prop.role == Role::checkpoint && kept) start = {prop.feet, yaw_of(prop.facing)};
            if (prop.role == Role::gate) fixtures.set_open(index, kept);
        }
        fixtures.return_crates(Box3::endless);
        for (Enemy& enemy : enemies) enemy = controller(enemy).spawn(enemy.brain.id, enemy.prop);
        hero.spawn(start.feet, start.yaw);
    }

    void touch_props(Vec3 from) {
        NameId zone{};
        std::size_t teleport = nowhere;
        for (const std::size_t index : triggers_) {
            const bool was_touching = (marks[index] & touched) != 0;
            const Prop& prop = stage.props[index];
            // A zone is where the hero is; the rest are met anywhere on its way there.
            if (!mark_touch(index, prop.role == Role::zone ? hero.state().body.position : from))
                continue;
            if (prop.role == Role::zone) zone = name_id(prop.kind.empty() ? prop.name : prop.kind);
            if (prop.role == Role::teleport && !was_touching && !prop.path.empty())
                teleport = index;
            if (hero.state().health.alive() && score.won == 0) touch(index);
        }
        if (zone != hero.state().zone) {
            HeroState state = hero.state();
            state.zone = zone;
            hero.restore(state);
        }
        if (teleport == nowhere) return;
        emit(EventKind::teleport, teleport);
        hero.teleport(stage.props[teleport].path.back());
        // A teleport at the far end must be left before it works.
        for (const std::size_t index : triggers_) mark_touch(index, hero.state().body.position);
    }

    bool mark_touch(std::size_t index, Vec3 from) {
        const bool touching = fixtures.touches(index, score.tick, from, hero.state().body.position,
                                               hero.tuning().body);
        marks[index] =
            static_cast<std::uint8_t>((marks[index] & ~touched) | (touching ? touched : 0));
        return touching;
    }

    void touch(std::size_t index) {
        const Role role = stage.props[index].role;
        if (role == Role::hazard) hero.kill(events);
        if (role == Role::door && is_done(index)) {
            score.won = 1;
            emit(EventKind::win, index);
        }
        if (is_done(index)) return;
        if (role == Role::checkpoint) reach_checkpoint(index);
        if (role == Role::orb || role == Role::pickup) collect(index);
    }

    void reach_checkpoint(std::size_t reached) {
        marks[reached] |= done;
        open_gates();
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const bool kept = stage.props[index].role == Role::checkpoint
                                  ? index == reached
                                  : (marks[index] & done) != 0;
            marks[index] = static_cast<std::uint8_t>((marks[index] & touched) |
                                                     (kept ? done | done_at_checkpoint : 0));
        }
        emit(EventKind::checkpoint, reached);
    }

    void collect(std::size_t index) {
        const bool is_orb = stage.props[index].role == Role::orb;
        marks[index] |= done;
        emit(is_orb ? EventKind::orb : EventKind::pickup, index);
        if (is_orb && --score.orbs_left == 0) {
            const auto door = std::ranges::find(stage.props, Role::door, &Prop::role);
            if (door != stage.props.end()) emit(EventKind::door_open, door - stage.props.begin());
        }
        open_gates();
    }

    void open_gates() {
        for (const std::size_t gate : gates_) {
            const std::vector<std::string> needs = stage.props[gate].properties.words("needs");
            const auto granted = [&](const std::string& flag) { return is_granted(flag); };
            if (is_done(gate) || needs.empty() || !std::ranges::all_of(needs, granted)) continue;
            marks[gate] |= done;
            fixtures.set_open(gate, true);
            emit(EventKind::gate_open, gate);
        }
    }

    [[nodiscard]] bool is_granted(const std::string& flag) const {
        return std::ranges::any_of(triggers_, [&](std::size_t index) {
            return (marks[index] & done) != 0 &&
                   std::ranges::count(stage.props[index].properties.words("grants"), flag) > 0;
        });
    }

    std::uint64_t fingerprint_;
    float bottom_;
    std::vector<std::size_t> triggers_;
    std::vector<std::size_t> gates_;
    std::vector<std::size_t> crates_;
};

Result<Game> Game::create(Stage3 stage, const Tuning& tuning, const GameOptions& options) {
    if (auto error = start_jolt()) return *error;
    if (auto error = validate(tuning)) return *error;
    if (auto error = check_properties(stage)) return *error;
    if (stage.box().empty()) return Error{.message = "the scene has no triangles"};
    return Game(std::make_unique<Rules>(std::move(stage), tuning, options));
}

Game::Game(std::unique_ptr<Rules> rules) : rules_(std::move(rules)) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

void Game::step(const Input& input) { rules_->step(input); }
const Events& Game::events() const { return rules_->events; }
const Stage3& Game::stage() const { return rules_->stage; }
TickRate Game::rate() const { return rules_->options.rate; }
const std::optional<Spawn>& Game::spawn() const { return rules_->spawn; }
const Score& Game::score() const { return rules_->score; }
Hero& Game::hero() { return rules_->hero; }
const Hero& Game::hero() const { return rules_->hero; }

PropView Game::prop(std::size_t index) const {
    const Whereabouts now = rules_->fixtures.whereabouts(index, score().tick);
    return {now.feet, now.turn, rules_->is_done(index)};
}

std::span<const Enemy> Game::enemies() const { return rules_->enemies; }
const EnemyTuning& Game::tuning(const Enemy& enemy) const {
    return rules_->controller(enemy).tuning();
}
std::string_view Game::state_name(const Enemy& enemy) const {
    return rules_->controller(enemy).states().name(enemy.brain.machine.current);
}
Pose Game::pose(const Enemy& enemy) const { return rules_->controller(enemy).pose(enemy); }
const std::vector<Error>& Game::warnings() const { return rules_->warnings; }

bool Game::has_room(Vec3 feet) const {
    return third_person::has_room(hero().world(), hero().tuning().body, feet);
}

std::optional<Error> Game::set_tuning(const Tuning& tuning) {
    if (auto error = validate(tuning)) return error;
    const HeroState state = hero().state();
    rules_->hero = rules_->make_hero(tuning);
    hero().restore(state);
    return std::nullopt;
}

std::string Game::snapshot() const { return rules_->snapshot(); }
bool Game::restore(const std::string& snapshot) { return rules_->restore(snapshot); }
std::uint64_t Game::hash() const { return rules_->hash(); }

}  // namespace footwork::third_person
