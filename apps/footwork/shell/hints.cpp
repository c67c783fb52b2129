#include "shell/hints.hpp"

#include <algorithm>
#include <cmath>

#include "shell/theme.hpp"

namespace footwork::app {
namespace {

// In font pixels.
constexpr double cap_padding = 4;
constexpr double cap_gap = 2;
constexpr double hint_gap = 12;

double width_of(const Canvas& canvas, const Hint& hint) {
    const double unit = canvas.text_size();
    double width = canvas.measure(hint.action, unit).x + cap_gap * unit;
    for (const std::string& cap : hint.caps) {
        width += canvas.measure(cap, unit).x + (2 * cap_padding + cap_gap) * unit;
    }
    return width;
}

void draw_hint(Canvas& canvas, const Hint& hint, Point at) {
    const double unit = canvas.text_size();
    for (const std::string& cap : hint.caps) {
        const Point size = canvas.measure(cap, unit);
        const double width = size.x + 2 * cap_padding * unit;
        draw_panel(canvas, {at.x, at.y - 2 * unit, width, size.y + 3 * unit},
                   faded(theme::panel, 0.85), theme::edge);
        canvas.text(cap, {at.x + cap_padding * unit, at.y},
                    {.size = unit, .colour = theme::accent, .shadow = false});
        at.x += width + cap_gap * unit;
    }
    canvas.text(hint.action, {at.x + cap_gap * unit, at.y}, {unit, theme::text});
}

/// Those that listen to a button that the built-in states leave free.
void add_own_states(const HeroStates& states, std::vector<ControlHint>& hints) {
    for (const StateId id : states.ids()) {
        const StateOptions& state = states.options(id);
        ControlHint hint{.action = state.name};
        const Buttons shown = state.chords.empty() ? state.buttons : state.chords.front();
        for (int number = 0; number < button_count; ++number) {
            if (const auto button = static_cast<Button>(number); shown.has(button))
                hint.buttons.push_back(button);
        }
        if (state.enabled && !hint.buttons.empty() && hint.buttons.back() >= Button::user0)
            hints.push_back(std::move(hint));
    }
}

}  // namespace

std::vector<Hint> game_hints(const OpenGame& game, const Controls& controls) {
    std::vector<Hint> hints;
    const auto add = [&](Hint hint) {
        std::erase(hint.caps, "");
        if (!hint.caps.empty()) hints.push_back(std::move(hint));
    };
    std::vector<ControlHint> controlled = game.kind.hints;
    if (const Game* played = game.simulation->platformer())
        add_own_states(played->controller().states(), controlled);
    for (const ControlHint& source : controlled) {
        Hint hint{.action = std::string{source.action}};
        // A state's name is in snake case.
        std::ranges::replace(hint.action, '_', ' ');
        hint.action[0] = static_cast<char>(SDL_toupper(hint.action[0]));
        const std::string_view fixed = controls.on_pad() ? source.pad : source.mouse;
        if (!fixed.empty()) {
            hint.caps.emplace_back(fixed);
        } else {
            for (const Button button : source.buttons) {
                hint.caps.push_back(controls.label(static_cast<Action>(button), controls.on_pad()));
            }
        }
        add(std::move(hint));
    }
    add({{controls.label(Action::rewind, controls.on_pad())}, "Rewind"});
    add({{controls.label(Action::pause, controls.on_pad())}, "Menu"});
    add({{controls.label(Action::overlay, controls.on_pad())}, "Tune"});
    return hints;
}

std::vector<Hint> frozen_hints(const Controls& controls) {
    return {{{controls.label(Action::freeze, false)}, "Carry on"},
            {{controls.label(Action::step, false)}, "One tick"}};
}

std::vector<Hint> menu_hints(const Controls& controls, bool can_go_back) {
    std::vector<Hint> hints{{{controls.on_pad() ? "A" : "Enter"}, "Choose"}};
    if (can_go_back) hints.push_back({{controls.on_pad() ? "B" : "Esc"}, "Back"});
    return hints;
}

void draw_hints(Canvas& canvas, const std::vector<Hint>& hints) {
    const double unit = canvas.text_size();
    const double gap = hint_gap * unit;
    struct Row {
        std::vector<const Hint*> hints;
        double width = 0;
    };
    std::vector<Row> rows;
    for (const Hint& hint : hints) {
        const double width = width_of(canvas, hint) + gap;
        if (rows.empty() || rows.back().width + width > canvas.size().x) rows.emplace_back();
        rows.back().hints.push_back(&hint);
        rows.back().width += width;
    }

    const double row_height = canvas.measure("", unit).y + 6 * unit;
    double y = canvas.size().y - row_height * static_cast<double>(rows.size());
    for (const Row& row : rows) {
        double x = (canvas.size().x - row.width + gap) / 2;
        for (const Hint* hint : row.hints) {
            draw_hint(canvas, *hint, {std::round(x), y});
            x += width_of(canvas, *hint) + gap;
        }
        y += row_height;
    }
}

}  // namespace footwork::app
