#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "graphics/canvas.hpp"
#include "library.hpp"
#include "shell/controls.hpp"

namespace footwork::app {

struct MenuItem {
    std::string label;
    /// Called when the item is chosen, or after its setting has changed.
    std::function<void()> act;
    /// Shown under the list while the item is selected.
    std::string note;
    /// Makes the item a slider or a switch.
    std::optional<Field> setting;
};

struct MenuPage {
    std::string heading;
    std::string subheading;
    std::vector<Figure> figures;
    std::vector<MenuItem> items;
    /// Whether going back leaves this page.
    bool dismissable = true;
    std::size_t selected = 0;
};

/// A stack of pages, of which the top one is shown and worked by keys, pad or mouse.
class Menu {
public:
    [[nodiscard]] bool is_open() const { return !pages_.empty(); }
    /// The menu must be open.
    [[nodiscard]] const MenuPage& page() const { return pages_.back(); }
    void push(MenuPage page);
    void pop();
    void close();

    /// Each returns whether anything happened. `at` is in pixels.
    bool move(MenuMove move);
    bool point(Point at, bool dragging);
    bool click(Point at);

    /// Centres the page between `top` and the foot of the screen.
    void draw(Canvas& canvas, double top, double seconds);

private:
    bool select(std::size_t index);
    bool select_at(Point at);
    bool set_selected(double value);
    bool slide_to(double x);
    void draw_item(Canvas& canvas, std::size_t index, const Rect& row);

    std::vector<MenuPage> pages_;
    /// Where the items, and the sliders' tracks, were last drawn.
    std::vector<Rect> rows_;
    Rect track_;
    double seconds_open_ = 0;
};

}  // namespace footwork::app
