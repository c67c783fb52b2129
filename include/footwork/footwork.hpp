#pragma once

/// What a 2D game needs. Each header can also be included alone.

#include <footwork/collision/grid_world.hpp>
#include <footwork/collision/tile_world.hpp>
#include <footwork/core/frame_driver.hpp>
#include <footwork/core/random.hpp>
#include <footwork/core/remap.hpp>
#include <footwork/core/space.hpp>
#include <footwork/enemy/kinds.hpp>
#include <footwork/enemy/stomp.hpp>
#include <footwork/game/game.hpp>
#include <footwork/platformer/controller.hpp>
#include <footwork/platformer/states.hpp>
#include <footwork/replay/event_log.hpp>
#include <footwork/replay/replay.hpp>
#include <footwork/replay/snapshot.hpp>
#include <footwork/solve/changes.hpp>
#include <footwork/solve/solve.hpp>
