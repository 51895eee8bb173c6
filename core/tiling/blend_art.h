// The pictures of cells in which terrains blend. Each is made when it is first seen.
#pragma once

#include "tiling/skin.h"

#include <unordered_map>

namespace ghostline {

/// Art that covers part of a cell's own.
struct BlendLayer {
    TilePicture art;
    /// If it spreads in from some neighbours, their bits. Otherwise 0, and it fills `quarter`.
    int spreads_from = 0;
    sheets::Corner quarter = {};
};

class BlendArt {
public:
    /// `under` with the layers over it, in their order. Art of another size is stretched to its.
    TilePicture picture(const TilePicture& under, const std::vector<BlendLayer>& layers);

private:
    struct Made {
        Picture picture;
        /// Their addresses are part of its key, so they must not be used again.
        std::vector<Picture> sources;
    };

    std::unordered_map<std::uint64_t, Made> made_;
    std::int64_t pixels_ = 0;
};

} // namespace ghostline
