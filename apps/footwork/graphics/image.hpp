#pragma once

#include <string>

#include <footwork/files/image.hpp>

namespace footwork::app {

using files::decode_image;
using files::Image;
using files::load_image;

[[nodiscard]] Result<std::string> encode_png(const Image& image);

}  // namespace footwork::app
