# The toolchain for 64-bit Windows. The programs need no library that Windows lacks.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Without -fno-ipa-ra, GCC keeps values in registers that its own copy of an inline function leaves
# alone. The linker may choose another file's copy, which does not: numbers were then misprinted.
set(CMAKE_CXX_FLAGS_INIT "-fno-ipa-ra -Wa,-mbig-obj -DNOMINMAX -DUNICODE -D_WIN32_WINNT=0x0A00")
# The stack is as large as on Linux, for the readers that go into nested files.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--stack,8388608")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static -s")
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
