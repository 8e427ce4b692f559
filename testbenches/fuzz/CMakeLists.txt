# The fuzz targets. A test has them read their seeds; scripts/fuzz builds them with libFuzzer.
file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets OBJECT harness.cpp ${targets})
target_link_libraries(fuzz_targets PUBLIC lacuna_study lacuna_accelerator)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
lacuna_set_flags(fuzz_targets)

lacuna_program(lacuna-fuzz-seeds read_seeds.cpp USES fuzz_targets)

if(LACUNA_FUZZ)
  lacuna_program(lacuna-fuzz libfuzzer.cpp USES fuzz_targets)
  target_link_options(lacuna-fuzz PRIVATE -fsanitize=fuzzer)
else()
  target_compile_options(fuzz_targets PRIVATE -O0)
  add_test(NAME fuzz.seeds COMMAND lacuna-fuzz-seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
endif()
