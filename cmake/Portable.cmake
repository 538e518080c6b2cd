# The target `portable`: an archive that runs on any Linux of this processor family. It holds the
# program as it was built, with its shared libraries, since Debian has no static Google Benchmark.
add_executable(nqueens_launcher EXCLUDE_FROM_ALL harness/portable/launcher.cpp)
nqueens_configure(nqueens_launcher)
target_link_options(nqueens_launcher PRIVATE -static -s)

set(archive ${PROJECT_BINARY_DIR}/nqueens-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}.tar.gz)
add_custom_command(OUTPUT ${archive}
  COMMAND sh ${CMAKE_CURRENT_LIST_DIR}/portable.sh
    $<TARGET_FILE:nqueens> $<TARGET_FILE:nqueens_launcher> ${archive}
  DEPENDS nqueens nqueens_launcher ${CMAKE_CURRENT_LIST_DIR}/portable.sh
  COMMENT "Packing the portable archive" VERBATIM)
add_custom_target(portable DEPENDS ${archive})
