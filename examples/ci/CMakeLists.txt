cmake_minimum_required(VERSION 3.16)
project(gated NONE)

find_program(IRGATE irgate REQUIRED)

# Translates a lowered module. An error fails the build, and leaves no output.
function(irgate_translate input output)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${IRGATE} translate ${input} -o ${output}
    DEPENDS ${input}
    VERBATIM)
endfunction()

irgate_translate(${CMAKE_CURRENT_SOURCE_DIR}/../saxpy.mlir saxpy.ll)
add_custom_target(modules ALL DEPENDS saxpy.ll)

enable_testing()
add_test(NAME kernel COMMAND ${IRGATE} check ${CMAKE_CURRENT_SOURCE_DIR}/../kernel.mlir)
