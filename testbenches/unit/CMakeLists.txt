find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the product's code, so they are not worth optimising.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(systemc_test_main OBJECT support/systemc_main.cpp)
target_link_libraries(systemc_test_main PUBLIC lacuna_units GTest::gmock)
lacuna_set_flags(systemc_test_main)

# lacuna_tests(FOLDER... USES ...): a program test_FOLDER for each folder. CTest gives each test a
# process of its own, because SystemC elaborates once per process.
function(lacuna_tests)
  cmake_parse_arguments(PARSE_ARGV 0 tests "" "" "USES")
  foreach(folder ${tests_UNPARSED_ARGUMENTS})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
      lacuna_program(test_${folder} ${sources} USES ${tests_USES})
      gtest_discover_tests(test_${folder} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
        NO_PRETTY_VALUES)
    endif()
  endforeach()
endfunction()

lacuna_tests(arch USES lacuna_arch GTest::gmock_main)
lacuna_tests(cost USES lacuna_cost GTest::gmock_main)
lacuna_tests(analysis compiler frontends reference runtime study
  USES lacuna_study lacuna_reference GTest::gmock_main)
lacuna_tests(decompress dma function_fit kernel mac_array memory sparse_reduce tlm vector
  USES systemc_test_main)
lacuna_tests(accelerator simulator USES systemc_test_main lacuna_simulator lacuna_analysis)

lacuna_program(test_without_fst without_fst_test.cpp
  ${PROJECT_SOURCE_DIR}/software/simulator/fst_writer.cpp USES lacuna_arch GTest::gmock_main)
gtest_discover_tests(test_without_fst TEST_PREFIX simulator. DISCOVERY_MODE PRE_TEST)
