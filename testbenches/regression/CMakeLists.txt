# The scenarios are read with PyYAML, which scripts/test installs in build/venv.
find_program(python python3 HINTS ${PROJECT_SOURCE_DIR}/build/venv/bin NO_CACHE REQUIRED)

# lacuna_python_test(NAME LABEL MODULE [ARGUMENT...])
function(lacuna_python_test name label)
  add_test(NAME ${name} COMMAND ${python} -m ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT LACUNA=$<TARGET_FILE:lacuna>)
endfunction()

file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.yaml)
foreach(scenario ${scenarios})
  get_filename_component(name ${scenario} NAME_WLE)
  lacuna_python_test(regression.${name} regression testbenches.regression ${scenario})
endforeach()
lacuna_python_test(planted.latencies planted testbenches.regression.latencies)
lacuna_python_test(random.quick random
  testbenches.random --cases 1500 --all-act --jobs 1 --out ${PROJECT_BINARY_DIR}/random)
lacuna_python_test(random.self_test random pytest --quiet testbenches/random)
lacuna_python_test(regression.self_test regression pytest --quiet testbenches/regression)
lacuna_python_test(synthesis.model synthesis pytest --quiet testbenches/synthesis)
lacuna_python_test(rtl.quick rtl pytest --quiet testbenches/rtl)
set_property(TEST rtl.quick APPEND PROPERTY ENVIRONMENT LACUNA_CACHE=${PROJECT_BINARY_DIR}/cache)
