// Reading the bytes of an Aseprite file without trusting any size that it states.
#pragma once

#include "base/error.h"

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace ghostline::aseprite {

/// Little-endian values, one after another. Reading past the end is an Error.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw Error(
                fmt::format("cut short: {} bytes are needed and {} are left", count, rest_.size()));
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    std::string_view take_rest() { return take(rest_.size()); }
    void skip(std::size_t count) { take(count); }

    std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
    int word() { return static_cast<int>(number(2)); }
    int signed_word() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t double_word() { return number(4); }
    std::string_view text() { return take(word()); }

    /// The body of a frame or a chunk, which starts with a size that counts itself.
    Reader block(std::size_t least_size) {
        const std::uint32_t size = double_word();
        if (size < least_size) {
            throw Error(fmt::format("a size of {} bytes is too small to be true", size));
        }
        return Reader(take(size - sizeof(size)));
    }

private:
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        int shift = 0;
        for (const char digit : take(size)) {
            value |= std::uint32_t{static_cast<std::uint8_t>(digit)} << shift;
            shift += 8;
        }
        return value;
    }

    std::string_view rest_;
};

/// A few bytes can ask for any amount of memory or time, so both are paid for in advance.
class Budget {
public:
    /// The Error for overspending reads "`what` come to more than `millions` `unit`".
    Budget(int millions, std::string_view what, std::string_view unit)
        : left_(std::int64_t{millions} << 20),
          complaint_(fmt::format("too large: {} come to more than {} {}", what, millions, unit)) {}

    void spend(std::int64_t amount) {
        if (amount > left_) {
            throw Error(complaint_);
        }
        left_ -= amount;
    }

private:
    std::int64_t left_;
    std::string complaint_;
};

} // namespace ghostline::aseprite
