#include <footwork/third_person/hero.hpp>

namespace footwork::third_person {

Result<Hero> Hero::create(const World& world, const Tuning& tuning, const HeroOptions& options) {
    if (auto error = validate(tuning)) return *error;
    return create(world, tuning, options, built_in_states(tuning));
}

Result<Hero> Hero::create(const World& world, const Tuning& tuning, const HeroOptions& options,
                          States states) {
    if (!world.has_physics())
        return Error{.message = "a hero's world needs a physics system and an allocator"};
    if (auto error = validate(tuning)) return *error;
    Hero hero(world, std::make_shared<HeroController>(tuning, options.rate, std::move(states)),
              options.id);
    if (options.solid_to_others) {
        hero.presence_ = world.physics().add_presence(hero.capsule());
        if (!hero.presence_)
            return Error{.message = "solid_to_others needs a backend that has add_presence"};
        hero.world_.ignored = hero.presence_->id();
    }
    return hero;
}

Hero::Hero(World world, std::shared_ptr<const HeroController> controller, ActorId id)
    : world_(std::move(world)),
      controller_(std::move(controller)),
      state_(controller_->spawn(world_, {}, 0, id)) {}

void Hero::spawn(Vec3 feet, float yaw) {
    controller_->respawn(state_, world_, feet, yaw);
    show();
}

void Hero::teleport(Vec3 feet) {
    controller_->teleport(state_, world_, feet);
    show();
}

void Hero::step(const Input& input, Events& events, const Senses& senses) {
    controller_->step(state_, input, world_, events, senses);
    show();
}

void Hero::restore(const HeroState& state) {
    state_ = state;
    show();
}

bool Hero::enable(std::string_view state, bool on) {
    const StateId id = states().find(state);
    state_.machine.enable(id, on);
    return id != StateId::none;
}

void Hero::show() {
    if (presence_) presence_->move_to(capsule());
}

}  // namespace footwork::third_person
