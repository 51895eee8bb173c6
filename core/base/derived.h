// A member that is worked out from others, and so is neither saved nor compared.
#pragma once

#include <memory>

namespace ghostline {

template <class T>
class Derived {
public:
    Derived() = default;
    Derived(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const {
        static const T none;
        return value_ ? *value_ : none;
    }
    const T* operator->() const { return &**this; }

    /// True if one is a copy of the other.
    bool shares(const Derived& other) const { return value_ == other.value_; }
    bool operator==(const Derived&) const { return true; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace ghostline
