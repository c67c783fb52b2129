#pragma once

#include <functional>
#include <string>
#include <vector>

#include <footwork/collision/world.hpp>

namespace footwork::testing {

/// Checks that a `World` of your own keeps the contract that the mover relies on, within `area`:
///
/// - each solid is well formed: ordered bounds, and convex points that fill them;
/// - a query for any part of the area, any layer or any scope misses nothing, even by a touch;
/// - heroes play on it exactly as they do on the library's own world with the same solids;
/// - if `advance` is given, which must move your world on by a tick: each moving solid has an id
///   of its own that lasts, and a `motion` that is how far it really moved.
///
/// Returns one line for each kind of fault that it found, so none means that the world conforms.
[[nodiscard]] std::vector<std::string> check_world(const World& world, const Box& area,
                                                   const std::function<void()>& advance = {});

}  // namespace footwork::testing
