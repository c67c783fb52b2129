#pragma once

#include <emscripten/val.h>

namespace footwork::studio {

/// The page's object that decodes built-in pictures and plays sounds.
[[nodiscard]] emscripten::val& host();

}  // namespace footwork::studio
