# The fuzzers of fuzz/. Every build knows their sources, so that they can be linted, but only the
# fuzz preset links them: that takes clang, and libraries that were compiled for it.
option(FOOTWORK_FUZZ "Link footwork_fuzz with libFuzzer" OFF)

file(GLOB fuzz_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fuzz/*.cpp)
add_library(footwork_fuzz_readers OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
footwork_configure_target(footwork_fuzz_readers)
target_include_directories(footwork_fuzz_readers PUBLIC
  ${PROJECT_SOURCE_DIR}/apps/footwork ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(footwork_fuzz_readers PUBLIC
  footwork::session SDL3::SDL3 fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)

if(NOT FOOTWORK_FUZZ)
  return()
endif()

set(program_readers hammer/save_file shell/bindings shell/preferences sound/mixer sound/sound)
list(TRANSFORM program_readers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/apps/footwork/\\1.cpp")

add_executable(footwork_fuzz ${program_readers})
footwork_configure_target(footwork_fuzz)
target_link_libraries(footwork_fuzz PRIVATE
  footwork_fuzz_readers tomlplusplus::tomlplusplus ${FOOTWORK_SNDFILE})
target_link_options(footwork_fuzz PRIVATE -fsanitize=fuzzer)
