# Warnings, sanitizers and the other settings that every target of this project shares.
function(nqueens_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
    $<$<BOOL:${NQUEENS_WERROR}>:-Werror>
    # g++ 12 sees overlapping copies in plain std::string sums (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# Makes nqueens::<name> from the sources of the folder `path`, which ends in that name, so a new
# file joins by existing. A folder may include only what its target links: see CheckImports.cmake.
function(nqueens_library path)
  cmake_path(GET path FILENAME folder)
  file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp)
  add_library(nqueens_${folder} STATIC ${sources})
  add_library(nqueens::${folder} ALIAS nqueens_${folder})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${path})
  set_target_properties(nqueens_${folder} PROPERTIES EXPORT_NAME ${folder} NQUEENS_FOLDER ${path})
  target_include_directories(nqueens_${folder} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/nqueens>)
  nqueens_configure(nqueens_${folder})
  target_link_libraries(nqueens_${folder} ${ARGN})
  set_property(GLOBAL APPEND PROPERTY NQUEENS_LIBRARIES nqueens_${folder})
endfunction()

# Makes nqueens::<name>, which has no code of its own and stands for the libraries that it links.
function(nqueens_group name)
  add_library(nqueens_${name} INTERFACE)
  add_library(nqueens::${name} ALIAS nqueens_${name})
  set_target_properties(nqueens_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY NQUEENS_LIBRARIES nqueens_${name})
endfunction()

# The targets of a group have the same flags, so the first one precompiles these headers for all.
function(nqueens_precompile target group)
  get_property(first GLOBAL PROPERTY NQUEENS_PRECOMPILES_${group})
  if(first)
    target_precompile_headers(${target} REUSE_FROM ${first})
  else()
    target_precompile_headers(${target} PRIVATE ${ARGN})
    set_property(GLOBAL PROPERTY NQUEENS_PRECOMPILES_${group} ${target})
  endif()
endfunction()

# Whatever links `target` gets every file of these libraries, in this order and after its own files.
# $<LINK_LIBRARY:WHOLE_ARCHIVE> needs CMake 3.24.
function(nqueens_keep_whole target)
  foreach(library ${ARGN})
    set(file "\"$<TARGET_FILE:${library}>\"")
    if(APPLE)
      target_link_libraries(${target} INTERFACE "-force_load ${file}")
    else()
      target_link_libraries(${target} INTERFACE "-Wl,--whole-archive ${file} -Wl,--no-whole-archive")
    endif()
  endforeach()
endfunction()
