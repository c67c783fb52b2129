#include "graphics/image.hpp"

#include <SDL3/SDL_surface.h>
#include <memory>

namespace footwork::app {

Result<std::string> encode_png(const Image& image) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_DestroySurface)> surface{
        SDL_CreateSurfaceFrom(image.width, image.height, SDL_PIXELFORMAT_RGBA32,
                              const_cast<Colour*>(image.pixels.data()), image.width * 4),
        SDL_DestroySurface};
    const std::unique_ptr<SDL_IOStream, decltype(&SDL_CloseIO)> stream{SDL_IOFromDynamicMem(),
                                                                       SDL_CloseIO};
    if (!SDL_SavePNG_IO(surface.get(), stream.get(), false))
        return Error{.message = SDL_GetError()};
    const void* const bytes = SDL_GetPointerProperty(
        SDL_GetIOProperties(stream.get()), SDL_PROP_IOSTREAM_DYNAMIC_MEMORY_POINTER, nullptr);
    const auto size = static_cast<std::size_t>(SDL_GetIOSize(stream.get()));
    return std::string{static_cast<const char*>(bytes), size};
}

}  // namespace footwork::app
