# Compiler settings, and the function that declares a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Our code is no faster at -O3, and takes longer to build.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # ccache only caches files that use a precompiled header with this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

# Gives a target the project's warnings and the precompiled standard headers.
function(ghostline_configure target)
    if(NOT MSVC)
        # Fused multiply-adds would round tuning and noise differently from machine to machine.
        target_compile_options(${target} PRIVATE -ffp-contract=off
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 raises these from inside std::optional and std::string, on correct code.
        target_compile_options(${target} PRIVATE
            -Wno-maybe-uninitialized -Wno-array-bounds -Wno-restrict -Wno-stringop-overread)
    endif()
    if(GHOSTLINE_WERROR)
        set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
    endif()
    if(GHOSTLINE_LINT)
        set_target_properties(${target} PROPERTIES
            UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 DISABLE_PRECOMPILE_HEADERS ON)
    endif()
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional>
        <span> <string> <unordered_map> <utility> <variant> <vector> <fmt/core.h>)
endfunction()

# Declares a static library from every source file under `folder`. The folder is the layer's
# include root, so a header is found only by targets that link its layer.
function(ghostline_layer target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    add_library(${target} STATIC ${sources})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    target_include_directories(${target} PUBLIC "${folder}")
    ghostline_configure(${target})
endfunction()

# Compiles each folder of a target as one file. Headers cost far more than our own code does, so
# this builds about three times faster; it also lets the compiler inline across a folder.
function(ghostline_join_folders target)
    if(GHOSTLINE_LINT OR NOT GHOSTLINE_UNITY)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()
