footwork_add_library(c SHARED MODULES c)
target_link_libraries(footwork_c PRIVATE footwork::footwork)
set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/c/boundary.cpp PROPERTY COMPILE_DEFINITIONS
  FOOTWORK_VERSION="${PROJECT_VERSION}")
set_target_properties(footwork_c PROPERTIES
  # Its users need no C++.
  INTERFACE_COMPILE_FEATURES ""
  # The interface only ever grows.
  SOVERSION 1)

if(MSVC)
  set_target_properties(footwork_c PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
elseif(APPLE)
  target_link_options(footwork_c PRIVATE LINKER:-exported_symbol,_footwork_*)
else()
  target_link_options(footwork_c PRIVATE
    LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/c/exports.map)
endif()

# The program that loads it may have an older C++ runtime than ours, or none.
if(MINGW)
  target_link_options(footwork_c PRIVATE -static)
elseif(LINUX AND NOT FOOTWORK_LIBRARY_ONLY AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=")
  target_link_options(footwork_c PRIVATE -static-libstdc++ -static-libgcc)
endif()
