set(folder ${PROJECT_SOURCE_DIR}/package/wasm)
set(no_view ${PROJECT_SOURCE_DIR}/native/no_view.cpp)

footwork_add_module(package FOLDER ${folder}
  SOURCES values.cpp world.cpp hero.cpp game.cpp level.cpp ${no_view})
# Calls are compiled ahead of time, since without eval they would be slow.
target_link_options(package_module PRIVATE
  -sEMBIND_AOT -sENVIRONMENT=web,worker,node -lnodefs.js)

# Every command of the program but those that draw, for which command.cpp stands in.
file(GLOB commands ${app}/commands/*.cpp)
list(FILTER commands EXCLUDE REGEX "/(app|play|photographer)\\.cpp$")
get_directory_property(version DIRECTORY ${footwork_SOURCE_DIR} DEFINITION PROJECT_VERSION)
footwork_add_module(command FOLDER ${folder}
  SOURCES command.cpp ${commands} ${app}/games/role_report.cpp ${no_view})
# The flags' library is half of the work, and seldom changes.
set_source_files_properties(${app}/commands/command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS FOOTWORK_VERSION="${version}")
target_link_libraries(command_module PRIVATE CLI11::CLI11)
target_link_options(command_module PRIVATE -sENVIRONMENT=node -sNODERAWFS)
