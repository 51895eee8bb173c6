#include "import/collision_canvas.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// In the masks. Where shapes overlap, the larger value wins.
constexpr CellValue value_of(Collision collision) {
    return static_cast<CellValue>(index_of(collision));
}

static_assert(value_of(Collision::one_way) < value_of(Collision::solid) &&
              value_of(Collision::solid) < value_of(Collision::deadly));

Layer mask_layer(Id id, const std::string& name, int grid, const std::string& prefix) {
    const auto terrain = [&](Collision collision, char symbol, std::uint32_t color) {
        return Terrain{.value = value_of(collision),
                       .symbol = symbol,
                       .name = label_of(prefix + std::string(name_of(collision))),
                       .collision = collision,
                       .color = rgb(color)};
    };
    return {.id = id,
            .name = name,
            .grid = grid,
            .kind = CellsLayer{.terrains = {terrain(Collision::solid, '#', 0x5f9bd8),
                                            terrain(Collision::one_way, '=', 0xf2c14e),
                                            terrain(Collision::deadly, '^', 0xee2b5b)},
                               .is_mask = true}};
}

Terrain terrain_for(Surface surface) {
    constexpr std::array<std::pair<char, std::uint32_t>, 5> finishes{
        {{'#', 0}, {'_', 0xb4f0ff}, {'<', 0xc9a227}, {'>', 0xe0bb3f}, {'%', 0x87523f}}};
    static_assert(finishes.size() == names_of(Finish{}).size());
    using Look = std::pair<char, std::uint32_t>;
    const auto [symbol, color] = surface.collision == Collision::ladder ? Look{'h', 0xd6862f}
                                 : surface.collision == Collision::water
                                     ? Look{'~', 0x2f7fd6}
                                     : finishes[index_of(surface.finish)];
    const std::string name =
        surface.finish == Finish::plain
            ? std::string(name_of(surface.collision))
            : (surface.is_solid() ? "" : "one_way_") + std::string(name_of(surface.finish));
    return {.symbol = symbol,
            .name = label_of(name),
            .collision = surface.collision,
            .color = rgb(color),
            .finish = surface.finish};
}

/// Adds the terrain if need be. 0 if the layer has no room for it.
int value_on(CellsLayer& layer, Surface surface, CellShape shape) {
    const auto known = std::ranges::find_if(layer.terrains, [&](const Terrain& terrain) {
        return surface_of(terrain) == surface && terrain.shape() == shape;
    });
    if (known != layer.terrains.end()) {
        return known->value;
    }
    if (shape.form == CellForm::full) {
        return add_terrain(layer, terrain_for(surface));
    }
    const int whole = value_on(layer, surface, {});
    return whole != 0 ? shaped_terrain(layer, whole, shape) : 0;
}

/// Whether the cell is now that terrain.
bool paint_if_free(CellsLayer& layer, ShapedCell cell, Surface surface) {
    if (const Terrain* there = find_terrain(layer, layer.cells.at(cell.cell))) {
        return surface_of(*there) == surface && there->shape() == cell.shape;
    }
    const int value = value_on(layer, surface, cell.shape);
    layer.cells.set(cell.cell, static_cast<CellValue>(value));
    return value != 0;
}

} // namespace

CollisionCanvas::CollisionCanvas(Rect area_bounds, const CellCutter& cutter)
    : cells_(cover(area_bounds, cutter.grid())), grid_(cutter.grid()), parts_(cutter.parts()),
      whole_(static_cast<std::size_t>(cells_.width) * cells_.height) {}

void CollisionCanvas::fill(const CellCut& cut, Point by) {
    if (cut.box) {
        fill_box(cut.box->moved(to_real(by * grid_)), cut.surface.collision);
    }
    for (const ShapedCell& each : cut.cells) {
        fill_cell({each.cell + by, each.shape}, cut.surface);
    }
}

void CollisionCanvas::fill_box(const RectF& pixels, Collision collision) {
    const double scale = 1.0 * parts_ / grid_;
    Rect parts = Rect::between(rounded(pixels.origin() * scale), rounded(pixels.end() * scale));
    // A sliver still stops the hero. Of a one-way floor, only the top matters.
    parts.width = std::max(parts.width, 1);
    parts.height = collision == Collision::one_way ? 1 : std::max(parts.height, 1);
    fill_parts(parts, collision);
}

void CollisionCanvas::fill_tile(Rect pixels, Surface surface) {
    const Collision collision = surface.collision;
    const Point cell{pixels.x / grid_, pixels.y / grid_};
    if (!is_usual(surface)) {
        const Point first = rounded(to_real(pixels.origin()) / static_cast<double>(grid_));
        for_each_point(rect_at(first, cover(rect_at({}, pixels.size()), grid_).size()),
                       [&](Point each) { fill_cell({each}, surface); });
    } else if (pixels == rect_at(cell * grid_, {grid_, grid_}) && cells_.contains(cell)) {
        whole_[index_of(cell)] = std::max(whole_[index_of(cell)], value_of(collision));
    } else {
        fill_box(to_real(pixels), collision);
    }
}

void CollisionCanvas::fill_cell(ShapedCell cell, Surface surface) {
    if (!cells_.contains(cell.cell)) {
        was_cut_ = was_cut_ || !cells_.grown(1).contains(cell.cell);
    } else if (cell.shape.form == CellForm::full && is_usual(surface)) {
        CellValue& value = whole_[index_of(cell.cell)];
        value = std::max(value, value_of(surface.collision));
    } else {
        special_.emplace_back(cell, surface);
    }
}

void CollisionCanvas::open_floors_to_ladders() {
    std::set<Point> ladders;
    for (const auto& [cell, surface] : special_) {
        if (surface.collision == Collision::ladder) {
            ladders.insert(cell.cell);
        }
    }
    const auto is_solid = [&](Point cell) {
        return cells_.contains(cell) && whole_[index_of(cell)] == value_of(Collision::solid);
    };
    constexpr Point up{0, -1};
    for (const Point below : ladders) {
        Point top = below;
        while (!is_solid(below) && is_solid(top + up) && ladders.contains(top + up)) {
            top += up;
        }
        for (Point cell = top; cell != below && !is_solid(top + up); cell = cell - up) {
            whole_[index_of(cell)] = value_of(cell == top ? Collision::one_way : Collision::none);
        }
    }
}

void CollisionCanvas::paint_special_cells(std::vector<Layer>& layers, IdSource& ids) const {
    for (const auto& [cell, surface] : special_) {
        const bool is_buried = whole_[index_of(cell.cell)] == value_of(Collision::solid) &&
                               surface.is_floor() && surface.finish == Finish::plain;
        for (std::size_t depth = 1; !is_buried; ++depth) {
            if (depth > layers.size()) {
                layers.insert(
                    layers.begin(),
                    mask_layer(ids.next(), fmt::format("Collision {}", depth), grid_, ""));
            }
            if (paint_if_free(std::get<CellsLayer>(layers[layers.size() - depth].kind), cell,
                              surface)) {
                break;
            }
        }
    }
}

void CollisionCanvas::fill_parts(Rect parts, Collision collision) {
    if (parts.empty()) {
        return;
    }
    const Rect cells = cover(parts, parts_);
    was_cut_ = was_cut_ || cells.clipped(cells_.grown(1)) != cells;
    for_each_point(cells.clipped(cells_), [&](Point cell) {
        const Rect all = rect_at(cell * parts_, {parts_, parts_});
        const Rect covered = all.clipped(parts);
        if (covered == all ||
            (collision == Collision::one_way && covered.y == all.y && covered.width == all.width)) {
            whole_[index_of(cell)] = std::max(whole_[index_of(cell)], value_of(collision));
            return;
        }
        Parts& known = partial_[index_of(cell)];
        for_each_point(covered.moved(all.origin() * -1), [&](Point at) {
            known[at.y * parts_ + at.x] =
                std::max(known[at.y * parts_ + at.x], value_of(collision));
        });
    });
}

std::optional<CellValue> CollisionCanvas::as_whole(const Parts& parts) const {
    for (int index = 0; index < parts_ * parts_; ++index) {
        const bool is_under_floor = parts[0] == value_of(Collision::one_way) && index >= parts_;
        if (parts[index] != (is_under_floor ? 0 : parts[0])) {
            return std::nullopt;
        }
    }
    return parts[0];
}

std::size_t CollisionCanvas::index_of(Point cell) const {
    return static_cast<std::size_t>(cell.y - cells_.y) * cells_.width + (cell.x - cells_.x);
}

std::vector<Layer> CollisionCanvas::layers(IdSource& ids) && {
    Layer fine = mask_layer(ids.next(), "Fine collision", grid_ / parts_, "fine_");
    Layer coarse = mask_layer(ids.next(), "Collision", grid_, "");
    CellGrid& fine_cells = std::get<CellsLayer>(fine.kind).cells;
    for (const auto& [index, parts] : partial_) {
        if (const std::optional<CellValue> whole = as_whole(parts)) {
            whole_[index] = std::max(whole_[index], *whole);
            continue;
        }
        const Point cell = cells_.origin() + Point{static_cast<int>(index % cells_.width),
                                                   static_cast<int>(index / cells_.width)};
        for (int at = 0; at < parts_ * parts_; ++at) {
            if (parts[at] > whole_[index] || whole_[index] == value_of(Collision::one_way)) {
                fine_cells.set(cell * parts_ + Point{at % parts_, at / parts_}, parts[at]);
            }
        }
    }
    for (int y = cells_.y; y < cells_.bottom(); ++y) {
        const CellValue* row = &whole_[index_of({cells_.x, y})];
        std::get<CellsLayer>(coarse.kind).cells.fill_row({cells_.x, y}, cells_.width, [&](int x) {
            return row[x];
        });
    }
    std::vector<Layer> layers{std::move(coarse)};
    paint_special_cells(layers, ids);
    if (!fine_cells.empty()) {
        layers.insert(layers.begin(), std::move(fine));
    }
    return layers;
}

} // namespace ghostline
