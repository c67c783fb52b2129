#pragma once

#include <footwork/files/level_art.hpp>
#include <footwork/game/level.hpp>

namespace footwork::files {

/// For placeholders and maps.
constexpr Colour colour_of(Role role) {
    switch (role) {
        case Role::none: return {150, 160, 180, 24};
        case Role::solid: return {86, 97, 122};
        case Role::one_way: return {196, 148, 84};
        case Role::ladder: return {222, 196, 120, 170};
        case Role::hazard:
        case Role::blade: return {226, 61, 61};
        case Role::zone: return {66, 150, 232, 110};
        case Role::spawn: return {32, 170, 80};
        case Role::checkpoint: return {20, 160, 160};
        case Role::orb: return {50, 120, 255};
        case Role::pickup: return {236, 180, 10};
        case Role::door: return {150, 70, 220};
        case Role::gate: return {130, 76, 40};
        case Role::teleport: return {230, 90, 200};
        case Role::moving_platform: return {240, 130, 30};
        case Role::spring: return {130, 200, 30};
        case Role::falling_block: return {160, 130, 130};
        case Role::crate: return {170, 120, 50};
        case Role::switch_: return {250, 220, 60};
        case Role::breakable: return {190, 150, 110};
        case Role::wind: return {190, 230, 240, 70};
        case Role::gravity: return {170, 110, 250, 70};
        case Role::flood: return {60, 120, 220, 140};
        case Role::turning_platform: return {240, 160, 70};
        case Role::anchor: return {220, 220, 230};
        case Role::custom: return {110, 190, 170};
        case Role::enemy: break;
    }
    return {150, 20, 60};
}

}  // namespace footwork::files
