cmake_minimum_required(VERSION 3.22)
project(nqueens VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Compare, verify and teach N-Queens algorithms")

option(NQUEENS_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_INSTALL "Add the install rules and the package" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_MPI "Build nqueens-mpi if MPI is installed" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_UNITY "Compile many files of the harness or the tests as one" ON)
option(NQUEENS_BY_LAYER "Compile the harness as two files, as a build without tests does" OFF)
option(NQUEENS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(NQUEENS_FUZZ "Build the libFuzzer programs; needs clang" OFF)
option(NQUEENS_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Timings mean little without optimisation" FORCE)
  endif()
endif()

if(NQUEENS_SANITIZE)
  # UBSan's tests of every pointer cost a third of the time, and AddressSanitizer sees a bad one used.
  string(APPEND CMAKE_CXX_FLAGS
    " -fsanitize=address,undefined -fno-sanitize=null,alignment,vptr,pointer-overflow,object-size"
    " -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
endif()

if(NQUEENS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# No modules here, and scanning for them needs a tool that not every compiler ships.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Homebrew.cmake)

add_subdirectory(harness) # first, so that its large files start to compile first
add_subdirectory(algorithms)
include(cmake/Playground.cmake)

if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(cmake/Portable.cmake)
endif()

if(NQUEENS_INSTALL)
  include(cmake/Install.cmake)
endif()

if(NQUEENS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
