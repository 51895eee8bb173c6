#include "tiling/neighbours.h"

#include "tiling/placed_shapes.h"

namespace ghostline {
namespace {

template <class Cell>
Grid<Cell> copy_of_cells(const Grid<Cell>& grid, Rect cells) {
    Grid<Cell> copy;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        copy.fill_row({cells.x, y}, cells.width, [&](int step) {
            return grid.at({cells.x + step, y});
        });
    }
    return copy;
}

Rect cells_under(const Layer& layer, Rect pixels) {
    return cover(pixels.moved(layer.offset * -1), layer.grid);
}

Layer strip_of(Layer layer, Point shift, Rect strip) {
    layer.offset += shift;
    const Rect cells = cells_under(layer, strip);
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        painted->cells = copy_of_cells(painted->cells, cells);
    } else {
        for (auto& plane : std::get<TilesLayer>(layer.kind).planes) {
            plane = copy_of_cells(plane, cells);
        }
    }
    return layer;
}

/// Empty unless it is terrain in all but name.
std::optional<FreeShape> as_shape(const Project& project, const Entity& entity) {
    const Entity actor = acted_by(project, entity).value_or(entity);
    if (const auto* shape = std::get_if<FreeShape>(&actor.kind)) {
        return *shape;
    }
    if (!is_one_of<Platform, Killzone>(actor) || moves(actor) || schedule_of(actor)->is_timed ||
        on_signal_of(actor) != OnSignal::nothing) {
        return std::nullopt;
    }
    const RectF box = to_real(bounds_of(entity).moved(entity.position * -1));
    FreeShape shape{{box.origin(), {box.right(), box.y}, box.end(), {box.x, box.bottom()}}};
    shape.collision = Collision::deadly;
    if (const auto* platform = std::get_if<Platform>(&actor.kind)) {
        shape.collision =
            platform->surface == Solidity::solid ? Collision::solid : Collision::one_way;
    }
    return shape;
}

/// Calls `visit` with each filled cell of `theirs`, counted as `own` counts its cells.
template <class Visit>
void for_each_cell_on(const Layer& own, const Layer& theirs, Visit visit) {
    const auto& painted = std::get<CellsLayer>(theirs.kind);
    const Point step = (theirs.offset - own.offset) / own.grid;
    for_each_filled(painted.cells, [&](Point cell, CellValue value) {
        if (const Terrain* terrain = find_terrain(painted, value)) {
            visit(cell + step, *terrain);
        }
    });
}

/// False if some cell was taken, or there was no room for its terrain.
bool add_cells_to(Layer& own, const Layer& theirs) {
    auto& painted = std::get<CellsLayer>(own.kind);
    bool has_all = true;
    for_each_cell_on(own, theirs, [&](Point cell, Terrain terrain) {
        if (terrain.collision == Collision::none) {
            return;
        }
        terrain.piece_of = 0;
        int value = value_like(painted, terrain);
        value = value != 0 ? value : add_terrain(painted, terrain);
        has_all = has_all && value != 0 && painted.cells.at(cell) == 0;
        if (has_all) {
            painted.cells.set(cell, static_cast<CellValue>(value));
        }
    });
    return has_all;
}

/// The same layer of the template, or one of that name, or else any that also collides.
const Layer* counterpart_of(const Layer& own, const Neighbour& neighbour) {
    const Layer* best = nullptr;
    int best_likeness = 0;
    for (const Layer& layer : neighbour.layers) {
        const int likeness = (layer.id == own.id ? 4 : 0) + (layer.name == own.name ? 2 : 0) +
                             (layer.collides() && own.collides() ? 1 : 0);
        if (std::holds_alternative<CellsLayer>(layer.kind) && are_aligned(layer, own) &&
            likeness > best_likeness) {
            best = &layer;
            best_likeness = likeness;
        }
    }
    return best;
}

} // namespace

Neighbour part_of(const Project& project, const Area& area, Point shift, Rect window) {
    const Rect bounds = area.bounds.moved(shift);
    Neighbour part{area.id, shift, bounds, bounds.clipped(window), area.settings.tileset};
    for (const Layer& layer : area.layers) {
        if (layer.has_cells()) {
            part.layers.push_back(strip_of(layer, shift, part.strip));
        }
    }
    for (const Entity& entity : *area.entities) {
        if (entity.variation.varies() ||
            !bounds_of(entity).moved(shift).grown(1).overlaps(window)) {
            continue;
        }
        if (std::optional<FreeShape> shape = as_shape(project, entity)) {
            part.shapes.push_back({entity.id, entity.position + shift, std::move(*shape)});
        }
    }
    return part;
}

void for_each_shape_of(const Project& project, const Neighbour& part,
                       const std::function<void(const FreeShape&, Point origin)>& visit) {
    const Area owner{.settings = {part.tileset}};
    for (const Layer& layer : part.layers) {
        for_each_tile_shape(project, owner, layer,
                            [&](const PlacedTileShape& each) { visit(each.shape, each.origin); });
    }
    for (const Entity& entity : part.shapes) {
        visit(std::get<FreeShape>(entity.kind), entity.position);
    }
}

bool are_aligned(const Layer& a, const Layer& b) {
    const Point apart = a.offset - b.offset;
    return a.grid == b.grid && apart.x % a.grid == 0 && apart.y % a.grid == 0;
}

int value_like(const CellsLayer& layer, const Terrain& terrain) {
    int found = 0;
    for (const Terrain& own : layer.terrains) {
        if (surface_of(own) == surface_of(terrain) && own.shape() == terrain.shape() &&
            (found == 0 || own.name == terrain.name)) {
            found = own.value;
        }
    }
    return found;
}

std::vector<Layer> layers_with_neighbours(const Area& area) {
    std::vector<Layer> layers = area.layers;
    for (const Neighbour& neighbour : area.adjoining->neighbours) {
        for (const Layer& theirs : neighbour.layers) {
            if (!theirs.collides()) {
                continue;
            }
            // Each grid costs the hero a sweep on every tick.
            const auto own = std::ranges::find_if(layers, [&](const Layer& layer) {
                return layer.collides() && are_aligned(layer, theirs);
            });
            if (own == layers.end() || !add_cells_to(*own, theirs)) {
                layers.push_back(theirs);
                layers.back().id = {hash_of(theirs.id.bits, neighbour.area.bits)};
            }
        }
    }
    return layers;
}

Grid<std::uint32_t> cells_next_door(const Area& area, const Layer& layer) {
    Grid<std::uint32_t> cells;
    for (const Neighbour& neighbour : area.adjoining->neighbours) {
        if (const Layer* theirs = counterpart_of(layer, neighbour)) {
            cells.fill(cells_under(layer, neighbour.strip), 1);
            for_each_cell_on(layer, *theirs, [&](Point cell, const Terrain& terrain) {
                cells.set(cell, 1 + value_like(std::get<CellsLayer>(layer.kind), terrain));
            });
        }
    }
    return cells;
}

} // namespace ghostline
