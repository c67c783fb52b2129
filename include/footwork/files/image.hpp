#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

#include <footwork/core/debug_draw.hpp>
#include <footwork/core/point.hpp>
#include <footwork/core/result.hpp>

namespace footwork::files {

struct ArtImage;

/// Rows from the top; alpha is not premultiplied.
struct Image {
    /// A larger one is refused before it is unpacked.
    static constexpr int longest_side = 16384;
    static constexpr int most_pixels = 8192 * 8192;

    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;

    [[nodiscard]] Colour at(int x, int y) const { return pixels[y * width + x]; }
};

/// A PNG, JPEG or BMP, or the first frame of a GIF.
[[nodiscard]] Result<Image> decode_image(std::span<const std::byte> bytes);
/// The same from a file, or the visible layers of the first frame of an `.aseprite` or `.ase` file.
[[nodiscard]] Result<Image> load_image(const std::filesystem::path& file);
/// One of a level's images, with the pixels of its colour key made transparent.
[[nodiscard]] Result<Image> load_art_image(const ArtImage& source);
/// The width and height that `load_image` would give, without unpacking any pixels.
[[nodiscard]] Result<Point> image_size(const std::filesystem::path& file);

}  // namespace footwork::files
