#include "controller.hpp"

#include <array>
#include <cstring>

#include "tuning.hpp"

namespace footwork::godot {

namespace {

/// A FootworkMove, for as long as the library may call it.
struct Move {
    Variant script;
    Variant context;
    std::string action;
    std::uint32_t button = 0;
};

struct RunningHook {
    const Move* move = nullptr;
    FootworkStateContext* now = nullptr;
    void* memory = nullptr;
};

// The solver runs moves on a thread of its own.
thread_local RunningHook running;

const RunningHook& hook() {
    if (running.move == nullptr) throw BadCall{"a context works only within a move's hooks"};
    return running;
}

std::int32_t call_hook(const char* name, void* user, FootworkStateContext* now, void* memory) {
    const auto* move = static_cast<const Move*>(user);
    const RunningHook outer = std::exchange(running, {move, now, memory});
    const bool answer = move->script.call(name, move->context).as<bool>();
    running = outer;
    return answer ? 1 : 0;
}

FootworkSenses senses() {
    auto result = sized<FootworkSenses>();
    check(footwork_state_senses(hook().now, &result));
    return result;
}

std::uint32_t button_named(const std::string& name) {
    // In the order of their bits.
    constexpr std::array<std::string_view, 7> names{"left", "right",  "up",  "down",
                                                    "jump", "attack", "dash"};
    if (!name.empty() && name == hook().move->action) return hook().move->button;
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return 1U << (found - names.begin());
    throw BadCall{"no button is called '" + name +
                  "'; use left, right, up, down, jump, attack, dash or the move's own action"};
}

void bind_senses(ClassMaker& type) {
    type.method(
        "is_held", {"button"},
        [](Context&, const std::string& name) { return (senses().held & button_named(name)) != 0; },
        "The button is left, right, up, down, jump, attack, dash or the move's own action.");
    type.method(
        "is_just_pressed", {"button"},
        [](Context&, const std::string& name) {
            return (senses().pressed & button_named(name)) != 0;
        },
        "Whether the button is newly held on this tick.");
    type.method(
        "get_direction", {}, [](Context&) { return to_vector(senses().direction); },
        "Where the player steers, from -1 to 1 on each axis.");
    type.method(
        "get_feet", {}, [](Context&) { return to_vector(senses().position); },
        "The middle of the hero's feet, in global coordinates.");
    type.method(
        "get_facing", {}, [](Context&) { return std::int64_t{senses().facing}; },
        "1 for right, -1 for left.");
    type.method(
        "get_seconds", {}, [](Context&) { return senses().seconds_in_state; },
        "How long the current state has run. It is 0 on the tick that it is entered.");
    type.method("is_on_floor", {}, [](Context&) { return senses().grounded != 0; });
    type.method(
        "has_headroom", {}, [](Context&) { return senses().has_headroom != 0; },
        "Whether there is room to stand.");
    type.method(
        "is_wall_at", {"side"},
        [](Context&, std::int64_t side) {
            return (side < 0 ? senses().wall_left : senses().wall_right) != 0;
        },
        "Whether it touches a wall on the right (1) or the left (-1).");
    type.method(
        "cast_ray", {"from", "to"},
        [](Context&, Vector2 from, Vector2 to) {
            FootworkRayHit hit{};
            check(footwork_state_raycast(hook().now, from.x, from.y, to.x, to.y, &hit));
            Dictionary result;
            if (hit.hit == 0) return result;
            return result.with("position", to_vector(hit.at)).with("normal", to_vector(hit.normal));
        },
        "The position and normal of the first solid on a line, or an empty dictionary.");
}

void bind_acts(ClassMaker& type) {
    type.method(
        "steer", {"speed", "seconds"},
        [](Context&, double speed, double seconds) {
            check(footwork_state_steer(hook().now, speed, seconds));
        },
        "Runs or steers as the player asks, taking this long to reach the speed and to stop.");
    type.method(
        "fall", {"gravity_scale"},
        [](Context&, double scale) { check(footwork_state_fall(hook().now, scale)); },
        "One tick of a jump's rise or of gravity. Call it once, after any jump.");
    type.method(
        "jump", {"height"},
        [](Context&, double height) { check(footwork_state_jump(hook().now, height)); },
        "Throws the hero this high, and uses up the press of jump.");
    type.method(
        "accelerate_x", {"target", "acceleration"},
        [](Context&, double target, double rate) {
            check(footwork_state_accelerate_x(hook().now, target, rate));
        },
        "Changes the sideways speed toward the target.");
    type.method(
        "accelerate_y", {"target", "acceleration"},
        [](Context&, double target, double rate) {
            check(footwork_state_accelerate_y(hook().now, target, rate));
        },
        "Changes the downward speed toward the target.");
    type.method(
        "shift", {"offset"},
        [](Context&, Vector2 by) { check(footwork_state_shift(hook().now, by.x, by.y)); },
        "Goes this much farther on this tick, as far as solids allow.");
    type.method(
        "face", {"side"},
        [](Context&, std::int64_t side) { check(footwork_state_face(hook().now, narrow(side))); },
        "1 for right, -1 for left.");
    type.method(
        "crouch", {}, [](Context&) { check(footwork_state_crouch(hook().now)); },
        "Crouches for this tick.");
    type.method(
        "begin_swing", {}, [](Context&) { check(footwork_state_begin_swing(hook().now)); },
        "Starts a swing, and makes the hero emit attacked.");
    type.method(
        "strike", {"reach"},
        [](Context&, double reach) { check(footwork_state_strike(hook().now, reach)); },
        "Makes the swing hurt on this tick, this far ahead of the body.");
    type.method(
        "report", {"number", "amount"},
        [](Context&, std::int64_t number, double amount) {
            check(footwork_state_report(hook().now, narrow(number), amount));
        },
        "Makes the hero emit reported after this tick. The number is from 0 to 999.");
}

}  // namespace

void refuse_within_move() {
    if (running.move != nullptr) throw BadCall{"a move cannot do this; act through its context"};
}

void Controller::start(const Variant& tuning, std::int64_t hertz) {
    refuse_within_move();
    tuning_ = instance_of<Tuning>(tuning).make_handle(narrow(hertz));
}

void Controller::add_move(const Variant& script, const Variant& options) {
    if (!script.call("has_method", "_tick").as<bool>() || options.type() != type_of<Dictionary>()) {
        throw BadCall{"expected a FootworkMove and a Dictionary"};
    }
    const auto option = [&](const char* key) { return options.call("get", key); };
    const auto name = option("name").as<std::string>();
    auto move = std::make_unique<Move>(
        Move{script, Variant::instantiate(Context::class_name), option("action").as<std::string>(),
             narrow<std::uint16_t>(option("button").as<std::int64_t>())});

    auto kind = sized<FootworkStateKind>();
    kind.name = name.c_str();
    kind.priority = narrow(option("priority").as<std::int64_t>());
    kind.buttons = move->button;
    kind.memory_size = sizeof(std::int32_t);
    kind.starts_off = option("starts_off").as<bool>() ? 1 : 0;
    kind.runs_to_end = option("runs_to_end").as<bool>() ? 1 : 0;
    kind.wants = [](auto... given) { return call_hook("_wants", given...); };
    kind.update = [](auto... given) { return call_hook("_tick", given...); };
    if (option("observes").as<bool>()) {
        kind.observe = [](auto... given) { return call_hook("_observe", given...); };
    }
    kind.enter = [](auto... given) { return call_hook("_enter", given...); };
    kind.exit = [](auto... given) { return call_hook("_exit", given...); };
    kind.release = [](void* user) { delete static_cast<Move*>(user); };
    kind.user = move.get();
    check(footwork_tuning_add_state(started(tuning_, "start"), &kind));
    std::ignore = move.release();
}

void Controller::bind() {
    auto type = make_class<Controller>(
        "RefCounted", "A tuning and moves, ready for a [FootworkGame] or a [FootworkMotor].");
    type.method("start", {"tuning", "hertz"}, &Controller::start,
                "Takes the present values of a [FootworkTuning], at 30 to 240 ticks a second.");
    type.method("add_move", {"move", "options"}, &Controller::add_move,
                "Use [method FootworkMove.add_to], which calls this.");
}

void Context::bind() {
    auto type = make_class<Context>(
        "RefCounted",
        "What a [FootworkMove] senses and does during one tick, in pixels with y down. Only "
        "_enter, _update and _exit may act.");
    type.property(
        {.name = "velocity", .type = type_of<Vector2>()},
        // The editor reads each property of a new object, to learn its default.
        [](Context&) { return running.move != nullptr ? to_vector(senses().velocity) : Vector2{}; },
        [](Context&, Vector2 to) { check(footwork_state_set_velocity(hook().now, to.x, to.y)); },
        "In pixels a second. Setting it ends any jump.");
    type.property(
        {.name = "memory", .type = type_of<std::int64_t>()},
        [](Context&) {
            std::int32_t value = 0;
            if (running.move != nullptr) std::memcpy(&value, running.memory, sizeof value);
            return std::int64_t{value};
        },
        [](Context&, std::int64_t number) {
            const std::int32_t value = narrow(number);
            std::memcpy(hook().memory, &value, sizeof value);
        },
        "32 bits that this move keeps for this hero, and that are saved with the hero.");
    bind_senses(type);
    bind_acts(type);
}

}  // namespace footwork::godot
