#include "view/world_view.h"

namespace ghostline {

void for_each_room_in_view(DrawList& list, const Project& project, const Area& area,
                           const std::function<void(const Area&, Point shift)>& visit) {
    const View view = list.view();
    for (const Shared<Area>& other : project.areas) {
        if (!area.place || !other->place || other->id == area.id ||
            other->place->depth != area.place->depth) {
            continue;
        }
        const Point shift = other->place->position - area.place->position;
        if (to_real(other->bounds.moved(shift)).overlaps(view.visible())) {
            list.look_from(view.origin - to_real(shift));
            visit(*other, shift);
        }
    }
    list.look_from(view.origin);
}

void fill_around(DrawList& list, const std::vector<Rect>& kept, Color color) {
    std::vector<Rect> parts{enclosing(list.view().visible().grown(1))};
    for (const Rect cut : kept) {
        for (const Rect part : std::exchange(parts, {})) {
            if (!part.overlaps(cut)) {
                parts.push_back(part);
                continue;
            }
            const Rect hole = cut.clipped(part);
            parts.insert(parts.end(),
                         {Rect::between(part.origin(), {part.right(), hole.y}),
                          Rect::between({part.x, hole.bottom()}, part.end()),
                          Rect::between({part.x, hole.y}, {hole.x, hole.bottom()}),
                          Rect::between({hole.right(), hole.y}, {part.right(), hole.bottom()})});
        }
        std::erase_if(parts, [](Rect part) { return part.empty(); });
    }
    for (const Rect part : parts) {
        list.fill(to_real(part), color);
    }
}

} // namespace ghostline
