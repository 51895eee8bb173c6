#include "base/compression.h"

#define ZLIB_CONST
#include <zlib.h>

namespace ghostline {

std::optional<std::string> inflated(std::string_view packed, std::size_t size) {
    constexpr int either_header = 32;
    std::string bytes(size, '\0');
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(size)};
    inflateInit2(&stream, MAX_WBITS + either_header);
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace ghostline
