#include "image/aseprite_bytes.h"

#include "base/error.h"

#include <fmt/core.h>
#include <zlib.h>

namespace ghostline::aseprite {

std::string_view Reader::take(std::size_t count) {
    if (count > rest_.size()) {
        throw Error(
            fmt::format("cut short: {} bytes are needed and {} are left", count, rest_.size()));
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

Reader Reader::block(std::size_t least_size) {
    const std::uint32_t size = double_word();
    if (size < least_size) {
        throw Error(fmt::format("a size of {} bytes is too small to be true", size));
    }
    return Reader(take(size - sizeof(size)));
}

std::uint32_t Reader::number(std::size_t size) {
    std::uint32_t value = 0;
    int shift = 0;
    for (const char digit : take(size)) {
        value |= std::uint32_t{static_cast<std::uint8_t>(digit)} << shift;
        shift += 8;
    }
    return value;
}

Budget::Budget(int millions, std::string_view what, std::string_view unit)
    : left_(std::int64_t{millions} << 20),
      complaint_(fmt::format("too large: {} come to more than {} {}", what, millions, unit)) {}

void Budget::spend(std::int64_t amount) {
    if (amount > left_) {
        throw Error(complaint_);
    }
    left_ -= amount;
}

std::string inflate_exactly(std::string_view packed, std::int64_t size) {
    constexpr int best_zlib_ratio = 1032;
    if (size > std::ssize(packed) * best_zlib_ratio) {
        throw Error(
            fmt::format("{} compressed bytes cannot hold {} bytes of pixels", packed.size(), size));
    }
    std::string bytes(size, '\0');
    auto length = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (status != Z_OK || length != bytes.size()) {
        throw Error("the compressed pixels are damaged");
    }
    return bytes;
}

} // namespace ghostline::aseprite
