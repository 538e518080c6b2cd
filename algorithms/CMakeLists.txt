# Every solver includes the vocabulary of explain/ through its run, so the two are one library.
nqueens_library(core)
file(GLOB explain CONFIGURE_DEPENDS explain/*.cpp)
target_sources(nqueens_core PRIVATE ${explain})
set_property(TARGET nqueens_core APPEND PROPERTY NQUEENS_FOLDER algorithms/explain)
set_target_properties(nqueens_core PROPERTIES UNITY_BUILD ${NQUEENS_UNITY} UNITY_BUILD_BATCH_SIZE 0)

nqueens_library(exhaustive PUBLIC nqueens::core)
nqueens_library(finders PUBLIC nqueens::core)
nqueens_library(large PUBLIC nqueens::finders)
foreach(folder exhaustive finders large)
  nqueens_precompile(nqueens_${folder} solvers <algorithm> <cmath> core/run.hpp)
endforeach()

nqueens_library(counters PUBLIC nqueens::core)
nqueens_precompile(nqueens_counters counters <algorithm> core/run.hpp)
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
  target_link_libraries(nqueens_counters PRIVATE OpenMP::OpenMP_CXX)
endif()

# Nothing refers to a solver file, so the linker would drop it and its registration.
set(solvers nqueens::exhaustive nqueens::finders nqueens::large nqueens::counters)
nqueens_group(solvers)
nqueens_keep_whole(nqueens_solvers ${solvers})
target_link_libraries(nqueens_solvers INTERFACE ${solvers})
