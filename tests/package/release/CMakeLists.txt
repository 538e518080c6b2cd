# Programs written against release 1.0. They build only while every released header gives all that
# it gave, when included alone, and every released target links all that it linked.
cmake_minimum_required(VERSION 3.22)
project(release LANGUAGES CXX)

if(NOT TARGET nqueens::main)
  find_package(nqueens 1.0 REQUIRED)
endif()
add_compile_options(-w)

# One file for each header, and one group of objects for each folder.
file(STRINGS declarations.inc sections REGEX "^#ifdef")
foreach(section ${sections})
  string(REGEX MATCH "([A-Z_]+) +// ([a-z]+/([a-z]+)/.*)" matched "${section}")
  string(TOLOWER ${CMAKE_MATCH_1} name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT [[
#include "${CMAKE_MATCH_2}"
#include "${PROJECT_SOURCE_DIR}/keep.hpp"
#define ${CMAKE_MATCH_1}
namespace nqueens {
#include "${PROJECT_SOURCE_DIR}/declarations.inc"
}
auto* linked_${name} = nqueens::${name};
]])
  list(APPEND files_${CMAKE_MATCH_3} ${PROJECT_BINARY_DIR}/${name}.cpp)
endforeach()

# The standard library is most of what there is to compile, so it is compiled once for each tree.
function(objects folder)
  add_library(${folder} OBJECT ${files_${folder}})
  target_link_libraries(${folder} PRIVATE nqueens::${folder})
  set(standard <algorithm> <array> <functional> <map> <memory> <optional> <span> <string> <vector>)
  if(folder STREQUAL core)
    target_precompile_headers(core PRIVATE ${standard})
  elseif(folder STREQUAL support)
    target_precompile_headers(support PRIVATE ${standard} <chrono> <set> <fmt/format.h>)
  elseif(folder MATCHES "^(finders|counters)$")
    target_precompile_headers(${folder} REUSE_FROM core)
  else()
    target_precompile_headers(${folder} REUSE_FROM support)
  endif()
endfunction()

# A program that links one target alone, and uses its folder and the folders that it linked.
file(CONFIGURE OUTPUT empty.cpp CONTENT "int main() {}\n")
function(released target)
  set(folders)
  if(files_${target})
    objects(${target})
    set(folders $<TARGET_OBJECTS:${target}>)
  endif()
  foreach(linked ${ARGN})
    list(APPEND folders ${objects_${linked}})
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(objects_${target} ${folders} PARENT_SCOPE)
  add_executable(uses_${target} ${PROJECT_BINARY_DIR}/empty.cpp ${folders})
  target_link_libraries(uses_${target} PRIVATE nqueens::${target})
endfunction()

released(core)
released(exhaustive core)
released(finders core)
released(counters core)
released(solvers exhaustive finders counters)
released(support core)
released(results support)
released(formats support)
released(verify formats results)
released(reading verify)
released(render formats results)
released(outside reading render)
released(measure outside)
released(trace render)
released(study measure)
released(counting formats solvers)
released(cli counting study trace)

add_executable(with_a_solver solver.cpp ${objects_cli})
target_link_libraries(with_a_solver PRIVATE nqueens::main)
