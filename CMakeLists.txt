cmake_minimum_required(VERSION 3.22)
project(lacuna VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Cycle-accurate SystemC model of a sparse neural-network accelerator")

option(LACUNA_TESTS "Build the tests" OFF)
option(LACUNA_FUZZ "Build the fuzzer, as scripts/fuzz does" OFF)
option(LACUNA_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
include(cmake/libraries.cmake)
if(lacuna_missing)
  message(FATAL_ERROR "Lacuna needs ${lacuna_missing}.")
endif()
pkg_check_modules(highway REQUIRED libhwy)
include(cmake/layers.cmake)

# One target per layer. A layer may use only the layers that it lists.
lacuna_layer(arch FOLDERS models/arch USES fmt::fmt)
lacuna_layer(tlm FOLDERS tlm USES SystemC::systemc fmt::fmt)
lacuna_layer(kernel FOLDERS models/kernel USES lacuna_arch lacuna_tlm)
file(GLOB units CONFIGURE_DEPENDS models/*/description.cpp)
list(TRANSFORM units REPLACE "/description.cpp$" "")
lacuna_layer(units FOLDERS ${units} models/memory models/sequencer
  USES lacuna_kernel)
# Highway's headers alone, for the instruction sets that models/arch/simd.h chooses from.
target_include_directories(lacuna_units SYSTEM PRIVATE ${highway_INCLUDE_DIRS})
target_compile_definitions(lacuna_units PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)
# A step is many small calls. GCC's budget for inlining runs out on the units' constructors first.
target_compile_options(lacuna_units PRIVATE
  "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=300;--param=large-function-growth=400>")
lacuna_layer(accelerator FOLDERS models/accelerator USES lacuna_units)
lacuna_layer(lockstep FOLDERS models/lockstep USES lacuna_units)

# The software, in the order in which a workload travels through it.
set(eigen $<BUILD_INTERFACE:Eigen3::Eigen>)
set(json $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
lacuna_layer(base FOLDERS software/base
  USES lacuna_arch spdlog::spdlog yaml-cpp ZLIB::ZLIB Threads::Threads ${eigen} ${json})
lacuna_layer(graph FOLDERS software/graph USES lacuna_base)
lacuna_layer(frontends FOLDERS software/frontends USES lacuna_graph PkgConfig::zip)
lacuna_layer(reference FOLDERS software/reference USES lacuna_graph)
lacuna_layer(compiler FOLDERS software/compiler USES lacuna_graph)
lacuna_layer(runtime FOLDERS software/runtime USES lacuna_frontends lacuna_compiler)
lacuna_layer(simulator FOLDERS software/simulator
  USES lacuna_runtime lacuna_reference lacuna_accelerator lacuna_lockstep ${CMAKE_DL_LIBS})
include(cmake/fst.cmake)
lacuna_layer(cost FOLDERS software/cost USES lacuna_base)
lacuna_layer(analysis FOLDERS software/analysis USES lacuna_runtime lacuna_cost)
lacuna_layer(study FOLDERS software/study USES lacuna_analysis)
lacuna_layer(cli FOLDERS software/cli USES lacuna_simulator lacuna_study CLI11::CLI11)

# What other projects link.
add_library(lacuna_model INTERFACE)
add_library(lacuna::lacuna ALIAS lacuna_model)
set_target_properties(lacuna_model PROPERTIES EXPORT_NAME lacuna)
target_link_libraries(lacuna_model INTERFACE lacuna_accelerator lacuna_runtime)

# The released name of all that lies behind Job.
add_library(lacuna_host INTERFACE)
target_link_libraries(lacuna_host INTERFACE lacuna_runtime)

lacuna_program(lacuna software/cli/main.cpp USES lacuna_cli)
target_compile_definitions(lacuna PRIVATE LACUNA_VERSION="${PROJECT_VERSION}")

# The named machines and workloads, and the RTL, are found beside the program, as they are once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${PROJECT_BINARY_DIR}/share/lacuna SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/rtl ${PROJECT_BINARY_DIR}/share/lacuna-rtl SYMBOLIC)

if(LACUNA_TESTS)
  enable_testing()
  file(GLOB folders CONFIGURE_DEPENDS testbenches/*/CMakeLists.txt examples/*/CMakeLists.txt)
  list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
  foreach(folder ${folders})
    add_subdirectory(${folder})
  endforeach()
elseif(LACUNA_FUZZ)
  add_subdirectory(testbenches/fuzz)
endif()

if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  include(cmake/wheel.cmake)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
