# The code in the README and the manual must compile.
enable_language(C)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(OUTPUT blocks.cpp blocks.c DEPENDS extract.cmake ${pages}
  COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} -D OUTPUT=blocks
          -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
  VERBATIM)

add_library(docs_code OBJECT blocks.cpp blocks.c)
target_include_directories(docs_code PRIVATE ..)
target_link_libraries(docs_code PRIVATE footwork::app GTest::gtest)
set_target_properties(docs_code PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF)
# A renamed main that leaves out its return is no fault.
target_compile_options(docs_code PRIVATE
  $<$<CXX_COMPILER_ID:GNU,Clang>:-O0 -pedantic-errors -Wno-return-type>)
