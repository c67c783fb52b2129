#include "graphics/texture.hpp"

#include <SDL3/SDL_surface.h>

#include "graphics/gl.hpp"

namespace footwork::app {

Texture::Texture(const Image& image, Filter filter, Premultiply premultiply) : filter_(filter) {
    if (image.pixels.empty()) return;
    width_ = image.width;
    height_ = image.height;

    // Without this, the colour of clear texels would darken edges when they are filtered.
    std::vector<Colour> texels = image.pixels;
    if (premultiply == Premultiply::yes) {
        SDL_PremultiplyAlpha(width_, height_, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                             width_ * 4, SDL_PIXELFORMAT_RGBA32, texels.data(), width_ * 4, false);
    }

    GLuint name = 0;
    glGenTextures(1, &name);
    name_ = {new GLuint{name}, [](const GLuint* owned) {
                 glDeleteTextures(1, owned);
                 delete owned;
             }};
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_, height_, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

Result<Texture> Texture::load(const std::filesystem::path& file, Filter filter) {
    const Result<Image> image = load_image(file);
    if (!image) return image.error();
    return Texture{*image, filter};
}

}  // namespace footwork::app
