# Read by find_package(ghostline). It defines ghostline::runtime.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(ZLIB)
find_dependency(PkgConfig)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile)
include("${CMAKE_CURRENT_LIST_DIR}/ghostline-targets.cmake")
