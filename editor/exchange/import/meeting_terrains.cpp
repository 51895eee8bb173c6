#include "import/meeting_terrains.h"

#include "tiling/skin.h"

namespace ghostline {
namespace {

/// How many of the first one's tiles show the second.
std::ptrdiff_t tiles_against(const Project& project, const Terrain& inside,
                             const Terrain& outside) {
    const Tileset* tileset = find_record(project.tilesets, inside.tileset.id);
    const Autotile* set = tileset != nullptr ? find_autotile(*tileset, inside.autotile) : nullptr;
    if (set == nullptr || outside.tileset != inside.tileset ||
        outside.autotile == inside.autotile) {
        return 0;
    }
    return std::ranges::count_if(set->meetings, [&](const MeetingTile& tile) {
        return std::ranges::count(tile.around, outside.autotile) > 0;
    });
}

} // namespace

void join_terrains_that_meet(std::vector<Terrain>& terrains, const Project& project) {
    std::vector<std::pair<Terrain*, Terrain*>> over_and_under;
    for (Terrain& own : terrains) {
        for (Terrain& other : terrains) {
            const std::ptrdiff_t tiles = tiles_against(project, own, other);
            if (tiles > 0 && std::pair(tiles, own.value) >
                                 std::pair(tiles_against(project, other, own), other.value)) {
                over_and_under.emplace_back(&own, &other);
            }
        }
    }
    // Each round carries groups and priorities one terrain further.
    for (std::size_t round = 0; round < terrains.size(); ++round) {
        for (const auto& [over, under] : over_and_under) {
            over->group = under->group =
                std::max({over->group, under->group, over->value, under->value});
            over->priority =
                std::clamp(under->priority + 1, over->priority, static_cast<int>(terrains.size()));
        }
    }
}

} // namespace ghostline
