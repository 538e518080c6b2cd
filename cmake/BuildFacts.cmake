# Run as a script on every build, so that results name the commit that was built, not the one that
# was configured. The header is touched only when it changes.
cmake_minimum_required(VERSION 3.22)

set(commit unknown)
if(EXISTS ${SOURCE}/.git)
  execute_process(COMMAND git -C ${SOURCE} describe --always --dirty --abbrev=12 --exclude=*
    OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(described)
    set(commit ${described})
  endif()
endif()
file(READ ${FOLDER}/build_facts.in facts)
file(CONFIGURE OUTPUT ${FOLDER}/build_facts.hpp
  CONTENT "@facts@#define NQUEENS_COMMIT \"@commit@\"\n" @ONLY)
