#include "game/bestiary.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "game/properties.hpp"
#include "game/stage.hpp"

namespace footwork {
namespace {

/// The geometry that links are baked on: what neither moves nor opens.
class LastingWorld final : public World {
public:
    explicit LastingWorld(const Stage& stage) : stage_(stage), whole_(stage, stage.start) {}

    void query(const Query& query, SolidSink report) const override {
        whole_.query(query, [&](const Solid& solid) {
            const auto thing = GameWorld::thing_of(solid.id);
            if (!thing || lasts(stage_.setups[*thing])) report(solid);
        });
    }
    [[nodiscard]] const TileGrid* grid() const override { return whole_.grid(); }

private:
    static bool lasts(const ThingSetup& setup) {
        if (setup.role == Role::gate || setup.role == Role::crate || setup.is_keyed()) return false;
        return setup.role == Role::falling_block || setup.envelope == setup.box;
    }

    const Stage& stage_;
    GameWorld whole_;
};

std::optional<std::size_t> navigation_for(Stage& stage, const EnemyTuning& tuning) {
    if (!tuning.navigation.enabled || tuning.body.flies) return std::nullopt;
    game::Bestiary& bestiary = stage.bestiary;
    for (const game::Breed& breed : bestiary.breeds) {
        if (breed.navigation && Navigation::same_for(tuning, breed.controller.tuning()))
            return breed.navigation;
    }
    bestiary.navigations.emplace_back(tuning, stage.controller.rate(), LastingWorld{stage},
                                      stage.level.bounds);
    return bestiary.navigations.size() - 1;
}

void add_breed(Stage& stage, std::string_view kind, const EnemyTuning& tuning) {
    const auto navigation = navigation_for(stage, tuning);
    stage.bestiary.breeds.push_back(
        {std::string{kind}, stage.options.enemy_kinds.controller(tuning, stage.controller.rate()),
         navigation});
}

/// Finds or makes the breed of each of the level's enemies.
class Breeder {
public:
    explicit Breeder(Stage& stage) : stage_(stage) {}

    std::uint32_t breed_of(const Thing& thing) {
        const EnemyKinds& kinds = stage_.options.enemy_kinds;
        EnemyTuning tuning = enemy_tuning(kinds, thing);
        Key key{kinds.find(thing.kind) != nullptr ? thing.kind : "boar", {}};
        for (const Field& field : fields(tuning)) key.second.push_back(field.get());
        const auto next = static_cast<std::uint32_t>(stage_.bestiary.breeds.size());
        const auto [found, is_new] = known_.try_emplace(key, next);
        if (is_new) add_breed(stage_, key.first, tuning);
        return found->second;
    }

private:
    using Key = std::pair<std::string, std::vector<double>>;

    Stage& stage_;
    std::map<Key, std::uint32_t> known_;
};

}  // namespace

EnemyTuning enemy_tuning(const EnemyKinds& kinds, const Thing& thing, std::vector<Error>* refused) {
    const EnemyTuning* kind = kinds.find(thing.kind);
    if (kind == nullptr) kind = kinds.find("boar");
    EnemyTuning tuning = kind != nullptr ? *kind : EnemyTuning{};
    if (thing.properties.values.empty()) return tuning;
    Properties properties = thing.properties;
    for (const auto& [short_name, key] : {std::pair{"health", "health.points"},
                                          {"speed", "patrol.speed"},
                                          {"damage", "touch.damage"}}) {
        if (const auto found = properties.values.find(short_name); found != properties.values.end())
            properties.values.try_emplace(key, found->second);
    }
    game::read_fields(properties, fields(tuning), refused);
    return tuning;
}

void game::breed_enemies(Stage& stage) {
    const EnemyKinds& kinds = stage.options.enemy_kinds;
    if (stage.options.spare_enemies > 0) {
        for (const std::string_view name : kinds.names()) add_breed(stage, name, *kinds.find(name));
        stage.bestiary.spawnable = stage.bestiary.breeds.size();
    }

    GameState& start = stage.start;
    start.tally.last_id = static_cast<ActorId>(start.players.size());
    Breeder breeder{stage};
    for (std::uint32_t index = 0; index < stage.level.things.size(); ++index) {
        const Thing& thing = stage.level.things[index];
        if (thing.role != Role::enemy) continue;
        const std::uint32_t breed = breeder.breed_of(thing);
        const Vec2 feet = thing.box.feet();
        Enemy enemy = stage.bestiary.breeds[breed].controller.spawn(feet, ++start.tally.last_id);
        if (thing.properties.text("facing") == "right") enemy.body.facing = 1;
        // Seeded by place, since the order of a level's things must not matter.
        enemy.random = Random{static_cast<std::uint32_t>(Hasher{}.add(feet).value())};
        stage.fixtures[index].slot = static_cast<std::uint32_t>(start.enemies.size());
        start.enemies.push_back({enemy, feet, breed});
        stage.bestiary.things.push_back(index);
    }
    start.enemies.resize(start.enemies.size() + std::max(stage.options.spare_enemies, 0));
}

void Game::draw_navigation(DebugDraw& draw) const {
    for (const Navigation& navigation : stage_->bestiary.navigations) {
        navigation.draw(LastingWorld{*stage_}, draw);
    }
}

}  // namespace footwork
