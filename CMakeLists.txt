cmake_minimum_required(VERSION 3.25)
project(footwork VERSION 0.1.0 LANGUAGES CXX)

include(CMakeDependentOption)
cmake_dependent_option(FOOTWORK_LIBRARY_ONLY
  "Build footwork::footwork alone, which needs only the standard library" OFF PROJECT_IS_TOP_LEVEL ON)
option(FOOTWORK_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(cmake/targets.cmake)

footwork_add_library(footwork
  MODULES core machine collision combat platformer enemy game replay solve presentation model testing)
find_package(Threads REQUIRED)
target_link_libraries(footwork PRIVATE Threads::Threads)

if(FOOTWORK_LIBRARY_ONLY)
  return()
endif()

include(cmake/files.cmake)
include(cmake/jolt.cmake)
include(cmake/program.cmake)
include(cmake/tools.cmake)
include(cmake/bench.cmake)

enable_testing()
include(cmake/examples.cmake)
add_subdirectory(tests)
