# make_assets draws and synthesises what is under assets/. Its output is committed.
find_package(SDL3 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(OGG_LIBRARY ogg REQUIRED)
find_library(VORBIS_LIBRARY vorbis REQUIRED)
find_library(VORBIS_ENCODER_LIBRARY vorbisenc REQUIRED)

file(GLOB asset_tool_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/assets/*.cpp)
add_executable(make_assets EXCLUDE_FROM_ALL ${asset_tool_sources})
footwork_configure_target(make_assets)
target_link_libraries(make_assets PRIVATE
  footwork::footwork SDL3::SDL3 fmt::fmt nlohmann_json::nlohmann_json
  ${VORBIS_ENCODER_LIBRARY} ${VORBIS_LIBRARY} ${OGG_LIBRARY})
