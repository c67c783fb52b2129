find_package(GTest REQUIRED)
include(GoogleTest)

# Makes <module>_test from tests/<module>/*.cpp. Further arguments are libraries to link.
function(footwork_add_tests module)
  file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp)
  add_executable(${module}_test ${sources})
  footwork_configure_target(${module}_test)
  target_link_libraries(${module}_test PRIVATE footwork::footwork GTest::gmock_main ${ARGN})
  target_include_directories(${module}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # The work is in the libraries; optimising the tests themselves only slows the build.
  target_compile_options(${module}_test PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  # Tests find assets/ and the optional third-party corpus from the project's root.
  gtest_discover_tests(${module}_test
    TEST_PREFIX ${module}. WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
endfunction()

foreach(module core machine collision platformer game replay presentation model testing)
  footwork_add_tests(${module})
endforeach()

footwork_add_tests(c footwork::c_static)
footwork_add_tests(c_files footwork::c_files)
add_subdirectory(c/0.1)

footwork_add_tests(enemy footwork::files)

footwork_add_tests(files footwork::files ZLIB::ZLIB nlohmann_json::nlohmann_json
  meshoptimizer::meshoptimizer draco::draco)
footwork_add_tests(solve footwork::files)
footwork_add_tests(session footwork::session)

footwork_add_tests(third_person footwork::jolt footwork::jolt_physics)

footwork_add_tests(hammer footwork::jolt footwork::jolt_physics)

footwork_add_tests(program footwork_app_inside ${FOOTWORK_SNDFILE}
  nlohmann_json::nlohmann_json pugixml::pugixml)
add_dependencies(program_test footwork_program example_own_things)

if(TARGET footwork_program_2d)
  add_test(NAME program.OlderCpu.NeverLoadsJolt COMMAND footwork_program_2d)
  set_tests_properties(program.OlderCpu.NeverLoadsJolt PROPERTIES
    ENVIRONMENT LD_TRACE_LOADED_OBJECTS=1
    PASS_REGULAR_EXPRESSION libSDL3 FAIL_REGULAR_EXPRESSION libJolt)
endif()

add_executable(replay_golden replay/golden/golden.cpp)
footwork_configure_target(replay_golden)
target_link_libraries(replay_golden PRIVATE footwork::footwork)
add_test(NAME replay.golden COMMAND replay_golden ${CMAKE_CURRENT_SOURCE_DIR}/replay/golden)

# What each release promised must keep building and opening.
footwork_add_tests(compatibility footwork_app_inside)
footwork_add_examples(compatibility_0_1 ${CMAKE_CURRENT_SOURCE_DIR}/compatibility/0.1/examples)

add_subdirectory(docs)
