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
