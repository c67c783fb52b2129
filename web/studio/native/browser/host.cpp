#include "browser/host.hpp"

#include <SDL3/SDL_stdinc.h>
#include <clocale>
#include <cwchar>

#include "sound/mixer.hpp"

// What the program's view asks of the desktop, answered by the page.

emscripten::val& footwork::studio::host() {
    static emscripten::val page;
    return page;
}

Uint32 SDL_StepUTF8(const char** text, std::size_t* bytes_left) {
    if (*bytes_left == 0) return 0;
    std::setlocale(LC_CTYPE, "C.UTF-8");
    wchar_t letter = 0;
    const int size = std::mbtowc(&letter, *text, *bytes_left);
    const std::size_t used = size > 0 ? size : 1;
    *text += used;
    *bytes_left -= used;
    return size < 0 ? U'\uFFFD' : letter;
}

namespace footwork::app {

using studio::host;

struct Mixer::Parts {};

Mixer::Mixer(bool /*audible*/) {}
Mixer::~Mixer() = default;

std::optional<Error> Mixer::load(const std::filesystem::path& file) {
    host().call<void>("loadSound", file.string());
    return std::nullopt;
}

void Mixer::play(Channel /*channel*/, const std::filesystem::path& file, const Playback& playback) {
    host().call<void>("playSound", file.string(), playback.volume);
}

void Mixer::loop(Channel channel, const std::filesystem::path& file, const Playback& playback) {
    host().call<void>("loopSound", static_cast<int>(channel), file.string(), playback.volume);
}

}  // namespace footwork::app
