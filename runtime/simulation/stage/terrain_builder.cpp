#include "stage/terrain_builder.h"

#include "tiling/neighbours.h"
#include "tiling/placed_shapes.h"

namespace ghostline {
namespace {

Position to_corner(Vec2 pixels) {
    const auto snapped = [](double each) { return std::llround(each * 256) * corner_unit; };
    return {snapped(pixels.x), snapped(pixels.y)};
}

Box bounds_of(const std::vector<Position>& corners) {
    Box bounds = Box::between(corners.front(), corners.front());
    for (const Position corner : corners) {
        bounds = bounds.joined(Box::between(corner, corner));
    }
    return bounds;
}

bool is_clockwise(const std::vector<Position>& corners) {
    double area = 0;
    Vec2 from = to_pixels(corners.back() - corners.front());
    for (const Position corner : corners) {
        const Vec2 to = to_pixels(corner - corners.front());
        area += from.x * to.y - from.y * to.x;
        from = to;
    }
    return area >= 0;
}

/// A level or upright line gets the least thickness, as only its ends can stop a box that comes
/// along it.
std::vector<Position> thickened(Position from, Position to) {
    if (from.x != to.x && from.y != to.y) {
        return {from, to};
    }
    const Position before{from.x == to.x ? corner_unit : 0, 0};
    const Position after{before.x, from.y == to.y ? corner_unit : 0};
    const Box line = Box::between(from, to);
    const Box box = Box::between(line.origin() - before, line.end() + after);
    return {box.origin(), {box.right(), box.y}, box.end(), {box.x, box.bottom()}};
}

bool fills(const FreeShape& shape, const RectF& cell) {
    const Polygon square{
        cell.origin(), {cell.right(), cell.y}, cell.end(), {cell.x, cell.bottom()}};
    return shape.is_closed && std::ranges::is_permutation(shape.points, square);
}

std::optional<Influence> influence_of(Surface surface) {
    if (surface.collision == Collision::ladder || surface.collision == Collision::water) {
        return surface.collision == Collision::ladder ? Influence::ladder : Influence::water;
    }
    if (surface.finish == Finish::plain || surface.finish == Finish::crumbling) {
        return std::nullopt;
    }
    return surface.finish == Finish::ice ? Influence::ice : Influence::conveyor;
}

class TerrainBuilder {
public:
    TerrainBuilder(const Project& project, const Area& area) : project_(project), area_(area) {}

    CompiledTerrain build() && {
        const std::vector<Neighbour>& neighbours = area_.adjoining->neighbours;
        const std::vector<Layer> joined =
            neighbours.empty() ? std::vector<Layer>{} : layers_with_neighbours(area_);
        for (const Layer& layer : neighbours.empty() ? area_.layers : joined) {
            if (std::holds_alternative<CellsLayer>(layer.kind)) {
                add_cells(layer);
            } else {
                add_tiles(layer);
            }
        }
        for (const Entity& entity : *area_.entities) {
            if (const auto* shape = std::get_if<FreeShape>(&entity.kind)) {
                add_shape(*shape, entity.position, entity.id);
            }
        }
        for (const Neighbour& neighbour : neighbours) {
            for_each_shape_of(project_, neighbour, [&](const FreeShape& shape, Point origin) {
                add_shape(shape, origin, block_id(neighbour.area, origin));
            });
        }
        join_one_way_slopes();
        return std::move(terrain_);
    }

private:
    void add_cells(const Layer& layer) {
        const auto& painted = std::get<CellsLayer>(layer.kind);
        if (!layer.collides() || painted.cells.empty()) {
            return;
        }
        const bool extends =
            area_.settings.edges.extends_terrain && !area_.adjoining->shared_sides.has(Side::top);
        const CollisionGrid& grid = terrain_.grids.emplace_back(layer, area_.bounds, extends);
        std::set<Surface> whole;
        std::uint64_t has_held = 0;
        painted.cells.for_each_chunk(
            [&](Point, const auto& chunk) { has_held |= chunk->has_held; });
        std::array<const Terrain*, 256> shaped{};
        std::uint64_t wanted = 0;
        for (const Terrain& terrain : painted.terrains) {
            const std::uint64_t bit = has_held & Chunk<CellValue>::bit_for(terrain.value);
            if (is_whole_cell(terrain)) {
                whole.insert(bit != 0 ? surface_of(terrain) : Surface{});
            } else if (terrain.collision != Collision::none) {
                shaped[terrain.value] = &terrain;
                wanted |= bit;
            }
        }
        for (const Surface surface : whole) {
            add_regions(layer, surface);
        }
        painted.cells.for_each_chunk([&](Point place, const auto& chunk) {
            for_each_point(
                (chunk->has_held & wanted) != 0 ? cells_of_chunk(place) : Rect{}, [&](Point cell) {
                    if (const Terrain* each = shaped[chunk->cells[index_in_chunk(cell)]]) {
                        add_cell(layer, grid, cell, *each);
                    }
                });
        });
    }

    void add_regions(const Layer& layer, Surface surface) {
        const std::optional<Influence> influence = influence_of(surface);
        if (!influence && surface.collision != Collision::deadly) {
            return;
        }
        for (const Rect pixels : regions_of(layer, surface)) {
            if (influence) {
                terrain_.zones.push_back({*influence, to_box(pixels), true});
            } else {
                terrain_.hazards.push_back({Role::hazard, {}, to_box(pixels)});
            }
        }
    }

    void add_cell(const Layer& layer, const CollisionGrid& grid, Point cell,
                  const Terrain& terrain) {
        const Rect pixels = layer.pixels_of(rect_at(cell, {1, 1}));
        std::vector<Face>& faces = terrain_.shaped.faces;
        const std::ptrdiff_t first = std::ssize(faces);
        add_shape(
            {polygon_of(terrain.shape(), layer.grid), true, terrain.collision, terrain.finish},
            pixels.origin(), block_id(layer.id, cell));
        // Nothing can meet a side that lies against a whole cell, or a rung inside a ladder.
        const auto is_hidden = [&](const Face& face) {
            const Point outwards{sign(face.step.y), -sign(face.step.x)};
            const bool is_on_border =
                !face.is_slanted() &&
                !to_box(pixels).contains(face.bounds.centre() + Position{outwards.x, outwards.y});
            return is_on_border && (grid.at(cell + outwards).is_solid() ||
                                    (terrain.collision == Collision::ladder &&
                                     grid.cells().at(cell + outwards) == terrain.value));
        };
        faces.erase(std::remove_if(faces.begin() + first, faces.end(), is_hidden), faces.end());
    }

    /// Tiles whose shape is their whole cell go on a grid of their own.
    void add_tiles(const Layer& layer) {
        Layer whole{.id = layer.id, .grid = layer.grid, .offset = layer.offset};
        for_each_tile_shape(project_, area_, layer,
                            [&](const PlacedTileShape& each) { add_tile(whole, each); });
        add_cells(whole);
    }

    void add_tile(Layer& whole, const PlacedTileShape& placed) {
        const auto& [cell, origin, shape] = placed;
        auto& painted = std::get<CellsLayer>(whole.kind);
        const Rect square = whole.pixels_of(rect_at(cell, {1, 1})).moved(origin * -1);
        if (painted.cells.at(cell) != 0 || !fills(shape, to_real(square))) {
            add_shape(shape, origin, block_id(whole.id, cell));
            return;
        }
        const auto value =
            static_cast<int>(1 + index_of(shape.collision) * 8 + index_of(shape.finish));
        if (find_terrain(painted, value) == nullptr) {
            painted.terrains.push_back(
                {.value = value, .collision = shape.collision, .finish = shape.finish});
        }
        painted.cells.set(cell, static_cast<CellValue>(value));
    }

    void add_shape(const FreeShape& shape, Point origin, Id block) {
        std::vector<Position> corners;
        corners.reserve(shape.points.size());
        for (const Vec2 point : shape.points) {
            corners.push_back(to_position(origin) + to_corner(point));
        }
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        const Surface surface = surface_of(shape);
        block = surface.finish == Finish::crumbling ? block : Id{};
        if (shape.is_closed && corners.size() > 2) {
            add_patch(std::move(corners), surface, block);
            return;
        }
        for (std::size_t index = 1; index < corners.size(); ++index) {
            add_patch(thickened(corners[index - 1], corners[index]), surface, block);
        }
    }

    void add_patch(std::vector<Position> corners, Surface surface, Id block) {
        if (surface.collision == Collision::none) {
            return;
        }
        if (!is_clockwise(corners)) {
            std::ranges::reverse(corners);
        }
        ShapedTerrain& shaped = terrain_.shaped;
        const bool has_top = surface.is_floor() || surface.collision == Collision::ladder;
        Position from = corners.back();
        for (const Position to : corners) {
            if (surface.is_solid() ? from != to : has_top && from.x < to.x) {
                shaped.faces.emplace_back(from, to, surface, block);
            }
            shaped.hash = hash_of(shaped.hash, to.x, to.y);
            from = to;
        }
        shaped.hash = hash_of(shaped.hash, surface.collision, surface.finish, block.bits);
        const Box bounds = bounds_of(corners);
        Patch patch{std::move(corners), bounds, surface, block};
        if (const std::optional<Influence> influence = influence_of(surface)) {
            terrain_.zones.push_back({*influence, bounds.grown(1)});
        }
        if (surface.collision == Collision::deadly) {
            terrain_.hazards.push_back({.role = Role::hazard,
                                        .box = bounds.grown(1),
                                        .patch = std::make_shared<const Patch>(std::move(patch))});
        } else {
            shaped.patches.push_back(std::move(patch));
        }
    }

    void join_one_way_slopes() {
        const auto is_one_way_slope = [](const Face& face) {
            return face.is_slanted() && !face.surface.is_solid();
        };
        std::set<Position> lower_ends;
        for (const Face& face : terrain_.shaped.faces) {
            if (is_one_way_slope(face)) {
                lower_ends.insert(face.step.y > 0 ? face.to : face.from);
            }
        }
        for (Face& face : terrain_.shaped.faces) {
            face.is_continued = is_one_way_slope(face) &&
                                lower_ends.contains(face.step.y > 0 ? face.from : face.to);
        }
    }

    const Project& project_;
    const Area& area_;
    CompiledTerrain terrain_;
};

} // namespace

CompiledTerrain compile_terrain(const Project& project, const Area& area) {
    return TerrainBuilder(project, area).build();
}

} // namespace ghostline
