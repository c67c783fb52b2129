#include <footwork/third_person/game.hpp>

#include "third_person_game/play.hpp"

#include <algorithm>
#include <bit>

#include <footwork/core/stop.hpp>
#include <footwork/jolt/start.hpp>

#include "third_person_game/spawn.hpp"

namespace footwork::third_person {
namespace {

std::string seal_of(const Plan& plan, std::string_view content) {
    const std::uint64_t sum = Hasher{}.add(plan.fingerprint).add_text(content).value();
    const auto bytes = std::bit_cast<std::array<char, sizeof sum>>(sum);
    return {bytes.begin(), bytes.end()};
}

std::optional<Error> check_options(const Stage3& stage, const GameOptions& options) {
    if (const double seconds = options.rules.respawn_seconds; !(seconds >= 0 && seconds <= 60))
        return Error{.place = "respawn_seconds", .message = "must be from 0 to 60"};
    for (const Prop& prop : stage.props) {
        if (prop.role == Role::custom && !options.thing_kinds.contains(prop.kind)) {
            return Error{.place = "'" + prop.name + "'",
                         .message = "its kind, '" + prop.kind + "', is not among the thing_kinds"};
        }
    }
    return std::nullopt;
}

std::shared_ptr<const HeroController> controller_for(const Tuning& tuning,
                                                     const GameOptions& options) {
    return std::make_shared<HeroController>(tuning, options.rate, options.states(tuning));
}

}  // namespace

Result<Game> Game::create(Stage3 stage, const Tuning& tuning, const GameOptions& options) {
    if (auto error = start_jolt()) return *error;
    if (auto error = validate(tuning)) return *error;
    if (auto error = check_properties(stage)) return *error;
    if (auto error = check_options(stage, options)) return *error;
    if (stage.box().empty()) return Error{.message = "the scene has no triangles"};
    auto play = std::make_unique<Play>(std::make_shared<Plan>(std::move(stage), options),
                                       controller_for(tuning, options));
    play->begin();
    return Game(std::move(play));
}

Game::Game(std::unique_ptr<Play> play) : play_(std::move(play)) {}

Game::Game(const Game& other)
    : play_(std::make_unique<Play>(other.play_->plan, other.hero().shared_controller())) {
    std::vector<std::byte> state(state_size());
    other.save(state);
    load(state);
    play_->spawn = other.spawn();
    play_->events = other.events();
}

Game& Game::operator=(const Game& other) { return *this = Game{other}; }
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

void Game::step(const Input& input) { play_->step(*this, input); }
const Events& Game::events() const { return play_->events; }
Events& Game::events() { return play_->events; }
const Stage3& Game::stage() const { return play_->plan->stage; }
const GameOptions& Game::options() const { return play_->plan->options; }
const std::optional<Spawn>& Game::spawn() const { return play_->spawn; }
const Score& Game::score() const { return play_->score; }
void Game::win() { play_->win(0); }
Hero& Game::hero() { return play_->hero; }
const Hero& Game::hero() const { return play_->hero; }

PropView Game::prop(std::size_t index) const {
    const Whereabouts now = play_->fixtures.whereabouts(index, play_->props[index]);
    return {now.feet, now.turn, play_->is_done(index)};
}

void Game::finish(std::size_t prop) { play_->finish(prop); }

std::span<const std::string> Game::flag_names() const { return play_->plan->flag_names; }

bool Game::flag(std::string_view name) const {
    const std::span<const std::string> names = flag_names();
    const auto found = std::ranges::find(names, name);
    return found != names.end() && play_->flags[found - names.begin()].on;
}

bool Game::set_flag(std::string_view name, bool on) {
    const std::span<const std::string> names = flag_names();
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) play_->set_flag(found - names.begin(), on);
    return found != names.end();
}

std::byte* Game::user_bytes(std::optional<std::size_t> prop, std::size_t size) const {
    const std::span<std::byte> room =
        prop ? std::span<std::byte>{play_->props[*prop].user} : play_->user;
    if (size > room.size())
        detail::stop("a value of your own has at most 32 bytes in a game, and 8 in a prop");
    return room.data();
}

std::span<const Enemy> Game::enemies() const { return play_->enemies; }
std::span<Enemy> Game::enemies() { return play_->enemies; }
const EnemyTuning& Game::tuning(const Enemy& enemy) const {
    return play_->plan->props[enemy.prop].controller->tuning();
}
std::string_view Game::state_name(const Enemy& enemy) const {
    return play_->plan->props[enemy.prop].controller->states().name(enemy.brain.machine.current);
}
Pose Game::pose(const Enemy& enemy) const {
    return play_->plan->props[enemy.prop].controller->pose(enemy);
}
const std::vector<Error>& Game::warnings() const { return play_->plan->warnings; }

bool Game::has_room(Vec3 feet) const {
    return third_person::has_room(hero().world(), hero().tuning().body, feet);
}

std::optional<Error> Game::set_tuning(const Tuning& tuning) {
    if (auto error = validate(tuning)) return error;
    HeroState state = hero().state();
    Hero retuned(hero().world(), controller_for(tuning, options()));
    // A move that the new tuning switches on or off is so from now on, unless it was granted.
    const std::uint32_t fresh = retuned.state().machine.enabled;
    const std::uint32_t changed = fresh ^ hero().states().start().enabled;
    state.machine.enabled = (state.machine.enabled & ~changed) | (fresh & changed);
    retuned.restore(state);
    hero() = std::move(retuned);
    for (const std::string& name : flag_names()) {
        if (flag(name)) hero().enable(name);
    }
    return std::nullopt;
}

std::size_t Game::state_size() const {
    std::size_t size = sizeof(HeroState) + play_->fixtures.state_size();
    play_->each_part([&](std::span<std::byte> part) { size += part.size(); });
    return size;
}

void Game::save(std::span<std::byte> state) const {
    const auto write = [&](std::span<const std::byte> part) {
        std::ranges::copy(part, state.begin());
        state = state.subspan(part.size());
    };
    write(std::as_bytes(std::span{&hero().state(), 1}));
    play_->each_part(write);
    play_->fixtures.save(state);
}

void Game::load(std::span<const std::byte> state) {
    const auto read = [&](std::span<std::byte> part) {
        std::ranges::copy(state.first(part.size()), part.begin());
        state = state.subspan(part.size());
    };
    HeroState loaded;
    read(std::as_writable_bytes(std::span{&loaded, 1}));
    hero().restore(loaded);
    play_->each_part(read);
    play_->fixtures.load(state, play_->props);
    play_->show_solids();
    play_->events.clear(score().tick);
}

std::string Game::snapshot() const {
    std::string content(state_size(), '\0');
    save(std::as_writable_bytes(std::span{content}));
    return content + seal_of(*play_->plan, content);
}

bool Game::restore(const std::string& snapshot) {
    const std::string content = snapshot.substr(0, state_size());
    if (content.size() != state_size() || snapshot != content + seal_of(*play_->plan, content))
        return false;
    load(std::as_bytes(std::span{content}));
    return true;
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    hasher.add(hero().state().hash());
    play_->each_part([&](std::span<std::byte> part) { hasher.add_bytes(part); });
    for (const std::size_t crate : play_->plan->crates) {
        const Vec3 feet = prop(crate).feet;
        hasher.add_bytes(std::as_bytes(std::span{&feet, 1}));
    }
    return hasher.value();
}

}  // namespace footwork::third_person
