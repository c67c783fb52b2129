find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

footwork_add_library(files MODULES files)
target_link_libraries(footwork_files
  PUBLIC footwork::footwork
  PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
          ZLIB::ZLIB zstd::libzstd)

# glTF is read where assimp is found.
find_package(assimp 6.0.5)
if(assimp_FOUND)
  target_link_libraries(footwork_files PRIVATE assimp::assimp)
  target_compile_definitions(footwork_files PUBLIC FOOTWORK_HAS_GLTF)
else()
  get_target_property(file_sources footwork_files SOURCES)
  list(FILTER file_sources EXCLUDE REGEX "/src/files/gltf/")
  set_property(TARGET footwork_files PROPERTY SOURCES ${file_sources})
endif()
