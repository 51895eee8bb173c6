#include "jobs/worker.h"

#include "base/os.h"

#include <utility>

namespace ghostline {

Worker::Worker() : thread_([this] { run(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        quitting_ = true;
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Worker::replace(Task task) {
    const std::scoped_lock lock(mutex_);
    next_ = std::move(task);
    stopping_ = true;
    changed_.notify_one();
}

void Worker::set_paused(bool paused) {
    if (paused != paused_) {
        const std::scoped_lock lock(mutex_);
        paused_ = paused;
        changed_.notify_one();
    }
}

void Worker::tidy() {
    const std::scoped_lock lock(mutex_);
    ended_.clear();
}

void Worker::run() {
    // Where cores are few, drawing comes before searching.
    os::lower_thread_priority();
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return quitting_ || next_; });
        if (quitting_) {
            return;
        }
        Task task = std::exchange(next_, {});
        stopping_ = false;
        lock.unlock();
        task([this] { return should_stop(); });
        lock.lock();
        ended_.push_back(std::move(task));
    }
}

bool Worker::should_stop() {
    if (paused_) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return !paused_ || stopping_; });
    }
    return stopping_;
}

} // namespace ghostline
