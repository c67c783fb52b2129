#pragma once

#include <emscripten/bind.h>
#include <stdexcept>
#include <string>
#include <vector>

#include <footwork/core/space.hpp>
#include <footwork/platformer/controller.hpp>

/// What crosses to JavaScript. Places are in the caller's pixels, with y down.
namespace footwork::js {

/// A call that can fail gives its message, or else an empty one, and the TypeScript side throws.
/// An exception that left the module would leak the stack and the arguments.
using Failure = std::string;

template <class Work>
Failure attempt(const Work& work) {
    try {
        work();
        return {};
    } catch (const std::exception& problem) {
        return problem.what();
    }
}

inline void refuse(const std::optional<Error>& error) {
    if (error) throw std::runtime_error{error->text()};
}

template <class Value>
Value value_of(Result<Value> result) {
    if (!result) refuse(result.error());
    return *std::move(result);
}

double in_range(double number, double lowest, double highest, std::string_view name);
int whole_in_range(double number, int lowest, int highest, std::string_view name);
TickRate rate_of(double hertz);
Vec2 place_of(const Space& space, Point place);
Box box_of(const Space& space, const Rect& rect);
Input input_of(unsigned buttons, double stick_x, double stick_y);

struct Character {
    ActorId id = 0;
    std::string kind;
    std::string state;
    double x = 0;
    double y = 0;
    double vx = 0;
    double vy = 0;
    double width = 0;
    double height = 0;
    int facing = 1;
    bool grounded = false;
    int health = 0;
};

/// With no id, kind, state or health.
Character character_of(const Body& body, const Space& space);
Character character_of(const Hero& hero, const HeroController& controller, const Space& space);

EMSCRIPTEN_DECLARE_VAL_TYPE(Texts);
EMSCRIPTEN_DECLARE_VAL_TYPE(EventList);

template <class List, class Item>
List list_of(const std::vector<Item>& items) {
    return List{emscripten::val::array(items)};
}

EventList events_of(const Events& events, const Space& space);

}  // namespace footwork::js
