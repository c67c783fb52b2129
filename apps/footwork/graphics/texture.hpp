#pragma once

#include <filesystem>
#include <memory>

#include "graphics/image.hpp"

namespace footwork::app {

enum class Filter : std::uint8_t {
    /// Crisp, even texels at any scale.
    pixel_art,
    smooth,
};

enum class Premultiply : bool { no, yes };

/// An image on the GPU. Copies share it, and the last must go before the GL context does.
class Texture {
public:
    /// Draws as plain white.
    Texture() = default;
    explicit Texture(const Image& image, Filter filter = Filter::pixel_art,
                     Premultiply premultiply = Premultiply::yes);

    [[nodiscard]] static Result<Texture> load(const std::filesystem::path& file,
                                              Filter filter = Filter::pixel_art);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Filter filter() const { return filter_; }
    /// GL's name for it, or 0.
    [[nodiscard]] unsigned name() const { return name_ ? *name_ : 0; }

private:
    std::shared_ptr<const unsigned> name_;
    int width_ = 1;
    int height_ = 1;
    Filter filter_ = Filter::pixel_art;
};

}  // namespace footwork::app
