# A program that was built with release 0.1's header, run with today's library.
enable_language(C)
add_executable(c_0_1 game.c)
target_include_directories(c_0_1 BEFORE PRIVATE .)
target_link_libraries(c_0_1 PRIVATE footwork::c)
add_test(NAME c.Release0_1 COMMAND c_0_1)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=")
  # The library needs the sanitizers' runtime, which the C++ flags bring.
  set_target_properties(c_0_1 PROPERTIES LINKER_LANGUAGE CXX)
endif()
