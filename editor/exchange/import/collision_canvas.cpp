#include "import/collision_canvas.h"

namespace ghostline {
namespace {

/// In the masks. Where shapes overlap, the larger value wins.
constexpr CellValue value_of(Collision collision) {
    return static_cast<CellValue>(index_of(collision));
}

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

/// Where the edges of a polygon cross a vertical line, from the top.
std::vector<double> crossings_at(const Outline& shape, double x) {
    std::vector<double> crossings;
    Vec2 from = shape.points.back();
    for (const Vec2 to : shape.points) {
        if ((from.x <= x) != (to.x <= x)) {
            crossings.push_back(from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x));
        }
        from = to;
    }
    std::ranges::sort(crossings);
    return crossings;
}

} // namespace

CollisionCanvas::CollisionCanvas(Rect area_bounds, int grid)
    : cells_(cover(area_bounds, grid)), grid_(grid),
      whole_(static_cast<std::size_t>(cells_.width) * cells_.height) {
    for (int parts = 2; parts <= most_parts; ++parts) {
        const bool fits = std::max(cells_.width, cells_.height) * parts <= limits::area_cells;
        parts_ = grid % parts == 0 && fits ? parts : parts_;
    }
}

void CollisionCanvas::fill(const RectF& pixels, Collision collision) {
    const double scale = 1.0 * parts_ / grid_;
    Rect parts = Rect::between(rounded(pixels.origin() * scale), rounded(pixels.end() * scale));
    // A sliver still stops the hero. Of a one-way floor, only the top matters.
    parts.width = std::max(parts.width, 1);
    parts.height = collision == Collision::one_way ? 1 : std::max(parts.height, 1);
    fill_parts(parts, collision);
}

void CollisionCanvas::fill_tile(Rect pixels, Collision collision) {
    const Point cell{pixels.x / grid_, pixels.y / grid_};
    if (pixels == rect_at(cell * grid_, {grid_, grid_}) && cells_.contains(cell)) {
        whole_[index_of(cell)] = std::max(whole_[index_of(cell)], value_of(collision));
    } else {
        fill(to_real(pixels), collision);
    }
}

void CollisionCanvas::fill(const Outline& shape, Collision collision) {
    if (shape.points.empty()) {
        return;
    }
    if (is_box(shape)) {
        fill(bounds_of(shape), collision);
    } else if (shape.is_closed) {
        fill_polygon(shape, collision);
    }
    const std::size_t count = shape.points.size();
    for (std::size_t index = 1; index < count + (shape.is_closed ? 1 : 0); ++index) {
        const Vec2 way = shape.points[index % count] - shape.points[index - 1];
        has_steps_ = has_steps_ || std::min(std::abs(way.x), std::abs(way.y)) > 1.5;
        if (!shape.is_closed) {
            fill_line(shape.points[index - 1], shape.points[index], collision);
        }
    }
}

void CollisionCanvas::fill_polygon(const Outline& shape, Collision collision) {
    const double part = 1.0 * grid_ / parts_;
    const RectF box = bounds_of(shape);
    const int last = std::min(cells_.right() * parts_, rounded(box.right() / part));
    for (int x = std::max(cells_.x * parts_, rounded(box.x / part)); x < last; ++x) {
        const std::vector<double> crossings = crossings_at(shape, (x + 0.5) * part);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            const int top = rounded(crossings[index] / part);
            const int height = rounded(crossings[index + 1] / part) - top;
            fill_parts({x, top, 1, collision == Collision::one_way ? 1 : height}, collision);
        }
    }
}

void CollisionCanvas::fill_line(Vec2 from, Vec2 to, Collision collision) {
    const Vec2 way = to - from;
    const double shorter = std::min(std::abs(way.x), std::abs(way.y));
    const int steps = std::clamp(rounded(shorter * parts_ / grid_), 1, limits::area_cells);
    for (int step = 0; step < steps; ++step) {
        fill(RectF::between(from + way * step / steps, from + way * (step + 1) / steps), collision);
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
    return fine_cells.empty() ? std::vector{coarse} : std::vector{fine, coarse};
}

RectF bounds_of(const Outline& shape) {
    RectF box = RectF::between(shape.points.front(), shape.points.front());
    for (const Vec2 point : shape.points) {
        box = box.joined(RectF::between(point, point));
    }
    return box;
}

Outline outline_of(const RectF& rect) {
    return {{rect.origin(), {rect.right(), rect.y}, rect.end(), {rect.x, rect.bottom()}}};
}

bool is_box(const Outline& shape) {
    if (!shape.is_closed || shape.points.size() != 4) {
        return false;
    }
    Vec2 from = shape.points.back();
    return std::ranges::all_of(shape.points, [&](Vec2 to) {
        const Vec2 way = to - std::exchange(from, to);
        return std::min(std::abs(way.x), std::abs(way.y)) < 0.01;
    });
}

} // namespace ghostline
