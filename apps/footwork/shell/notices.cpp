#include "shell/notices.hpp"

#include <algorithm>
#include <iostream>

#include "shell/theme.hpp"
#include "warnings.hpp"

namespace footwork::app {

void Notices::show(Toast toast) {
    constexpr std::size_t most_shown = 3;
    std::erase_if(toasts_, [&](const Toast& shown) { return shown.text == toast.text; });
    if (toasts_.size() == most_shown) toasts_.pop_front();
    toasts_.push_back(std::move(toast));
}

void Notices::tell(std::string text) { show({std::move(text), theme::good, 2}); }

void Notices::warn(const std::string& text) {
    if (!warned_.insert(text).second) return;
    app::warn(text);
    show({text, theme::accent, 6});
}

void Notices::fail(const Error& error) {
    std::cerr << "error: " << error.text() << '\n';
    error_ = error;
    toasts_.clear();
}

void Notices::lose(const Error& error) {
    fail(error);
    lost_ = true;
}

void Notices::advance(double seconds) {
    for (Toast& toast : toasts_) toast.seconds_left -= seconds;
    std::erase_if(toasts_, [](const Toast& toast) { return toast.seconds_left <= 0; });
}

void Notices::draw(Canvas& canvas, bool has_replay_bar) const {
    const double unit = canvas.text_size();
    const double widest = std::min(canvas.size().x - 32 * unit, 280 * unit);
    double bottom = canvas.size().y - (has_replay_bar ? 54 : 24) * unit;
    const auto note = [&](std::string_view text, Colour edge, double opacity) {
        const std::string lines = wrapped(canvas, text, unit, widest);
        const Point size = canvas.measure(lines, unit);
        const Rect area{(canvas.size().x - size.x) / 2 - 8 * unit, bottom - size.y - 8 * unit,
                        size.x + 16 * unit, size.y + 8 * unit};
        draw_panel(canvas, area, faded(theme::panel, opacity), faded(edge, opacity));
        canvas.text(lines, {area.x + 8 * unit, area.y + 4 * unit},
                    {.size = unit, .colour = faded(theme::text, opacity)});
        bottom = area.y - 4 * unit;
    };
    if (error_) {
        Error brief = *error_;
        brief.file = std::filesystem::path{brief.file}.filename().string();
        note(brief.text(), theme::bad, 1);
    }
    for (const Toast& toast : toasts_) note(toast.text, toast.colour, toast.seconds_left * 3);
}

}  // namespace footwork::app
