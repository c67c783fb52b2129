#pragma once

#include <nlohmann/json_fwd.hpp>

namespace footwork::files::gltf {

/// The list under `key`, or an empty one.
[[nodiscard]] const nlohmann::json& list(const nlohmann::json& holder, const char* key);

/// Takes out of a glTF document what Footwork does not show, and refuses it unless the rest is
/// within the limits and holds together.  Throws `Refusal`, or nlohmann's error for a value of the
/// wrong type.
void make_safe(nlohmann::json& root);

}  // namespace footwork::files::gltf
