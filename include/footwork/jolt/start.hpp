#pragma once

#include <optional>

#include <footwork/core/result.hpp>

namespace footwork {

/// Readies Jolt's allocator, factory and types, skipping whatever the caller has already set up.
/// Returns why Jolt cannot run here, if it cannot. Safe to call again, and from any thread.
/// Footwork's own worlds call it themselves.
[[nodiscard]] std::optional<Error> start_jolt();

}  // namespace footwork
