#include <footwork/files/image.hpp>

#include "fuzz.hpp"

namespace footwork::fuzz {
namespace {

void read_image(const std::filesystem::path& file) {
    const Result<Point> size = files::image_size(file);
    // A few bytes can ask for a large blank image, which is only slow.
    if (!accepted(size) || size->x * size->y > 256 * 256) return;
    const Result<files::Image> read = files::load_image(file);
    if (!accepted(read)) return;
    require(*size == Point{1.0 * read->width, 1.0 * read->height} &&
                std::ssize(read->pixels) == std::ptrdiff_t{read->width} * read->height,
            "an image is as large as it says");
}

}  // namespace

void image(std::string_view input) { read_image(unpack(input, "image")); }

void aseprite(std::string_view input) { read_image(unpack(input, "image.aseprite")); }

}  // namespace footwork::fuzz
