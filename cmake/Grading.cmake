# The ready-made assignments are part of the program, so that it works wherever it is installed.
set(ready_made "")
foreach(name all-solutions count leetcode completion local-search speed)
  set(file ${CMAKE_CURRENT_SOURCE_DIR}/grading/assignment/ready_made/${name}.ini)
  file(READ ${file} text)
  string(APPEND ready_made "{\"${name}\", R\"ini(${text})ini\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
file(CONFIGURE OUTPUT ${generated}/ready_made.inc CONTENT "@ready_made@" @ONLY)
