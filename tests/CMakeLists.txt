# One test program for each folder. `./run test` builds them through the `tests` target.
if(NOT WIN32)
    find_package(Catch2 REQUIRED)
endif()
add_custom_target(test_programs)
add_custom_target(tests)
add_dependencies(tests test_programs)

ghostline_layer(ghostline_test_support support)
set_target_properties(ghostline_test_support PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(ghostline_test_support PUBLIC .)
target_compile_definitions(ghostline_test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ghostline_test_support PUBLIC ghostline_runtime PRIVATE nlohmann_json::nlohmann_json)

if(NOT Catch2_VERSION VERSION_GREATER_EQUAL 3)
    add_library(ghostline_test_main STATIC EXCLUDE_FROM_ALL main.cpp)
    target_link_libraries(ghostline_test_main PUBLIC Catch2::Catch2)
    target_compile_options(ghostline_test_main PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
else()
    add_library(ghostline_test_main ALIAS Catch2::Catch2WithMain)
endif()

# Tests spend their time in the libraries, and build much faster unoptimised.
set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
if(NOT Catch2_VERSION VERSION_GREATER_EQUAL 3)
    ghostline_precompile(ghostline_test_headers <catch2/catch.hpp>)
else()
    ghostline_precompile(ghostline_test_headers <catch2/catch_all.hpp>)
endif()
target_compile_options(ghostline_test_headers PRIVATE ${unoptimised})
target_link_libraries(ghostline_test_headers PRIVATE Catch2::Catch2)

# The program for `folder`, linked with the libraries that follow.
function(ghostline_tests folder)
    set(target ${folder}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} EXCLUDE_FROM_ALL ${sources})
    ghostline_configure(${target} ghostline_test_headers)
    target_compile_options(${target} PRIVATE ${unoptimised})
    target_link_libraries(${target} PRIVATE ghostline_test_main ghostline_test_support ${ARGN})
    add_dependencies(test_programs ${target})
    # Those tagged [slow] search for long, and would take a sanitizer minutes.
    if(GHOSTLINE_SANITIZE)
        set(chosen "~[slow]~[.]")
    endif()
    add_test(NAME ${folder} COMMAND ${target} ${chosen})
    set_tests_properties(${folder} PROPERTIES LABELS windowless)
endfunction()

ghostline_tests(cli ghostline_cli nlohmann_json::nlohmann_json pugixml::pugixml)
# .ci/windows runs those under Wine.
if(WIN32)
    return()
endif()

ghostline_tests(core nlohmann_json::nlohmann_json)
ghostline_tests(runtime)
ghostline_tests(exchange ghostline_exchange nlohmann_json::nlohmann_json)
ghostline_tests(editor ghostline_editor_logic)
# The background jobs without the rest of the editor, which ThreadSanitizer has no use for.
if(GHOSTLINE_SANITIZE STREQUAL thread)
    file(GLOB jobs CONFIGURE_DEPENDS editor/jobs/*.cpp ../editor/logic/jobs/*.cpp)
    add_executable(jobs_tests ${jobs})
    ghostline_configure(jobs_tests ghostline_test_headers)
    target_include_directories(jobs_tests PRIVATE ../editor/logic)
    target_link_libraries(jobs_tests PRIVATE ghostline_test_main ghostline_test_support Threads::Threads)
endif()
ghostline_tests(ui ghostline_editor_ui)
set_tests_properties(ui PROPERTIES COST 100) # The longest, so it starts first.
add_test(NAME window COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/window/paint_play_save.sh" $<TARGET_FILE:ghostline>)
set_tests_properties(window PROPERTIES RUN_SERIAL ON TIMEOUT 180)

ghostline_tests(player ghostline_player ghostline_server PkgConfig::httplib)
add_test(NAME player_window COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/window/player.sh" $<TARGET_FILE:ghostline-player>)
set_tests_properties(player_window PROPERTIES RUN_SERIAL ON TIMEOUT 180)
add_test(NAME player_alone COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/player/stands_alone.sh"
    $<TARGET_FILE:ghostline-player> $<TARGET_FILE:ghostline_play>
    $<TARGET_FILE:ghostline_exchange> $<TARGET_FILE:ghostline_cli>
    $<TARGET_FILE:ghostline_editor_logic> $<TARGET_FILE:ghostline_editor_ui>)

add_test(NAME installed COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/installed.sh" $<TARGET_FILE:ghostline>)
set_tests_properties(installed PROPERTIES RUN_SERIAL ON TIMEOUT 300)
add_executable(replay_example EXCLUDE_FROM_ALL ../samples/replay/main.cpp)
ghostline_configure(replay_example)
target_link_libraries(replay_example PRIVATE ghostline_runtime)
add_dependencies(test_programs replay_example)

# With GHOSTLINE_SANITIZE=fuzzer-no-link,... this becomes the program that fuzz/run.sh runs.
ghostline_layer(ghostline_parsers fuzz)
set_target_properties(ghostline_parsers PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(ghostline_parsers PUBLIC ghostline_exchange PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(tests ghostline_parsers)
if(GHOSTLINE_SANITIZE MATCHES fuzzer)
    add_executable(ghostline_fuzzer $<TARGET_OBJECTS:ghostline_parsers>)
    target_link_libraries(ghostline_fuzzer PRIVATE ghostline_parsers -fsanitize=fuzzer)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(ghostline_benchmarks EXCLUDE_FROM_ALL ${benchmarks})
ghostline_configure(ghostline_benchmarks)
ghostline_optimise_lightly(ghostline_benchmarks)
target_compile_definitions(ghostline_benchmarks PRIVATE PROGRAM="$<TARGET_FILE:ghostline>")
target_link_libraries(ghostline_benchmarks PRIVATE ghostline_test_support ghostline_editor_ui)
add_dependencies(tests ghostline_benchmarks)
