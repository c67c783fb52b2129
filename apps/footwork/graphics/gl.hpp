#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

#include <footwork/core/result.hpp>

namespace footwork::app {

/// Compiles and links GLSL 3.30, or GLSL ES 3.00 in a browser, given without its version line. The
/// caller deletes the program.
[[nodiscard]] Result<GLuint> link_program(const char* vertex_source, const char* fragment_source);

}  // namespace footwork::app
