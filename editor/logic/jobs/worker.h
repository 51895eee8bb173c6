// One background thread that runs one task at a time, for an owner that must never wait for it.
#pragma once

#include "stepping/effort.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace ghostline {

/// Tasks are destroyed on the owner's thread. They hold parts of projects, and `Shared::edit`
/// may only trust its count of owners if no other thread changes it unseen.
class Worker {
public:
    using Task = std::function<void(const ShouldStop&)>;

    Worker();
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Stops the task in hand and runs this one next. An empty one only stops it.
    void replace(Task task);

    /// A paused task sleeps in its next `should_stop`.
    void set_paused(bool paused);

    /// Destroys the tasks that have ended.
    void tidy();

private:
    void run();
    bool should_stop();

    std::mutex mutex_;
    std::condition_variable changed_;
    Task next_;
    std::vector<Task> ended_;
    bool quitting_ = false;
    /// Written under the mutex, and polled without it.
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> paused_ = false;
    std::thread thread_;
};

} // namespace ghostline
