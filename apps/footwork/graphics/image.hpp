#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <footwork/core/debug_draw.hpp>
#include <footwork/core/result.hpp>

namespace footwork::app {

/// Rows from the top; alpha is not premultiplied.
struct Image {
    /// Longer sides are refused.
    static constexpr int longest_side = 16384;

    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;

    [[nodiscard]] Colour at(int x, int y) const { return pixels[y * width + x]; }
};

/// PNG, JPEG or BMP.
[[nodiscard]] Result<Image> decode_image(std::span<const std::byte> bytes);
[[nodiscard]] Result<Image> load_image(const std::filesystem::path& file);

[[nodiscard]] Result<std::string> encode_png(const Image& image);

}  // namespace footwork::app
