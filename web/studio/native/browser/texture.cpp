#include "graphics/texture.hpp"

#include <map>

#include "browser/host.hpp"
#include "graphics/gl.hpp"

namespace footwork::app {
namespace {

constexpr GLenum unpack_premultiply_alpha = 0x9241;

/// It is left bound, ready for its texels.
std::shared_ptr<const unsigned> new_texture(Premultiply premultiply) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glPixelStorei(unpack_premultiply_alpha, premultiply == Premultiply::yes ? 1 : 0);
    return {new GLuint{name}, [](const GLuint* owned) {
                glDeleteTextures(1, owned);
                delete owned;
            }};
}

}  // namespace

Texture::Texture(const Image& image, Filter filter, Premultiply premultiply) : filter_(filter) {
    if (image.pixels.empty()) return;
    width_ = image.width;
    height_ = image.height;
    name_ = new_texture(premultiply);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_, height_, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
}

// The page holds the built-in pictures, shrunk for download. Each keeps its first size here, in
// which its frames are measured.
Result<Texture> Texture::load(const std::filesystem::path& file, Filter filter) {
    const emscripten::val size = studio::host().call<emscripten::val>("pictureSize", file.string());
    if (size.isUndefined()) {
        const Result<Image> image = load_image(file);
        if (!image) return image.error();
        return Texture{*image, filter};
    }
    static std::map<std::filesystem::path, Texture> built_in;
    Texture& texture = built_in[file];
    if (texture.name_) return texture;
    texture.width_ = size["width"].as<int>();
    texture.height_ = size["height"].as<int>();
    texture.filter_ = Filter::smooth;
    texture.name_ = new_texture(Premultiply::yes);
    studio::host().call<void>("uploadPicture", file.string());
    return texture;
}

}  // namespace footwork::app
