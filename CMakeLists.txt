cmake_minimum_required(VERSION 3.25)
project(ghostline VERSION 0.1.0 LANGUAGES C CXX)

option(GHOSTLINE_WERROR "Treat compiler warnings as errors" "$ENV{GHOSTLINE_WERROR}")
option(GHOSTLINE_UNITY "Compile each folder as one file" ON)
option(GHOSTLINE_LINT "Join each target's files into one, for .ci/lint" OFF)
option(GHOSTLINE_TESTS "Build the tests and benchmarks" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

# Each layer sees only the layers above it in this list: see docs/architecture.md.
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(runtime)
add_subdirectory(exchange)
add_subdirectory(editor)
add_subdirectory(app)

if(GHOSTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
