find_package(benchmark REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenMP QUIET COMPONENTS CXX)
find_package(Threads REQUIRED)

# Most of the time to compile a file goes to its headers, so a folder is compiled as one.
set(CMAKE_UNITY_BUILD ${NQUEENS_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# What the build writes from the drivers, the assignments and the solvers' headers.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
include_directories(${generated})

include(${PROJECT_SOURCE_DIR}/cmake/Parts.cmake)

# A child must be freed from the core that OpenMP has pinned its parent to.
nqueens_part(support base PUBLIC nqueens::core fmt::fmt
  PRIVATE Boost::headers ICU::uc $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
nqueens_part(catalog base PUBLIC nqueens::support)
nqueens_part(pictures base PUBLIC nqueens::support)
nqueens_part(boards base PUBLIC nqueens::catalog nqueens::pictures)
nqueens_part(verify base PUBLIC nqueens::boards)
nqueens_part(programs/output base PUBLIC nqueens::verify)

nqueens_part(results top PUBLIC nqueens::verify nlohmann_json::nlohmann_json)
nqueens_part(markup top PUBLIC nqueens::results)
nqueens_part(programs/run top PUBLIC nqueens::results)
nqueens_part(programs/languages top PUBLIC nqueens::run PRIVATE nqueens::import)
nqueens_part(programs/watch top PUBLIC nqueens::languages)
nqueens_part(programs/verdict top PUBLIC nqueens::output nqueens::watch)
nqueens_part(plugin top PUBLIC nqueens::run PRIVATE ${CMAKE_DL_LIBS})

nqueens_part(count top PUBLIC nqueens::boards nqueens::counters PRIVATE Boost::headers)
nqueens_part(measure top PUBLIC nqueens::count nqueens::languages nqueens::markup
  nqueens::verdict PRIVATE benchmark::benchmark)

nqueens_part(report/tables top PUBLIC nqueens::markup)
nqueens_part(report/plots top PUBLIC nqueens::tables)
nqueens_part(report/diff top PUBLIC nqueens::tables)
nqueens_part(report/documents top PUBLIC nqueens::plots)

nqueens_part(teach/trace top PUBLIC nqueens::watch)
nqueens_part(teach/exercise top PUBLIC nqueens::markup nqueens::trace)
nqueens_part(teach/reproduce top PUBLIC nqueens::measure)

nqueens_part(grading/import top PUBLIC nqueens::support PRIVATE LibArchive::LibArchive)
nqueens_part(grading/assignment top PUBLIC nqueens::languages nqueens::verdict
  PRIVATE Boost::program_options)
nqueens_part(grading/marking top PUBLIC nqueens::assignment nqueens::import nqueens::markup)
nqueens_part(grading/export top PUBLIC nqueens::marking)
nqueens_part(grading/grades top PUBLIC nqueens::export)

nqueens_part(cli top PUBLIC nqueens::export nqueens::measure nqueens::plugin nqueens::trace
  PRIVATE Boost::program_options)
nqueens_part(cli/commands top PUBLIC nqueens::cli nqueens::diff nqueens::documents
  nqueens::exercise nqueens::grades nqueens::reproduce)

# These have the longest tests, so an edit should wait for only a few of their files.
if(NOT by_layer)
  set_target_properties(nqueens_output nqueens_verdict nqueens_watch
    PROPERTIES UNITY_BUILD_BATCH_SIZE 5)
  set_target_properties(nqueens_marking PROPERTIES UNITY_BUILD_BATCH_SIZE 2)
endif()

# The whole program but for a solver of your own. Commands register themselves as solvers do.
# The linker keeps the first copy of an inline function, so the best optimised must come first.
nqueens_library(main)
nqueens_keep_whole(nqueens_main nqueens::exhaustive nqueens::finders nqueens::large nqueens::counters
  nqueens::core nqueens::${library_of_output} nqueens::${library_of_commands})
target_link_libraries(nqueens_main PUBLIC nqueens::commands nqueens::exhaustive nqueens::large)

if(NOT APPLE) # a library that is loaded for nothing still costs start-up time
  target_link_options(nqueens_main INTERFACE LINKER:--as-needed)
endif()

add_custom_target(nqueens_programs)
function(nqueens_program name source)
  add_executable(${name} ${source})
  nqueens_configure(${name})
  target_link_libraries(${name} PRIVATE nqueens::main ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(nqueens_programs ${name})
endfunction()

nqueens_program(nqueens main/main.cpp)

set(MPI_CXX_SKIP_MPICXX ON)
if(NQUEENS_MPI)
  find_package(MPI QUIET COMPONENTS CXX)
endif()
if(NQUEENS_MPI AND MPI_CXX_FOUND)
  nqueens_program(nqueens-mpi mpi/main.cpp MPI::MPI_CXX)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Drivers.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Grading.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/SourceOption.cmake)

set(facts ${CMAKE_CURRENT_BINARY_DIR}/facts)
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
# Folders say nothing of speed, and would carry private paths into published results.
string(REGEX REPLACE "(-isystem +|-I|-f[a-z]+-prefix-map=)[^ ]+ *" "" flags
  "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
file(CONFIGURE OUTPUT ${facts}/build_facts.in @ONLY CONTENT [[
#define NQUEENS_VERSION "@PROJECT_VERSION@"
#define NQUEENS_COMPILER "@CMAKE_CXX_COMPILER_ID@ @CMAKE_CXX_COMPILER_VERSION@"
#define NQUEENS_FLAGS R"flags(@flags@)flags"
]])
add_custom_target(nqueens_build_facts BYPRODUCTS ${facts}/build_facts.hpp
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DFOLDER=${facts}
    -P ${PROJECT_SOURCE_DIR}/cmake/BuildFacts.cmake VERBATIM)
add_dependencies(nqueens_${library_of_measure} nqueens_build_facts)
set_source_files_properties(measure/environment.cpp PROPERTIES INCLUDE_DIRECTORIES ${facts})
