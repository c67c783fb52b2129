#include <footwork/files/image.hpp>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <memory>

#include <footwork/files/file.hpp>
#include <footwork/files/level_art.hpp>

#include "files/images/aseprite_file.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace {

/// stb_image inflates all of a PNG's data, however much more that is than its pixels need.
thread_local std::size_t largest_buffer = 0;

void* grow_buffer(void* buffer, std::size_t size) {
    return size <= largest_buffer ? std::realloc(buffer, size) : nullptr;
}

}  // namespace

// Static, so that a game can have a stb_image of its own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
// Zeroed, so that a file that is cut short shows nothing of what was in memory.
#define STBI_MALLOC(size) std::calloc(size, 1)
#define STBI_REALLOC grow_buffer
#define STBI_FREE std::free
#include <stb_image.h>

namespace footwork::files {
namespace {

using Bytes = std::span<const std::byte>;

[[noreturn]] void refuse_unreadable() {
    const char* const cause = stbi_failure_reason();
    refuse("not a readable PNG, JPEG, GIF or BMP image (" +
           std::string{cause != nullptr ? cause : "Corrupt"} + "); save it again as a PNG");
}

const stbi_uc* data_of(Bytes bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

Point within_limits(Point size) {
    if (std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= Image::longest_side &&
        size.x * size.y <= Image::most_pixels)
        return size;
    refuse("the image is " + std::to_string(std::llround(size.x)) + " x " +
           std::to_string(std::llround(size.y)) +
           "; the limit is 1 to 16384 pixels a side, and 8192 x 8192 in all");
}

Point stated_size(Bytes bytes) {
    check_limit(bytes.size(), INT_MAX, "bytes");
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &width, &height,
                               nullptr))
        refuse_unreadable();
    // A BMP's height is negative if its rows run from the top.
    return within_limits({1.0 * width, std::abs(1.0 * height)});
}

Image unpack_image(Bytes bytes) {
    const Point size = stated_size(bytes);
    // A pixel takes up to eight bytes, and buffers grow by doubling.
    largest_buffer = static_cast<std::size_t>(20 * size.x * size.y) + 2 * bytes.size() + megabyte;
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &image.width,
                              &image.height, nullptr, STBI_rgb_alpha),
        stbi_image_free};
    if (!pixels) refuse_unreadable();
    image.pixels.resize(std::size_t{1} * image.width * image.height);
    std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(Colour));
    return image;
}

bool is_aseprite(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".aseprite" || extension == ".ase";
}

Point aseprite_size(Bytes bytes) { return within_limits(aseprite::size_of(bytes)); }

Image unpack_aseprite(Bytes bytes) {
    aseprite_size(bytes);
    return aseprite::first_frame(bytes);
}

template <class Value>
Result<Value> from_file(const std::filesystem::path& file, Value (*read)(Bytes)) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.error();
    try {
        return within_file(file.string(), [&] { return read(std::as_bytes(std::span{*bytes})); });
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

}  // namespace

Result<Image> decode_image(std::span<const std::byte> bytes) {
    try {
        return unpack_image(bytes);
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

Result<Image> load_image(const std::filesystem::path& file) {
    return from_file(file, is_aseprite(file) ? unpack_aseprite : unpack_image);
}

Result<Image> load_art_image(const ArtImage& source) {
    Result<Image> image = load_image(source.path);
    if (!image || !source.colour_key) return image;
    const Colour key = *source.colour_key;
    for (Colour& pixel : image->pixels) {
        if (pixel.red == key.red && pixel.green == key.green && pixel.blue == key.blue)
            pixel.alpha = 0;
    }
    return image;
}

Result<Point> image_size(const std::filesystem::path& file) {
    return from_file(file, is_aseprite(file) ? aseprite_size : stated_size);
}

}  // namespace footwork::files
