# A user's project. .ci/library builds it once for each WAY of taking Footwork in, and it fails to
# configure if doing so changes anything of its own.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C CXX)

# Habits of game projects, none of which may trouble the library.
set(BUILD_SHARED_LIBS ON)
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Werror
  $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
enable_testing()
find_package(Threads REQUIRED)
include(FetchContent)

# Sets `result` to a line for each of this project's variables and directory properties.
function(describe_project result)
  get_directory_property(names VARIABLES)
  list(REMOVE_DUPLICATES names)
  list(FILTER names EXCLUDE REGEX
    "^(footwork_|FOOTWORK_|FETCHCONTENT_|GIT_|ARG[CNV]|result$|before$|_|\\.|FIND_PACKAGE_MESSAGE_)")
  list(FILTER names EXCLUDE REGEX "^CMAKE_(MATCH_.*|PARENT_LIST_FILE|.*_DEPRECATED)$")
  set(lines "")
  foreach(name ${names})
    list(APPEND lines "${name}=${${name}}")
  endforeach()
  foreach(name COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_OPTIONS TESTS)
    get_directory_property(value ${name})
    list(APPEND lines "${name}=${value}")
  endforeach()
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

describe_project(before)
if(WAY STREQUAL "find_package")
  find_package(footwork 0.1 REQUIRED COMPONENTS ${COMPONENTS})
elseif(WAY STREQUAL "add_subdirectory")
  # Where FetchContent builds it, so that the compiler's cache serves both ways.
  add_subdirectory(${SOURCE} ${FETCHCONTENT_BASE_DIR}/footwork-build)
else()
  FetchContent_Declare(footwork GIT_REPOSITORY ${SOURCE} GIT_TAG main)
  FetchContent_MakeAvailable(footwork)
endif()
describe_project(after)

set(changed ${after})
list(REMOVE_ITEM changed ${before})
list(REMOVE_ITEM before ${after})
if(WAY STREQUAL "find_package")
  # It records in the cache where it found each package, as a user expects of it.
  list(FILTER changed INCLUDE REGEX "^(CMAKE|PROJECT|BUILD)_")
endif()
if(changed OR before)
  message(FATAL_ERROR "Footwork changed the project.\nWas: ${before}\nIs: ${changed}")
endif()

set(examples ${CMAKE_CURRENT_SOURCE_DIR}/../../examples)

# NAME SOURCE LIBRARIES...
function(add_game name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_test(NAME ${name} COMMAND ${name} ${${name}_arguments})
endfunction()

add_game(game ${examples}/quick_start.cpp footwork::footwork)
target_compile_options(game PRIVATE -fno-exceptions -Wold-style-cast -Wsign-conversion)
add_game(c_game game.c footwork::c)
set_target_properties(c_game PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

set(golden_arguments ${CMAKE_CURRENT_SOURCE_DIR}/../replay/golden)
add_game(golden ${golden_arguments}/golden.cpp footwork::footwork)

add_library(plug_in SHARED ${examples}/rollback.cpp)
target_link_libraries(plug_in PRIVATE footwork::footwork)

if(COMPONENTS)
  set(level_checks_arguments ${examples}/../assets/levels/meadow.tmx)
  add_game(level_checks ${examples}/level_checks.cpp footwork::session)
  add_game(own_jolt_world ${examples}/own_jolt_world.cpp footwork::jolt footwork::jolt_physics)
endif()
if(FOOTWORK_APP)
  add_game(own_things ${examples}/own_things.cpp footwork::app)
endif()
