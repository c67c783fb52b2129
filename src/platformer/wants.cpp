#include <footwork/platformer/states.hpp>

#include "collision/plain_cells.hpp"
#include "machine/fusion.hpp"
#include "platformer/moves/carry.hpp"
#include "platformer/moves/combo.hpp"
#include "platformer/moves/flip.hpp"
#include "platformer/moves/glide.hpp"
#include "platformer/moves/grapple.hpp"
#include "platformer/moves/pound.hpp"
#include "platformer/moves/shoot.hpp"
#include "platformer/moves/wall_climb.hpp"
#include "platformer/senses.hpp"
#include "platformer/standard_states.hpp"

// When each built-in state wants to run, highest priority first. They are all asked on every tick,
// so they share a file, in which the compiler can make one function of them.
namespace footwork::states {
namespace {

bool moving(const HeroContext& now) {
    return now.input().horizontal() != 0 || abs(now.velocity().x) >= still_speed;
}

bool crouching(const HeroContext& now, bool crawls) {
    if (!now.on_ground()) return false;
    return (now.held(Button::down) && (crawls || !moving(now))) ||
           (now.crouched() && !now.has_headroom());
}

}  // namespace

bool Dead::wants(const HeroContext& now) const { return !now.hero().health.alive(); }

bool Hurt::wants(const HeroContext& now) const { return now.hero().health.stunned(); }

bool Dash::wants(const HeroContext& now, const Memory& memory) const {
    return now.pressed(Button::dash) && memory.spent == 0 && memory.cooldown_ticks == 0;
}

bool Hang::wants(const HeroContext& now, const Memory& memory) const {
    if (now.on_ground() || now.crouched() || now.velocity().y > 0) return false;
    if (memory.holding != 0) {
        if (now.pressed(Button::down) || leaps(*this, now)) return false;
    } else {
        // Going down a ladder or sinking in water is not a fall.
        if (now.velocity().y == 0 || now.on_ground_within(0)) return false;
        if (needs_push && sign(now.input().horizontal()) != now.facing()) return false;
    }
    const auto ledge = find_ledge(now);
    if (!ledge) return false;
    now.ledge_ = {this, now.facing(), ledge->solid, ledge->offset};
    if (memory.holding != 0) return true;
    const Fixed lowering = greater(-ledge->offset.y, 0);
    return !now.probe().sweep(now.body().box(), Side::down, lowering + floor_clearance);
}

bool Climb::wants(const HeroContext& now, const Memory& memory) const {
    const bool up = now.held(Button::up);
    const bool down = now.held(Button::down);
    if (memory.holding == 0 && !up && !down) return false;
    if (ground_jump_due(now.controller().air(), now) || now.hero().drop_ticks > 1 ||
        now.thrown_by_spring())
        return false;
    // A jump is let run its course, or holding up would catch the ladder again at once.
    if (memory.holding == 0 && now.velocity().y > (now.hero().rise == Rise{} ? speed : 0))
        return false;
    if (now.on_ground() && !up) {
        const auto ladder = down ? ladder_at(now, -seam_tolerance, 0) : std::nullopt;
        if (!ladder) return false;
        // One who crawls across a hatch is not pulled back to it.
        const bool crosses = now.held(Button::left) || now.held(Button::right);
        return now.on_one_way() || (!crosses && way_down(now, ladder->bounds));
    }
    // A down that is already held is a dive, or a drop through a platform.
    return (memory.holding != 0 || up || now.pressed(Button::down)) && ladder_in_reach(now);
}

bool Swim::wants(const HeroContext& now) const {
    if ((detail::PlainCells::window(now.probe()).body_layers & layer::water) == 0) return false;
    const bool leaping = now.hero().rise != Rise{};
    return !leaping && water_at(now, now.body().size.y / 2);
}

bool WallJump::wants(const HeroContext& now) const {
    const Air& air = now.controller().air();
    // A hero that holds a ledge leaps from it instead.
    return !has_footing(now) && now.jump_pressed_within(air.buffer_seconds) &&
           !now.thrown_by_spring() && !ground_jump_due(air, now) && wall_side(now, reach) != 0;
}

bool Attack::wants(const HeroContext& now) const { return now.pressed(Button::attack); }

bool AirJump::wants(const HeroContext& now, const Memory& memory) const {
    const Air& air = now.controller().air();
    // A press just before the peak of a spring's throw waits for it.
    const bool is_pressed =
        now.hero().sprung == 0
            ? now.jump_pressed_within(0)
            : !now.thrown_by_spring() && now.jump_pressed_within(air.buffer_seconds);
    return is_pressed && memory.spent < count && !now.on_ground_within(air.coyote_seconds) &&
           now.body().support == 0;
}

bool WallSlide::wants(const HeroContext& now) const {
    return !now.on_ground() && now.velocity().y <= 0 &&
           sign(now.input().horizontal()) == now.facing() && now.wall_ahead() &&
           !ground_jump_due(now.controller().air(), now);
}

bool Air::wants(const HeroContext& now) const {
    return !now.on_ground() || drop_due(*this, now) || states::ground_jump_due(*this, now);
}

bool Crawl::wants(const HeroContext& now) const {
    return crouching(now, by_choice) && Run{steering}.wants(now);
}

bool Kneel::wants(const HeroContext& now) const { return crouching(now, crawls); }

bool Run::wants(const HeroContext& now) const {
    // A hero that stops at once is idle on the tick that the key is let go.
    const bool slides = steering.stop_seconds > 0 || now.body().ground.friction < 1;
    return now.on_ground() && (slides ? moving(now) : now.input().horizontal() != 0);
}

bool Idle::wants(const HeroContext& now) const { return now.on_ground(); }

}  // namespace footwork::states

void footwork::platformer::fuse_standard_states(HeroStates& set) {
    using namespace states;
    detail::Fusion::fuse<Dead, Hurt, Dash, Hang, Climb, Swim, WallJump, Attack, AirJump, WallSlide,
                         Air, Crawl, Kneel, Run, Idle>(set);
}

void footwork::platformer::fuse_all_states(HeroStates& set) {
    using namespace states;
    using namespace moves;
    detail::Fusion::fuse<Dead, Hurt, Pound, Dash, Grapple, WallClimb, Hang, Climb, Swim, WallJump,
                         Attack, AirJump, WallSlide, Glide, Air, Crawl, Kneel, Run, Idle>(set);
    detail::Fusion::fuse_actions<Flip, Carry, Combo, Shoot>(set);
}
