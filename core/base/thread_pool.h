// Threads that help one caller at a time through a list of tasks.
#pragma once

#include <functional>

namespace ghostline {

/// Calls `task` with each number below `count`, on any threads and in any order, and returns when
/// all are done.
using ShareOut = std::function<void(int count, const std::function<void(int)>& task)>;

enum class ThreadPriority { usual, low };

/// The caller is one of its `threads`, and 0 is one for each core. The others start when they are
/// first needed, and end with the last copy of what this returns.
ShareOut thread_pool(int threads = 0, ThreadPriority priority = ThreadPriority::usual);

} // namespace ghostline
