#include <footwork/files/tuning_file.hpp>

#include "world.hpp"

namespace footwork::js {
namespace {

struct FieldValue {
    std::string key;
    double value = 0;
    double lowest = 0;
    double highest = 0;
    std::string unit;
    std::string help;
};

EMSCRIPTEN_DECLARE_VAL_TYPE(FieldList);
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);

/// A tuning, with the controller that its heroes share.
class HeroKind {
public:
    /// `preset`, then `toml`, then each of `keys` set to its one of `values`.
    Failure open(const std::string& preset, const std::string& toml, const Texts& keys,
                 const Numbers& values, double hertz, double pixels_per_tile) {
        return attempt([&] {
            files::TuningFile file = value_of(files::parse_tuning(toml));
            if (file.preset.empty()) file.preset = preset;
            if (pixels_per_tile != 0)
                file.tiles_per_pixel = 1 / in_range(pixels_per_tile, 1, 4096, "pixelsPerTile");
            tuning_ = value_of(files::make_tuning(file, hero_preset));

            const auto numbers = emscripten::vecFromJSArray<double>(values);
            auto number = numbers.begin();
            for (const std::string& key : emscripten::vecFromJSArray<std::string>(keys))
                refuse(value_of(find_field(fields(tuning_), key)).set(*number++));
            refuse(validate(tuning_));
            controller_ = std::make_shared<const HeroController>(tuning_, rate_of(hertz));
        });
    }

    [[nodiscard]] FieldList list_fields() {
        std::vector<FieldValue> all;
        for (const Field& field : fields(tuning_)) {
            all.push_back({std::string{field.key}, field.get(), field.lowest, field.highest,
                           std::string{field.unit}, std::string{field.help}});
        }
        return list_of<FieldList>(all);
    }

    [[nodiscard]] const auto& controller() const { return controller_; }

private:
    HeroTuning tuning_;
    std::shared_ptr<const HeroController> controller_;
};

/// A hero in the caller's own world, which it keeps alive.
class OwnHero {
public:
    Failure open(std::shared_ptr<OwnWorld> world, const HeroKind& kind, Point feet) {
        return attempt([&] {
            world_ = std::move(world);
            controller_ = kind.controller();
            hero_ = controller_->spawn(place_of(world_->space(), feet));
            moves_seen_ = world_->moves();
        });
    }

    void step(unsigned buttons, double stick_x, double stick_y) {
        events_.clear();
        controller_->step(hero_, input_of(buttons, stick_x, stick_y), world_->for_step(moves_seen_),
                          events_);
    }

    [[nodiscard]] Character read() const {
        return character_of(hero_, *controller_, world_->space());
    }
    [[nodiscard]] EventList events() const { return events_of(events_, world_->space()); }
    [[nodiscard]] bool is_in_hazard() const {
        return Probe{*world_, layer::hazard}.overlap(hero_.body.box()).has_value();
    }

    Failure teleport_to(Point feet) {
        return attempt([&] { teleport(hero_, place_of(world_->space(), feet)); });
    }

    Failure throw_with(Point velocity) {
        return attempt([&] {
            const double most = speed_limit * world_->space().pixels_per_tile;
            in_range(velocity.x, -most, most, "x");
            in_range(velocity.y, -most, most, "y");
            knock_back(hero_, world_->space().vector_to_tiles(velocity));
        });
    }

    Failure hit(double damage, Point from) {
        return attempt([&] {
            controller_->hit(hero_, {.damage = whole_in_range(damage, 1, 10'000, "damage")},
                             place_of(world_->space(), from), events_);
        });
    }

    Failure enable(const std::string& move, bool on) {
        const HeroStates& states = controller_->states();
        if (const StateId id = states.find(move); id != StateId::none) {
            hero_.machine.enable(id, on);
            return {};
        }
        std::vector<std::string_view> names;
        for (const StateId id : states.ids()) names.push_back(states.name(id));
        return "unknown move '" + move + "'; " + suggest(move, names);
    }

    void become(const OwnHero& other) {
        *this = other;
        moves_seen_ = world_->moves();
    }

private:
    static constexpr std::size_t events_a_tick = 32;

    std::shared_ptr<OwnWorld> world_;
    std::shared_ptr<const HeroController> controller_;
    Hero hero_;
    Events events_{events_a_tick};
    std::uint64_t moves_seen_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(hero) {
    using namespace emscripten;
    value_object<FieldValue>("TuningField")
        .field("key", &FieldValue::key)
        .field("value", &FieldValue::value)
        .field("lowest", &FieldValue::lowest)
        .field("highest", &FieldValue::highest)
        .field("unit", &FieldValue::unit)
        .field("help", &FieldValue::help);
    register_type<FieldList>("TuningField[]");
    register_type<Numbers>("number[]");
    class_<HeroKind>("Tuning")
        .smart_ptr_constructor("SharedTuning", &std::make_shared<HeroKind>)
        .function("open", &HeroKind::open)
        .function("fields", &HeroKind::list_fields);
    class_<OwnHero>("Hero")
        .smart_ptr_constructor("SharedHero", &std::make_shared<OwnHero>)
        .function("open", &OwnHero::open)
        .function("step", &OwnHero::step)
        .function("read", &OwnHero::read)
        .function("events", &OwnHero::events)
        .function("isInHazard", &OwnHero::is_in_hazard)
        .function("teleport", &OwnHero::teleport_to)
        .function("knockBack", &OwnHero::throw_with)
        .function("hit", &OwnHero::hit)
        .function("enable", &OwnHero::enable)
        .function("become", &OwnHero::become);
}

}  // namespace footwork::js
