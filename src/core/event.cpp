#include <footwork/core/event.hpp>

#include <algorithm>

namespace footwork {

std::string_view name_of(EventKind kind) {
    switch (kind) {
        case EventKind::jump: return "jump";
        case EventKind::land: return "land";
        case EventKind::grab: return "grab";
        case EventKind::bump: return "bump";
        case EventKind::bounce: return "bounce";
        case EventKind::dash: return "dash";
        case EventKind::splash: return "splash";
        case EventKind::attack: return "attack";
        case EventKind::hurt: return "hurt";
        case EventKind::death: return "death";
        case EventKind::block: return "block";
        case EventKind::stomp: return "stomp";
        case EventKind::alert: return "alert";
        case EventKind::crush: return "crush";
        case EventKind::orb: return "orb";
        case EventKind::pickup: return "pickup";
        case EventKind::checkpoint: return "checkpoint";
        case EventKind::gate_open: return "gate_open";
        case EventKind::teleport: return "teleport";
        case EventKind::crumble: return "crumble";
        case EventKind::win: return "win";
        case EventKind::door_open: return "door_open";
        case EventKind::respawn: return "respawn";
        case EventKind::room: return "room";
        case EventKind::strike: return "strike";
        case EventKind::switch_on: return "switch_on";
        case EventKind::switch_off: return "switch_off";
        case EventKind::shatter: return "shatter";
        case EventKind::pound: return "pound";
        case EventKind::glide: return "glide";
        case EventKind::shoot: return "shoot";
        case EventKind::impact: return "impact";
        case EventKind::lift: return "lift";
        case EventKind::release: return "release";
        case EventKind::gravity: return "gravity";
        case EventKind::user0: break;
    }
    return "user";
}

int Events::count(EventKind kind) const {
    return static_cast<int>(
        std::count_if(begin(), end(), [kind](const Event& event) { return event.kind == kind; }));
}

}  // namespace footwork
