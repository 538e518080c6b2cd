# The target `playground`, which writes playground.html. It is not part of `all`, and its tools are
# looked up when it is built, so the rest of the project needs none of them.
set(NQUEENS_WASM_COMPILER clang++ CACHE STRING "The clang that builds the playground's WebAssembly")

function(nqueens_playground)
  set(root ${PROJECT_SOURCE_DIR})
  set(page ${root}/harness/playground)
  set(out ${PROJECT_BINARY_DIR}/wasm)
  set(flags --target=wasm32-wasi -std=c++20 -O2 -fno-exceptions)

  # Only nlohmann_json's own folder may be seen, not the host's C headers beside it.
  find_package(nlohmann_json REQUIRED)
  get_target_property(headers nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
  list(GET headers 0 headers)
  file(MAKE_DIRECTORY ${out}/include)
  file(CREATE_LINK ${headers}/nlohmann ${out}/include/nlohmann SYMBOLIC)
  # Without its streams it forgets to include <cerrno>.
  set(json_flags -isystem ${out}/include -DJSON_NO_IO -DJSON_HAS_FILESYSTEM=0 -include cerrno)

  add_custom_target(playground_tools
    COMMAND ${CMAKE_COMMAND} -DCOMPILER=${NQUEENS_WASM_COMPILER} "-DFLAGS=${flags}" -DROOT=${root}
      -DSCRATCH=${out} -P ${page}/check_tools.cmake
    COMMENT "Looking for the playground's tools" VERBATIM)

  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${root} ${root}/algorithms/core/*.cpp
    ${root}/algorithms/explain/*.cpp ${root}/algorithms/large/*.cpp
    ${root}/algorithms/exhaustive/*.cpp ${root}/algorithms/finders/*.cpp ${page}/wasm/*.cpp)
  set(objects)
  # These must stay free of fmt and of exceptions.
  list(APPEND sources harness/support/words.cpp harness/catalog/spec.cpp harness/boards/symmetry.cpp
    harness/verify/checker.cpp harness/teach/trace/state_json.cpp harness/teach/trace/recorder.cpp)
  list(TRANSFORM sources PREPEND ${root}/)
  foreach(source ${sources} ${PROJECT_BINARY_DIR}/solver_sources.cpp)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    get_filename_component(name ${source} NAME)
    set(object ${out}/${folder}-${name}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${NQUEENS_WASM_COMPILER} ${flags} -Wall -Wextra -I${root} ${json_flags}
        -MD -MF ${object}.d -ffile-prefix-map=${root}/= -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d
      COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
    list(APPEND objects ${object})
  endforeach()

  # The functions of bridge.cpp that the page calls. The linker drops all that they do not need.
  set(exports reserve_input list_solvers record_run explain_run
    find_solution list_classes count_completions)
  list(TRANSFORM exports PREPEND -Wl,--export=)

  # The default stack of 64 KiB is too small for a recursion 2,000 rows deep. With the stack first
  # in memory, an overflow traps where it would otherwise overwrite data.
  add_custom_command(OUTPUT ${out}/solvers.wasm
    COMMAND ${NQUEENS_WASM_COMPILER} ${flags} -mexec-model=reactor ${objects} -o ${out}/solvers.wasm
      ${exports} -Wl,--strip-all,--stack-first,-z,stack-size=4194304
    DEPENDS ${objects} COMMENT "Linking solvers.wasm" VERBATIM)

  file(GLOB_RECURSE page_files CONFIGURE_DEPENDS
    ${page}/*.ts ${page}/*.tsx ${page}/*.js ${page}/*.css ${page}/*.html)
  add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/playground.html
    COMMAND node ${page}/bundle.js ${out}/solvers.wasm ${PROJECT_BINARY_DIR}/playground.html
    DEPENDS ${out}/solvers.wasm ${page_files} ${root}/package-lock.json ${root}/tsconfig.json
    COMMENT "Bundling playground.html" VERBATIM)

  add_custom_target(playground DEPENDS ${PROJECT_BINARY_DIR}/playground.html)
  add_dependencies(playground playground_tools)
endfunction()

nqueens_playground()
