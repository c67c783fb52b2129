# Makes the targets that the library would otherwise look for.

# FOOTWORK_HEADERS also has the host's system headers, so only these are taken from it.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(path CLI fmt nlohmann toml++ mlpack/core/stb/bundled/stb_image.h)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${FOOTWORK_HEADERS}/${path} ${headers}/${name} SYMBOLIC)
endforeach()
set(FOOTWORK_STB_FOLDER ${headers})

foreach(target CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# Makes `alias` from the files that follow, which are under `folder` of FOOTWORK_SOURCES.
function(footwork_add_dependency alias folder)
  string(MAKE_C_IDENTIFIER ${alias} target)
  list(TRANSFORM ARGN PREPEND ${FOOTWORK_SOURCES}/${folder}/)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
  add_library(${alias} ALIAS ${target})
  target_include_directories(${target} SYSTEM PUBLIC ${FOOTWORK_SOURCES}/${folder})
  target_compile_options(${target} PRIVATE -w)
  target_compile_definitions(${target} PRIVATE NDEBUG PUGIXML_NO_XPATH)
endfunction()

footwork_add_dependency(pugixml::pugixml pugixml/src pugixml.cpp)
# Only what unpacks.
footwork_add_dependency(ZLIB::ZLIB zlib
  adler32.c crc32.c inffast.c inflate.c inftrees.c uncompr.c zutil.c)
footwork_add_dependency(zstd::libzstd libzstd/lib
  common/entropy_common.c common/error_private.c common/fse_decompress.c common/xxhash.c
  common/zstd_common.c decompress/huf_decompress.c decompress/zstd_ddict.c
  decompress/zstd_decompress.c decompress/zstd_decompress_block.c)

# The C library has stubs for threads, and the solver starts none.
set(CMAKE_HAVE_LIBC_PTHREAD ON)
