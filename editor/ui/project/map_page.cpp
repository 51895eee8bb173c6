// The random map, as the project's seed grows it.
#include "base/text.h"
#include "document/area_edits.h"
#include "document/field_edits.h"
#include "project/project_pages.h"
#include "rooms/journey.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void label_room(const CanvasFrame& canvas, const Area& area, const PlacedRoom& room,
                bool is_hovered) {
    const RectF box = canvas.to_window(room.bounds);
    const bool is_special = room.depth == 0 || has_exit(area);
    ink::outline(box,
                 is_hovered   ? theme::text
                 : is_special ? theme::accent
                              : theme::pressed,
                 0, px(is_hovered || is_special ? 2 : 1));
    const RectF plate{
        box.x + px(3), box.y + px(3),
        std::min<double>(box.width - px(6), ink::measure(area.name, fonts().small).x + px(10)),
        px(17)};
    if (box.height > px(30)) {
        ink::fill(plate, theme::seam.faded(0.85), px(3));
        ink::fitted_text({plate.x + px(5), plate.y, plate.width - px(6), plate.height}, area.name,
                         theme::text, fonts().small);
    }
    record_text(area.name, box);
}

void draw_first_room_choice(Workspace& workspace, const Project& project, const Area* first) {
    ValueList<Id> list;
    for (const Shared<Area>& area : project.areas) {
        if (has_doors(*area) && first_entity<Spawn>(*area) != nullptr) {
            list.add(area->id, area->name);
        }
    }
    if (Id room = first->id;
        list.choose("First room", room, {"The map grows from it. It needs a spawn"},
                    property("First room"), -1)) {
        set_first_room(workspace, room);
    }
}

void draw_room_uses(Workspace& workspace, const Project& project, const RoomMap& map) {
    heading("Rooms");
    for (const Shared<Area>& area : project.areas) {
        if (!has_doors(*area) || area->id == map.rooms.front().area) {
            continue;
        }
        const IdScope id_scope(area->id);
        const std::string label = fmt::format(
            "{} × {}", std::ranges::count(map.rooms, area->id, &PlacedRoom::area), area->name);
        OnMap use =
            area->on_map == OnMap::any_number && has_exit(*area) ? OnMap::once : area->on_map;
        if (inspect_value({project,
                           area->name,
                           {.help = "How often the map uses it. A room with an exit is there once"},
                           property(label)},
                          use)) {
            set_room_use(workspace, area->id, use);
        }
    }
}

void draw_map_notes(const Project& project, const RoomMap& map) {
    for (const Id id : map.left_out) {
        hint(fmt::format("{} did not fit: no free door faces one of its own.",
                         in_quotes((*find_area(project, id))->name)),
             theme::caution);
    }
    for (const Entity& entity : *(*find_area(project, map.rooms.front().area))->entities) {
        const auto* door = std::get_if<Door>(&entity.kind);
        if (door != nullptr && !door->leads_to.id && !map.links.contains({0, entity.id})) {
            hint(fmt::format("No room is behind the first room's {} door.", name_of(door->side)),
                 theme::caution);
        }
    }
}

} // namespace

void refresh_map(const Workspace& workspace, Painter& painter, MapPageState& page,
                 const Project& project, const Area& first) {
    constexpr double widest_picture = 480;
    if (std::exchange(page.revision, workspace.document().revision()) ==
            workspace.document().revision() &&
        page.map) {
        return;
    }
    page.map = std::make_shared<const RoomMap>(grow_map(project, first));
    page.pictures.clear();
    for (std::size_t index = 0; index < page.map->rooms.size(); ++index) {
        const PlacedRoom& room = page.map->rooms[index];
        const Variant variant = variant_for(**find_area(project, room.area), room.seed);
        // In its variant, and with its unused doors walled up.
        const Area area = area_of(project, {room.area, {.variant = variant}, page.map, index});
        const double zoom =
            std::min(0.5, widest_picture / std::max(area.bounds.width, area.bounds.height));
        page.pictures.push_back(render_thumbnail(painter, project, area, zoom).picture);
    }
}

void draw_map_canvas(const Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                     MapPageState& page, const Project& project) {
    const RoomMap& map = *page.map;
    Rect whole = map.rooms.front().bounds;
    for (const PlacedRoom& room : map.rooms) {
        whole = whole.joined(room.bounds);
    }
    const CanvasFrame canvas = navigate(page.viewport, whole);
    const bool is_clicked = ImGui::IsItemClicked() && !canvas.is_panning;
    DrawList list = blank_canvas(canvas.view);
    for (std::size_t index = 0; index < map.rooms.size(); ++index) {
        list.draw(page.pictures[index], page.pictures[index]->bounds(),
                  to_real(map.rooms[index].bounds));
    }
    show_scene(std::move(list), canvas.rect.origin());
    for (const PlacedRoom& room : map.rooms) {
        const bool is_hovered =
            canvas.is_hovered && to_real(room.bounds).contains(canvas.to_world(mouse_position()));
        label_room(canvas, **find_area(project, room.area), room, is_hovered);
        if (is_hovered && is_clicked) {
            navigator.open_area(room.area);
            ghosts.scenario_choice(room.area).set_seed(varies(workspace.area()) ? room.seed : 0);
        }
    }
    for (const auto& [from, to] : map.links) {
        const PlacedRoom& room = map.rooms[from.room];
        const Entity& door = *find_entity(**find_area(project, room.area), from.door);
        ink::disc(canvas.to_window(to_real(bounds_of(door).moved(room.shift)).centre()), px(3),
                  theme::accent);
    }
}

void draw_map_settings(Workspace& workspace, Commands& commands, const MapPageState& page,
                       const Project& project, const Area* first) {
    title("Map");
    if (first == nullptr) {
        hint("Place doors on the edges of some areas, and a spawn in one of them. A map then grows "
             "from that room, door to door.");
        return;
    }
    draw_first_room_choice(workspace, project, first);
    if (MapSettings settings = project.map; !inspect(project, settings).empty()) {
        change_map(workspace, settings);
    }
    if (int seed = project.seed; number_field(
            "Seed", seed,
            {.help = "Decides the map, and each room's variant", .min = 1, .max = limits::seeds},
            property("Seed"))) {
        change_seed(workspace, seed);
    }
    space(2);
    const float half = half_of(free_width());
    if (button("Reroll", {"Grow another map, from the next seed"},
               {.icon = icon::dice, .width = half})) {
        reroll_map(workspace);
    }
    ImGui::SameLine();
    if (button("Play the map", {"Start in the first room", commands.shortcut("play")},
               {.icon = icon::play, .width = half})) {
        commands.trigger("play");
    }
    draw_map_notes(project, *page.map);
    space(6);
    draw_room_uses(workspace, project, *page.map);
    space(6);
    hint("Click a room to open it in the variant that it has here. Doors that lead nowhere are "
         "walled up.");
}

} // namespace ghostline
