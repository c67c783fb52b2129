# Compiles each folder of a target's sources as one file, since reading headers is most of a build.
# Names in unnamed namespaces must therefore differ within a folder.
function(footwork_unify target)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  if(count LESS 2)
    return()
  endif()
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
endfunction()

# Gives one of our targets the project's language level and warnings. Nothing here reaches users.
function(footwork_configure_target target)
  footwork_unify(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    COMPILE_WARNING_AS_ERROR ${FOOTWORK_WARNINGS_AS_ERRORS})
  # Unoptimised, a folder has more functions than a plain Windows object file has sections.
  if(MSVC)
    target_compile_options(${target} PRIVATE /bigobj)
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Its archiver and linker also take minutes over so many, and -Og leaves a sixth of them.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj $<$<CONFIG:Debug>:-Og>)
  endif()
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" OR MSVC)
    return()
  endif()
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
      # Option structs are filled by name, leaving the rest at their defaults.
      -Wno-missing-field-initializers)
  else()
    # The parent project's warnings are for its own code.
    target_compile_options(${target} PRIVATE -w)
  endif()
  target_compile_options(${target} PRIVATE
    # Fused multiply-add makes float results differ by CPU.
    -ffp-contract=off
    # GCC 12 wrongly warns of a literal added to a temporary string, when optimising.
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>:-Wno-restrict>)
endfunction()

# The same for a library that users link.
function(footwork_configure_library target)
  footwork_configure_target(${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # The tests spend their time in the libraries, so the sanitize preset optimises only those.
  target_compile_options(${target} PRIVATE ${FOOTWORK_LIBRARY_FLAGS})
  # An engine's plug-in is a shared library.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(LINUX)
    # Or such code could not inline one function of a file into another.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
  endif()
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES SYSTEM ON)
    if(NOT FOOTWORK_INSTALL)
      # Only what the parent project links is built.
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endif()
endfunction()

# Makes footwork::<name> from the sources under src/<module> for each of MODULES. It is a static
# library unless SHARED is given.
function(footwork_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg SHARED "" MODULES)
  list(TRANSFORM arg_MODULES REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.cpp")
  if(PROJECT_IS_TOP_LEVEL)
    list(PREPEND arg_MODULES CONFIGURE_DEPENDS)
  endif()
  file(GLOB_RECURSE sources ${arg_MODULES})
  set(target footwork_${name})
  if(name STREQUAL "footwork")
    set(target footwork)
  endif()
  set(type STATIC)
  if(arg_SHARED)
    set(type SHARED)
  endif()

  add_library(${target} ${type} ${sources})
  add_library(footwork::${name} ALIAS ${target})
  footwork_configure_library(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endfunction()

# What our searches left in the cache would decide a parent project's own. The arguments are the
# entries that were there before.
function(footwork_forget_searches)
  if(PROJECT_IS_TOP_LEVEL)
    return()
  endif()
  get_property(added DIRECTORY PROPERTY CACHE_VARIABLES)
  list(REMOVE_ITEM added ${ARGN})
  foreach(entry ${added})
    unset(${entry} CACHE)
  endforeach()
endfunction()
