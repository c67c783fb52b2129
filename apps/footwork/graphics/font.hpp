#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <footwork/core/space.hpp>

#include "graphics/texture.hpp"

namespace footwork::app {

/// A sheet of ASCII letters and accents in 16 columns and 7 rows. Lengths are in the font's own
/// pixels.
class Font {
public:
    /// Texels of the sheet to one of those pixels.
    static constexpr int detail = 4;

    struct Letter {
        /// In texels.
        Rect source;
        double offset = 0;
        /// Above the line, for an accent.
        double rise = 0;
    };
    struct Line {
        std::vector<Letter> letters;
        double width = 0;
    };

    explicit Font(const Image& sheet);

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] double line_height() const { return letters_[0].height / detail; }
    /// `text` is UTF-8. Latin letters have their accents, and any other character is a box.
    [[nodiscard]] std::vector<Line> lay_out(std::string_view text) const;

private:
    static constexpr int columns = 16;
    static constexpr int rows = 7;

    void add(std::uint32_t code, Line& line) const;

    Texture texture_;
    std::array<Rect, std::size_t{columns} * rows> letters_;
};

}  // namespace footwork::app
