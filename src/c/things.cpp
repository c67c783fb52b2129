#include <algorithm>
#include <array>
#include <cmath>

#include "c/level_world.hpp"
#include "c/values.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

using ThingMemory = std::array<std::int32_t, 4>;

static_assert(Side{FOOTWORK_SIDE_LEFT} == Side::left && Side{FOOTWORK_SIDE_RIGHT} == Side::right &&
              Side{FOOTWORK_SIDE_DOWN} == Side::down && Side{FOOTWORK_SIDE_UP} == Side::up);

/// A kind of thing of the caller's.
class CallbackThing final : public ThingKind {
public:
    CallbackThing(const FootworkThingKind& hooks, std::shared_ptr<const UserData> user)
        : hooks_(hooks), user_(std::move(user)) {}

    ThingSetup set_up(const Thing& thing, const Level& /*level*/) override {
        const Units& units = UsingUnits::current();
        const Vec2 range{units.given_length(hooks_.range.x, 0, farthest, "a thing's range"),
                         units.given_length(hooks_.range.y, 0, farthest, "a thing's range")};
        const Box box = placed_box(thing);
        return {.box = box,
                .envelope = box.moved(-range).joined(box.moved(range)),
                .layers = hooks_.fill == FOOTWORK_FILL_EMPTY
                              ? 0
                              : given_surface(hooks_.fill, nullptr, units).layers,
                .one_way = hooks_.fill == FOOTWORK_FILL_ONE_WAY,
                .is_touched = hooks_.touch != nullptr,
                .is_struck = hooks_.strike != nullptr,
                .memory = sizeof(ThingMemory)};
    }

    [[nodiscard]] ThingState state(const ThingView& thing) const override {
        FootworkThingCall call = call_for(thing);
        ask(hooks_.place, call);
        // There is nobody to refuse here, so the nearest offset in range is taken.
        const auto within = [](double offset, double range) {
            return std::isnan(offset) ? 0 : std::clamp(offset, -range, range);
        };
        const Vec2 offset = UsingUnits::current().given_vector(
            within(call.offset.x, hooks_.range.x), within(call.offset.y, hooks_.range.y), farthest);
        return {thing.setup().box.moved(offset), call.present != 0, call.active != 0};
    }

    void step(ThingContext& thing) const override { run(hooks_.step, thing, call_for(thing)); }

    void press(ThingContext& thing, Hero& hero, Side side, Fixed speed) const override {
        FootworkThingCall call = call_for(thing, hero.id);
        call.side = static_cast<std::int32_t>(side);
        call.speed = UsingUnits::current().length(speed);
        run(hooks_.press, thing, call);
    }

    void strike(ThingContext& thing, const Hero& hero, const Hit& hit) const override {
        FootworkThingCall call = call_for(thing, hero.id);
        call.damage = hit.damage;
        call.swing = hit.swing;
        run(hooks_.strike, thing, call);
    }

    void touch(ThingContext& thing, const Hero& hero) const override {
        const ThingState now = state(thing);
        if (now.present && now.box.overlaps(hero.body.box()))
            run(hooks_.touch, thing, call_for(thing, hero.id));
    }

private:
    /// In tiles.
    static constexpr int farthest = 256;

    [[nodiscard]] FootworkThingCall call_for(const ThingView& thing, ActorId hero = 0) const {
        FootworkThingCall call{.box = UsingUnits::current().box(thing.setup().box),
                               .seconds = static_cast<double>(thing.time()) / Fixed::scale,
                               .index = static_cast<std::uint32_t>(thing.index()),
                               .hero = hero,
                               .has_needs = thing.has_needs() ? 1 : 0,
                               .has_granted = thing.has_granted() ? 1 : 0,
                               .present = 1,
                               .active = hooks_.fill == FOOTWORK_FILL_HAZARD ? 1 : 0,
                               .reports = -1};
        std::ranges::copy(thing.memory<ThingMemory>(), std::begin(call.memory));
        return call;
    }

    void ask(FootworkThingHook hook, FootworkThingCall& call) const {
        if (hook == nullptr) return;
        const InCallback in_callback;
        hook(hooks_.user, &call);
    }

    void run(FootworkThingHook hook, ThingContext& thing, FootworkThingCall call) const {
        ask(hook, call);
        thing.remember(std::to_array(call.memory));
        if (call.grants != 0) thing.grant();
        if (call.becomes_checkpoint != 0) thing.become_checkpoint();
        if (call.reports >= 0 && call.reports < most_user_events)
            thing.report(user_event(call.reports));
    }

    FootworkThingKind hooks_;
    std::shared_ptr<const UserData> user_;
};

}  // namespace

FootworkStatus footwork_tuning_add_thing(FootworkTuning* tuning, const FootworkThingKind* kind) {
    return guarded([&] {
        FootworkTuning& own = to_change(tuning, "tuning");
        const FootworkThingKind told = given_sized(kind, "kind");
        const std::string name = given_name(told.name, sizeof FootworkThing::role, "name");
        check_name_is_free(name, own.enemies.find(name) != nullptr);
        check_range(told.fill, FOOTWORK_FILL_EMPTY, FOOTWORK_FILL_HAZARD, "fill");
        const auto user = std::make_shared<UserData>(told.release, told.user);
        own.things.add(name, CallbackThing{told, user});
        user->take_over();
    });
}
