# The headers that other projects get. Whatever is installed must keep working in every later
# release, so a header is internal, and is not installed, unless it is named here.

function(nqueens_public folder)
  list(TRANSFORM ARGN REPLACE ".+" "${folder}/\\0.hpp")
  set_property(GLOBAL APPEND PROPERTY NQUEENS_HEADERS ${ARGN})
endfunction()

# Writes a header at a released path, which includes those that now hold what it gave.
function(nqueens_forward released)
  set(text "// The declarations of this header have moved. Keep including it by this path.\n")
  foreach(header ${ARGN})
    string(APPEND text "#include \"${header}.hpp\"\n")
    set_property(GLOBAL APPEND PROPERTY NQUEENS_HEADERS ${header}.hpp)
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/forwarding/${released}.hpp CONTENT "${text}")
endfunction()

# The same, for headers that moved whole from one folder to another.
function(nqueens_moved from to)
  foreach(name ${ARGN})
    nqueens_forward(${from}/${name} ${to}/${name})
  endforeach()
endfunction()

nqueens_public(algorithms/core board count description event outcome problem random run solver spec
  symmetry units variant words work explanation reason snapshot state_view)
nqueens_public(algorithms/counters color_split schedule unique)
nqueens_public(algorithms/finders conflicts diagonal_bits partial_board restarts
  local_search open_squares)
nqueens_public(harness/cli command count manual options outside_options plan program solutions)
nqueens_public(harness/counting checkpoint forecast journal long_count merge split)
nqueens_public(harness/formats boards csplib drawing gallery puzzle sizes squares)
nqueens_public(harness/measure bench environment programs sampling timing)
nqueens_public(harness/reading alphabet counts form lists reading statements tokens)
nqueens_public(harness/render axis changes chart comparison exports findings grid latex look metric
  page plots regions report svg table tables verdicts)
nqueens_public(harness/results field file json results statistics verdict)
nqueens_public(harness/study figures knuth)
nqueens_public(harness/support child encoding error files interrupt stopwatch terminal text)
nqueens_public(harness/trace listing player recording screen tree)
nqueens_public(harness/verify attempt checker judge random_puzzles reference suite)

nqueens_moved(algorithms/counters algorithms/counters/parity_product bands join kernels listed
  parity_product placer product quarter sector sliced strips)
nqueens_moved(harness/outside harness/diagnosis answers attacks causes)
foreach(name gradebook grading submissions)
  nqueens_forward(harness/outside/${name} harness/grading/deprecated)
endforeach()
nqueens_moved(harness/outside harness/running command_line descendants process scratch)
nqueens_moved(harness/reading harness/formats cells)
nqueens_forward(harness/outside/drivers harness/drivers/drivers harness/diagnosis/examine)
nqueens_forward(harness/outside/examine harness/diagnosis/examine harness/running/candidate)

# The project's own code uses the present paths.
if(NOT PROJECT_IS_TOP_LEVEL)
  target_include_directories(nqueens_core INTERFACE
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/forwarding>)
endif()
