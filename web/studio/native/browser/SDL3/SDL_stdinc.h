#pragma once

// The one function of SDL's that the program's font uses.

#include <cstddef>
#include <cstdint>

using Uint32 = std::uint32_t;

/// The next character of UTF-8 `text`, or 0 at its end.
Uint32 SDL_StepUTF8(const char** text, std::size_t* bytes_left);
