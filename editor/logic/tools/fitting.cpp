#include "tools/fitting.h"

#include "base/overloaded.h"
#include "document/entity_edits.h"

namespace ghostline {
namespace {

bool is_solid_at(const Area& area, Point pixel) {
    const Layer* layer = main_layer(area);
    if (layer == nullptr) {
        return false;
    }
    const auto& painted = std::get<CellsLayer>(layer->kind);
    const Terrain* terrain = find_terrain(painted, painted.cells.at(layer->cell_at(pixel)));
    return terrain != nullptr && terrain->collision == Collision::solid;
}

/// Takes the half of the cell that is against terrain: the floor if there is a choice. Returns the
/// way that leads away from it.
Direction mount(const Area& area, Rect cell, Entity& entity) {
    constexpr std::array ways{Direction::up, Direction::down, Direction::right, Direction::left};
    const auto* found = std::ranges::find_if(ways, [&](Direction way) {
        return is_solid_at(area, cell.centre() - step_towards(way) * cell.width);
    });
    const Direction way = found != ways.end() ? *found : ways.front();
    set_bounds(entity, cell.clipped(cell.moved(step_towards(way) * (-cell.width / 2))));
    return way;
}

KillzoneLook spikes_towards(Direction way) {
    using enum KillzoneLook;
    return std::array{spikes_up, spikes_down, spikes_left, spikes_right}[index_of(way)];
}

/// The open cells in line with `cell`, if terrain closes both ends soon enough.
std::optional<Rect> gap_along(const Area& area, Rect cell, Point axis) {
    constexpr int most_cells = 10;
    Rect gap = cell;
    for (const Point step : {axis * cell.width, axis * -cell.width}) {
        for (Rect next = cell.moved(step); !is_solid_at(area, next.centre());
             next = next.moved(step)) {
            gap = gap.joined(next);
            if (std::max(gap.width, gap.height) > most_cells * cell.width) {
                return std::nullopt;
            }
        }
    }
    return gap;
}

/// The cells from floor to ceiling or, if that is shorter, from wall to wall.
std::optional<Rect> way_across(const Area& area, Rect cell) {
    if (is_solid_at(area, cell.centre())) {
        return std::nullopt;
    }
    const std::optional<Rect> upright = gap_along(area, cell, {0, 1});
    const std::optional<Rect> level = gap_along(area, cell, {1, 0});
    return level && (!upright || level->width < upright->height) ? level : upright;
}

/// On the nearest edge of the area, three cells long. One in a wall stands on the cell's bottom.
void fit_door(const Area& area, Rect cell, Entity& entity) {
    const Rect room = area.bounds;
    const std::array distances{cell.x - room.x, room.right() - cell.right(), cell.y - room.y,
                               room.bottom() - cell.bottom()};
    const int pitch = cell.width;
    const std::array<Rect, 4> places{
        {{room.x, cell.bottom() - 3 * pitch, pitch, 3 * pitch},
         {room.right() - pitch, cell.bottom() - 3 * pitch, pitch, 3 * pitch},
         {cell.x - pitch, room.y, 3 * pitch, pitch},
         {cell.x - pitch, room.bottom() - pitch, 3 * pitch, pitch}}};
    const auto nearest = std::ranges::min_element(distances) - distances.begin();
    std::get<Door>(entity.kind).side = static_cast<Side>(nearest);
    set_bounds(entity, places[nearest]);
}

} // namespace

Rect cell_under(const Area& area, Vec2 at) {
    const Layer fallback;
    const Layer& layer = main_layer(area) != nullptr ? *main_layer(area) : fallback;
    return layer.pixels_of(rect_at(layer.cell_at(within_limits(floored(at))), {1, 1}));
}

Entity placement(const Area& area, const EntityKind& kind, Vec2 at, bool snaps) {
    Entity entity{.kind = kind};
    const Rect box = bounds_of(entity);
    if (!snaps) {
        entity.position = within_limits(rounded(at) - box.centre());
        return entity;
    }
    const Rect cell = cell_under(area, at);
    const Point foot{cell.centre().x, cell.bottom()};
    const auto stand = [&] { entity.position = foot - Point{box.centre().x, box.bottom()}; };
    const auto bar_the_way = [&](bool is_beam) {
        if (const std::optional<Rect> cells = way_across(area, cell)) {
            set_bounds(entity, is_beam ? beam_through(*cells, cell.width) : *cells);
        } else {
            stand();
        }
    };
    const Overloaded settle{
        [&](const Killzone& zone) {
            if (zone.look == KillzoneLook::laser) {
                bar_the_way(true);
            } else {
                std::get<Killzone>(entity.kind).look = spikes_towards(mount(area, cell, entity));
            }
        },
        [&](const Spring&) { std::get<Spring>(entity.kind).direction = mount(area, cell, entity); },
        [&](const Gate&) { bar_the_way(false); },
        [&](const KeyLock&) { bar_the_way(false); },
        [&](const Wind&) {
            entity.position = {cell.x - box.width / 2 / cell.width * cell.width,
                               cell.bottom() - box.height};
        },
        [&](const FreeShape&) {
            entity.position = {cell.x - box.x, cell.bottom() - box.bottom()};
        },
        [&](const Platform&) {
            entity.position = {cell.centre().x - box.width / 2, cell.y};
        },
        [&](const Door&) { fit_door(area, cell, entity); },
        [&](const Coin&) { entity.position = cell.centre(); },
        [&](const Pickup&) { entity.position = cell.centre(); },
        [&](const Upgrade&) { entity.position = cell.centre(); },
        [&](const Label&) { entity.position = cell.centre(); },
        [&](const auto&) { stand(); },
    };
    std::visit(settle, kind);
    entity.position = within_limits(entity.position);
    return entity;
}

Rect beam_through(Rect cells, int cell) {
    const Point inset{cells.width == cell ? cell / 4 : 0,
                      cells.height == cell && cells.width > cell ? cell / 4 : 0};
    return Rect::between(cells.origin() + inset, cells.end() - inset);
}

} // namespace ghostline
