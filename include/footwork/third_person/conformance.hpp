#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

/// An upright box for a test world. One with a velocity is a platform that has just got there.
struct Block {
    Box3 box;
    Vec3 velocity;
};

/// Makes a world of nothing but these blocks, which need only last until the next call. The same
/// place in the list must get the same id each time.
using MakeWorld = std::function<World(std::span<const Block>)>;

/// Checks a backend of your own: its rays, casts and overlaps against known answers, and that a
/// hero on it walks, slides, climbs stairs, jumps, rides, is crushed and never enters a solid.
/// Returns one line for each fault, so none means that it conforms.
[[nodiscard]] std::vector<std::string> check_world(const MakeWorld& make_world);

}  // namespace footwork::third_person
