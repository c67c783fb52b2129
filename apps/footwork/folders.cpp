#include "folders.hpp"

#include <SDL3/SDL_error.h>
#include <SDL3/SDL_filesystem.h>

namespace footwork::app {

std::filesystem::path asset(const std::filesystem::path& name) {
    const char* const base = SDL_GetBasePath();
    const std::filesystem::path program_folder = base != nullptr ? base : "";
    std::error_code ignored;
    return std::filesystem::weakly_canonical(program_folder / "../share/footwork" / name, ignored);
}

Result<std::filesystem::path> user_folder() {
    char* const text = SDL_GetPrefPath("", "footwork");
    if (text == nullptr) return Error{.message = SDL_GetError()};
    std::filesystem::path folder{text};
    SDL_free(text);
    return folder;
}

}  // namespace footwork::app
