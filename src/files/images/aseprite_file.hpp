#pragma once

#include <footwork/files/image.hpp>

// Aseprite's own format, as its docs/ase-file-specs.md gives it. Both throw `Refusal`.
namespace footwork::files::aseprite {

/// From the header alone.
[[nodiscard]] Point size_of(std::span<const std::byte> file);
/// The visible layers of the first frame. Check `size_of` first.
[[nodiscard]] Image first_frame(std::span<const std::byte> file);

}  // namespace footwork::files::aseprite
