#include "solve/game_search.hpp"

#include <algorithm>
#include <bit>

#include <footwork/platformer/states.hpp>

#include "replay/state_bytes.hpp"
#include "solve/long_search.hpp"

namespace footwork::solver {
namespace {

/// How far from its path a timed thing's phase matters.
constexpr Fixed timed_reach = 6;
/// From how far off a gate can be in the way of a jump.
constexpr Fixed gate_reach = 8;

bool is_about_to_run_off(const Game& game) {
    const Body& body = game.hero().body;
    if (!body.grounded() || body.velocity.x == 0) return false;
    const GameWorld world = game.world();
    const Box next = body.box().moved({game.rate().per_tick(body.velocity.x), 0});
    return !Probe{world}.sweep(next, Side::down, 0.5) && !Probe{world}.blocked(next);
}

const HeroStates& standard_states() {
    static const HeroController controller;
    return controller.states();
}

std::size_t place_of_dash_direction(const HeroStates& states, StateId dash) {
    MachineState numbered;
    for (std::size_t place = 0; place < numbered.memory.size(); ++place)
        numbered.memory[place] = static_cast<std::byte>(place);
    return static_cast<std::uint8_t>(
        states.memory<states::Dash>(numbered, dash, states.extra_memory()).x);
}

}  // namespace

bool has_standard_states(const HeroController& controller, std::size_t more) {
    return controller.states().changes() == standard_states().changes() + more;
}

bool grants_something(const Thing& thing) {
    return can_grant(thing.role) && !thing.properties.words("grants").empty();
}

bool is_landmark(const Thing& thing) {
    return is_collectable(thing.role) || (is_takeable(thing.role) && grants_something(thing));
}

GameSearch::GameSearch(const Game& game, const Chart& chart, Purpose purpose) : game_(game) {
    Plan plan{.chart = &chart,
              .roams = purpose != Purpose::win,
              .explores = purpose == Purpose::explore,
              .goal_slots = game.state().haul.collected};
    add_goals(game, plan);
    for (std::size_t index = 0; index < chart.setups().size(); ++index) {
        const ThingSetup& setup = chart.setups()[index];
        if (setup.role == Role::gate && plan.explores)
            plan.gates.insert(setup.box.grown(gate_reach), static_cast<std::uint32_t>(index));
        const auto thing = static_cast<std::uint32_t>(index);
        if (setup.is_struck) plan.struck.insert(setup.envelope, thing);
        if (setup.role == Role::switch_ && setup.always_steps && setup.memory > 0 && !plan.roams)
            plan.plates.emplace_back(index, game.level().room_of(game.level().things[index]));
        const bool is_timed = !setup.is_conditional && (setup.path_period > 0 || setup.period > 0 ||
                                                        setup.role == Role::falling_block);
        if (is_timed) plan.timed.insert(setup.envelope.grown(timed_reach), thing);
        if (setup.is_keyed() && (!is_timed || setup.role == Role::custom))
            plan.keyed.insert(
                setup.envelope.grown(plan.roams && setup.role != Role::custom ? 1 : gate_reach),
                thing);
    }

    const HeroStates& states = game.controller().states();
    for (const StateId id : states.ids()) {
        const bool has_chords = !states.options(id).chords.empty();
        if (has_chords) plan.chorded.push_back(id);
        if (has_chords || standard_states().find(states.name(id)) != StateId::none)
            plan.known_states |= MachineState::bit(id);
    }
    plan.standard_states = has_standard_states(game.controller(), plan.chorded.size());
    const HeroTuning& tuning = game.controller().tuning();
    plan.coyote_ticks = game.rate().ticks(tuning.jump.coyote_seconds);
    plan.crouch_jumps_higher = tuning.crouch.jump_height > tuning.jump.height;
    plan.lost_below = game.level().bounds.bottom - 32;
    plan.air_jump = states.find("air_jump");
    plan.wall_jump = states.find("wall_jump");
    plan.dash = states.find("dash");
    plan.attack = states.find("attack");
    if (plan.standard_states) plan.dash_direction = place_of_dash_direction(states, plan.dash);
    plan_ = std::make_shared<const Plan>(std::move(plan));
}

void GameSearch::add_goals(const Game& game, Plan& plan) {
    const std::vector<Thing>& things = game.level().things;
    std::vector<bool> is_needed(things.size());
    for (const std::size_t thing : game.goal().needed) is_needed[thing] = true;
    for (const Thing& door : things) {
        for (const std::size_t thing : door.awaits) is_needed[thing] = true;
    }
    std::size_t slot = 0;
    for (std::size_t index = 0; index < things.size(); ++index) {
        const Thing& thing = things[index];
        if (!is_takeable(thing.role)) continue;
        const bool is_goal = (plan.roams && is_landmark(thing)) || is_needed[index] ||
                             grants_something(thing) ||
                             (thing.role == Role::orb && game.rules().door_needs_orbs);
        if (is_goal) {
            plan.goal_places.insert(game.setups()[index].box,
                                    static_cast<std::uint32_t>(plan.goals.size()));
            plan.goals.push_back(index);
            plan.slots.push_back(slot);
        }
        plan.goal_slots.set(slot++, is_goal);
    }
    plan.first_enemy = plan.goals.size();
    slot = 0;
    for (std::size_t index = 0; index < things.size() && !plan.roams; ++index) {
        if (things[index].role != Role::enemy) continue;
        if (is_needed[index] || grants_something(things[index])) {
            plan.goals.push_back(index);
            plan.slots.push_back(slot);
        }
        ++slot;
    }
}

std::unique_ptr<Searchable> GameSearch::copy() const { return std::make_unique<GameSearch>(*this); }

std::size_t GameSearch::state_size() const { return replay::size_of(game_.state()); }

void GameSearch::save(std::span<std::byte> state) const { replay::pack(game_.state(), state); }

void GameSearch::load(std::span<const std::byte> state) { replay::unpack(state, game_.state()); }

std::uint32_t GameSearch::gains() const {
    const std::vector<std::uint32_t>& collected = game_.state().haul.collected.words;
    std::uint32_t count = 0;
    for (std::size_t word = 0; word < collected.size(); ++word) {
        const std::uint32_t goals = collected[word] & plan_->goal_slots.words[word];
        if (goals != 0) count += goals == UINT32_MAX ? 32 : std::popcount(goals);
    }
    for (std::size_t goal = plan_->first_enemy; goal < goal_count(); ++goal)
        count += game_.is_taken(plan_->goals[goal]) ? 1 : 0;
    return count;
}

Bits GameSearch::gained() const {
    Bits bits{goal_count()};
    const Bits& collected = game_.state().haul.collected;
    for (std::size_t goal = 0; goal < plan_->first_enemy;) {
        const std::size_t slot = plan_->slots[goal];
        const bool starts_a_whole_word = goal % 32 == 0 && goal + 32 <= plan_->first_enemy &&
                                         plan_->slots[goal + 31] == slot + 31;
        if (starts_a_whole_word) {
            bits.words[goal / 32] = collected.word_from(slot);
            goal += 32;
        } else {
            bits.set(goal++, collected.has(slot));
        }
    }
    for (std::size_t goal = plan_->first_enemy; goal < goal_count(); ++goal)
        bits.set(goal, game_.is_taken(plan_->goals[goal]));
    return bits;
}

Searchable::Tick GameSearch::tick() const {
    const Hero& hero = game_.hero();
    const bool lost = !hero.health.alive() || hero.body.position.y < plan_->lost_below;
    const Outcome outcome = game_.won() || (is_done_ != nullptr && (*is_done_)(game_))
                                ? Outcome::won
                            : lost ? Outcome::lost
                                   : Outcome::playing;
    const bool settled = has_footing(hero);
    const bool last_chance = settled ? plan_->crouch_jumps_higher && is_about_to_run_off(game_)
                                     : hero.ticks_since_ground == plan_->coyote_ticks;
    return {outcome, settled, settled ? 1U : last_chance ? 2U : 0U, last_chance};
}

/// Those of `goals` that are there to be taken. Of very many, only some that are near.
std::vector<Box> GameSearch::nearest_things(const Bits& goals) const {
    constexpr std::size_t many = 512;
    constexpr std::size_t enough = 16;
    const std::span<const ThingSetup> setups = plan_->chart->setups();
    const Box body = game_.hero().body.box();
    std::vector<Box> found;
    const auto offer = [&](std::size_t goal) {
        if (goals.has(goal) && game_.thing(plan_->goals[goal]).present)
            found.push_back(setups[plan_->goals[goal]].box);
    };
    for (int reach = 15; reach <= 120 && plan_->first_enemy > many; reach *= 2) {
        plan_->goal_places.for_each(body.grown(reach), offer);
        if (found.size() >= enough) return found;
        found.clear();
    }
    for (std::size_t goal = 0; goal < plan_->first_enemy; ++goal) offer(goal);
    return found;
}

void GameSearch::aim(const Bits& goals) {
    if (!guide_) guide_.emplace(*plan_->chart);
    std::vector<Box> targets = nearest_things(goals);
    for (const std::size_t door : game_.goal().exits) {
        if (game_.thing(door).active) targets.push_back(plan_->chart->setups()[door].box);
    }
    for (std::size_t goal = plan_->first_enemy; goal < goal_count(); ++goal) {
        const EnemySlot& slot = game_.enemies()[plan_->slots[goal]];
        if (goals.has(goal) && game_.thing(plan_->goals[goal]).present && slot.present())
            targets.push_back(slot.enemy.body.box());
    }
    // So that each leg of a level with thousands of goals does not pay for them all.
    constexpr std::size_t most_targets = 128;
    if (targets.size() > most_targets) {
        const auto gap_to = [body = game_.hero().body.box()](const Box& box) {
            return gap_between(box, body);
        };
        std::vector<Fixed> gaps(targets.size());
        std::ranges::transform(targets, gaps.begin(), gap_to);
        std::ranges::nth_element(gaps, gaps.begin() + most_targets);
        std::erase_if(targets, [&](const Box& box) { return gap_to(box) > gaps[most_targets]; });
    }
    guide_->aim(game_, targets);
}

SearchResult search_for_win(const GameSearch& game, const SearchLimits& limits) {
    constexpr int longest_short = 500;
    const Level& level = game.game().level();
    const bool is_long = !level.rooms.empty() ||
                         greater(level.bounds.width(), level.bounds.height()) > longest_short;
    return is_long ? long_search(game, limits) : search(game, limits);
}

}  // namespace footwork::solver
