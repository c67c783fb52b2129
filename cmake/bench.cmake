find_package(benchmark REQUIRED)
# A peer to compare with, if it is installed. The project neither holds nor fetches it.
find_package(box2d 3.1 QUIET)

file(GLOB bench_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bench/*.cpp)
add_executable(footwork_bench EXCLUDE_FROM_ALL ${bench_sources})
footwork_configure_target(footwork_bench)
target_include_directories(footwork_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(footwork_bench PRIVATE
  footwork_app_inside footwork::c OpenGL::GL footwork::jolt_physics benchmark::benchmark $<TARGET_NAME_IF_EXISTS:box2d::box2d>)
set_property(SOURCE ${PROJECT_SOURCE_DIR}/bench/crowd_box2d.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTWORK_HAS_BOX2D=$<TARGET_EXISTS:box2d::box2d>)
