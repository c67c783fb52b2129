#pragma once

#include <cstddef>

namespace footwork {

/// What threads write is kept this far apart, so that they do not fight over the cache.
inline constexpr std::size_t cache_line = 64;

/// Starts to bring `object` into the cache, without waiting for it.
template <class T>
void prefetch([[maybe_unused]] const T& object) {
#if defined(__GNUC__)
    for (std::size_t offset = 0; offset < sizeof object; offset += cache_line)
        __builtin_prefetch(reinterpret_cast<const std::byte*>(&object) + offset);
#endif
}

}  // namespace footwork
