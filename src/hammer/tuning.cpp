#include <footwork/hammer/tuning.hpp>

namespace footwork::hammer {

Result<Tuning> preset(std::string_view name) {
    if (name == "default") return Tuning{};
    if (name == "classic") return Tuning{.arm = {.jointed = false, .response = 10}};
    return Error{.message =
                     "unknown preset '" + std::string{name} + "'; " + suggest(name, preset_names)};
}

std::vector<Field> fields(Tuning& tuning) {
    auto& [pot, head, arm] = tuning;
    return {
        {"pot.radius", &pot.radius, 0.2, 2, "m", "Radius of the ball that the climber sits in."},
        {"pot.mass", &pot.mass, 10, 200, "kg", "Mass of the pot and the climber."},
        {"pot.friction", &pot.friction, 0, 4, "", "Multiplies the surface's friction."},
        {"pot.gravity", &pot.gravity, 0, 50, "m/s²", "Acts on the pot, and on a jointed head."},
        {"head.radius", &head.radius, 0.05, 0.5, "m", "Radius of the hammer's head."},
        {"head.mass", &head.mass, 1, 20, "kg", "A heavy head swings slowly."},
        {"head.friction", &head.friction, 0, 4, "",
         "Multiplies the surface's friction. At 1.2 the head holds on rock of 50 degrees."},
        {"arm.jointed", &arm.jointed, 0, 1, "",
         "An arm joins pot and head. Off, the head is weightless and commands the pot's speed."},
        {"arm.reach", &arm.reach, 0.5, 10, "m", "The farthest target, from the pot's centre."},
        {"arm.response", &arm.response, 1, 60, "1/s",
         "The head's speed for each metre to the target. Low is sluggish, high overshoots."},
        {"arm.speed", &arm.speed, 1, 50, "m/s", "The fastest that the arm moves the head."},
        {"arm.strength", &arm.strength, 0.5, 20, "",
         "The arm's greatest force, in weights of pot and head on Earth. Sets a fling's height."},
        {"arm.brace", &arm.brace, 0, 1, "",
         "Ground that holds the pot takes the recoil of a free swing, so the pot stays put."},
    };
}

std::optional<Error> validate(const Tuning& tuning) {
    Tuning copy = tuning;
    return footwork::validate(fields(copy));
}

}  // namespace footwork::hammer
