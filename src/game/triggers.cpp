#include "game/triggers.hpp"

#include <algorithm>
#include <utility>

namespace footwork::game {

void Triggers::report(EventKind kind, Touch touch) {
    events_.push({kind, touch.hero, touch.thing, stage_.fixtures[touch.thing].box.centre()});
}

// Of two that are touched at once, place decides, since the order of a level's things must not.
void Triggers::keep_one(std::optional<Touch>& kept, Touch touch) const {
    const auto rank = [this](Touch candidate) {
        const Box& box = stage_.fixtures[candidate.thing].box;
        return std::pair{box.bottom, box.left};
    };
    if (!kept || rank(*kept) < rank(touch)) kept = touch;
}

void Triggers::grant(const Fixture& gift, ActorId taker) {
    Haul& haul = state_.haul;
    for (const std::uint32_t gate : stage_.gates) {
        const Fixture& fixture = stage_.fixtures[gate];
        if (!fixture.is_opened_by(haul) && fixture.is_opened_by(haul, &gift))
            report(EventKind::gate_open, {gate, taker});
    }
    for (const std::uint32_t flag : gift.flags) haul.flags.set(flag);
    stage_.grant_moves(state_, gift.moves);
}

void Triggers::collect(Touch touch) {
    const Fixture& fixture = stage_.fixtures[touch.thing];
    Haul& haul = state_.haul;
    if (haul.collected.has(fixture.slot)) return;
    const bool was_won = stage_.is_won_by_collecting(state_);
    haul.collected.set(fixture.slot);
    report(fixture.role == Role::orb ? EventKind::orb : EventKind::pickup, touch);
    if (fixture.role == Role::orb) {
        --haul.orbs_left;
        const Level& level = stage_.level;
        if (stage_.opened_a_door(state_, level.room_of(level.things[touch.thing])))
            report(EventKind::door_open, touch);
    }
    if (!fixture.flags.empty() || fixture.moves != 0) grant(fixture, touch.hero);
    if (!was_won && stage_.is_won_by_collecting(state_)) report(EventKind::win, touch);
}

void Triggers::touch_things(const Hero& hero, const Box& box, std::optional<Touch>& teleport) {
    stage_.triggers.for_each(box, [&](std::uint32_t index) {
        const Fixture& fixture = stage_.fixtures[index];
        if (!fixture.box.overlaps(box)) return;
        const Touch touch{index, hero.id};
        switch (fixture.role) {
            case Role::checkpoint: keep_one(checkpoint_, touch); break;
            case Role::door:
                if (const Thing& door = stage_.level.things[index]; door.is_exit()) {
                    // One that still waits must not hide another that is touched with it.
                    if (door.awaits.empty() || stage_.is_open(index, state_))
                        keep_one(door_, touch);
                } else if (stage_.is_open(index, state_)) {
                    keep_one(teleport, touch);
                }
                break;
            case Role::teleport: keep_one(teleport, touch); break;
            default: collect(touch);
        }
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
    stage_.follow_hero(state_, index, events_);
}

void Triggers::touch(std::size_t index) {
    stage_.follow_hero(state_, index, events_);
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
    std::optional<Touch> teleport;
    for (int left = looks - 1; left >= 0 && !dies; --left) {
        const Box passed = box.moved(-Vec2{scaled(way.x, left, looks), scaled(way.y, left, looks)});
        dies = rules.traps_kill && traps.overlap(passed);
        if (!dies) touch_things(hero, passed, teleport);
    }
    if (dies) {
        kill(hero.health, {hero.id, hero.body.position}, 0, events_);
        return;
    }

    if (!teleport) player.just_teleported = 0;
    if (teleport && player.just_teleported == 0) send(index, *teleport);
}

void Triggers::finish() {
    Tally& tally = state_.tally;
    if (checkpoint_) {
        if (tally.checkpoint != checkpoint_->thing) report(EventKind::checkpoint, *checkpoint_);
        tally.checkpoint = checkpoint_->thing;
        state_.haul_at_checkpoint = state_.haul;
    }
    if (!door_ || !stage_.is_open(door_->thing, state_)) return;
    tally.won = 1;
    report(EventKind::win, *door_);
}

}  // namespace footwork::game
