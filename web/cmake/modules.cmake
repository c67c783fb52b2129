# Compiles a target's sources as one file, with warnings as errors.
function(footwork_configure_web_target target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_RELOCATABLE ON COMPILE_WARNING_AS_ERROR ON)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endfunction()

# Makes the target NAME_module: FOLDER/NAME.js, an ES module that loads NAME.wasm beside it, with
# the types of what SOURCES bind in NAME.d.ts. Its default export gives a promise of an instance.
function(footwork_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" FOLDER SOURCES)
  set(target ${name}_module)
  add_executable(${target} ${arg_SOURCES})
  footwork_configure_web_target(${target})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${arg_FOLDER})
  target_link_libraries(${target} PRIVATE footwork_headless embind)
  target_link_options(${target} PRIVATE
    $<IF:$<BOOL:${FOOTWORK_QUICK}>,-O1,-O2>
    -fwasm-exceptions
    # The Binaryen that conda-forge has is older than Emscripten expects, and works.
    -Wno-version-check
    --no-entry
    --emit-tsd=${name}.d.ts
    -sMODULARIZE -sEXPORT_ES6
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB
    # A page's security policy may forbid eval.
    -sDYNAMIC_EXECUTION=0
    # Or the first link compiles OpenGL and OpenAL.
    -sAUTO_NATIVE_LIBRARIES=0)
endfunction()
