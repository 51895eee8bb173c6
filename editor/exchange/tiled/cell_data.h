// The cells of a Tiled layer, in each of its encodings.
#pragma once

#include "base/geometry.h"
#include "formats/json_place.h"
#include "image/draw_list.h"

namespace ghostline::tiled {

/// A tile's number across all of a map's tilesets, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid gid_number(Gid gid) {
    return gid & 0x0fff'ffff;
}

constexpr Flips gid_flips(Gid gid) {
    return Flips::from_bits((gid >> 31) | (gid >> 29 & 2) | (gid >> 27 & 4));
}

constexpr Gid flipped_gid(Gid number, Flips flips) {
    const Gid bits = flips.bits;
    return number | (bits & 1) << 31 | (bits & 2) << 29 | (bits & 4) << 27;
}

Gid read_gid(const JsonPlace& value);

/// Exactly `size` cells, row by row. `layer` says how `data` is encoded.
std::vector<Gid> read_cells(const JsonPlace& layer, const JsonPlace& data, Size size);

} // namespace ghostline::tiled
