find_package(GTest REQUIRED)
include(GoogleTest)

# What every test program links. The others reuse its precompiled headers.
add_library(test_program STATIC harness/program.cpp)
nqueens_configure(test_program)
target_link_libraries(test_program PUBLIC GTest::gmock nqueens::support)
# The speed of test code is of no interest, and it builds faster so.
target_compile_options(test_program PUBLIC -O0)
target_precompile_headers(test_program PRIVATE <filesystem> <fmt/format.h> <gmock/gmock.h>)
set_source_files_properties(harness/program.cpp PROPERTIES COMPILE_DEFINITIONS
  "NQUEENS_SOURCE=\"${PROJECT_SOURCE_DIR}\";NQUEENS_BUILD=\"${PROJECT_BINARY_DIR}\"")

# The tests start Python thousands of times. A version manager's python3 is a script, which can take
# ten times as long to start as Debian's.
set(tools ${CMAKE_CURRENT_BINARY_DIR}/tools)
file(MAKE_DIRECTORY ${tools})
find_program(python python3 NO_CACHE)
if(python AND EXISTS /usr/lib/python3/dist-packages/IPython)
  file(READ ${python} start LIMIT 2 HEX)
  if(start STREQUAL 2321) # "#!"
    file(CREATE_LINK /usr/bin/python3 ${tools}/python3 SYMBOLIC)
  endif()
endif()

# Makes the program <name>_tests of every *_test.cpp below a folder, whose path ends in that name.
function(nqueens_tests path)
  cmake_path(GET path FILENAME folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  nqueens_configure(${folder}_tests)
  target_precompile_headers(${folder}_tests REUSE_FROM test_program)
  set_target_properties(${folder}_tests PROPERTIES
    UNITY_BUILD ${NQUEENS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_program GTest::gtest_main)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${tools})
endfunction()

nqueens_tests(algorithms nqueens::solvers nqueens::verify)
find_package(hwy 1.0 QUIET)
if(hwy_FOUND)
  target_link_libraries(algorithms_tests PRIVATE hwy::hwy)
  target_compile_definitions(algorithms_tests PRIVATE NQUEENS_HAS_HIGHWAY)
endif()

# The scheduler again, as a compiler without OpenMP builds it.
add_executable(no_openmp_tests algorithms/counters/schedule_test.cpp
  ${PROJECT_SOURCE_DIR}/algorithms/counters/schedule.cpp)
nqueens_configure(no_openmp_tests)
target_compile_options(no_openmp_tests PRIVATE -O0)
target_link_libraries(no_openmp_tests PRIVATE GTest::gtest_main nqueens::core)
add_test(NAME Schedule.WithoutOpenMP COMMAND no_openmp_tests)
set_tests_properties(Schedule.WithoutOpenMP PROPERTIES LABELS algorithms)

# A folder of the harness gets a test program by having a test.
file(GLOB_RECURSE parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} harness/*_test.cpp)
list(TRANSFORM parts REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES parts)
foreach(part ${parts} end_to_end)
  cmake_path(GET part FILENAME name)
  nqueens_tests(${part} nqueens::solvers nqueens::commands)
  add_dependencies(${name}_tests nqueens nqueens-broken)
endforeach()
if(TARGET nqueens-mpi)
  set_source_files_properties(harness/count/long_count_test.cpp PROPERTIES
    COMPILE_DEFINITIONS NQUEENS_HAS_MPI)
endif()

# The guide's examples, under other names: its reader may have added them to the real solvers.
set(guide ${PROJECT_SOURCE_DIR}/docs/add-a-solver.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${guide})
file(READ ${guide} text)
add_executable(nqueens-broken harness/broken_solvers.cpp)
foreach(name pairwise noisy masks)
  string(REGEX MATCH "```cpp\n([^`]*name = \"${name}\"[^`]*)```" block "${text}")
  string(REPLACE "\"${name}\"" "\"guide-${name}\"" example "${CMAKE_MATCH_1}")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@example@" @ONLY)
  target_sources(nqueens-broken PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endforeach()
nqueens_configure(nqueens-broken)
target_link_libraries(nqueens-broken PRIVATE nqueens::main)

add_subdirectory(fuzz)
