# Every solver includes the vocabulary of explain/ through its run, so the two are one library.
nqueens_library(core)
file(GLOB explain CONFIGURE_DEPENDS explain/*.cpp)
target_sources(nqueens_core PRIVATE ${explain})
set_property(TARGET nqueens_core APPEND PROPERTY NQUEENS_FOLDER algorithms/explain)
set_target_properties(nqueens_core PROPERTIES UNITY_BUILD ${NQUEENS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
include(${PROJECT_SOURCE_DIR}/cmake/SolverSources.cmake)

nqueens_library(exhaustive PUBLIC nqueens::core)
nqueens_library(finders PUBLIC nqueens::core)
nqueens_library(large PUBLIC nqueens::finders)

nqueens_library(counters PUBLIC nqueens::core)
set_property(TARGET nqueens_counters APPEND PROPERTY NQUEENS_FOLDER
  algorithms/counters/parity_product)
find_package(hwy 1.0 QUIET)
if(hwy_FOUND)
  file(GLOB parity_product CONFIGURE_DEPENDS counters/parity_product/*.cpp)
  target_sources(nqueens_counters PRIVATE ${parity_product})
  target_link_libraries(nqueens_counters PRIVATE hwy::hwy)
  target_compile_definitions(nqueens_counters PRIVATE NQUEENS_HAS_HIGHWAY)
else()
  message(NOTICE "Highway 1.0 or later was not found, so parity-product is left out. "
    "`count` will use color-split, which is slower.")
endif()

find_package(OpenMP COMPONENTS CXX)
if(OpenMP_CXX_FOUND)
  # Only this file gets the flag, so that the others can share the precompiled headers.
  separate_arguments(openmp_flags UNIX_COMMAND ${OpenMP_CXX_FLAGS})
  set_source_files_properties(counters/schedule.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "${openmp_flags}" INCLUDE_DIRECTORIES "${OpenMP_CXX_INCLUDE_DIRS}")
  target_link_libraries(nqueens_counters INTERFACE $<LINK_ONLY:OpenMP::OpenMP_CXX>)
endif()

foreach(folder core exhaustive finders large counters)
  nqueens_precompile(nqueens_${folder} solvers <algorithm> <cmath> core/run.hpp)
endforeach()

# Nothing refers to a solver file, so the linker would drop it and its registration.
set(solvers nqueens::exhaustive nqueens::finders nqueens::large nqueens::counters)
nqueens_group(solvers)
nqueens_keep_whole(nqueens_solvers ${solvers})
target_link_libraries(nqueens_solvers INTERFACE ${solvers})
