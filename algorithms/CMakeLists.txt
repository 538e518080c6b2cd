nqueens_library(core)
nqueens_library(exhaustive PUBLIC nqueens::core)
nqueens_library(finders PUBLIC nqueens::core)

nqueens_library(counters PUBLIC nqueens::core)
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
nqueens_group(solvers nqueens::exhaustive nqueens::finders nqueens::counters)
nqueens_keep_whole(nqueens_solvers nqueens::exhaustive nqueens::finders nqueens::counters)
