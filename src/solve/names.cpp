#include <array>

#include <footwork/solve/solve.hpp>

namespace footwork {

std::string_view name_of(SoftLock::Cause cause) {
    constexpr std::array<std::string_view, 3> names{"place", "restart", "used_up"};
    return names[static_cast<std::size_t>(cause)];
}

std::string_view name_of(Blocked::By by) {
    constexpr std::array<std::string_view, 9> names{"gap",     "ledge", "hazard",  "wall",   "gate",
                                                    "squeeze", "enemy", "no_goal", "unknown"};
    return names[static_cast<std::size_t>(by)];
}

std::string_view name_of(Coverage coverage) {
    constexpr std::array<std::string_view, 3> names{"none", "part", "whole"};
    return names[static_cast<std::size_t>(coverage)];
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "impossible", "not_found"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string describe(const Landmark& landmark) {
    if (landmark.role == Role::door) return "the win";
    std::string room = "room '" + landmark.room + "'";
    if (landmark.role == Role::none) return room;
    const Thing thing{
        .role = landmark.role, .box = Box::around(landmark.at, landmark.at), .name = landmark.name};
    return describe(thing) + (landmark.room.empty() ? "" : " in " + room);
}

}  // namespace footwork
