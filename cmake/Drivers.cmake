# The drivers are part of the program, so that it works wherever it is installed.
set(drivers ${CMAKE_CURRENT_SOURCE_DIR}/drivers)
file(READ ${drivers}/driver.py python_driver)
file(READ ${drivers}/QueensDriver.java java_driver)
file(READ ${drivers}/driver.cc cpp_driver)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${drivers}/driver.py ${drivers}/QueensDriver.java ${drivers}/driver.cc)
configure_file(drivers/driver_sources.hpp.in drivers/driver_sources.hpp @ONLY)
target_include_directories(nqueens_drivers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/drivers)
