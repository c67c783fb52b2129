#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <footwork/core/result.hpp>

namespace footwork::app {

/// Compiles and links GLSL 3.30, given without its version line. The caller deletes the program.
[[nodiscard]] Result<GLuint> link_program(const char* vertex_source, const char* fragment_source);

}  // namespace footwork::app
