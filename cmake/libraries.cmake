include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)

get_property(cache_before DIRECTORY PROPERTY CACHE_VARIABLES)
find_package(Threads REQUIRED)
footwork_find_for_files(missing_for_files)
# It is compiled in, so an installed Footwork does not need it.
find_path(FOOTWORK_STB_FOLDER stb_image.h PATH_SUFFIXES stb mlpack/core/stb/bundled NO_CACHE)
if(NOT FOOTWORK_STB_FOLDER)
  list(APPEND missing_for_files stb_image)
endif()
footwork_find_for_session(missing_for_session)
list(APPEND missing_for_session ${missing_for_files})
list(REMOVE_DUPLICATES missing_for_session)
footwork_find_for_jolt(missing_for_jolt)
footwork_forget_searches(${cache_before})

foreach(name files session jolt)
  list(JOIN missing_for_${name} ", " packages)
  if(packages AND FOOTWORK_LIBRARY_ONLY AND (name STREQUAL "jolt" OR NOT FOOTWORK_APP))
    message(STATUS "footwork::${name} is left out; not found: ${packages}")
  elseif(packages)
    message(FATAL_ERROR "footwork::${name} needs ${packages}; ./dev build installs them")
  endif()
endforeach()

footwork_add_library(footwork
  MODULES core machine collision combat platformer enemy game replay solve presentation model testing)
target_link_libraries(footwork PRIVATE Threads::Threads)

if(NOT missing_for_files)
  footwork_add_library(files MODULES files)
  target_include_directories(footwork_files SYSTEM PRIVATE ${FOOTWORK_STB_FOLDER})
  target_link_libraries(footwork_files
    PUBLIC footwork::footwork
    PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
            ZLIB::ZLIB zstd::libzstd)
  # Users' code may test this before it reads glTF.
  target_compile_definitions(footwork_files PUBLIC FOOTWORK_HAS_GLTF)
  if(TARGET meshoptimizer::meshoptimizer)
    target_link_libraries(footwork_files PRIVATE meshoptimizer::meshoptimizer)
    target_compile_definitions(footwork_files PRIVATE FOOTWORK_HAS_MESHOPT)
  endif()
  if(TARGET draco::draco)
    target_link_libraries(footwork_files PRIVATE draco::draco)
    target_compile_definitions(footwork_files PRIVATE FOOTWORK_HAS_DRACO)
  endif()
endif()

if(NOT missing_for_session)
  footwork_add_library(session MODULES session)
  target_link_libraries(footwork_session
    PUBLIC footwork::files
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
endif()

footwork_add_library(third_person MODULES third_person)
target_link_libraries(footwork_third_person PUBLIC footwork::footwork)

if(NOT missing_for_jolt)
  get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  set(jolt_needs_avx2 0)
  if("JPH_USE_AVX2" IN_LIST jolt_definitions)
    set(jolt_needs_avx2 1)
  endif()
  footwork_add_library(jolt MODULES jolt third_person_game hammer)
  target_link_libraries(footwork_jolt
    PUBLIC footwork::third_person
    PRIVATE footwork::jolt_physics glm::glm-header-only)
  target_compile_definitions(footwork_jolt PRIVATE FOOTWORK_JOLT_NEEDS_AVX2=${jolt_needs_avx2})
endif()
