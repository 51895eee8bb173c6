# Read by find_package(ghostline). It defines ghostline::runtime.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile)
include("${CMAKE_CURRENT_LIST_DIR}/ghostline-targets.cmake")
