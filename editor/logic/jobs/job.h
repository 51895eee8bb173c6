// One kind of question, answered in the background. Answers are remembered by a key that stands
// for everything that they depend on, so asking again after an undo costs nothing.
#pragma once

#include "jobs/worker.h"

#include <algorithm>
#include <list>
#include <memory>
#include <optional>
#include <utility>

namespace ghostline {

/// The best answer so far to something.
template <class Answer>
struct Latest {
    /// Null until there is one.
    std::shared_ptr<const Answer> answer;
    /// It is from before the last edit, and only stands in until the first new one.
    bool is_stale = false;
    /// Another may follow.
    bool is_searching = false;

    explicit operator bool() const { return answer != nullptr; }
    /// There is an answer, and it is for the project as it now is.
    bool is_current() const { return answer != nullptr && !is_stale; }
    const Answer& operator*() const { return *answer; }
    const Answer* operator->() const { return answer.get(); }

    /// Takes on `news`, but keeps the old answer while there is no new one.
    void refresh(const Latest& news) {
        is_searching = news.is_searching;
        is_stale = !news && answer;
        if (news) {
            answer = news.answer;
        }
    }
};

/// For the owner's thread alone, and none of it waits.
template <class Answer>
class Job {
public:
    using Key = std::uint64_t;
    using Publish = std::function<void(Answer)>;
    /// Runs in the background, and publishes each answer that it comes to.
    using Task = std::function<void(const Publish&, const ShouldStop&)>;

    explicit Job(std::size_t answers_kept) : answers_kept_(answers_kept) {}

    bool is_running() const { return running_.has_value(); }
    void set_paused(bool paused) { worker_.set_paused(paused); }

    /// Takes in what has been published since the last call.
    void collect() {
        worker_.tidy();
        if (!running_) {
            return;
        }
        const Latest<Answer> news = mailbox_->read();
        if (news) {
            remember(*running_, news);
        }
        if (!news.is_searching) {
            running_.reset();
        }
    }

    /// What is known for `key`, with no work started.
    Latest<Answer> find(Key key) const {
        const auto found = std::ranges::find(answers_, key, &Entry::first);
        return found != answers_.end() ? found->second : Latest<Answer>{.is_searching = true};
    }

    /// Drops any other work for this, unless its last answer is in. `make_task` gives a Task.
    template <class MakeTask>
    Latest<Answer> ask(Key key, MakeTask make_task) {
        Latest<Answer> known = find(key);
        if (!known.is_searching) {
            rest();
            remember(key, known);
        } else if (running_ != key) {
            start(key, make_task());
        }
        return known;
    }

    /// `ask`, for something that stays on show: an old answer stands in until the new one comes.
    /// While it is not wanted, there is neither work nor answer.
    template <class MakeTask>
    void keep_up(Latest<Answer>& shown, bool is_wanted, Key key, MakeTask make_task) {
        collect();
        if (is_wanted) {
            shown.refresh(ask(key, make_task));
        } else {
            rest();
            shown = {};
        }
    }

    void rest() {
        if (std::exchange(running_, std::nullopt)) {
            worker_.replace({});
        }
    }

private:
    using Entry = std::pair<Key, Latest<Answer>>;

    /// Each task has its own, so one that was dropped cannot be mistaken for its successor.
    class Mailbox {
    public:
        Latest<Answer> read() {
            const std::scoped_lock lock(mutex_);
            return latest_;
        }
        void post(Answer answer) {
            auto shared = std::make_shared<const Answer>(std::move(answer));
            const std::scoped_lock lock(mutex_);
            latest_.answer.swap(shared);
        }
        void close() {
            const std::scoped_lock lock(mutex_);
            latest_.is_searching = false;
        }

    private:
        std::mutex mutex_;
        Latest<Answer> latest_{.is_searching = true};
    };

    void start(Key key, Task task) {
        running_ = key;
        mailbox_ = std::make_shared<Mailbox>();
        worker_.replace([task = std::move(task), box = mailbox_](const ShouldStop& should_stop) {
            task([&](Answer answer) { box->post(std::move(answer)); }, should_stop);
            box->close();
        });
    }

    void remember(Key key, const Latest<Answer>& latest) {
        answers_.remove_if([&](const Entry& entry) { return entry.first == key; });
        answers_.emplace_front(key, latest);
        if (answers_.size() > answers_kept_) {
            answers_.pop_back();
        }
    }

    std::size_t answers_kept_;
    /// The last used first.
    std::list<Entry> answers_;
    std::optional<Key> running_;
    std::shared_ptr<Mailbox> mailbox_;
    Worker worker_;
};

} // namespace ghostline
