#include "game/triggers.hpp"

#include <algorithm>
#include <utility>

namespace footwork {

void Triggers::report(EventKind kind, Touch touch) {
    events_.push({kind, touch.hero, static_cast<std::uint32_t>(touch.thing),
                  stage_.setups[touch.thing].box.centre()});
}

// Of two that are touched at once, place decides, since the order of a level's things must not.
void Triggers::keep_one(std::optional<Touch>& kept, Touch touch) const {
    const auto rank = [this](Touch candidate) {
        const Box& box = stage_.setups[candidate.thing].box;
        return std::pair{box.bottom, box.left};
    };
    if (!kept || rank(*kept) < rank(touch)) kept = touch;
}

void Triggers::grant(Touch touch) {
    const game::Gains& gift = stage_.fixtures[touch.thing].grants;
    Haul& haul = state_.haul;
    if (gift.empty() || (gift.moves == 0 && gift.are_in(haul))) return;
    for (const std::uint32_t gate : stage_.gates) {
        const game::Gains& needs = stage_.fixtures[gate].needs;
        if (!needs.are_in(haul) && needs.are_in(haul, &gift))
            report(EventKind::gate_open, {gate, touch.hero});
    }
    for (const std::uint32_t flag : gift.flags) haul.flags.set(flag);
    stage_.grant_moves(state_, gift.moves);
}

void Triggers::revoke(Touch touch) {
    for (const std::uint32_t flag : stage_.fixtures[touch.thing].grants.flags)
        state_.haul.flags.set(flag, false);
}

void Triggers::collect(Touch touch) {
    const std::uint32_t slot = stage_.fixtures[touch.thing].slot;
    const bool is_orb = stage_.setups[touch.thing].role == Role::orb;
    Haul& haul = state_.haul;
    if (haul.collected.has(slot)) return;
    const bool was_won = stage_.is_won_by_collecting(state_);
    haul.collected.set(slot);
    if (is_collectable(stage_.setups[touch.thing].role))
        report(is_orb ? EventKind::orb : EventKind::pickup, touch);
    if (is_orb) {
        --haul.orbs_left;
        const Level& level = stage_.level;
        if (stage_.opened_a_door(state_, level.room_of(level.things[touch.thing])))
            report(EventKind::door_open, touch);
    }
    grant(touch);
    if (!was_won && stage_.is_won_by_collecting(state_)) report(EventKind::win, touch);
}

void Triggers::run_clock(std::uint32_t index) {
    const game::Fixture& fixture = stage_.fixtures[index];
    std::uint32_t& clock = state_.thing_memory[*fixture.clock];
    const bool has_begun = clock != 0;
    clock = fixture.has_needs(state_.haul) ? (clock | 1U) + 2 : clock & ~1U;
    if (has_begun || clock == 0) return;
    if (const Role role = stage_.setups[index].role; role == Role::enemy) {
        state_.enemies[fixture.slot] = stage_.bestiary.waiting.at(fixture.slot);
    } else if (role == Role::crate) {
        // As if thrown, so that it crushes nobody who stands where it appears.
        stage_.stance_of(state_, {.thing = index}).hold = Hold::thrown;
    }
}

void Triggers::step_things() {
    for (const std::uint32_t index : stage_.clocked) run_clock(index);
    for (const std::uint32_t index : stage_.stepping) {
        const bool is_blank = std::ranges::all_of(stage_.memory_of(index, state_),
                                                  [](std::uint32_t word) { return word == 0; });
        if (is_blank && !(stage_.setups[index].always_steps && stage_.is_on(index, state_)))
            continue;
        ThingContext thing{*this, index, 0};
        stage_.fixtures[index].kind->step(thing);
    }
}

void Triggers::restart_things() {
    for (std::size_t index = 0; index < stage_.fixtures.size(); ++index) {
        ThingContext thing{*this, index, 0};
        stage_.fixtures[index].kind->restart(thing);
    }
    // A boss stays dead for as long as what it granted is held.
    for (const std::uint32_t index : stage_.bosses) {
        const game::Fixture& boss = stage_.fixtures[index];
        if (!boss.grants.are_in(state_.haul)) continue;
        state_.enemies[boss.slot] = {};
        if (boss.clock) state_.thing_memory[*boss.clock] = 2;
    }
}

void Triggers::press(Hero& hero, const Impacts& impacts) {
    for (const Side side : {Side::down, Side::left, Side::right, Side::up}) {
        const Impact met = hero.body.touches(side) ? impacts[side] : Impact{};
        // GCC would copy a const optional through memory, and stall on it.
        auto index = GameWorld::thing_of(side == Side::down ? hero.body.support : met.solid);
        // A snapshot, or a state of the user's, may name any support.
        if (!index || *index >= stage_.fixtures.size() || !stage_.is_on(*index, state_)) continue;
        ThingContext thing{*this, *index, hero.id};
        stage_.fixtures[*index].kind->press(thing, hero, side, met.speed);
    }
}

bool Triggers::strike(const Hero& hero, const Strike& strike, const World& walls) {
    bool has_reached = false;
    stage_.struck.for_each(strike.area, [&](std::uint32_t index) {
        const ThingState now = stage_.thing_state(index, state_);
        // Grown, or a solid one would be the wall that stops the blow.
        if (!now.present || !strike.area.overlaps(now.box) ||
            !can_reach(strike.from, now.box.grown(1.0 / 16), walls, strike.mask))
            return;
        ThingContext thing{*this, index, hero.id};
        stage_.fixtures[index].kind->strike(thing, hero, strike.hit);
        has_reached = true;
    });
    return has_reached;
}

void Triggers::touch_things(const Hero& hero, const Box& box) {
    stage_.triggers.for_each(box, [&](std::uint32_t index) {
        if (!stage_.setups[index].envelope.overlaps(box) || !stage_.is_on(index, state_)) return;
        ThingContext thing{*this, index, hero.id};
        stage_.fixtures[index].kind->touch(thing, hero);
    });
}

void Triggers::send(std::size_t index, Touch by) {
    const std::optional<Vec2> destination = stage_.level.things[by.thing].destination();
    if (!destination) return;
    Player& player = state_.players[index];
    report(EventKind::teleport, by);
    teleport(player.hero, *destination);
    player.previous_position = *destination;
    player.just_teleported = 1;
    stage_.follow_hero(state_, index, Stage::Came::at_once, events_);
}

void Triggers::touch(std::size_t index) {
    stage_.follow_hero(state_, index, Stage::Came::on_foot, events_);
    const Level& level = stage_.level;
    const std::size_t room = state_.rooms.empty() ? 0 : state_.rooms[index];
    Player& player = state_.players[index];
    Hero& hero = player.hero;
    const Rules& rules = stage_.options.rules;
    const GameWorld world{stage_, state_};
    const Probe traps{world, layer::hazard};
    const Box box = hero.body.box();
    bool dies = (rules.falls_kill && level.edges_of(room).kill(level.bounds_of(room), box)) ||
                (rules.crushing_kills && hero.body.crushed != 0);

    // Looking along the way keeps a fast hero from jumping over a thin trap or an orb.
    const Vec2 way = hero.body.position - player.previous_position;
    const int looks = 1 + std::max((abs(way.x) / hero.body.size.x).floor(),
                                   (abs(way.y) / hero.body.size.y).floor());
    teleport_.reset();
    for (int left = looks - 1; left >= 0 && !dies; --left) {
        const Box passed = box.moved(-Vec2{scaled(way.x, left, looks), scaled(way.y, left, looks)});
        dies = rules.traps_kill && traps.overlap(passed);
        if (!dies) touch_things(hero, passed);
    }
    if (dies) {
        kill(hero.health, {hero.id, hero.body.position}, 0, events_);
        return;
    }

    if (!teleport_) player.just_teleported = 0;
    if (teleport_ && player.just_teleported == 0) send(index, *teleport_);
}

void Triggers::finish() {
    Tally& tally = state_.tally;
    for (const std::uint32_t boss : stage_.bosses) {
        if (stage_.is_taken(boss, state_)) grant({boss, 0});
    }
    if (checkpoint_) {
        if (tally.checkpoint != checkpoint_->thing) report(EventKind::checkpoint, *checkpoint_);
        tally.checkpoint = static_cast<std::uint32_t>(checkpoint_->thing);
        state_.haul_at_checkpoint = state_.haul;
    }
    if (!door_ || !stage_.is_open(door_->thing, state_)) return;
    tally.won = 1;
    report(EventKind::win, *door_);
}

}  // namespace footwork
