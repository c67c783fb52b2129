#include "graphics/gl.hpp"

#include <array>

namespace footwork::app {
namespace {

#ifdef __EMSCRIPTEN__
constexpr const char* version_line = "#version 300 es\nprecision highp float;\n";
#else
constexpr const char* version_line = "#version 330 core\n";
#endif

}  // namespace

Result<GLuint> link_program(const char* vertex_source, const char* fragment_source) {
    const GLuint program = glCreateProgram();
    std::string log;
    std::array<char, 2048> text{};
    const auto attach = [&](GLenum stage, const char* source) {
        const GLuint shader = glCreateShader(stage);
        const std::array<const char*, 2> parts{version_line, source};
        glShaderSource(shader, parts.size(), parts.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, text.size(), nullptr, text.data());
        log += text.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, vertex_source);
    attach(GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    glGetProgramInfoLog(program, text.size(), nullptr, text.data());
    glDeleteProgram(program);
    return Error{.message = "the graphics driver refused a shader: " + log + text.data()};
}

}  // namespace footwork::app
