#include "graphics/batch.hpp"

#include "graphics/gl.hpp"

namespace footwork::app {
namespace {

constexpr const char* vertex_shader = R"(
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 corner_limits;
layout(location = 2) in vec4 corner_colour;
layout(location = 3) in vec4 corner_style;
uniform vec2 screen;
out vec2 texel;
out vec4 colour;
flat out vec4 limits;
flat out vec4 style;

void main() {
    gl_Position = vec4(place.xy / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
    texel = place.zw;
    colour = corner_colour;
    limits = corner_limits;
    style = corner_style;
})";

// Pixel art is blended only within one screen pixel of the border between two texels, so that it
// stays crisp at any scale and does not shimmer as it scrolls.
constexpr const char* fragment_shader = R"(
in vec2 texel;
in vec4 colour;
flat in vec4 limits;
flat in vec4 style;
uniform sampler2D image;
uniform vec2 texel_size;
out vec4 result;

void main() {
    vec2 texels_a_pixel = fwidth(texel);
    vec2 blur = clamp(texels_a_pixel, max(style.y, 1e-4), 1.0);
    vec2 border = floor(texel + 0.5);
    vec2 at = clamp(border + clamp((texel - border) / blur, -0.5, 0.5), limits.xy, limits.zw);
    vec4 paint = textureLod(image, at * texel_size, style.w * step(2.5, texels_a_pixel.x));
    float outline = clamp((paint.a - 0.5) / clamp(texels_a_pixel.x, 0.05, 1.0) + 0.5, 0.0, 1.0);
    paint = mix(paint, vec4(outline), style.w);
    paint.rgb = mix(paint.rgb, paint.aaa, style.z);
    result = mix(vec4(1), paint, style.x) * colour;
})";

void describe(GLuint index, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
    const auto* const start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(index, count, type, GL_TRUE, sizeof(Batch::Corner), start);
}

}  // namespace

Result<unsigned> Batch::link_shaders() { return link_program(vertex_shader, fragment_shader); }

Batch::Batch(unsigned program) : program_(program) {
    glGenVertexArrays(1, &layout_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    describe(0, 4, GL_FLOAT, offsetof(Corner, x));
    describe(1, 4, GL_FLOAT, offsetof(Corner, limits));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(Corner, colour));
    describe(3, 4, GL_UNSIGNED_BYTE, offsetof(Corner, textured));
    glBindVertexArray(0);
}

Batch::~Batch() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &layout_);
    glDeleteProgram(program_);
}

void Batch::begin(int width, int height) {
    width_ = width;
    height_ = height;
    corners_.clear();
}

void Batch::use(const Texture& texture) {
    if (texture.name() == 0 || texture.name() == texture_.name()) return;
    flush();
    texture_ = texture;
}

void Batch::flush() {
    if (corners_.empty()) return;
    glViewport(0, 0, width_, height_);
    for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST}) glDisable(feature);
#ifdef GL_FRAMEBUFFER_SRGB
    glDisable(GL_FRAMEBUFFER_SRGB);
#endif
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "screen"), static_cast<float>(width_),
                static_cast<float>(height_));
    glUniform2f(glGetUniformLocation(program_, "texel_size"),
                1 / static_cast<float>(texture_.width()),
                1 / static_cast<float>(texture_.height()));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners_.size() * sizeof(Corner)),
                 corners_.data(), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners_.size()));
    glBindVertexArray(0);
    corners_.clear();
}

}  // namespace footwork::app
