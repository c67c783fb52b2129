cmake_minimum_required(VERSION 3.25)
project(footwork LANGUAGES CXX)
# Given to project(), it would also become the version of a parent project that has none.
set(PROJECT_VERSION 0.1.0)

option(FOOTWORK_LIBRARY_ONLY "Leave out the program, tests, examples and tools" ON)
option(FOOTWORK_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(FOOTWORK_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()

include(cmake/targets.cmake)
include(cmake/libraries.cmake)
include(cmake/c_api.cmake)
if(FOOTWORK_INSTALL)
  include(cmake/install.cmake)
endif()
if(FOOTWORK_LIBRARY_ONLY)
  return()
endif()

include(cmake/program.cmake)
include(cmake/tools.cmake)
include(cmake/bench.cmake)

enable_testing()
include(cmake/examples.cmake)
add_subdirectory(tests)
