find_package(SDL3 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(FOOTWORK_SNDFILE sndfile REQUIRED)
# The imgui::imgui target would bring SDL2 with it, whose SDL_Init hides SDL3's.
find_library(FOOTWORK_IMGUI imgui REQUIRED)

set(app_folder ${PROJECT_SOURCE_DIR}/apps/footwork)
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS ${app_folder}/*.cpp)
list(REMOVE_ITEM app_sources ${app_folder}/main.cpp ${app_folder}/older_cpu.cpp)
if(NOT TARGET footwork::jolt)
  list(FILTER app_sources EXCLUDE REGEX "/apps/footwork/(rpg|hammer)/")
endif()

# All of the program but main, so that tests can link it.
add_library(footwork_app STATIC ${app_sources})
footwork_configure_target(footwork_app)
# From src/ it takes only files/text.hpp, so that scripts and levels spell words and numbers alike.
target_include_directories(footwork_app PUBLIC ${app_folder} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(footwork_app
  PUBLIC footwork::files $<TARGET_NAME_IF_EXISTS:footwork::jolt> SDL3::SDL3 fmt::fmt
  PRIVATE OpenGL::GL CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
    ${FOOTWORK_SNDFILE} ${FOOTWORK_IMGUI})
set_property(SOURCE ${app_folder}/games/games.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTWORK_HAS_JOLT=$<AND:$<TARGET_EXISTS:footwork::jolt>,$<STREQUAL:$<TARGET_PROPERTY:NAME>,footwork_app>>)
set_property(SOURCE ${app_folder}/commands/command_line.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTWORK_VERSION="${PROJECT_VERSION}")

add_executable(footwork_program ${app_folder}/main.cpp)
footwork_configure_target(footwork_program)
set_target_properties(footwork_program PROPERTIES OUTPUT_NAME footwork)
target_link_libraries(footwork_program PRIVATE footwork_app)

# For CPUs that cannot load Jolt; see older_cpu.cpp. Its own list of games leaves Jolt unused.
if(jolt_needs_avx2 AND LINUX)
  add_executable(footwork_program_2d ${app_folder}/main.cpp ${app_folder}/games/games.cpp)
  footwork_configure_target(footwork_program_2d)
  set_target_properties(footwork_program_2d PROPERTIES OUTPUT_NAME footwork-2d)
  target_link_libraries(footwork_program_2d PRIVATE footwork_app)
  target_link_options(footwork_program_2d PRIVATE LINKER:--as-needed)
  target_sources(footwork_program PRIVATE ${app_folder}/older_cpu.cpp)
  add_dependencies(footwork_program footwork_program_2d)
endif()

# The program looks for its assets from where it stands, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/footwork SYMBOLIC)
