cmake_minimum_required(VERSION 3.25)
project(replay LANGUAGES CXX)

find_package(ghostline REQUIRED)
add_executable(replay main.cpp)
target_link_libraries(replay PRIVATE ghostline::runtime)
