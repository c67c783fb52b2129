#include "c/values.hpp"

#include <algorithm>
#include <cstdio>

#include "c/handles.hpp"

namespace footwork::c {
namespace {

FootworkCharacter character_with(const Body& body, ActorId id, const Health& health,
                                 std::string_view kind, std::string_view state,
                                 const Units& units) {
    FootworkCharacter character{.position = units.place(body.position),
                                .velocity = units.vector(body.velocity),
                                .box = units.box(body.box()),
                                .id = id,
                                .health = health.points,
                                .facing = body.facing,
                                .grounded = body.grounded() ? 1 : 0};
    copy_text(kind, character.kind);
    copy_text(state, character.state);
    return character;
}

/// A clip is known only by a hash, of a state's name or of a clip that states borrow.
template <class States>
FootworkPose named_pose(const Pose& pose, const States& states, std::string_view current) {
    std::string_view clip = current;
    for (const std::string_view borrowed : {"idle", "air", "run", "walk", "sting", "shoot",
                                            "crouch", "attack", "attack_up", "attack_down"}) {
        if (name_id(borrowed) == pose.clip) clip = borrowed;
    }
    for (const StateId id : states.ids()) {
        if (name_id(states.name(id)) == pose.clip) clip = states.name(id);
    }
    FootworkPose named{pose.rate, pose.scrub};
    copy_text(clip.empty() ? "idle" : clip, named.clip);
    return named;
}

bool has_a_speed(EventKind kind) {
    return kind == EventKind::jump || kind == EventKind::land || kind == EventKind::bump ||
           kind == EventKind::bounce || kind == EventKind::dash || kind == EventKind::splash ||
           kind == EventKind::pound || kind == EventKind::shoot || kind == EventKind::release;
}

FootworkEvent event_of(const Event& event, const Units& units) {
    const double amount =
        has_a_speed(event.kind) ? units.length(event.amount) : event.amount.to_double();
    FootworkEvent told{units.place(event.at), amount, event.who, event.whom};
    const int number = static_cast<int>(event.kind) - static_cast<int>(EventKind::user0);
    if (number >= 0) {
        std::snprintf(told.kind, sizeof told.kind, "user%d", number);
    } else {
        copy_text(name_of(event.kind), told.kind);
    }
    return told;
}

Colour colour_of(const Solid& solid) {
    if ((solid.layers & layer::hazard) != 0) return {255, 80, 80};
    if ((solid.layers & layer::water) != 0) return {80, 160, 255};
    if ((solid.layers & layer::terrain) == 0) return {200, 160, 80};
    return solid.one_way ? Colour{255, 224, 96} : Colour{200, 200, 200};
}

}  // namespace

Hit given_blow(int damage) {
    check_range(damage, 1, 10'000, "damage");
    return {.damage = damage};
}

EventKind user_event(int number) {
    return static_cast<EventKind>(static_cast<int>(EventKind::user0) + number);
}

FootworkCharacter character_of(const Hero& hero, const HeroController& controller,
                               const Units& units) {
    return character_with(hero.body, hero.id, hero.health, hero_kind, controller.state_name(hero),
                          units);
}

FootworkCharacter character_of(const Enemy& enemy, const EnemyController& controller,
                               std::string_view kind, const Units& units) {
    return character_with(enemy.body, enemy.id(), enemy.brain.health, kind,
                          controller.state_name(enemy), units);
}

FootworkPose pose_of(const Hero& hero, const HeroController& controller, const World& world) {
    return named_pose(controller.pose(hero, world), controller.states(),
                      controller.state_name(hero));
}

FootworkPose pose_of(const Enemy& enemy, const EnemyController& controller, const World& world) {
    return named_pose(controller.pose(enemy, world), controller.states(),
                      controller.state_name(enemy));
}

FootworkContacts contacts_of(const Hero& hero, const World& world, const Units& units) {
    const Body& body = hero.body;
    const Probe probe{world, body.mask};
    const auto beside = [&](Side side) {
        const auto contact = probe.through_one_way().sweep(body.box(), side, seam_tolerance);
        return contact ? contact->solid : 0;
    };
    const auto inside = [&](Layers layers) {
        const auto overlap = probe.on(layers).overlap(body.box());
        return overlap ? overlap->solid : 0;
    };
    return {.ground = body.grounded() ? body.support : 0,
            .ceiling = beside(Side::up),
            .left = beside(Side::left),
            .right = beside(Side::right),
            .ladder = inside(layer::ladder),
            .water = inside(layer::water),
            .hazard = inside(layer::hazard),
            .ground_normal = units.direction(body.ground_normal),
            .carried = units.vector(body.carried),
            .crouched = hero.crouched != 0 ? 1 : 0,
            .crushed = body.crushed != 0 ? 1 : 0,
            .stunned = hero.health.stunned() ? 1 : 0,
            .invulnerable = hero.health.invulnerable() ? 1 : 0};
}

FootworkStrike strike_of(const std::optional<Strike>& strike, const Units& units) {
    if (!strike) return {};
    return {units.box(strike->area), strike->hit.damage, strike->hit.swing};
}

FootworkRayHit cast_ray(const Probe& probe, FootworkPoint from, FootworkPoint to,
                        const Units& units) {
    const Vec2 start = units.given_place(from.x, from.y);
    const Vec2 end = units.given_place(to.x, to.y);
    const Point way = to_point(end) - to_point(start);
    check_range(length(way), 0, coordinate_limit, "the ray's length in tiles");
    const std::optional<Contact> contact = probe.ray(start, end);
    if (!contact) return {.at = to, .distance = units.length(length(way))};
    const double share = way == Point{} ? 0 : contact->distance.to_double() / length(way);
    return {units.place(start + to_vec2(way * share)), units.direction(contact->normal),
            units.length(contact->distance), 1, contact->solid};
}

void list_events(const Events& events, const Units& units, FootworkEvent* list,
                 std::size_t capacity, std::size_t* count) {
    fill_list(list, capacity, count, events,
              [&](const Event& event) { return event_of(event, units); });
}

void heal(Hero& hero, const HeroController& controller, int points) {
    check_range(points, 1, 1'000'000, "points");
    if (hero.health.alive())
        hero.health.points =
            std::min(hero.health.points + points, controller.tuning().health.points);
}

void enable(Hero& hero, const HeroController& controller, const char* state, bool on) {
    const HeroStates& states = controller.states();
    const StateId found = states.find(given_text(state, "state"));
    if (found == StateId::none) {
        std::vector<std::string_view> names;
        for (const StateId id : states.ids()) names.push_back(states.name(id));
        refuse_unknown("state", state, names);
    }
    hero.machine.enable(found, on);
}

void copy_changed_moves(const Hero& hero, const HeroController& before, Hero& changed,
                        const HeroController& after) {
    const MachineState at_first = before.states().start();
    for (const StateId id : before.states().ids()) {
        const bool on = hero.machine.is_enabled(id);
        if (on != at_first.is_enabled(id))
            changed.machine.enable(after.states().find(before.states().name(id)), on);
    }
}

void retune(Hero& hero, const HeroController& before, const HeroController& after,
            bool keeps_machine) {
    const Hero old = hero;
    const Hero fresh = after.spawn({});
    if (!keeps_machine) hero.machine = fresh.machine;
    for (const StateId id : after.states().ids())
        hero.machine.enable(id, fresh.machine.is_enabled(id));
    copy_changed_moves(old, before, hero, after);

    hero.body.size = fresh.body.size;
    if (hero.crouched != 0) hero.body.size.y = after.build().crouched_height;
    const bool is_unhurt = old.health.points == before.tuning().health.points;
    if (is_unhurt || old.health.points > fresh.health.points)
        hero.health.points = fresh.health.points;
}

void Lines::line(Vec2 from, Vec2 to, Colour colour) {
    std::uint32_t packed = 0;
    for (const std::uint8_t channel : {colour.red, colour.green, colour.blue, colour.alpha})
        packed = packed << 8 | channel;
    lines_.push_back({units_.place(from), units_.place(to), packed});
}

void Lines::solids(const World& world, const Box& area) {
    world.query({area}, [this](const Solid& solid) {
        if (solid.points.empty()) {
            box(solid.bounds, colour_of(solid));
            return;
        }
        Vec2 last = solid.points.back();
        for (const Vec2 point : solid.points) {
            line(solid.bounds.corner() + last, solid.bounds.corner() + point, colour_of(solid));
            last = point;
        }
    });
}

void Lines::list(FootworkLine* lines, std::size_t capacity, std::size_t* count) const {
    fill_list(lines, capacity, count, lines_, std::identity{});
}

}  // namespace footwork::c
