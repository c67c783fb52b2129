#include "shell/replay_bar.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "library.hpp"
#include "shell/theme.hpp"

namespace footwork::app {

void ReplayBar::handle(const SDL_Event& event, double density, Session& session) {
    const bool presses =
        event.type == SDL_EVENT_MOUSE_BUTTON_DOWN && event.button.button == SDL_BUTTON_LEFT;
    if (event.type == SDL_EVENT_MOUSE_BUTTON_UP) dragging_ = false;
    if (presses) dragging_ = std::abs(event.button.y * density - track_.y) < 6 * track_.height;
    if (!dragging_ || !(presses || event.type == SDL_EVENT_MOUSE_MOTION)) return;

    const double x = (presses ? event.button.x : event.motion.x) * density;
    const double share = std::clamp((x - track_.x) / track_.width, 0.0, 1.0);
    const auto ticks = static_cast<double>(session.timeline().replay().ticks());
    session.pace().frozen = true;
    session.seek(static_cast<std::size_t>(std::lround(share * ticks)));
}

void ReplayBar::draw(Canvas& canvas, Session& session, const Controls& controls) {
    const Timeline& timeline = session.timeline();
    const double unit = canvas.text_size();
    const double line = canvas.measure("", unit).y;
    const double height = line + 16 * unit;
    const Rect panel{12 * unit, canvas.size().y - line - 12 * unit - height,
                     canvas.size().x - 24 * unit, height};
    track_ = {panel.x + 8 * unit, panel.y + line + 8 * unit, panel.width - 16 * unit, 3 * unit};
    const auto total = static_cast<double>(timeline.replay().ticks());
    const auto x_of = [&](std::size_t tick) {
        return track_.x + track_.width * static_cast<double>(tick) / std::max(total, 1.0);
    };

    draw_panel(canvas, panel, faded(theme::panel, 0.85), theme::edge);
    canvas.rectangle(track_, theme::highlight);
    canvas.rectangle({track_.x, track_.y, x_of(timeline.tick()) - track_.x, track_.height},
                     theme::accent);
    const double text_y = panel.y + 4 * unit;
    if (const auto differs = timeline.first_difference()) {
        canvas.rectangle({x_of(*differs) - unit / 2, track_.y - 2 * unit, unit, 7 * unit},
                         theme::bad);
        canvas.text(fmt::format("Differs from tick {}", *differs), {canvas.size().x / 2, text_y},
                    {unit, theme::bad, Align::centre});
    }
    canvas.circle({x_of(timeline.tick()), track_.y + track_.height / 2}, 3.5 * unit, theme::text);

    const double tick_seconds = session.simulation().rate().tick_seconds();
    const bool paused = session.pace().frozen;
    canvas.text(fmt::format("{}  {} / {}", paused ? "Paused" : "Replay",
                            clock_text(static_cast<double>(timeline.tick()) * tick_seconds),
                            clock_text(total * tick_seconds)),
                {track_.x, text_y}, {unit, theme::text});
    canvas.text(fmt::format("Tick {}", timeline.tick()), {track_.x + track_.width, text_y},
                {unit, theme::quiet, Align::right});

    const auto cap = [&](Action action) { return controls.label(action, controls.on_pad()); };
    draw_hints(canvas, {{{cap(Action::jump)}, paused ? "Play" : "Pause"},
                        {{cap(Action::left), cap(Action::right)}, "Scrub"},
                        {{cap(Action::down), cap(Action::up)}, "One tick"},
                        {{cap(Action::pause)}, "Menu"}});
}

}  // namespace footwork::app
