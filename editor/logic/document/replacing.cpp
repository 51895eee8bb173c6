#include "document/replacing.h"

#include "base/error.h"
#include "base/text.h"
#include "model/terrain_pieces.h"
#include "tiling/skin.h"

#include <set>

namespace ghostline {
namespace {

/// A layer that has no room for the shape gets the whole cell.
int in_shape_of(CellsLayer& layer, int value, const Terrain& old) {
    const int shaped =
        value != 0 && old.piece_of != 0 ? shaped_terrain(layer, value, old.shape()) : 0;
    return shaped != 0 ? shaped : value;
}

std::size_t replace_in(const Project&, Area& area, const TerrainReplacement& replacement) {
    Layer* layer = find_layer(area, replacement.layer);
    auto* painted = layer != nullptr ? std::get_if<CellsLayer>(&layer->kind) : nullptr;
    if (painted == nullptr || layer->locked ||
        (replacement.to != 0 && find_terrain(*painted, replacement.to) == nullptr)) {
        return 0;
    }
    std::array<std::size_t, 256> counts{};
    for_each_filled(painted->cells, [&](Point, CellValue value) { ++counts[value]; });
    ValueMap values = unchanged_values();
    std::size_t count = 0;
    for (const Terrain& terrain : std::vector(painted->terrains)) {
        if (counts[terrain.value] > 0 &&
            (terrain.value == replacement.from || terrain.piece_of == replacement.from)) {
            values[terrain.value] =
                static_cast<CellValue>(in_shape_of(*painted, replacement.to, terrain));
            count += counts[terrain.value];
        }
    }
    replace_values(painted->cells, values);
    return count;
}

std::size_t replace_in(const Project& project, Area& area, const TileReplacement& replacement) {
    std::size_t count = 0;
    for (Layer& layer : area.layers) {
        auto* placed = std::get_if<TilesLayer>(&layer.kind);
        if (placed == nullptr || layer.locked) {
            continue;
        }
        const auto is_wanted = [&](const PlacedTile& tile) {
            const Shared<Tileset>* tileset =
                tileset_for(project, area, placed->tilesets[tile.sheet]);
            return tile.tile == replacement.from && tileset != nullptr &&
                   (*tileset)->id == replacement.tileset;
        };
        for (Grid<std::uint32_t>& plane : placed->planes) {
            for_each_filled(Grid<std::uint32_t>(plane), [&](Point cell, std::uint32_t packed) {
                if (const PlacedTile tile = PlacedTile::unpack(packed); is_wanted(tile)) {
                    plane.set(cell, PlacedTile{tile.sheet, replacement.to, tile.flips}.packed());
                    ++count;
                }
            });
        }
    }
    return count;
}

std::size_t replace_in(const Project& project, Area& area, const ValueReplacement& replacement) {
    return within(replacement.from.field, [&] {
        std::size_t count = 0;
        for (Entity& entity : area.entities.edit()) {
            count += replace_value(project, entity, replacement.from, replacement.to) ? 1 : 0;
        }
        return count;
    });
}

} // namespace

Replaced with_replacement(const Project& project, const Replacement& replacement, Id only) {
    Replaced result{project};
    for_each_area(result.project, [&](Shared<Area>& shared) {
        if (only ? shared->id != only : shared->id == project.area_template->id) {
            return;
        }
        Area area = *shared;
        const std::size_t count = std::visit(
            [&](const auto& each) { return replace_in(project, area, each); }, replacement);
        if (count > 0) {
            shared = std::move(area);
            result.count += count;
            ++result.areas;
        }
    });
    return result;
}

std::vector<FieldValue> field_values_in(const Project& project, Id only) {
    std::set<FieldValue> values;
    for (const Shared<Area>& area : only ? std::vector{*find_area(project, only)} : project.areas) {
        for (const Entity& entity : *area->entities) {
            std::ranges::move(field_values_of(project, entity),
                              std::inserter(values, values.end()));
        }
    }
    return {values.begin(), values.end()};
}

void apply_replacement(Workspace& workspace, const Replaced& replaced) {
    workspace.edit("Replace", [&](Project& project) { project = replaced.project; });
}

} // namespace ghostline
