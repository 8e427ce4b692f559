# GTKWave's library for FST, compiled from the sources that Verilator installs. Without them the
# program refuses FST. The glob makes an existing build notice when they come or go.
set(LACUNA_FST_DIR /usr/share/verilator/include/gtkwave CACHE PATH "The folder of GTKWave's fstapi.c")
file(GLOB fst_sources CONFIGURE_DEPENDS ${LACUNA_FST_DIR}/*.c)
if(NOT fst_sources)
  message(STATUS "No FST waveforms: ${LACUNA_FST_DIR} does not hold GTKWave's library")
  return()
endif()

add_library(lacuna_fstapi STATIC ${fst_sources})
set_source_files_properties(${fst_sources} PROPERTIES LANGUAGE CXX SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(lacuna_fstapi PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # Not ours to lint.
target_compile_options(lacuna_fstapi PRIVATE -w -funroll-loops -fno-sanitize=undefined)  # It loads unaligned.
# It calls fwrite for every instant, and only one thread at a time uses its files.
target_compile_definitions(lacuna_fstapi PRIVATE FST_CONFIG_INCLUDE="fst_config.h" fwrite=fwrite_unlocked)
target_include_directories(lacuna_fstapi SYSTEM PUBLIC ${LACUNA_FST_DIR})
target_link_libraries(lacuna_fstapi PUBLIC ZLIB::ZLIB)

target_link_libraries(lacuna_simulator PRIVATE lacuna_fstapi)
target_compile_definitions(lacuna_simulator PRIVATE LACUNA_HAS_FST)
