#include "base/os.h"
#include "base/thread_pool.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace ghostline {
namespace {

class ThreadPool {
public:
    ThreadPool(int threads, ThreadPriority priority) : threads_(threads), priority_(priority) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        {
            const std::scoped_lock lock(mutex_);
            quitting_ = true;
        }
        has_tasks_.notify_all();
        for (std::thread& helper : helpers_) {
            helper.join();
        }
    }

    /// The first exception of a task is thrown here, once the rest are done.
    void run(int count, const std::function<void(int)>& task) {
        while (std::ssize(helpers_) + 1 < std::min(threads_, count)) {
            helpers_.emplace_back([this] { help(); });
        }
        std::unique_lock lock(mutex_);
        task_ = &task;
        next_ = 0;
        count_ = count;
        unfinished_ = count;
        has_tasks_.notify_all();
        take_tasks(lock);
        linger(lock, [&] { return unfinished_ == 0; });
        is_done_.wait(lock, [&] { return unfinished_ == 0; });
        if (failure_) {
            std::rethrow_exception(std::exchange(failure_, nullptr));
        }
    }

private:
    /// To sleep and be woken takes longer than most waits between the batches of a search.
    template <class IsReady>
    static void linger(std::unique_lock<std::mutex>& lock, IsReady is_ready) {
        const auto until = std::chrono::steady_clock::now() + std::chrono::microseconds(400);
        lock.unlock();
        while (!is_ready() && std::chrono::steady_clock::now() < until) {
            std::this_thread::yield();
        }
        lock.lock();
    }

    void help() {
        if (priority_ == ThreadPriority::low) {
            os::lower_thread_priority();
        }
        std::unique_lock lock(mutex_);
        while (!quitting_) {
            take_tasks(lock);
            linger(lock, [&] { return next_ < count_; });
            has_tasks_.wait(lock, [&] { return quitting_ || next_ < count_; });
        }
    }

    void take_tasks(std::unique_lock<std::mutex>& lock) {
        while (next_ < count_) {
            const int index = next_++;
            std::exception_ptr failure;
            lock.unlock();
            try {
                (*task_)(index);
            } catch (...) {
                failure = std::current_exception();
            }
            lock.lock();
            failure_ = failure_ ? failure_ : failure;
            if (--unfinished_ == 0) {
                is_done_.notify_one();
            }
        }
    }

    int threads_;
    ThreadPriority priority_;
    std::vector<std::thread> helpers_;
    std::mutex mutex_;
    std::condition_variable has_tasks_;
    std::condition_variable is_done_;
    const std::function<void(int)>* task_ = nullptr;
    /// Written under the mutex, and polled without it.
    std::atomic<int> next_ = 0;
    std::atomic<int> count_ = 0;
    std::atomic<int> unfinished_ = 0;
    std::exception_ptr failure_;
    bool quitting_ = false;
};

} // namespace

ShareOut thread_pool(int threads, ThreadPriority priority) {
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return [pool = std::make_shared<ThreadPool>(threads > 0 ? threads : cores, priority)](
               int count, const std::function<void(int)>& task) { pool->run(count, task); };
}

} // namespace ghostline
