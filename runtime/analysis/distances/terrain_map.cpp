#include "distances/terrain_map.h"

#include "distances/map_painter.h"

namespace ghostline {
namespace {

/// With the barriers that pass the test, and no others.
template <class Test>
TerrainMap with_barriers(TerrainMap map, Test is_there) {
    for (const Barrier& barrier : std::exchange(map.barriers, {})) {
        for_each_point(is_there(barrier) ? barrier.cells : Rect{}, [&](Point cell) {
            const int index = map.lattice.index_of(cell);
            map.features[index] = map.features[index] | barrier.features;
            if (barrier.features.has(Feature::exit)) {
                map.exits.push_back(index);
            }
        });
    }
    return map;
}

} // namespace

TerrainMap TerrainMap::after(Progress progress) const {
    return with_barriers(*this, [&](const Barrier& barrier) {
        return ((progress & barrier.bit) != 0) == barrier.is_there_when_set;
    });
}

TerrainMap TerrainMap::with_open(Progress bits) const {
    return with_barriers(*this, [&](const Barrier& barrier) {
        const Features hindrances{Feature::blocked, Feature::hazard, Feature::barred};
        return (bits & barrier.bit) != 0
                   ? (barrier.features & hindrances).empty()
                   : ((errands.at_start() & barrier.bit) != 0) == barrier.is_there_when_set;
    });
}

TerrainMap TerrainMap::leading_to(std::vector<int> cells) const {
    TerrainMap map = *this;
    map.exits = std::move(cells);
    std::erase_if(map.barriers,
                  [](const Barrier& barrier) { return barrier.features.has(Feature::exit); });
    return map;
}

void MapPainter::mark(Rect cells, Features features) const {
    for (int y = cells.y; y < cells.bottom() && !effort.was_stopped(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            Features& marked = map.features[map.lattice.index_of({x, y})];
            marked = marked | features;
        }
        effort.spend(1 + cells.width / 32);
    }
}

TerrainMap map_terrain(const Stage& stage, const Lattice& lattice, Effort& effort) {
    TerrainMap map{.lattice = lattice, .errands = Errands(stage)};
    const MapPainter painter{map, stage, effort};
    paint_terrain(painter);
    if (!effort.was_stopped()) {
        paint_fixtures(painter);
    }
    return map;
}

} // namespace ghostline
