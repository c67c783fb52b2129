#include "values.hpp"

#include <fmt/format.h>

#include <footwork/core/frame_driver.hpp>

namespace footwork::js {
namespace {

struct EventValue {
    std::string kind;
    ActorId who = 0;
    std::uint32_t whom = 0;
    double x = 0;
    double y = 0;
    double amount = 0;
};

Texts all_buttons() {
    return list_of<Texts>(std::vector<std::string>{button_names.begin(), button_names.end()});
}

Failure open_driver(FrameDriver& driver, double hertz) {
    return attempt([&] { driver = FrameDriver{rate_of(hertz)}; });
}

void set_button(InputLatch& latch, int button, bool held) {
    latch.set(static_cast<Button>(button), held);
}

unsigned take_buttons(InputLatch& latch) { return latch.take().buttons.bits; }

}  // namespace

double in_range(double number, double lowest, double highest, std::string_view name) {
    if (number >= lowest && number <= highest) return number;
    throw std::runtime_error{
        fmt::format("{} must be from {} to {}, and is {}", name, lowest, highest, number)};
}

int whole_in_range(double number, int lowest, int highest, std::string_view name) {
    if (std::floor(in_range(number, lowest, highest, name)) == number)
        return static_cast<int>(number);
    throw std::runtime_error{fmt::format("{} must be a whole number, and is {}", name, number)};
}

TickRate rate_of(double hertz) {
    return TickRate{whole_in_range(hertz, TickRate::slowest, TickRate::fastest, "hertz")};
}

Vec2 place_of(const Space& space, Point place) {
    const double reach = coordinate_limit * space.pixels_per_tile;
    in_range(place.x, space.origin.x - reach, space.origin.x + reach, "x");
    in_range(place.y, space.origin.y - reach, space.origin.y + reach, "y");
    return space.to_tiles(place);
}

Box box_of(const Space& space, const Rect& rect) {
    const double longest = coordinate_limit * space.pixels_per_tile;
    const Point size{in_range(rect.width, 0, longest, "width"),
                     in_range(rect.height, 0, longest, "height")};
    const Point corner{rect.x, rect.y};
    return Box::around(place_of(space, corner), place_of(space, corner + size));
}

Input input_of(unsigned buttons, double stick_x, double stick_y) {
    Input input{.buttons = Buttons::from_bits(buttons)};
    if (stick_x != 0 || stick_y != 0) input.set_stick(stick_x, -stick_y);
    return input;
}

Character character_of(const Body& body, const Space& space) {
    const Point feet = space.to_pixels(body.position);
    const Point velocity = space.vector_to_pixels(body.velocity);
    const Point size = space.vector_to_pixels(body.size);
    return {.x = feet.x,
            .y = feet.y,
            .vx = velocity.x,
            .vy = velocity.y,
            .width = size.x,
            .height = -size.y,
            .facing = body.facing,
            .grounded = body.grounded()};
}

Character character_of(const Hero& hero, const HeroController& controller, const Space& space) {
    Character character = character_of(hero.body, space);
    character.id = hero.id;
    character.kind = "hero";
    character.state = controller.state_name(hero);
    character.health = hero.health.points;
    return character;
}

EventList events_of(const Events& events, const Space& space) {
    std::vector<EventValue> values;
    for (const Event& event : events) {
        const Point at = space.to_pixels(event.at);
        values.push_back({std::string{name_of(event.kind)}, event.who, event.whom, at.x, at.y,
                          event.amount.to_double()});
    }
    return list_of<EventList>(values);
}

EMSCRIPTEN_BINDINGS(values) {
    using namespace emscripten;
    value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
    value_object<Rect>("Rect")
        .field("x", &Rect::x)
        .field("y", &Rect::y)
        .field("width", &Rect::width)
        .field("height", &Rect::height);
    value_object<Character>("Character")
        .field("id", &Character::id)
        .field("kind", &Character::kind)
        .field("state", &Character::state)
        .field("x", &Character::x)
        .field("y", &Character::y)
        .field("vx", &Character::vx)
        .field("vy", &Character::vy)
        .field("width", &Character::width)
        .field("height", &Character::height)
        .field("facing", &Character::facing)
        .field("grounded", &Character::grounded)
        .field("health", &Character::health);
    value_object<EventValue>("GameEvent")
        .field("kind", &EventValue::kind)
        .field("who", &EventValue::who)
        .field("whom", &EventValue::whom)
        .field("x", &EventValue::x)
        .field("y", &EventValue::y)
        .field("amount", &EventValue::amount);
    register_type<Texts>("string[]");
    register_type<EventList>("GameEvent[]");

    function("buttonNames", &all_buttons);
    class_<FrameDriver>("FrameDriver")
        .smart_ptr_constructor("SharedFrameDriver", &std::make_shared<FrameDriver>)
        .function("open", &open_driver)
        .function("advance", &FrameDriver::advance)
        .function("blend", &FrameDriver::blend);
    class_<InputLatch>("InputLatch")
        .smart_ptr_constructor("SharedInputLatch", &std::make_shared<InputLatch>)
        .function("set", &set_button)
        .function("releaseAll", &InputLatch::release_all)
        .function("take", &take_buttons);
}

}  // namespace footwork::js
