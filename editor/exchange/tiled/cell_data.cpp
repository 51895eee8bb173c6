#include "tiled/cell_data.h"

#include "base/compression.h"
#include "base/text.h"
#include "import/foreign_json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zstd.h>

namespace ghostline::tiled {
namespace {

Error damaged(std::string_view compression, std::size_t count) {
    return Error{fmt::format("the {} data is damaged, or is not exactly {}", compression,
                             counted(count, "cell"))};
}

/// Never gives more than the layer has room for, whatever the data claims.
std::string unpacked(std::string packed, const std::string& compression, std::size_t count) {
    if (compression.empty()) {
        return packed;
    }
    if (compression == "zstd") {
        std::string bytes(count * sizeof(Gid), '\0');
        if (ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) !=
            bytes.size()) {
            throw damaged(compression, count);
        }
        return bytes;
    }
    if (compression != "zlib" && compression != "gzip") {
        throw Error(fmt::format("the compression {} is not one of: zlib, gzip, zstd",
                                in_quotes(compression)));
    }
    std::optional<std::string> bytes = inflated(packed, count * sizeof(Gid));
    if (!bytes) {
        throw damaged(compression, count);
    }
    return std::move(*bytes);
}

std::vector<Gid> from_bytes(std::string_view bytes) {
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    const auto* byte = reinterpret_cast<const unsigned char*>(bytes.data());
    for (Gid& gid : gids) {
        gid = byte[0] | byte[1] << 8 | byte[2] << 16 | Gid{byte[3]} << 24;
        byte += sizeof(Gid);
    }
    return gids;
}

std::vector<Gid> from_csv(std::string_view text, std::size_t count) {
    std::vector<Gid> gids;
    gids.reserve(std::min(count, text.size()));
    const auto is_gap = [](char byte) {
        return byte == ',' || static_cast<unsigned char>(byte) <= ' ';
    };
    const char* end = text.data() + text.size();
    for (const char* at = std::find_if_not(text.data(), end, is_gap); at != end;) {
        // By hand, as from_chars takes a tenth of a whole import.
        constexpr std::uint64_t largest = std::numeric_limits<Gid>::max();
        std::uint64_t gid = 0;
        const char* next = at;
        for (; next != end && *next >= '0' && *next <= '9' && gid <= largest; ++next) {
            gid = 10 * gid + (*next - '0');
        }
        gids.push_back(static_cast<Gid>(gid));
        if (gid > largest || (next != end && !is_gap(*next))) {
            throw Error(fmt::format("cell {}: expected a tile's number, found {}", gids.size(),
                                    in_quotes({at, std::find_if(at, end, is_gap)})));
        }
        at = std::find_if_not(next, end, is_gap);
    }
    return gids;
}

} // namespace

Gid read_gid(const JsonPlace& value) {
    const double number = value.number({.min = 0, .max = std::numeric_limits<Gid>::max()});
    if (number != std::floor(number)) {
        value.fail(fmt::format("expected a whole number, found {}", number));
    }
    return static_cast<Gid>(number);
}

std::vector<Gid> read_cells(const JsonPlace& layer, const JsonPlace& data, Size size) {
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    const std::string encoding = text_or(layer, "encoding");
    const std::string compression = text_or(layer, "compression");
    std::vector<Gid> gids;
    if (!data.json().is_string() || encoding.empty()) {
        for (std::size_t index = 0, listed = data.size(); index < listed; ++index) {
            gids.push_back(read_gid(data[index]));
        }
    } else if (encoding == "csv") {
        gids = data.blame([&] { return from_csv(data.text(), count); });
    } else if (encoding == "base64") {
        gids = data.blame(
            [&] { return from_bytes(unpacked(decode_base64(data.text()), compression, count)); });
    } else {
        layer.at("encoding").fail("expected csv or base64, found " + in_quotes(encoding));
    }
    if (gids.size() != count) {
        data.fail(
            fmt::format("expected {} x {} cells, found {}", size.width, size.height, gids.size()));
    }
    return gids;
}

} // namespace ghostline::tiled
