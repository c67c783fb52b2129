#pragma once

#include <zlib.h>
#include <cstdint>
#include <string>

#include <footwork/files/image.hpp>

namespace footwork::files::samples {

/// A number's bytes, the lowest first.
inline std::string little(std::int64_t number, int size) {
    std::string bytes;
    for (; size > 0; --size, number >>= 8) bytes += static_cast<char>(number);
    return bytes;
}

inline std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

/// An RGBA PNG that holds `rows`, whether or not they fit.
inline std::string png(int width, int height, const std::string& rows) {
    const auto big = [](std::size_t number) {
        const std::string bytes = little(static_cast<std::int64_t>(number), 4);
        return std::string{bytes.rbegin(), bytes.rend()};
    };
    const auto chunk = [&](const std::string& body) {
        return big(body.size() - 4) + body +
               big(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    };
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR" + big(width) + big(height) + little(0x0608, 5)) +
           chunk("IDAT" + deflated(rows)) + chunk("IEND");
}

inline std::string png(const Image& image) {
    std::string rows;
    for (int y = 0; y < image.height; ++y) {
        rows += '\0';
        rows.append(reinterpret_cast<const char*>(&image.pixels[std::size_t{1} * y * image.width]),
                    image.width * sizeof(Colour));
    }
    return png(image.width, image.height, rows);
}

}  // namespace footwork::files::samples
