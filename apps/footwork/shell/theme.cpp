#include "shell/theme.hpp"

#include <algorithm>

#include "library.hpp"

namespace footwork::app {

void draw_panel(Canvas& canvas, const Rect& area, Colour fill, Colour edge) {
    const double unit = canvas.text_size();
    canvas.rounded_rectangle(area, std::min(area.height / 3, 10 * unit), fill, edge, unit);
}

std::string wrapped(const Canvas& canvas, std::string_view text, double size, double width) {
    constexpr std::size_t most_letters = 600;
    std::string lines;
    std::string line;
    for (const std::string_view word : split(text.substr(0, most_letters), " \n")) {
        const std::string longer = (line.empty() ? "" : line + ' ').append(word);
        if (line.empty() || canvas.measure(longer, size).x <= width) {
            line = longer;
        } else {
            lines += line + '\n';
            line = word;
        }
    }
    return lines + line;
}

}  // namespace footwork::app
