# Gives one of our targets the project's language level and warnings. Nothing here reaches users.
function(footwork_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    COMPILE_WARNING_AS_ERROR ${FOOTWORK_WARNINGS_AS_ERRORS})
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
      # Option structs are filled by name, leaving the rest at their defaults.
      -Wno-missing-field-initializers
      # Fused multiply-add makes float results differ by CPU.
      -ffp-contract=off
      # GCC 12 wrongly warns of a literal added to a temporary string, when optimising.
      $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>:-Wno-restrict>)
  endif()
endfunction()

# Makes footwork::<name> from the sources under src/<module> for each of MODULES.
function(footwork_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" MODULES)
  list(TRANSFORM arg_MODULES REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_MODULES})
  set(target footwork_${name})
  if(name STREQUAL "footwork")
    set(target footwork)
  endif()
  add_library(${target} STATIC ${sources})
  add_library(footwork::${name} ALIAS ${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  footwork_configure_target(${target})
endfunction()
