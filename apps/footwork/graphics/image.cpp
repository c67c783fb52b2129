#include "graphics/image.hpp"

#include <SDL3/SDL_endian.h>
#include <SDL3/SDL_surface.h>
#include <fmt/format.h>
#include <turbojpeg.h>
#include <cstring>
#include <memory>

#include <footwork/files/file.hpp>

namespace footwork::app {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_DestroySurface)>;

std::optional<Error> check_size(std::int64_t width, std::int64_t height) {
    if (width <= Image::longest_side && height <= Image::longest_side) return std::nullopt;
    return Error{.message = fmt::format("the image is {} x {}; the limit is {} pixels a side",
                                        width, height, Image::longest_side)};
}

/// SDL unpacks a whole image before it tells its size.
std::optional<Error> check_stated_size(std::span<const std::byte> bytes) {
    if (bytes.size() < 26) return std::nullopt;
    const auto word_at = [bytes](std::size_t at) {
        Uint32 word = 0;
        std::memcpy(&word, &bytes[at], sizeof word);
        return word;
    };
    if (bytes[1] == std::byte{'P'})
        return check_size(SDL_Swap32BE(word_at(16)), SDL_Swap32BE(word_at(20)));
    // A BMP with the oldest header is not compressed. A height is negative if it is top down.
    if (bytes[1] != std::byte{'M'} || word_at(14) == 12) return std::nullopt;
    return check_size(word_at(18), std::abs(std::int64_t{static_cast<Sint32>(word_at(22))}));
}

Result<Image> blank_image(std::int64_t width, std::int64_t height) {
    if (auto error = check_size(width, height)) return *error;
    return Image{static_cast<int>(width), static_cast<int>(height),
                 std::vector<Colour>(width * height)};
}

Error unreadable(std::string_view cause) {
    return {.message = fmt::format("not a readable PNG, JPEG or BMP image ({})", cause)};
}

Result<Image> decode_jpeg(std::span<const std::byte> bytes) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> owner{tj3Init(TJINIT_DECOMPRESS),
                                                             tj3Destroy};
    void* const jpeg = owner.get();
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto failed = [&](int status) {
        return status != 0 && tj3GetErrorCode(jpeg) == TJERR_FATAL;
    };
    if (tj3DecompressHeader(jpeg, data, bytes.size()) != 0 || tj3Get(jpeg, TJPARAM_JPEGWIDTH) < 1) {
        return unreadable(tj3GetErrorStr(jpeg));
    }
    Result<Image> image =
        blank_image(tj3Get(jpeg, TJPARAM_JPEGWIDTH), tj3Get(jpeg, TJPARAM_JPEGHEIGHT));
    if (!image) return image;
    auto* const pixels = reinterpret_cast<unsigned char*>(image->pixels.data());
    if (failed(tj3Decompress8(jpeg, data, bytes.size(), pixels, 0, TJPF_RGBA))) {
        return unreadable(tj3GetErrorStr(jpeg));
    }
    return image;
}

Result<Image> decode_png_or_bmp(std::span<const std::byte> bytes) {
    if (auto error = check_stated_size(bytes)) return *error;
    const Surface loaded{SDL_LoadSurface_IO(SDL_IOFromConstMem(bytes.data(), bytes.size()), true),
                         SDL_DestroySurface};
    if (!loaded) return unreadable(SDL_GetError());
    Result<Image> image = blank_image(loaded->w, loaded->h);
    if (!image) return image;
    const Surface rgba{SDL_ConvertSurface(loaded.get(), SDL_PIXELFORMAT_RGBA32),
                       SDL_DestroySurface};
    if (!rgba) return unreadable(SDL_GetError());
    for (std::ptrdiff_t row = 0; row < rgba->h; ++row) {
        std::memcpy(&image->pixels[row * rgba->w],
                    static_cast<const std::byte*>(rgba->pixels) + row * rgba->pitch,
                    rgba->w * sizeof(Colour));
    }
    return image;
}

}  // namespace

Result<Image> decode_image(std::span<const std::byte> bytes) {
    if (bytes.size() < 2) return unreadable("it is empty");
    const bool is_jpeg = bytes[0] == std::byte{0xff} && bytes[1] == std::byte{0xd8};
    return is_jpeg ? decode_jpeg(bytes) : decode_png_or_bmp(bytes);
}

Result<Image> load_image(const std::filesystem::path& file) {
    const Result<std::string> bytes = files::read_file(file);
    if (!bytes) return bytes.error();
    Result<Image> image = decode_image(std::as_bytes(std::span{*bytes}));
    if (!image) return Error{.file = file.string(), .message = image.error().message};
    return image;
}

Result<std::string> encode_png(const Image& image) {
    const Surface surface{
        SDL_CreateSurfaceFrom(image.width, image.height, SDL_PIXELFORMAT_RGBA32,
                              const_cast<Colour*>(image.pixels.data()), image.width * 4),
        SDL_DestroySurface};
    const std::unique_ptr<SDL_IOStream, decltype(&SDL_CloseIO)> stream{SDL_IOFromDynamicMem(),
                                                                       SDL_CloseIO};
    if (!SDL_SavePNG_IO(surface.get(), stream.get(), false))
        return Error{.message = SDL_GetError()};
    const void* const bytes = SDL_GetPointerProperty(
        SDL_GetIOProperties(stream.get()), SDL_PROP_IOSTREAM_DYNAMIC_MEMORY_POINTER, nullptr);
    const auto size = static_cast<std::size_t>(SDL_GetIOSize(stream.get()));
    return std::string{static_cast<const char*>(bytes), size};
}

}  // namespace footwork::app
