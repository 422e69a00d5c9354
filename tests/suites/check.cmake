# Runs SUITE with the command RETRACE in an empty FOLDER, and holds its RESULT.TXT to the recording.
# OPTION is one more for `retrace run`. PROGRAM is a port of the suite, to run instead.
# OBSERVED adds busy observers: they hear of every statement and frame, and wake 1,800 times a second.
cmake_minimum_required(VERSION 3.25)

# The lines that are not blank, as a list; the characters that would break a list are spelled out.
function(read_cases file out)
  file(READ ${file} text)
  string(ASCII 26 end_of_file)
  string(REGEX REPLACE "[\r${end_of_file}]" "" text "${text}")
  string(REPLACE "\\" "<backslash>" text "${text}")
  string(REPLACE ";" "<semicolon>" text "${text}")
  string(REPLACE "[" "<open>" text "${text}")
  string(REPLACE "]" "<close>" text "${text}")
  string(REPLACE "\n" ";" lines "${text}")
  list(FILTER lines INCLUDE REGEX "[^ ]")
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

# Draws what the suite's Snap number `snap` saved, and says where the picture is.
function(show_snap snap out)
  file(GLOB bands ${FOLDER}/P${snap}.*)
  list(LENGTH bands count)
  if(count GREATER 0)
    execute_process(COMMAND ${RETRACE} run ${CMAKE_CURRENT_LIST_DIR}/../support/show-snap.bas --headless --adapter vga
                            --env SNAP=${snap} --env BANDS=${count}
                            --screenshot wrong-${snap}.png WORKING_DIRECTORY ${FOLDER})
    set(${out} "\n see ${FOLDER}/wrong-${snap}.png" PARENT_SCOPE)
  endif()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})
if(NOT PROGRAM)
  set(PROGRAM ${RETRACE} run ${SUITE} ${OPTION})
endif()
if(OBSERVED)
  list(APPEND PROGRAM --measure --slow 30 --screenshot ${FOLDER}.png --trace ${FOLDER}.csv)
endif()
# A line "' keys: SCRIPT" types those keys.
file(STRINGS ${SUITE} keys REGEX "^' keys: ")
string(REGEX REPLACE "^' keys: " "--keys;" keys "${keys}")
execute_process(COMMAND ${PROGRAM} --headless --env PICTURES=1 ${keys} WORKING_DIRECTORY ${FOLDER} OUTPUT_QUIET
                COMMAND_ERROR_IS_FATAL ANY)

cmake_path(REPLACE_EXTENSION SUITE expected OUTPUT_VARIABLE recording)
read_cases(${recording} expected)
read_cases(${FOLDER}/RESULT.TXT got)
if(expected STREQUAL "")
  message(FATAL_ERROR "${recording} has no cases")
endif()
set(snap 0)
foreach(want have IN ZIP_LISTS expected got)
  set(picture "")
  if(have MATCHES ": picture ")
    math(EXPR snap "${snap} + 1")
    if(NOT "${want}" STREQUAL "${have}")
      show_snap(${snap} picture)
    endif()
  endif()
  if(NOT "${want}" STREQUAL "${have}")
    message(SEND_ERROR " QBasic:  ${want}\n Retrace: ${have}${picture}")
  endif()
endforeach()
file(GLOB bands ${FOLDER}/P[0-9]*.[0-9]*)
if(bands)
  file(REMOVE ${bands})
endif()
