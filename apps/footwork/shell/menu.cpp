#include "shell/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/theme.hpp"

namespace footwork::app {
namespace {

constexpr int slider_steps = 20;

bool is_switch(const Field& field) { return std::holds_alternative<bool*>(field.value); }

double step_of(const Field& field) { return (field.highest - field.lowest) / slider_steps; }

bool contains(const Rect& area, Point at) {
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

void draw_slider(Canvas& canvas, const Field& field, const Rect& track, Colour colour) {
    Rect filled = track;
    filled.width *= (field.get() - field.lowest) / (field.highest - field.lowest);
    canvas.rounded_rectangle(track, track.height, faded(theme::edge, 0.7));
    canvas.rounded_rectangle(filled, track.height, colour);
    canvas.circle({track.x + filled.width, track.y + track.height / 2}, 1.2 * track.height, colour);
}

}  // namespace

void Menu::push(MenuPage page) {
    if (pages_.empty()) seconds_open_ = 0;
    pages_.push_back(std::move(page));
    rows_.clear();
}

void Menu::pop() {
    pages_.pop_back();
    rows_.clear();
}

void Menu::close() {
    while (is_open()) pop();
}

bool Menu::select(std::size_t index) {
    return std::exchange(pages_.back().selected, index) != index;
}

bool Menu::set_selected(double value) {
    const MenuItem& item = page().items[page().selected];
    const Field& field = *item.setting;
    value = std::clamp(std::round(value * 100) / 100, field.lowest, field.highest);
    if (value == field.get() || field.set(value)) return false;
    item.act();
    return true;
}

bool Menu::move(MenuMove move) {
    const std::size_t count = page().items.size();
    const std::size_t selected = page().selected;
    // A copy, since acting may close the page.
    const MenuItem item = page().items[selected];
    if (move == MenuMove::up) return select((selected + count - 1) % count);
    if (move == MenuMove::down) return select((selected + 1) % count);
    if (move == MenuMove::back) {
        if (!page().dismissable) return false;
        pop();
        return true;
    }
    if (!item.setting) {
        if (move == MenuMove::choose) item.act();
        return move == MenuMove::choose;
    }
    const Field& field = *item.setting;
    if (is_switch(field)) return set_selected(1 - field.get());
    if (move == MenuMove::choose) return false;
    return set_selected(field.get() + (move == MenuMove::left ? -1 : 1) * step_of(field));
}

bool Menu::slide_to(double x) {
    const std::optional<Field>& field = page().items[page().selected].setting;
    if (rows_.empty() || !field || is_switch(*field)) return false;
    const double steps = std::round((x - track_.x) / track_.width * slider_steps);
    return steps >= -2 && set_selected(field->lowest + steps * step_of(*field));
}

bool Menu::point(Point at, bool dragging) {
    if (dragging) return slide_to(at.x);
    // Letting go of a captured mouse moves it, which must not move the selection.
    return seconds_open_ > 0.5 && select_at(at);
}

bool Menu::select_at(Point at) {
    const auto row =
        std::ranges::find_if(rows_, [&](const Rect& area) { return contains(area, at); });
    return row != rows_.end() && select(row - rows_.begin());
}

bool Menu::click(Point at) {
    select_at(at);
    if (rows_.empty() || !contains(rows_[page().selected], at)) return false;
    return slide_to(at.x) || move(MenuMove::choose);
}

void Menu::draw_item(Canvas& canvas, std::size_t index, const Rect& row) {
    const double unit = canvas.text_size();
    const MenuItem& item = page().items[index];
    const bool selected = index == page().selected;
    const Colour colour = selected ? theme::accent : theme::text;
    const double middle = row.y + row.height / 2;
    const double top = middle - canvas.measure(item.label, unit).y / 2;
    if (selected) {
        canvas.rounded_rectangle(row, 6 * unit, theme::highlight);
        const double tip = row.x + (9 + std::sin(seconds_open_ * 6)) * unit;
        for (const double side : {-3, 3}) {
            canvas.line({tip - 3 * unit, middle + side * unit}, {tip, middle}, 1.2 * unit, colour);
        }
    }
    if (!item.setting) {
        canvas.text(item.label, {row.x + row.width / 2, top}, {unit, colour, Align::centre});
        return;
    }
    const double right = row.x + row.width - 8 * unit;
    canvas.text(item.label, {row.x + 14 * unit, top}, {unit, colour});
    if (is_switch(*item.setting)) {
        const bool on = item.setting->get() != 0;
        canvas.text(on ? "On" : "Off", {right, top},
                    {unit, on ? colour : theme::quiet, Align::right});
    } else {
        const double width = 4 * slider_steps * unit;
        track_ = {std::round(right - width), middle - 1.5 * unit, width, 3 * unit};
        draw_slider(canvas, *item.setting, track_, selected ? theme::accent : theme::quiet);
    }
}

void Menu::draw(Canvas& canvas, double top, double seconds) {
    seconds_open_ += seconds;
    const MenuPage& shown = page();
    const double unit = canvas.text_size();
    const double line = canvas.measure("", unit).y;
    const double margin = 10 * unit;
    const double width =
        std::max({200 * unit, canvas.measure(shown.heading, 2 * unit).x + 3 * margin,
                  canvas.measure(shown.subheading, unit).x + 3 * margin});
    const double row_height = line + (shown.items.size() > 6 ? 4 : 8) * unit;
    const double figure_height = line + 3 * unit;
    const double heading_height = shown.heading.empty() ? 0 : 2 * line + 6 * unit;
    const double subheading_height = shown.subheading.empty() ? 0 : line + 6 * unit;
    const double figures_height =
        shown.figures.empty() ? 0
                              : figure_height * static_cast<double>(shown.figures.size()) + margin;
    const double height = 2 * margin + heading_height + subheading_height + figures_height +
                          row_height * static_cast<double>(shown.items.size());

    const double middle = std::round(canvas.size().x / 2);
    const double left = std::round(middle - width / 2);
    const double rise = 12 * unit * std::exp(-seconds_open_ * 18);
    double y = std::round(std::max((top + canvas.size().y - height) / 2 - margin, unit) + rise);
    draw_panel(canvas, {left, y + 3 * unit, width, height}, {0, 0, 0, 70}, {0, 0, 0, 70});
    draw_panel(canvas, {left, y, width, height}, theme::panel, theme::edge);
    const std::string& note = shown.items[shown.selected].note;
    canvas.text(wrapped(canvas, note, unit, 400 * unit), {middle, y + height + margin},
                {unit, theme::text, Align::centre});

    y += margin;
    canvas.text(shown.heading, {middle, y}, {2 * unit, theme::accent, Align::centre});
    y += heading_height;
    canvas.text(shown.subheading, {middle, y}, {unit, theme::quiet, Align::centre});
    y += subheading_height;
    double figure_top = y;
    for (const Figure& figure : shown.figures) {
        canvas.text(figure.label, {left + 4 * margin, figure_top}, {unit, theme::quiet});
        canvas.text(figure.value, {left + width - 4 * margin, figure_top},
                    {unit, theme::text, Align::right});
        figure_top += figure_height;
    }
    y += figures_height;
    rows_.clear();
    for (std::size_t index = 0; index < shown.items.size(); ++index, y += row_height) {
        rows_.push_back({left + margin, y, width - 2 * margin, row_height});
        draw_item(canvas, index, rows_.back());
    }
}

}  // namespace footwork::app
