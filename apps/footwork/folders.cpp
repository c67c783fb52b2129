#include "folders.hpp"

#include <SDL3/SDL_error.h>
#include <SDL3/SDL_filesystem.h>

namespace footwork::app {

std::filesystem::path& asset_folder() {
    static std::filesystem::path folder = [] {
        const char* const base = SDL_GetBasePath();
        return std::filesystem::path{base != nullptr ? base : ""} / "../share/footwork";
    }();
    return folder;
}

Result<std::filesystem::path> user_folder() {
    char* const text = SDL_GetPrefPath("", "footwork");
    if (text == nullptr) return Error{.message = SDL_GetError()};
    std::filesystem::path folder{text};
    SDL_free(text);
    return folder;
}

}  // namespace footwork::app
