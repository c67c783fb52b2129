#include "motor.hpp"

#include <cstring>

#include "controller.hpp"
#include "level.hpp"

namespace footwork::godot {

namespace {

/// The events of a hero that is stepped alone do not need it to have an id of its own.
constexpr std::uint32_t hero_id = 1;

bool differ(const FootworkBox& a, const FootworkBox& b) {
    constexpr double rounding = 0.05;
    return std::abs((a.bottom - a.top) - (b.bottom - b.top)) > rounding ||
           std::abs((a.right - a.left) - (b.right - b.left)) > rounding;
}

}  // namespace

void deliver(const std::vector<Notice>& notices) {
    for (const Notice& notice : notices) {
        const Node2D node{notice.node};
        if (node.exists()) node.variant().call("_on_event", notice.kind, notice.amount);
    }
}

bool Motor::spawn(const Variant& controller, const Variant& level, const Variant& node,
                  Vector2 feet) {
    refuse_within_move();
    if (!node.call("is_class", "Node2D").as<bool>()) throw BadCall{"expected a Node2D"};
    const Vector2 at = Node2D{node.object_id()}.global_position();
    hero_ = make<FootworkHero>(footwork_hero_spawn, instance_of<Controller>(controller).handle(),
                               instance_of<Level>(level).handle(), double{at.x + feet.x},
                               double{at.y + feet.y}, hero_id);
    check(footwork_hero_get(handle(), &character_));
    node_ = node.object_id();
    feet_ = feet;
    from_ = shown_ = at;
    events_told_ = 0;
    return true;
}

void Motor::retune(const Variant& controller, Vector2 feet) {
    follow_node();
    check(footwork_hero_retune(handle(), instance_of<Controller>(controller).handle()));
    // Before the first step the node stays where it was put. Later the feet stay on the ground.
    if (character_.state[0] == '\0') {
        check(footwork_hero_teleport(handle(), shown_.x + feet.x, shown_.y + feet.y));
    }
    check(footwork_hero_get(handle(), &character_));
    feet_ = feet;
    from_ = node_position();
    place_node(from_);
}

Vector2 Motor::node_position() const {
    return to_vector({character_.position.x - feet_.x, character_.position.y - feet_.y});
}

const FootworkCharacter& Motor::character() const {
    std::ignore = handle();
    return character_;
}

void Motor::place_node(Vector2 position) {
    const Node2D node{node_};
    if (!node.exists() || position == shown_) return;
    node.set_global_position(position);
    // Under a parent that is scaled or moved, it does not read back as it was set.
    if (const Node2D after{node_}; after.exists()) shown_ = after.global_position();
}

void Motor::follow_node() {
    const Node2D node{node_};
    if (!node.exists()) return;
    const Vector2 at = node.global_position();
    if (at == shown_) return;
    // It is sent back, and the other heroes play on.
    if (footwork_hero_teleport(handle(), at.x + feet_.x, at.y + feet_.y) != FOOTWORK_OK) {
        report_error("FootworkHero2D.position", footwork_last_error());
        node.set_global_position(shown_);
        return;
    }
    check(footwork_hero_get(handle(), &character_));
    from_ = shown_ = at;
    was_moved_ = true;
}

void Motor::read(std::vector<Notice>& notices) {
    const FootworkCharacter before = character_;
    check(footwork_hero_get(handle(), &character_));
    if (std::exchange(was_moved_, false)) notices.push_back({node_, "moved"});
    if (differ(before.box, character_.box)) notices.push_back({node_, "resized"});
    if (std::strcmp(before.state, character_.state) != 0) notices.push_back({node_, "state"});

    std::size_t count = 0;
    check(footwork_hero_events(handle(), nullptr, 0, &count));
    if (count <= events_told_) return;
    const auto events = list_of<FootworkEvent>(footwork_hero_events, handle());
    for (; events_told_ < count; ++events_told_) {
        notices.push_back({node_, events[events_told_].kind, events[events_told_].amount});
    }
}

void Motor::finish_step(const FootworkLevel* level, bool has_hazards,
                        std::vector<Notice>& notices) {
    if (has_hazards && character_.health > 0) {
        auto touched = sized<FootworkContacts>();
        check(footwork_hero_contacts(handle(), level, &touched));
        if (touched.hazard != 0) check(footwork_hero_kill(handle()));
    }
    from_ = node_position();
    events_told_ = 0;
    read(notices);
    place_node(node_position());
}

void Motor::show(float fraction) {
    follow_node();
    const Vector2 to = node_position();
    place_node({std::lerp(from_.x, to.x, fraction), std::lerp(from_.y, to.y, fraction)});
}

template <class Function, class... Arguments>
void Motor::change(Function function, Arguments... arguments) {
    const Variant keeps_alive = self();
    refuse_within_move();
    follow_node();
    const Vector2 before = node_position();
    check(function(handle(), arguments...));
    std::vector<Notice> notices;
    read(notices);
    if (node_position() != before) {
        from_ = node_position();
        place_node(from_);
        notices.insert(notices.begin(), {node_, "moved"});
    }
    deliver(notices);
}

FootworkContacts Motor::contacts(const Variant& level) const {
    auto touched = sized<FootworkContacts>();
    check(footwork_hero_contacts(handle(), instance_of<Level>(level).handle(), &touched));
    return touched;
}

void Motor::bind_senses(ClassMaker& type) {
    type.method("get_rect", {}, [](Motor& motor) { return to_rect(motor.character().box); });
    type.method("get_velocity", {},
                [](Motor& motor) { return to_vector(motor.character().velocity); });
    type.method("get_state", {}, [](Motor& motor) { return std::string{motor.character().state}; });
    type.method("get_facing", {},
                [](Motor& motor) { return std::int64_t{motor.character().facing}; });
    type.method("get_health", {},
                [](Motor& motor) { return std::int64_t{motor.character().health}; });
    type.method("is_on_floor", {}, [](Motor& motor) { return motor.character().grounded != 0; });
    type.method("get_contacts", {"level"}, [](Motor& motor, const Variant& level) {
        const FootworkContacts touched = motor.contacts(level);
        return Dictionary{}
            .with("floor", std::int64_t{touched.ground})
            .with("floor_normal", to_vector(touched.ground_normal))
            .with("on_ceiling", touched.ceiling != 0)
            .with("on_wall", touched.left != 0 || touched.right != 0);
    });
    type.method("get_pose", {"level"}, [](Motor& motor, const Variant& level) {
        FootworkPose pose{};
        check(footwork_hero_pose(motor.handle(), instance_of<Level>(level).handle(), &pose));
        return Dictionary{}
            .with("clip", pose.clip)
            .with("rate", pose.rate)
            .with("scrub", pose.scrub);
    });
    type.method("get_strike", {}, [](Motor& motor) {
        FootworkStrike strike{};
        check(footwork_hero_strike(motor.handle(), &strike));
        Dictionary result;
        if (strike.area.left == strike.area.right) return result;
        return result.with("rect", to_rect(strike.area))
            .with("damage", strike.damage)
            .with("swing", strike.swing);
    });
    type.method("lands_on", {"victim"}, [](Motor& motor, Rect2 victim) {
        const FootworkBox box = to_box(victim);
        std::int32_t lands = 0;
        check(footwork_hero_lands_on(motor.handle(), &box, &lands));
        return lands != 0;
    });
    type.method("get_hash", {}, [](Motor& motor) {
        std::uint64_t hash = 0;
        check(footwork_hero_hash(motor.handle(), &hash));
        return to_integer(hash);
    });
    type.method("save", {}, [](Motor& motor) {
        return list_of<std::uint8_t>(footwork_hero_save, motor.handle());
    });
}

void Motor::bind_changes(ClassMaker& type) {
    type.method("knock_back", {"velocity"}, [](Motor& motor, Vector2 velocity) {
        motor.change(footwork_hero_knock_back, double{velocity.x}, double{velocity.y});
    });
    type.method("hit", {"damage", "from"}, [](Motor& motor, std::int64_t damage, Vector2 from) {
        motor.change(footwork_hero_hit, narrow(damage), double{from.x}, double{from.y});
    });
    type.method("heal", {"points"}, [](Motor& motor, std::int64_t points) {
        motor.change(footwork_hero_heal, narrow(points));
    });
    type.method("kill", {}, [](Motor& motor) { motor.change(footwork_hero_kill); });
    type.method("revive", {"position"}, [](Motor& motor, Vector2 at) {
        motor.change(footwork_hero_revive, double{at.x + motor.feet_.x},
                     double{at.y + motor.feet_.y});
    });
    type.method("enable", {"move", "on"}, [](Motor& motor, const std::string& move, bool on) {
        motor.change(footwork_hero_enable, move.c_str(), on ? 1 : 0);
    });
    type.method("load", {"bytes"}, [](Motor& motor, const Bytes& bytes) {
        motor.change(footwork_hero_load, bytes.data(), bytes.size());
    });
}

void Motor::bind() {
    auto type = make_class<Motor>(
        "RefCounted", "The simulation behind one [FootworkHero2D], whose methods call these.");
    type.method("spawn", {"controller", "level", "node", "feet"}, &Motor::spawn);
    type.method("retune", {"controller", "feet"}, &Motor::retune);
    type.method("set_input", {"direction", "buttons"},
                [](Motor& motor, Vector2 direction, std::int64_t buttons) {
                    motor.input_ = to_input(direction, buttons);
                });
    bind_senses(type);
    bind_changes(type);
}

}  // namespace footwork::godot
