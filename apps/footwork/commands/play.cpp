#include <SDL3/SDL_timer.h>
#include <algorithm>

#include "commands/command.hpp"
#include "shell/player.hpp"

namespace footwork::app {
namespace {

bool is_unseen(const Window& window) {
    return (SDL_GetWindowFlags(window.handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) !=
           0;
}

/// The most frames a second worth making.
double frame_limit(const Player& player) {
    const Window& window = player.window();
    if (is_unseen(window)) return 10;
    if (window.is_software()) return player.is_idle() ? 20 : 60;
    const SDL_DisplayMode* const mode =
        SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window.handle()));
    const double refresh = std::max(mode != nullptr ? mode->refresh_rate : 0.0, 60.0);
    // With vsync the display sets the pace, and this only guards against a driver that ignores it.
    return window.has_vsync() ? 2 * refresh : refresh;
}

Result<ExitCode> play(const Options& options) {
    const Result<std::unique_ptr<Player>> opened = Player::open(options, Window::Kind::on_screen);
    if (!opened) return opened.error();
    Player& player = **opened;

    Uint64 last_frame = SDL_GetTicksNS();
    Uint64 next_frame = last_frame;
    while (!player.has_quit()) {
        const Uint64 now = SDL_GetTicksNS();
        for (SDL_Event event; SDL_PollEvent(&event);) player.handle(event);
        player.update(static_cast<double>(now - last_frame) / SDL_NS_PER_SECOND);
        last_frame = now;
        if (!is_unseen(player.window())) {
            player.draw();
            SDL_GL_SwapWindow(player.window().handle());
        }

        const Uint64 done = SDL_GetTicksNS();
        const auto period = static_cast<Uint64>(SDL_NS_PER_SECOND / frame_limit(player));
        next_frame = std::max(next_frame + period, done);
        SDL_DelayNS(next_frame - done);
    }
    player.close();
    return player.notices().has_lost_something() ? ExitCode::bad_input : ExitCode::yes;
}

}  // namespace

Command play_command() {
    return {"play",
            "Open a window; with no LEVEL, on a menu of the built-in games",
            {Flag::file, Flag::game, Flag::level, Flag::world, Flag::tuning, Flag::settings,
             Flag::character, Flag::record, Flag::replay, Flag::bindings, Flag::volume,
             Flag::full_screen},
            play};
}

}  // namespace footwork::app
