# The page draws with the program's own view. browser/ stands in for its textures and its mixer.
file(GLOB view_sources ${app}/view/*.cpp ${app}/platformer/view/*.cpp)
add_library(studio_view STATIC ${view_sources} ${app}/platformer/platformer_view.cpp
  ${app}/graphics/batch.cpp ${app}/graphics/canvas.cpp ${app}/graphics/font.cpp
  ${app}/graphics/gl.cpp)
footwork_configure_web_target(studio_view)
# Only the files of one folder keep their private names apart.
set_target_properties(studio_view PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(view_sources studio_view SOURCES)
foreach(source ${view_sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${app})
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_include_directories(studio_view PUBLIC . browser)
target_link_libraries(studio_view PUBLIC footwork_headless)

file(GLOB sources *.cpp browser/*.cpp)
footwork_add_module(studio FOLDER ${PROJECT_SOURCE_DIR}/studio/wasm SOURCES ${sources})
target_link_libraries(studio_module PRIVATE studio_view)
target_link_options(studio_module PRIVATE
  $<$<NOT:$<BOOL:${FOOTWORK_QUICK}>>:-Oz>
  -sENVIRONMENT=web,worker -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -lGL -lhtml5)
