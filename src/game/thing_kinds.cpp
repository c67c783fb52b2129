#include <footwork/game/thing_kind.hpp>

#include "game/properties.hpp"
#include "game/things/blade.hpp"
#include "game/things/breakable.hpp"
#include "game/things/checkpoint.hpp"
#include "game/things/collectable.hpp"
#include "game/things/door.hpp"
#include "game/things/falling_block.hpp"
#include "game/things/fixed_part.hpp"
#include "game/things/flood.hpp"
#include "game/things/gate.hpp"
#include "game/things/gravity_zone.hpp"
#include "game/things/hazard.hpp"
#include "game/things/moving_platform.hpp"
#include "game/things/pushed_crate.hpp"
#include "game/things/spring.hpp"
#include "game/things/switch.hpp"
#include "game/things/teleport.hpp"
#include "game/things/turning_platform.hpp"
#include "game/things/wind.hpp"

namespace footwork {
namespace {

std::unique_ptr<ThingKind> built_in_kind(const Thing& thing) {
    using namespace things;
    using std::make_unique;
    switch (thing.role) {
        case Role::none: return make_unique<FixedPart>(0);
        case Role::solid:
        case Role::one_way: return make_unique<FixedPart>(layer::terrain);
        case Role::ladder: return make_unique<FixedPart>(layer::ladder);
        case Role::zone:
            return make_unique<FixedPart>(thing.properties.text("tag") == "water" ? layer::water
                                                                                  : layer::zone);
        case Role::spawn:
        case Role::enemy: return make_unique<FixedPart>(0, Vec2{});
        case Role::hazard: return make_unique<Hazard>();
        case Role::checkpoint: return make_unique<Checkpoint>();
        case Role::orb:
        case Role::pickup: return make_unique<Collectable>();
        case Role::door: return make_unique<Door>();
        case Role::gate: return make_unique<Gate>();
        case Role::teleport: return make_unique<Teleport>();
        case Role::moving_platform: return make_unique<MovingPlatform>();
        case Role::spring: return make_unique<Spring>();
        case Role::falling_block: return make_unique<FallingBlock>();
        case Role::blade: return make_unique<Blade>();
        case Role::crate: return make_unique<PushedCrate>();
        case Role::switch_: return make_unique<Switch>();
        case Role::breakable: return make_unique<Breakable>();
        case Role::wind: return make_unique<Wind>();
        case Role::gravity: return make_unique<GravityZone>();
        case Role::flood: return make_unique<Flood>();
        case Role::turning_platform: return make_unique<TurningPlatform>();
        case Role::anchor: return make_unique<FixedPart>(layer::anchor, Vec2{0.5, 0.5});
        case Role::custom: break;
    }
    return nullptr;
}

}  // namespace

std::vector<std::string> ThingKinds::names() const {
    std::vector<std::string> all;
    all.reserve(makers_.size());
    for (const auto& [name, maker] : makers_) all.push_back(name);
    return all;
}

std::unique_ptr<ThingKind> ThingKinds::make(const Thing& thing, std::vector<Error>* refused) const {
    if (thing.role != Role::custom) return built_in_kind(thing);
    const auto maker = makers_.find(thing.kind);
    if (maker == makers_.end()) return nullptr;
    std::unique_ptr<ThingKind> kind = maker->second();
    game::read_fields(thing.properties, kind->fields(), refused);
    return kind;
}

}  // namespace footwork
