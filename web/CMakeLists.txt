# Footwork for WebAssembly. web/dev configures it.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release)
project(footwork_web LANGUAGES C CXX)

option(FOOTWORK_QUICK "Link in seconds, and leave the modules larger" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A page waits for every byte, so only the simulation is optimised for speed.
set(CMAKE_C_FLAGS_RELEASE -Oz)
set(CMAKE_CXX_FLAGS_RELEASE -Oz)
add_compile_options(-fwasm-exceptions)

include(cmake/dependencies.cmake)
add_subdirectory(.. footwork)
target_compile_options(footwork PRIVATE -O2)
set_target_properties(footwork footwork_files footwork_session PROPERTIES
  POSITION_INDEPENDENT_CODE OFF)

function(footwork_compile_modules_with options)
  foreach(module ${ARGN})
    set_source_files_properties(
      ${footwork_BINARY_DIR}/CMakeFiles/footwork.dir/Unity/unity_src_${module}_cxx.cxx
      DIRECTORY ${footwork_SOURCE_DIR} PROPERTIES COMPILE_OPTIONS "${options}")
  endforeach()
endfunction()
# Clang's `flatten` goes only one call deep, and a call costs more here than in native code.
footwork_compile_modules_with("-mllvm;-inline-threshold=1200" collision platformer)
# No tick waits for these.
footwork_compile_modules_with(-Oz model presentation replay)

# No module has the 3D games or the test kit, so they are not compiled.
file(GLOB unused ../src/files/gltf/*.cpp ../src/testing/*.cpp)
set_source_files_properties(${unused} DIRECTORY ${footwork_SOURCE_DIR} PROPERTIES HEADER_FILE_ONLY ON)

include(cmake/modules.cmake)

# The parts of the program that need no device: its list of games, recordings and output files.
set(app ${footwork_SOURCE_DIR}/apps/footwork)
add_library(footwork_headless STATIC
  ${app}/games/games.cpp ${app}/games/recording.cpp ${app}/platformer/platformer_game.cpp
  ${app}/outputs.cpp ${app}/warnings.cpp native/host.cpp)
footwork_configure_web_target(footwork_headless)
target_compile_definitions(footwork_headless PRIVATE FOOTWORK_HAS_JOLT=0)
# For std::jthread, which stop_watcher.hpp names.
target_compile_options(footwork_headless PUBLIC -fexperimental-library)
target_compile_options(footwork_headless PRIVATE -Wno-unused-private-field)
target_include_directories(footwork_headless PUBLIC ${app})
target_link_libraries(footwork_headless PUBLIC
  footwork::session fmt::fmt nlohmann_json::nlohmann_json)

add_subdirectory(package/native)
if(EXISTS ${PROJECT_SOURCE_DIR}/studio/native/CMakeLists.txt)
  add_subdirectory(studio/native)
endif()

add_executable(hero_tick EXCLUDE_FROM_ALL bench/hero_tick.cpp ../bench/scene.cpp)
set_target_properties(hero_tick PROPERTIES SUFFIX .cjs)
target_compile_options(hero_tick PRIVATE -O2)
target_link_libraries(hero_tick PRIVATE footwork::footwork)
target_link_options(hero_tick PRIVATE
  -O2 -fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sAUTO_NATIVE_LIBRARIES=0)
