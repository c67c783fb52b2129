#include <footwork/game/thing_context.hpp>

#include <algorithm>

#include "game/route.hpp"
#include "game/triggers.hpp"

namespace footwork {

const ThingSetup& ThingView::setup() const { return stage_.setups[index_]; }

const Level& ThingView::level() const { return stage_.level; }

const HeroController& ThingView::heroes() const { return stage_.controller; }

std::int64_t ThingView::time(std::uint32_t start) const {
    return game::time_at(tick_ - std::min(start, tick_), stage_.controller.rate());
}

std::span<const std::uint32_t> ThingView::memory_words() const {
    return stage_.memory_of(index_, state_);
}

const std::uint32_t* ThingView::room_for(std::size_t bytes) const {
    if (bytes > setup().memory) detail::stop("a thing's memory is larger than its setup says");
    return memory_words().data();
}

bool ThingView::has_needs() const { return stage_.fixtures[index_].has_needs(state_.haul); }

bool ThingView::has_granted() const { return stage_.fixtures[index_].grants.are_in(state_.haul); }

bool ThingView::grants_something() const { return !stage_.fixtures[index_].grants.empty(); }

bool ThingView::is_collected() const {
    return is_takeable(setup().role) && state_.haul.collected.has(stage_.fixtures[index_].slot);
}

bool ThingView::is_open() const {
    return setup().role == Role::door && stage_.is_open(index_, state_);
}

ThingContext::ThingContext(detail::Triggers& triggers, std::size_t index, ActorId actor)
    : ThingView(triggers.stage().view_of(index, triggers.state())),
      triggers_(triggers),
      actor_(actor) {}

GameState& ThingContext::game() { return triggers_.state(); }

void ThingContext::report(EventKind kind) { triggers_.report(kind, {index(), actor_}); }

void ThingContext::grant() { triggers_.grant({index(), actor_}); }

void ThingContext::revoke() { triggers_.revoke({index(), actor_}); }

void ThingContext::collect() {
    if (is_takeable(setup().role)) triggers_.collect({index(), actor_});
}

void ThingContext::become_checkpoint() { triggers_.offer_checkpoint({index(), actor_}); }

void ThingContext::leave() {
    if (setup().role == Role::door) triggers_.offer_exit({index(), actor_});
}

void ThingContext::send() { triggers_.offer_teleport({index(), actor_}); }

}  // namespace footwork
