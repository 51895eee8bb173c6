// A value whose copies share memory until one is edited. Project versions are cheap through it.
#pragma once

#include <memory>
#include <utility>

namespace ghostline {

template <class T>
class Shared {
public:
    Shared() : value_(std::make_shared<T>()) {}
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// The value, for writing. Other copies keep the old one.
    T& edit() {
        if (value_.use_count() > 1) {
            value_ = std::make_shared<T>(std::as_const(*value_));
        }
        return *value_;
    }

    /// True if neither was edited since one was copied from the other.
    bool shares(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return shares(other) || *value_ == *other.value_; }

private:
    std::shared_ptr<T> value_;
};

} // namespace ghostline
