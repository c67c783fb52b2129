#include <footwork/platformer/controller.hpp>

#include "platformer/moves/carry.hpp"
#include "platformer/moves/combo.hpp"
#include "platformer/moves/flip.hpp"
#include "platformer/moves/glide.hpp"
#include "platformer/moves/grapple.hpp"
#include "platformer/moves/pound.hpp"
#include "platformer/moves/shoot.hpp"
#include "platformer/moves/wall_climb.hpp"
#include "platformer/standard_states.hpp"

namespace footwork {
namespace {

StateOptions move_options(std::string_view name, int priority, bool enabled,
                          std::vector<Buttons> chords) {
    StateOptions options{.name = std::string{name}, .priority = priority, .enabled = enabled};
    for (const Buttons chord : chords) options.buttons = options.buttons | chord;
    options.chords = std::move(chords);
    return options;
}

StateId add_movement(HeroStates& set, const HeroTuning& tuning, std::string_view name) {
    using enum Button;
    namespace priority = states::priority;
    if (const auto& own = tuning.wall_climb; name == "wall_climb") {
        return set.add(moves::WallClimb{own.speed, own.stamina_seconds},
                       move_options(name, priority::wall_climb, own.enabled, {{grab_button, up}}));
    }
    if (const auto& own = tuning.pound; name == "pound") {
        StateOptions options = move_options(name, priority::pound, own.enabled, {{down, dash}});
        options.reenter = true;
        return set.add(moves::Pound{own.speed, own.wind_up_seconds, own.damage}, options);
    }
    if (const auto& own = tuning.glide; name == "glide") {
        StateOptions options = move_options(name, priority::glide, own.enabled, {{jump}});
        if (set.find("air") != StateId::none) options.parent = "air";
        return set.add(moves::Glide{own.sink_speed, own.gravity}, options);
    }
    if (const auto& own = tuning.grapple; name == "grapple") {
        return set.add(moves::Grapple{own.reach, own.pump, own.reel_speed},
                       move_options(name, priority::grapple, own.enabled,
                                    {{grab_button}, {grab_button, jump}}));
    }
    return StateId::none;
}

StateId add_action(HeroStates& set, const HeroTuning& tuning, std::string_view name) {
    using enum Button;
    const auto action = [name](int priority, bool enabled, std::vector<Buttons> chords,
                               double target_reach = 0) {
        StateOptions options = move_options(name, priority, enabled, std::move(chords));
        options.reenter = options.is_action = true;
        options.target_reach = target_reach;
        return options;
    };
    namespace priority = states::action_priority;
    if (const auto& own = tuning.carry; name == "carry") {
        const Fixed rise = sqrt_product(own.throw_height, crate_gravity * 2);
        return set.add(moves::Carry{{own.throw_speed, rise}},
                       action(priority::carry, own.enabled, {{grab_button}, {grab_button, down}}));
    }
    if (name == "flip")
        return set.add(moves::Flip{}, action(priority::flip, tuning.flip.enabled, {{up, dash}}));
    if (const auto& own = tuning.combo; name == "combo") {
        const auto& base = tuning.attack;
        return set.add(
            moves::Combo{{base.wind_up_seconds, base.active_seconds, base.recovery_seconds},
                         base.reach,
                         base.damage,
                         own.count,
                         own.cancel_seconds,
                         own.last_damage,
                         own.last_knock_back_speed,
                         own.bounce_height},
            action(priority::combo, own.enabled, {{attack}, {attack, down}, {attack, up}},
                   base.reach + 1));
    }
    if (const auto& own = tuning.shoot; name == "shoot") {
        const Shot shot{.velocity = {own.speed, 0},
                        .damage = own.damage,
                        .seconds = Fixed{own.range} / Fixed{own.speed}};
        return set.add(
            moves::Shoot{shot, own.period_seconds},
            action(priority::shoot, own.enabled, {{shoot_button}, {shoot_button, up}}, own.range));
    }
    return StateId::none;
}

}  // namespace

StateId HeroController::offer(std::string_view move) {
    StateId id = states_.find(move);
    if (id != StateId::none) return id;
    id = add_movement(states_, tuning_, move);
    if (id == StateId::none) id = add_action(states_, tuning_, move);
    if (id != StateId::none) platformer::fuse_all_states(states_);
    return id;
}

void HeroController::offer_enabled_moves() {
    const std::vector<Field> all = fields(tuning_);
    for (const std::string_view move : optional_move_names) {
        if (find_field(all, std::string{move} + ".enabled")->get() != 0) offer(move);
    }
}

}  // namespace footwork
