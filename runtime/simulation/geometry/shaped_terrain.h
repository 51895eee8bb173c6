// All of a stage's terrain that the grids' fast path cannot carry: slopes, half cells, polygons,
// and blocks that crumble.
#pragma once

#include "base/hash.h"
#include "geometry/bucket_index.h"
#include "geometry/patch.h"

namespace ghostline {

struct ShapedTerrain {
    /// Those that can stop a body.
    std::vector<Face> faces;
    std::vector<Patch> patches;
    /// Both go by the feet of a hero who could touch the thing within a tick.
    BucketIndex faces_near;
    BucketIndex patches_near;
    std::uint64_t hash = 0;

    /// `margin` is the furthest from its feet that a hero can touch anything in one tick.
    void index(Length margin) {
        const auto index_of_all = [&](const auto& things) {
            std::vector<Box> boxes;
            boxes.reserve(things.size());
            for (const auto& thing : things) {
                boxes.push_back(thing.bounds.grown(margin));
            }
            return BucketIndex(boxes);
        };
        faces_near = index_of_all(faces);
        patches_near = index_of_all(patches);
    }
};

/// The device of the crumbling block in that cell of a layer.
inline Id block_id(Id layer, Point cell) {
    // No entity has an id that starts with these two bits.
    return {hash_of(layer.bits, cell.x, cell.y) >> 2 | std::uint64_t{1} << 62};
}

} // namespace ghostline
