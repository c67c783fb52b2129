find_package(Jolt REQUIRED)
find_package(glm REQUIRED)

# footwork::jolt_physics is Jolt itself, with flags that match the installed library. Code that
# includes Jolt's headers beside footwork::jolt links this in place of Jolt::Jolt.
get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
get_target_property(jolt_includes Jolt::Jolt INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(jolt_builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
set(jolt_needs_avx2 0)
if("JPH_USE_AVX2" IN_LIST jolt_definitions)
  set(jolt_needs_avx2 1)
endif()

if(jolt_builds STREQUAL "DISTRIBUTION")
  # Jolt's target turns on the profiler and debug renderer by *our* build type, though this build
  # of the library has neither, and the mismatch aborts at start-up.
  string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:[^>]*>;?" "" jolt_definitions "${jolt_definitions}")
  list(APPEND jolt_definitions JPH_NO_DEBUG)
endif()

# Our code is compiled for the baseline CPU. With AVX2 on, the linker could pick an AVX2 copy of
# any inline function for the whole program. Jolt's layout and results are the same either way.
list(FILTER jolt_definitions EXCLUDE REGEX "^JPH_USE_(AVX|SSE4|LZCNT|TZCNT|F16C|FMADD)")

find_package(Threads REQUIRED)
add_library(footwork_jolt_physics INTERFACE)
add_library(footwork::jolt_physics ALIAS footwork_jolt_physics)
target_compile_definitions(footwork_jolt_physics INTERFACE ${jolt_definitions})
target_include_directories(footwork_jolt_physics SYSTEM INTERFACE ${jolt_includes})
target_link_libraries(footwork_jolt_physics INTERFACE $<LINK_ONLY:Jolt::Jolt> Threads::Threads)

footwork_add_library(jolt MODULES jolt third_person hammer)
target_link_libraries(footwork_jolt
  PUBLIC footwork::footwork
  PRIVATE footwork::jolt_physics glm::glm-header-only)
target_compile_definitions(footwork_jolt PRIVATE FOOTWORK_JOLT_NEEDS_AVX2=${jolt_needs_avx2})
