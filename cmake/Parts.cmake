# The parts of the harness, in two layers. No solver is timed in them, and most would take longer to
# optimise than they ever run. Only the base, which reads and checks boards by the million, is
# optimised. g++ compiles -Og faster than -O0, which keeps every inline function.
set(level_of_base -O1)
set(level_of_top -Og)

# Each part compiles the templates of the standard library and of JSON anew, which is half of all
# its time. Where nobody waits for the tests of one part, a whole layer is compiled as one file.
if(NQUEENS_UNITY AND (NQUEENS_BY_LAYER OR NOT NQUEENS_TESTS))
  set(by_layer ON)
  nqueens_library(base PUBLIC nqueens::core)
  nqueens_library(top PUBLIC nqueens::base nqueens::counters)
  if(NOT NQUEENS_TESTS AND NOT NQUEENS_WERROR) # to look for warnings takes a twentieth of the time
    set_target_properties(nqueens_base nqueens_top PROPERTIES COMPILE_OPTIONS -w)
  endif()
endif()

# Makes nqueens::<name> of the folder `path`. Sets library_of_<name> to the name after nqueens:: of
# the target that holds its code.
function(nqueens_part path layer)
  cmake_path(GET path FILENAME name)
  if(by_layer)
    set(library nqueens_${layer})
    file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp)
    target_sources(${library} PRIVATE ${sources})
    list(FILTER ARGN EXCLUDE REGEX "^nqueens::")
    target_link_libraries(${library} ${ARGN})
    nqueens_group(${name})
    target_link_libraries(nqueens_${name} INTERFACE nqueens::${layer})
  else()
    set(library nqueens_${name})
    nqueens_library(${path} ${ARGN})
  endif()
  target_link_libraries(${library} PRIVATE Threads::Threads)
  target_compile_options(${library} PRIVATE $<$<NOT:$<CONFIG:Debug>>:${level_of_${layer}}>)
  if(layer STREQUAL top AND NOT by_layer)
    nqueens_precompile(${library} top <algorithm> <filesystem> <fmt/format.h> <functional> <map> <set>)
  endif()
  get_target_property(holder ${library} EXPORT_NAME)
  set(library_of_${name} ${holder} PARENT_SCOPE)
endfunction()
