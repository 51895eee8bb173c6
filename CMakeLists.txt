cmake_minimum_required(VERSION 3.25)
project(ghostline VERSION 0.2.0 LANGUAGES C CXX)

option(GHOSTLINE_WERROR "Treat compiler warnings as errors" OFF)
option(GHOSTLINE_TESTS "Build the tests and benchmarks" ON)
set(GHOSTLINE_UNITY folders CACHE STRING "What is compiled as one: files, folders or targets")
set(GHOSTLINE_SANITIZE "" CACHE STRING "What to pass to -fsanitize")
set(GHOSTLINE_OPTIMISE "" CACHE STRING "Targets to optimise in a build that is otherwise not")
set(GHOSTLINE_IMGUI "" CACHE PATH "A prefix with Dear ImGui, in place of the system's")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
ghostline_precompile(ghostline_headers)

# Each layer sees only the layers above it in this list: see docs/architecture.md.
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(runtime)
add_subdirectory(editor)
add_subdirectory(app)

include(cmake/Install.cmake)

if(GHOSTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
