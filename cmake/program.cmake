get_property(cache_before DIRECTORY PROPERTY CACHE_VARIABLES)
find_package(SDL3 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(FOOTWORK_SNDFILE sndfile REQUIRED)
# The imgui::imgui target would bring SDL2 with it, whose SDL_Init hides SDL3's.
find_library(FOOTWORK_IMGUI imgui REQUIRED)

set(app_folder ${PROJECT_SOURCE_DIR}/apps/footwork)
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS ${app_folder}/*.cpp)
list(REMOVE_ITEM app_sources
  ${app_folder}/main.cpp ${app_folder}/older_cpu.cpp ${app_folder}/games/games.cpp)
set(jolt_game_sources ${app_sources})
list(FILTER app_sources EXCLUDE REGEX "/apps/footwork/(rpg|hammer)/")
list(REMOVE_ITEM jolt_game_sources ${app_sources})
if(NOT TARGET footwork::jolt)
  set(jolt_game_sources "")
endif()

# All that needs no Jolt, but for the list of games.
add_library(footwork_shell OBJECT ${app_sources})
footwork_configure_target(footwork_shell)
target_include_directories(footwork_shell PUBLIC ${PROJECT_SOURCE_DIR}/apps/include ${app_folder})
target_link_libraries(footwork_shell PUBLIC
  footwork::session SDL3::SDL3 fmt::fmt OpenGL::GL CLI11::CLI11 nlohmann_json::nlohmann_json
  ${FOOTWORK_SNDFILE} ${FOOTWORK_IMGUI})
set_property(SOURCE ${app_folder}/commands/command_line.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTWORK_VERSION="${PROJECT_VERSION}")

# All of the program but main, for tests and for a game with states and things of its own.
add_library(footwork_app STATIC ${app_folder}/games/games.cpp ${jolt_game_sources})
add_library(footwork::app ALIAS footwork_app)
footwork_configure_target(footwork_app)
target_include_directories(footwork_app PUBLIC ${PROJECT_SOURCE_DIR}/apps/include)
target_compile_definitions(footwork_app
  PRIVATE FOOTWORK_HAS_JOLT=$<TARGET_EXISTS:footwork::jolt>
  INTERFACE FOOTWORK_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(footwork_app
  PUBLIC footwork::session $<TARGET_NAME_IF_EXISTS:footwork::jolt>
  PRIVATE footwork_shell)

if(FOOTWORK_LIBRARY_ONLY)
  footwork_forget_searches(${cache_before})
  return()
endif()

# The same with its private headers, for the project's own use.
add_library(footwork_app_inside INTERFACE)
target_include_directories(footwork_app_inside INTERFACE ${app_folder})
target_link_libraries(footwork_app_inside INTERFACE footwork_app SDL3::SDL3 fmt::fmt)

add_executable(footwork_program ${app_folder}/main.cpp)
footwork_configure_target(footwork_program)
set_target_properties(footwork_program PROPERTIES OUTPUT_NAME footwork)
target_link_libraries(footwork_program PRIVATE footwork_app)

# For CPUs that cannot load Jolt; see older_cpu.cpp.
if(jolt_needs_avx2 AND LINUX)
  add_executable(footwork_program_2d ${app_folder}/main.cpp ${app_folder}/games/games.cpp)
  footwork_configure_target(footwork_program_2d)
  set_target_properties(footwork_program_2d PROPERTIES OUTPUT_NAME footwork-2d)
  target_compile_definitions(footwork_program_2d PRIVATE FOOTWORK_HAS_JOLT=0)
  target_link_libraries(footwork_program_2d PRIVATE footwork_shell)
  target_sources(footwork_program PRIVATE ${app_folder}/older_cpu.cpp)
  add_dependencies(footwork_program footwork_program_2d)
endif()

# The program looks for its assets from where it stands, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/footwork SYMBOLIC)
