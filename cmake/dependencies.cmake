# Finds what the optional libraries need, both in a build and from an installed package. A target
# that the user's project already has is used as it is.

# Sets `missing` to the packages that could not be found. Further arguments are pairs of a package
# and the target that it gives.
function(footwork_find missing)
  set(absent "")
  while(ARGN)
    list(POP_FRONT ARGN package target)
    if(NOT TARGET ${target})
      find_package(${package} QUIET)
    endif()
    if(NOT TARGET ${target})
      list(APPEND absent ${package})
    endif()
  endwhile()
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()

function(footwork_find_for_files missing)
  footwork_find(absent
    pugixml pugixml::pugixml
    nlohmann_json nlohmann_json::nlohmann_json
    tomlplusplus tomlplusplus::tomlplusplus
    ZLIB ZLIB::ZLIB
    zstd zstd::libzstd)
  # An older zstd, such as Debian 12's, names only its two kinds of library.
  if("zstd" IN_LIST absent AND TARGET zstd::libzstd_shared)
    add_library(zstd::libzstd INTERFACE IMPORTED)
    target_link_libraries(zstd::libzstd INTERFACE zstd::libzstd_shared)
    list(REMOVE_ITEM absent zstd)
  endif()
  if(NOT absent)
    # Each of these only adds a kind of compressed glTF.
    footwork_find(optional meshoptimizer meshoptimizer::meshoptimizer draco draco::draco)
  endif()
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()

function(footwork_find_for_session missing)
  footwork_find_for_files(for_files)
  footwork_find(absent fmt fmt::fmt)
  list(APPEND absent ${for_files})
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()

# Also makes footwork::jolt_physics: Jolt itself, with flags that match its library. Code that
# includes Jolt's headers beside footwork::jolt links this in place of Jolt::Jolt.
function(footwork_find_for_jolt missing)
  footwork_find(absent Jolt Jolt::Jolt glm glm::glm-header-only)
  set(${missing} "${absent}" PARENT_SCOPE)
  if(absent OR TARGET footwork::jolt_physics)
    return()
  endif()

  add_library(footwork::jolt_physics INTERFACE IMPORTED GLOBAL)
  get_target_property(installed Jolt::Jolt IMPORTED)
  if(NOT installed)
    target_link_libraries(footwork::jolt_physics INTERFACE Jolt::Jolt)
    return()
  endif()

  get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  get_target_property(includes Jolt::Jolt INTERFACE_INCLUDE_DIRECTORIES)
  get_target_property(builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
  if(builds STREQUAL "DISTRIBUTION")
    # Jolt's target turns on the profiler and debug renderer by *our* build type, though this build
    # of the library has neither, and the mismatch aborts at start-up.
    string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:[^>]*>;?" "" definitions "${definitions}")
    list(APPEND definitions JPH_NO_DEBUG)
  endif()
  # Our code is compiled for the baseline CPU. With AVX2 on, the linker could pick an AVX2 copy of
  # any inline function for the whole program. Jolt's layout and results are the same either way.
  list(FILTER definitions EXCLUDE REGEX "^JPH_USE_(AVX|SSE4|LZCNT|TZCNT|F16C|FMADD)")

  target_compile_definitions(footwork::jolt_physics INTERFACE ${definitions})
  target_include_directories(footwork::jolt_physics SYSTEM INTERFACE ${includes})
  target_link_libraries(footwork::jolt_physics INTERFACE $<LINK_ONLY:Jolt::Jolt> Threads::Threads)
endfunction()
