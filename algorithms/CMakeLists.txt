nqueens_library(core)
nqueens_library(exhaustive PUBLIC nqueens::core)
nqueens_library(finders PUBLIC nqueens::core)

find_package(hwy REQUIRED)
find_package(OpenMP COMPONENTS CXX)
nqueens_library(counters PUBLIC nqueens::core PRIVATE hwy::hwy)
if(OpenMP_CXX_FOUND)
  target_link_libraries(nqueens_counters PRIVATE OpenMP::OpenMP_CXX)
endif()

# Nothing refers to a solver file, so the linker would drop it and its registration.
nqueens_group(solvers nqueens::exhaustive nqueens::finders nqueens::counters)
nqueens_keep_whole(nqueens_solvers nqueens::exhaustive nqueens::finders nqueens::counters)
