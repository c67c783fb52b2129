#include "c/handles.hpp"

namespace footwork::c {
namespace {

FootworkPoint point_of(Vec2 vector) { return {vector.x.to_double(), vector.y.to_double()}; }

FootworkCharacter character_with(const Body& body, ActorId id, const Health& health,
                                 std::string_view kind, std::string_view state) {
    FootworkCharacter character{.position = point_of(body.position),
                                .velocity = point_of(body.velocity),
                                .box = box_of(body.box()),
                                .id = id,
                                .health = health.points,
                                .facing = body.facing,
                                .grounded = body.grounded() ? 1 : 0};
    copy_text(kind, character.kind);
    copy_text(state, character.state);
    return character;
}

}  // namespace

FootworkBox box_of(const Box& box) {
    return {box.left.to_double(), box.bottom.to_double(), box.right.to_double(),
            box.top.to_double()};
}

FootworkCharacter character_of(const Hero& hero, const HeroController& controller) {
    return character_with(hero.body, hero.id, hero.health, hero_kind, controller.state_name(hero));
}

FootworkCharacter character_of(const Enemy& enemy, const EnemyController& controller,
                               std::string_view kind) {
    return character_with(enemy.body, enemy.id(), enemy.brain.health, kind,
                          controller.state_name(enemy));
}

void list_events(const Events& events, FootworkEvent* list, std::size_t capacity,
                 std::size_t* count) {
    if (!wants_list(list, capacity, count, events.size())) return;
    for (const Event& event : events) {
        *list = {point_of(event.at), event.amount.to_double(), event.who, event.whom};
        copy_text(name_of(event.kind), list++->kind);
    }
}

}  // namespace footwork::c
