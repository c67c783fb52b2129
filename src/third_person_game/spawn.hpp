#pragma once

#include <optional>

#include <footwork/model/stage.hpp>
#include <footwork/third_person/tuning.hpp>
#include <footwork/third_person/world.hpp>

namespace footwork::third_person {

/// Whether the body can be at `feet` without being in anything.
[[nodiscard]] bool has_room(const World& world, const BodyTuning& body, Vec3 feet);

/// Level, open ground near the middle of the stage, away from traps and enemies, if there is any.
[[nodiscard]] std::optional<Vec3> choose_spawn(const World& world, const BodyTuning& body,
                                               const Stage3& stage);

}  // namespace footwork::third_person
