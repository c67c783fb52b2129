#pragma once

#include <array>
#include <vector>

#include "graphics/texture.hpp"

namespace footwork::app {

/// Collects triangles in screen pixels and draws all that share a texture with one call.
class Batch {
public:
    struct Corner {
        float x = 0;
        float y = 0;
        float u = 0;
        float v = 0;
        /// Left, top, right and bottom of the texels that may be sampled.
        std::array<float, 4> limits{};
        /// Premultiplied, so that an alpha of zero adds light.
        Colour colour;
        std::uint8_t textured = 0;
        std::uint8_t smooth = 0;
        std::uint8_t flash = 0;
        /// Set for a white shape whose outline should stay sharp when it is enlarged.
        std::uint8_t stencil = 0;
    };

    /// Takes over a program from `link_shaders`.
    explicit Batch(unsigned program);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch();

    [[nodiscard]] static Result<unsigned> link_shaders();

    void begin(int width, int height);
    /// For the corners added from now on. Untextured ones go with any texture.
    void use(const Texture& texture);
    void add(const Corner& corner) { corners_.push_back(corner); }
    void flush();

private:
    unsigned program_;
    unsigned layout_ = 0;
    unsigned buffer_ = 0;
    int width_ = 1;
    int height_ = 1;
    Texture texture_;
    std::vector<Corner> corners_;
};

}  // namespace footwork::app
