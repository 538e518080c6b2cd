# Homebrew keeps some libraries ("keg-only" ones) out of the folders that CMake searches.
if(APPLE AND NOT DEFINED ENV{CONDA_PREFIX})
  execute_process(COMMAND brew --prefix OUTPUT_VARIABLE homebrew OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(homebrew)
    list(APPEND CMAKE_PREFIX_PATH
      ${homebrew}/opt/icu4c ${homebrew}/opt/libarchive ${homebrew}/opt/libomp)
  endif()
endif()
