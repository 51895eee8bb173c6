#include "tileset_studio/shape_edits.h"

#include "document/lists.h"
#include "tileset_studio/sheet_edits.h"

#include <limits>

namespace ghostline {
namespace {

/// An index into the tileset's shapes, and one into that shape's points.
using PointPlace = std::pair<std::size_t, std::size_t>;

/// The point of the tile's shapes for which `cost(before, point)` is least, if it is below `limit`.
template <class Cost>
std::optional<PointPlace> cheapest_point(const Tileset& tileset, Point tile, double limit,
                                         Cost cost) {
    std::optional<PointPlace> best;
    for (std::size_t shape = 0; shape < tileset.tile_shapes.size(); ++shape) {
        const Polygon& points = tileset.tile_shapes[shape].shape.points;
        for (std::size_t point = 0;
             tileset.tile_shapes[shape].tile == tile && point < points.size(); ++point) {
            const Vec2 before = points[(point + points.size() - 1) % points.size()];
            if (const double own = cost(before, points[point]); own < limit) {
                limit = own;
                best = {shape, point};
            }
        }
    }
    return best;
}

Vec2 snapped_to_tile(const Tileset& tileset, Point tile, Vec2 at) {
    const Point inside = rounded(at) - tileset.source(tile).origin();
    return to_real(Point{std::clamp(inside.x, 0, tileset.tile_size.width),
                         std::clamp(inside.y, 0, tileset.tile_size.height)});
}

void adjust_shapes(Workspace& workspace, const TilesetStudio& studio, Step step,
                   const std::function<void(std::vector<TileShape>&)>& change) {
    workspace.adjust(std::move(step), [&](Project& project) {
        change(edit_shared(project.tilesets, studio.tileset).tile_shapes);
    });
}

/// One step, which gives `change` the tileset and each of the selected tiles.
void edit_selected_tiles(Workspace& workspace, const TilesetStudio& studio, std::string label,
                         const std::function<void(Tileset&, Point)>& change) {
    workspace.edit(std::move(label), [&](Project& project) {
        Tileset& tileset = edit_shared(project.tilesets, studio.tileset);
        for_each_point(*studio.selected_tiles, [&](Point tile) { change(tileset, tile); });
    });
}

void erase_shapes_of(Tileset& tileset, Point tile) {
    std::erase_if(tileset.tile_shapes, [&](const TileShape& each) { return each.tile == tile; });
}

void delete_shape_point(Workspace& workspace, const TilesetStudio& studio, PointPlace place) {
    adjust_shapes(workspace, studio, {"Delete a point"}, [&](std::vector<TileShape>& shapes) {
        erase_at(shapes[place.first].shape.points, place.second);
        if (!fault_of(shapes[place.first].shape).empty()) {
            erase_at(shapes, place.first);
        }
    });
}

/// It goes into the side that it lengthens least.
void add_shape_point(Workspace& workspace, TilesetStudio& studio, const Tileset& tileset,
                     Vec2 point) {
    const Point tile = studio.selected_tiles->origin();
    const std::optional<PointPlace> side =
        cheapest_point(tileset, tile, std::numeric_limits<double>::max(), [&](Vec2 from, Vec2 to) {
            return length(point - from) + length(to - point) - length(to - from);
        });
    if (side && tileset.tile_shapes[side->first].shape.points.size() < limits::shape_points) {
        studio.held_point = side;
        adjust_shapes(workspace, studio, {"Add a point"}, [&](std::vector<TileShape>& shapes) {
            insert_at(shapes[side->first].shape.points, side->second, point);
        });
    } else if (!side && std::ranges::count(studio.first_points, point) == 0) {
        studio.first_points.push_back(point);
    }
    if (studio.first_points.size() == 3) {
        studio.held_point = {tileset.tile_shapes.size(), 2};
        const FreeShape shape{std::exchange(studio.first_points, {})};
        adjust_shapes(workspace, studio, {"Draw a shape"}, [&](std::vector<TileShape>& shapes) {
            shapes.push_back({tile, shape});
        });
    }
}

} // namespace

void press_on_shape(Workspace& workspace, TilesetStudio& studio, Vec2 at, double reach,
                    bool deletes) {
    const Tileset tileset = *studio.tileset_in(workspace.project());
    studio.held_point.reset();
    const Rect selected = studio.selected_tiles.value_or(Rect{});
    const RectF box = to_real(tileset.source(selected.origin()));
    if (selected.extent() != Point{1, 1} || !box.grown(reach).contains(at)) {
        const std::optional<Point> tile =
            tile_under(tileset, *picture_of(workspace.project(), tileset.image), floored(at));
        studio.selected_tiles = tile ? std::optional(rect_at(*tile, {1, 1})) : std::nullopt;
        studio.first_points.clear();
        return;
    }
    const std::optional<PointPlace> near =
        cheapest_point(tileset, selected.origin(), reach,
                       [&](Vec2, Vec2 point) { return length(box.origin() + point - at); });
    if (deletes) {
        studio.first_points.clear();
        if (near) {
            delete_shape_point(workspace, studio, *near);
        }
    } else if (near) {
        studio.held_point = near;
    } else {
        add_shape_point(workspace, studio, tileset,
                        snapped_to_tile(tileset, selected.origin(), at));
    }
}

void drag_shape_point(Workspace& workspace, const TilesetStudio& studio, Vec2 at) {
    const Tileset& tileset = *studio.tileset_in(workspace.project());
    const PointPlace place = studio.held_point.value_or(PointPlace{tileset.tile_shapes.size(), 0});
    if (place.first >= tileset.tile_shapes.size() ||
        place.second >= tileset.tile_shapes[place.first].shape.points.size()) {
        return;
    }
    const Vec2 point = snapped_to_tile(tileset, tileset.tile_shapes[place.first].tile, at);
    adjust_shapes(workspace, studio, {"Move a point"}, [&](std::vector<TileShape>& shapes) {
        shapes[place.first].shape.points[place.second] = point;
    });
}

const FreeShape* first_selected_shape(const Tileset& tileset, const TilesetStudio& studio) {
    const auto found = std::ranges::find_if(tileset.tile_shapes, [&](const TileShape& each) {
        return studio.selected_tiles && studio.selected_tiles->contains(each.tile);
    });
    return found != tileset.tile_shapes.end() ? &found->shape : nullptr;
}

void give_preset_shape(Workspace& workspace, const TilesetStudio& studio, CellShape preset) {
    const Tileset& open = *studio.tileset_in(workspace.project());
    const FreeShape* old = first_selected_shape(open, studio);
    FreeShape shape = old != nullptr ? *old : FreeShape{};
    shape.is_closed = true;
    shape.points = polygon_of(preset, 1);
    for (Vec2& point : shape.points) {
        point = {point.x * open.tile_size.width, point.y * open.tile_size.height};
    }
    edit_selected_tiles(workspace, studio, "Give a shape", [&](Tileset& tileset, Point tile) {
        erase_shapes_of(tileset, tile);
        tileset.tile_shapes.push_back({tile, shape});
    });
}

void flip_tile_shapes(Workspace& workspace, const TilesetStudio& studio, Flip axis) {
    edit_selected_tiles(workspace, studio, "Flip a shape", [&](Tileset& tileset, Point tile) {
        for (TileShape& each : tileset.tile_shapes) {
            if (each.tile == tile) {
                each.shape = flipped(each.shape, tileset.tile_size, {axis});
            }
        }
    });
}

void clear_tile_shapes(Workspace& workspace, const TilesetStudio& studio) {
    edit_selected_tiles(workspace, studio, "Clear a shape", erase_shapes_of);
}

void change_shape_surface(Workspace& workspace, const TilesetStudio& studio, Surface surface) {
    adjust_shapes(workspace, studio, change_of("surface"), [&](std::vector<TileShape>& shapes) {
        for (TileShape& each : shapes) {
            if (studio.selected_tiles->contains(each.tile)) {
                each.shape.collision = surface.collision;
                each.shape.finish = surface.finish;
            }
        }
    });
}

void set_slope_tile(Workspace& workspace, const TilesetStudio& studio, CellShape shape) {
    shape = simplest(shape);
    edit_selected_tiles(workspace, studio, "Change slope tiles", [&](Tileset& tileset, Point tile) {
        std::vector<SlopeTile>& slopes = tileset.autotiles[*studio.autotile].slopes;
        std::erase_if(slopes, [&](const SlopeTile& each) {
            return each.tile == tile || simplest(each.shape()) == shape;
        });
        if (shape.form != CellForm::full) {
            slopes.push_back({shape.form, shape.flips, tile});
        }
    });
}

} // namespace ghostline
