# A libFuzzer program for each parser, under ASan and UBSan. scripts/fuzz builds and runs them.
cmake_minimum_required(VERSION 3.22)
project(lacuna_fuzz LANGUAGES CXX)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

set(CMAKE_CXX_STANDARD 20)
set(sanitizers address,undefined)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
  -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
  -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,${sanitizers})

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  ${root}/models/arch/*.cpp ${root}/software/base/*.cpp ${root}/software/graph/*.cpp
  ${root}/software/frontends/*.cpp)
foreach(file axes sweep sweep_file)
  list(APPEND sources ${root}/software/study/${file}.cpp)
endforeach()
add_library(readers STATIC ${sources} harness.cpp)
set_target_properties(readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_include_directories(readers PUBLIC ${root})
target_link_libraries(readers PUBLIC
  Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog yaml-cpp
  ZLIB::ZLIB PkgConfig::zip)

file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
foreach(source ${targets})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE readers)
endforeach()
