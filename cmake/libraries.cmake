# Looks for what a program that links the model needs, and lists what it misses in `lacuna_missing`.
# The installed package includes this file too, and there a failure need not be an error.
set(lacuna_missing)
foreach(lacuna_package fmt spdlog yaml-cpp ZLIB)
  find_package(${lacuna_package} QUIET)
  if(NOT ${lacuna_package}_FOUND)
    list(APPEND lacuna_missing ${lacuna_package})
  endif()
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/systemc.cmake)
list(JOIN lacuna_missing ", " lacuna_missing)
