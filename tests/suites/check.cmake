# Runs SUITE with the command RETRACE in an empty FOLDER, and holds its RESULT.TXT to the recording.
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

file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})
execute_process(COMMAND ${RETRACE} run ${SUITE} --headless WORKING_DIRECTORY ${FOLDER} OUTPUT_QUIET
                COMMAND_ERROR_IS_FATAL ANY)

cmake_path(REPLACE_EXTENSION SUITE expected OUTPUT_VARIABLE recording)
read_cases(${recording} expected)
read_cases(${FOLDER}/RESULT.TXT got)
if(expected STREQUAL "")
  message(FATAL_ERROR "${recording} has no cases")
endif()
foreach(want have IN ZIP_LISTS expected got)
  if(NOT "${want}" STREQUAL "${have}")
    message(SEND_ERROR " QBasic:  ${want}\n Retrace: ${have}")
  endif()
endforeach()
