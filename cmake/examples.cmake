# Each example is one file that checks its own result, so running it is a test. All need only
# footwork::footwork and no arguments, but for these.
set(own_loop_libraries SDL3::SDL3)
set(own_loop_arguments --demo)
set(own_jolt_world_libraries footwork::jolt footwork::jolt_physics)
set(own_physics_libraries footwork::third_person)
set(own_things_libraries footwork::app)
set(own_things_arguments solve examples/own_things.tmx)
set(level_checks_libraries footwork::session)
set(level_checks_arguments assets/levels/meadow.tmx)

find_package(Python3 COMPONENTS Interpreter)

# Makes the target <prefix>_NAME and the test <prefix>.NAME for each example in `folder`.
function(footwork_add_examples prefix folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${prefix}_${name} ${source})
    footwork_configure_target(${prefix}_${name})
    target_link_libraries(${prefix}_${name} PRIVATE footwork::footwork ${${name}_libraries})
    add_test(NAME ${prefix}.${name} COMMAND ${prefix}_${name} ${${name}_arguments}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${prefix}.${name} PROPERTIES TIMEOUT 300 ENVIRONMENT SDL_VIDEO_DRIVER=dummy)
  endforeach()

  # Python cannot load a library that was built with AddressSanitizer.
  if(Python3_FOUND AND EXISTS ${folder}/from_python.py AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=")
    add_test(NAME ${prefix}.from_python
      COMMAND Python3::Interpreter ${folder}/from_python.py $<TARGET_FILE:footwork::c>)
  endif()
endfunction()

footwork_add_examples(example ${PROJECT_SOURCE_DIR}/examples)
