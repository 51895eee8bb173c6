// The rooms around the open one, and the openings between rooms.
#include "canvas/level_canvas.h"
#include "document/world_edits.h"
#include "view/area_picture.h"
#include "view/world_view.h"
#include "widgets/ink.h"
#include "widgets/theme.h"

namespace ghostline {

const Area* room_next_door(const Workspace& workspace, Vec2 pointer) {
    const Area& area = workspace.area();
    return area.place && !to_real(area.bounds).contains(pointer)
               ? room_at(workspace.project(), area.place->depth,
                         pointer + to_real(area.place->position))
               : nullptr;
}

void draw_rooms_next_door(DrawList& list, const LevelView& level) {
    const Project& project = level.workspace.project();
    for_each_room_in_view(list, project, level.workspace.area(), [&](const Area& room, Point) {
        draw_area(list, level.painter, project, room, {.shows_names = false});
        list.fill(to_real(room.bounds), theme::canvas.faded(0.62));
    });
}

void mark_openings(const Area& area, const CanvasFrame& canvas, Point shift) {
    const auto mark = [&](const Opening& opening, Color color) {
        const RectF line = canvas.to_window(opening.span.moved(shift));
        ink::fill(line.grown(px(canvas.view.zoom < 0.15 ? 1 : 2)), color, px(2));
    };
    for (const Opening& opening : area.adjoining->openings) {
        mark(opening, theme::accent.faded(0.85));
    }
    for (const Opening& blind : area.adjoining->blind_openings) {
        mark(blind, theme::caution);
    }
    for (const auto& [other, part] : area.adjoining->overlaps) {
        ink::fill(canvas.to_window(part.moved(shift)), theme::danger.faded(0.3));
    }
}

void draw_next_door_marks(const LevelView& level, const CanvasFrame& canvas) {
    const Area& area = level.workspace.area();
    mark_openings(area, canvas, {});
    for (const Opening& opening : area.adjoining->openings) {
        const std::string name = door_name(area, opening.id);
        const Vec2 half = ink::measure(name, fonts().small) / 2.0 + Vec2{px(14), px(12)};
        const Point out = outwards(opening.side);
        const Vec2 middle = canvas.to_window(opening.span.centre());
        const Vec2 away{out.x * half.x, out.y * half.y};
        draw_tag(canvas.rect.contains(middle + away * 2.0) ? middle + away : middle - away, name,
                 theme::accent);
    }
    const std::optional<Pointer>& hover = level.state.hover;
    const Area* room = hover ? room_next_door(level.workspace, hover->at) : nullptr;
    if (room != nullptr &&
        !handle_under(level.tools.handles(level.workspace, hover->reach), *hover)) {
        ink::outline(
            canvas.to_window(room->bounds.moved(room->place->position - area.place->position)),
            theme::text.faded(0.5));
        ink::callout(mouse_position() - Vec2{0, px(24)}, "Click to go to " + room->name,
                     theme::text);
    }
}

} // namespace ghostline
