#include <algorithm>
#include <array>
#include <type_traits>

#include "c/handles.hpp"
#include "c/values.hpp"

using namespace footwork;
using namespace footwork::c;

struct FootworkStateContext {
    const HeroContext& senses;
    /// Null in a hook that may not act.
    HeroContext* acts;
    const Falling& falling;
    const Units& units;
};

class c::HostState {
public:
    HostState(const FootworkStateKind& told, std::string its_name)
        : hooks(told), name(std::move(its_name)), user(told.release, told.user) {}

    FootworkStateKind hooks;
    std::string name;
    UserData user;
};

namespace {

constexpr std::size_t most_state_memory = 16;

struct NoStateMemory {};

template <std::size_t Size>
struct StateMemory {
    std::array<std::uint8_t, Size> bytes{};
};

/// A state of the caller's, in the form that `StateSet` takes.
template <class Remembered, bool RunsToEnd>
struct CallbackState {
    using Memory = Remembered;

    std::shared_ptr<const HostState> host;
    Falling falling;

    void observe(const HeroContext& now, Memory& memory) const {
        call(host->hooks.observe, now, nullptr, memory);
    }
    [[nodiscard]] bool wants(const HeroContext& now, const Memory& memory) const {
        Memory copy = memory;
        return call(host->hooks.wants, now, nullptr, copy);
    }
    void enter(HeroContext& now, Memory& memory) const {
        call(host->hooks.enter, now, &now, memory);
    }
    auto fixed_update(HeroContext& now, Memory& memory) const {
        const bool is_complete = call(host->hooks.update, now, &now, memory);
        if constexpr (RunsToEnd) return is_complete ? Progress::complete : Progress::running;
    }
    void exit(HeroContext& now, Memory& memory) const { call(host->hooks.exit, now, &now, memory); }

    bool call(FootworkStateHook hook, const HeroContext& now, HeroContext* acts,
              Memory& memory) const {
        if (hook == nullptr) return false;
        constexpr std::size_t size = std::is_empty_v<Memory> ? 0 : sizeof(Memory);
        // Aligned for any type, and large enough for a hook that oversteps what it asked for.
        alignas(most_state_memory) std::array<std::uint8_t, most_state_memory> room{};
        std::memcpy(room.data(), &memory, size);
        FootworkStateContext context{now, acts, falling, UsingUnits::current()};
        const InCallback in_callback;
        const bool answer = hook(host->hooks.user, &context, room.data()) != 0;
        std::memcpy(static_cast<void*>(&memory), room.data(), size);
        return answer;
    }
};

Falling falling_of(const HeroTuning::Air& air) {
    return {air.gravity, air.fall_speed, air.fast_fall_speed, air.apex_speed,
            Fixed{air.gravity} * Fixed{air.apex_gravity_scale}};
}

template <class State>
StateId add_as(HeroController& controller, const std::shared_ptr<const HostState>& host) {
    const State state{host, falling_of(controller.tuning().air)};
    HeroStates& states = controller.states();
    if (states.find(host->name) != StateId::none) return states.replace(host->name, state);
    return states.add(state, {.name = host->name,
                              .priority = host->hooks.priority,
                              .buttons = Buttons::from_bits(host->hooks.buttons),
                              .enabled = host->hooks.starts_off == 0});
}

template <class Memory>
StateId add_with(HeroController& controller, const std::shared_ptr<const HostState>& host) {
    return host->hooks.runs_to_end != 0 ? add_as<CallbackState<Memory, true>>(controller, host)
                                        : add_as<CallbackState<Memory, false>>(controller, host);
}

StateId add_host_state(HeroController& controller, const std::shared_ptr<const HostState>& host) {
    const std::size_t size = host->hooks.memory_size;
    if (size == 0) return add_with<NoStateMemory>(controller, host);
    if (size <= 4) return add_with<StateMemory<4>>(controller, host);
    if (size <= 8) return add_with<StateMemory<8>>(controller, host);
    return add_with<StateMemory<most_state_memory>>(controller, host);
}

template <class Act>
FootworkStatus acting(FootworkStateContext* now, const Act& act) {
    return guarded([&] {
        if (given(now, "now").acts == nullptr)
            refuse(FOOTWORK_BAD_ARGUMENT, "a state may act only in enter, update and exit");
        act(*now->acts, now->units);
    });
}

Fixed given_speed(const Units& units, double speed, const char* name) {
    return units.given_length(speed, -speed_limit, speed_limit, name);
}

Fixed given_acceleration(const Units& units, double acceleration) {
    return units.given_length(acceleration, 0, 30'000, "acceleration");
}

}  // namespace

void c::add_states(HeroController& controller, const HostStates& states) {
    for (const auto& host : states) {
        // A lone hero is stored as its bytes alone.
        if (add_host_state(controller, host) == StateId::none ||
            !controller.states().extra_memory().empty()) {
            refuse(FOOTWORK_NO_ROOM,
                   "the hero has no room for the state '" + host->name + "', or for its memory");
        }
    }
}

void c::add_layout(Hasher& hasher, const HostStates& states) {
    for (const auto& host : states) hasher.add_text(host->name).add(host->hooks.memory_size);
}

FootworkStatus footwork_tuning_add_state(FootworkTuning* tuning, const FootworkStateKind* kind) {
    return guarded([&] {
        FootworkTuning& own = to_change(tuning, "tuning");
        const FootworkStateKind told = given_sized(kind, "kind");
        if (told.wants == nullptr) refuse(FOOTWORK_BAD_ARGUMENT, "wants is null");
        check_range(told.memory_size, 0, most_state_memory, "memory_size");
        check_range(told.buttons, 0, UINT16_MAX, "buttons");
        const auto host = std::make_shared<HostState>(
            told, given_name(told.name, sizeof FootworkCharacter::state, "name"));

        HostStates states = own.states;
        const auto same = std::ranges::find_if(
            states, [&](const auto& other) { return other->name == host->name; });
        if (same == states.end()) {
            states.push_back(host);
        } else {
            host->hooks.priority = (*same)->hooks.priority;
            *same = host;
        }
        const HeroController& before = own.heroes->controller;
        own.heroes = make_hero_kind(before.tuning(), before.rate(), states);
        own.states = std::move(states);
        host->user.take_over();
    });
}

FootworkStatus footwork_state_senses(const FootworkStateContext* now, FootworkSenses* senses) {
    return guarded([&] {
        const HeroContext& hero = given(now, "now").senses;
        const Input& input = hero.input();
        Buttons pressed;
        for (int index = 0; index < button_count; ++index) {
            const auto button = static_cast<Button>(index);
            pressed.set(button, hero.pressed(button));
        }
        fill_sized(senses, "senses",
                   {.id = hero.hero().id,
                    .position = now->units.place(hero.body().position),
                    .velocity = now->units.vector(hero.velocity()),
                    .direction = now->units.direction({input.horizontal(), input.vertical()}),
                    .seconds_in_state = hero.ticks_in_state() * hero.rate().tick_seconds(),
                    .ticks_in_state = hero.ticks_in_state(),
                    .held = input.held().bits,
                    .pressed = pressed.bits,
                    .facing = hero.facing(),
                    .grounded = hero.on_ground() ? 1 : 0,
                    .wall_left = hero.wall_at(-1) ? 1 : 0,
                    .wall_right = hero.wall_at(1) ? 1 : 0,
                    .has_headroom = hero.has_headroom() ? 1 : 0});
    });
}

FootworkStatus footwork_state_raycast(const FootworkStateContext* now, double from_x, double from_y,
                                      double to_x, double to_y, FootworkRayHit* hit) {
    return guarded([&] {
        const Probe& probe = given(now, "now").senses.probe();
        given(hit, "hit") = cast_ray(probe, {from_x, from_y}, {to_x, to_y}, now->units);
    });
}

FootworkStatus footwork_state_set_velocity(FootworkStateContext* now, double x, double y) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        hero.set_velocity(units.given_vector(x, y, speed_limit));
    });
}

FootworkStatus footwork_state_accelerate_x(FootworkStateContext* now, double target,
                                           double acceleration) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        hero.accelerate_x(given_speed(units, target, "target"),
                          given_acceleration(units, acceleration));
    });
}

FootworkStatus footwork_state_accelerate_y(FootworkStateContext* now, double target,
                                           double acceleration) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        const Fixed speed = given_speed(units, target, "target");
        hero.accelerate_y(units.y_down() ? -speed : speed, given_acceleration(units, acceleration));
    });
}

FootworkStatus footwork_state_steer(FootworkStateContext* now, double speed, double seconds) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        check_range(seconds, 0, 1, "seconds");
        hero.steer({units.given_length(speed, 0, 100, "speed"), seconds, seconds});
    });
}

FootworkStatus footwork_state_fall(FootworkStateContext* now, double gravity_scale) {
    return acting(now, [&](HeroContext& hero, const Units& /*units*/) {
        check_range(gravity_scale, 0, 8, "gravity_scale");
        Falling falling = now->falling;
        falling.gravity = falling.gravity * Fixed{gravity_scale};
        falling.apex_gravity = falling.apex_gravity * Fixed{gravity_scale};
        hero.fall(falling);
    });
}

FootworkStatus footwork_state_jump(FootworkStateContext* now, double height) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        hero.jump(
            JumpArc::thrown(units.given_length(height, 0, 64, "height"), now->falling.gravity));
    });
}

FootworkStatus footwork_state_shift(FootworkStateContext* now, double x, double y) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        hero.shift(units.given_vector(x, y, 32));
    });
}

FootworkStatus footwork_state_face(FootworkStateContext* now, int32_t direction) {
    return acting(now, [&](HeroContext& hero, const Units& /*units*/) { hero.face(direction); });
}

FootworkStatus footwork_state_crouch(FootworkStateContext* now) {
    return acting(now, [](HeroContext& hero, const Units& /*units*/) { hero.crouch(); });
}

FootworkStatus footwork_state_begin_swing(FootworkStateContext* now) {
    return acting(now, [](HeroContext& hero, const Units& /*units*/) { hero.begin_swing(); });
}

FootworkStatus footwork_state_strike(FootworkStateContext* now, double reach) {
    return acting(now, [&](HeroContext& hero, const Units& units) {
        hero.strike(units.given_length(reach, 0, 32, "reach"));
    });
}

FootworkStatus footwork_state_report(FootworkStateContext* now, int32_t number, double amount) {
    return acting(now, [&](HeroContext& hero, const Units& /*units*/) {
        check_range(number, 0, most_user_events - 1, "number");
        check_range(amount, -32'000, 32'000, "amount");
        hero.report(user_event(number), amount);
    });
}
