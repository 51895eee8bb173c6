// How much a search may do. It is counted in work and not in time, so an answer repeats.
#pragma once

#include "base/thread_pool.h"

#include <cstdint>
#include <functional>
#include <limits>

namespace ghostline {

/// One unit is a simulated tick, or bookkeeping that costs about as much.
using Work = std::int64_t;

constexpr Work unlimited_work = std::numeric_limits<Work>::max() / 2;

/// How long a search goes on before it gives up.
enum class SearchDepth : std::uint8_t {
    /// For a guess, such as why there is no route.
    glance,
    /// That of every verdict and ghost.
    usual,
    /// When the designer asks for it.
    harder,
    /// A hundred times the usual work, and some gigabytes: to measure how much the others miss.
    hundredfold,
};

/// Asked several times a millisecond. The first yes ends the search.
using ShouldStop = std::function<bool()>;

class Effort {
public:
    explicit Effort(ShouldStop should_stop = {}, ShareOut share_out = {})
        : should_stop_(std::move(should_stop)), share_out_(std::move(share_out)) {}

    /// With no threads to help, it runs the tasks itself.
    void share_out(int count, const std::function<void(int)>& task) const {
        if (share_out_) {
            share_out_(count, task);
            return;
        }
        for (int index = 0; index < count; ++index) {
            task(index);
        }
    }

    void spend(Work work) {
        spent_ += work;
        if (spent_ >= next_poll_) {
            next_poll_ = spent_ + work_between_polls;
            stopped_ = stopped_ || (should_stop_ && should_stop_());
        }
    }

    /// For a task that counts its own work, and must end when this does.
    ShouldStop stopper() {
        return [this] {
            spend(work_between_polls);
            return stopped_;
        };
    }

    /// From now on, `is_over` after this much more.
    void allow(Work work) { limit_ = spent_ + work; }

    /// Calls `task`, whose work does not come out of what is allowed, and gives its result.
    template <class Task>
    auto besides(Task task) {
        const Refund refund{*this, left()};
        return task();
    }

    Work left() const { return limit_ - spent_; }
    Work spent() const { return spent_; }
    bool was_stopped() const { return stopped_; }
    bool is_over() const { return stopped_ || spent_ >= limit_; }

private:
    struct Refund {
        Effort& effort;
        Work left;
        ~Refund() { effort.allow(left); }
    };

    static constexpr Work work_between_polls = 1024;

    ShouldStop should_stop_;
    ShareOut share_out_;
    Work spent_ = 0;
    Work limit_ = unlimited_work;
    Work next_poll_ = 0;
    bool stopped_ = false;
};

} // namespace ghostline
