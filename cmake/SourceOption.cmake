# What `--source FILE.cpp` needs. The file becomes a shared library that the running program loads,
# so the program exports its symbols and carries the headers that it was built from.
target_link_options(nqueens_main INTERFACE -rdynamic)

file(GLOB_RECURSE solver_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/algorithms/*.hpp)
set(solver_kit ${generated}/solver_kit.hpp)
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
# The folders of the machine that built the program mean nothing where it is installed.
string(REGEX REPLACE "(-isystem +|-I|-f[a-z]+-prefix-map=)[^ ]+ *" "" solver_flags
  "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
string(CONCAT solver_kit_text "#include <string_view>\n#include <utility>\n"
  "constexpr std::string_view built_with_compiler = R\"kit(${CMAKE_CXX_COMPILER})kit\";\n"
  "constexpr std::string_view built_with_flags = R\"kit(${solver_flags})kit\";\n"
  "constexpr std::pair<const char*, const char*> solver_headers[] = {\n")
foreach(header ${solver_headers})
  file(READ ${header} text)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${header})
  string(APPEND solver_kit_text "{\"${name}\", R\"kit(${text})kit\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${solver_kit} CONTENT "@solver_kit_text@};\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solver_headers})
