# What the Python wheel holds: the program, what it finds beside itself, and every shared library
# that it needs except the C and C++ runtimes.

# RPATH, unlike RUNPATH, also holds for what those libraries need.
set_target_properties(lacuna PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
target_link_options(lacuna PRIVATE LINKER:--disable-new-dtags)

install(TARGETS lacuna RUNTIME DESTINATION bin)
install(DIRECTORY configs/ DESTINATION share/lacuna)
install(DIRECTORY rtl/ DESTINATION share/lacuna-rtl)

# A wheel has no links, so each library is copied once, under the name by which it is loaded.
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:lacuna>"
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc..)[.]so")
  file(MAKE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/lib")
  foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${CMAKE_INSTALL_PREFIX}/lib/${name}")
  endforeach()
]])
