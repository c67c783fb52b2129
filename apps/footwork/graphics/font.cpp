#include "graphics/font.hpp"

#include <SDL3/SDL_stdinc.h>
#include <algorithm>

#include "graphics/gl.hpp"

namespace footwork::app {

Font::Font(const Image& sheet) : texture_(sheet, Filter::smooth) {
    // Small text is drawn from a half-size copy, or thin strokes would fall between samples.
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);

    const int width = sheet.width / columns;
    const int height = sheet.height / rows;
    for (int index = 0; index < columns * rows; ++index) {
        const int left = index % columns * width;
        const int top = index / columns * height;
        int first_ink = left + width;
        int last_ink = -1;
        for (int y = top; y < top + height; ++y) {
            for (int x = left; x < left + width; ++x) {
                if (sheet.at(x, y).alpha == 0) continue;
                first_ink = std::min(first_ink, x);
                last_ink = std::max(last_ink, x);
            }
        }
        if (last_ink < 0) {
            first_ink = left + detail / 2;
            last_ink = first_ink + detail;
        }
        // A clear border keeps the letter's edges smooth, and parts it from its neighbours.
        first_ink -= detail / 2;
        last_ink += detail / 2;
        letters_[index] = {1.0 * first_ink, 1.0 * top, last_ink + 1.0 - first_ink, 1.0 * height};
    }
}

std::vector<Font::Line> Font::lay_out(std::string_view text) const {
    std::vector<Line> lines(1);
    const char* next = text.data();
    std::size_t bytes_left = text.size();
    while (const Uint32 code = SDL_StepUTF8(&next, &bytes_left)) {
        if (code == '\n') {
            lines.emplace_back();
            continue;
        }
        const Rect& source = letters_[(code >= ' ' && code <= '~' ? code : '?') - ' '];
        Line& line = lines.back();
        line.letters.push_back({source, line.width});
        line.width += source.width / detail;
    }
    return lines;
}

}  // namespace footwork::app
