// The random map, as the project's seed grows it.
#include "base/text.h"
#include "document/area_edits.h"
#include "document/field_edits.h"
#include "game/journey.h"
#include "image/compositor.h"
#include "rooms/rooms.h"
#include "shell/pages.h"
#include "shell/play_actions.h"
#include "view/area_picture.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/panes.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr double widest_room_picture = 480;

/// In its variant, and with its unused doors walled up.
Picture picture_of_room(Ui& ui, const Project& project, const Visit& visit) {
    const Area area = area_of(project, visit);
    const double zoom =
        std::min(0.5, widest_room_picture / std::max(area.bounds.width, area.bounds.height));
    DrawList list({to_real(area.bounds.origin()),
                   zoom,
                   {std::max(1, rounded(area.bounds.width * zoom)),
                    std::max(1, rounded(area.bounds.height * zoom))}});
    draw_area(list, ui.painter, project, area, {});
    return std::make_shared<const Image>(composite(list));
}

void refresh_map(Ui& ui, const Project& project, const Area& first) {
    MapPageState& pane = ui.panes.map;
    if (std::exchange(pane.revision, ui.workspace().document().revision()) ==
            ui.workspace().document().revision() &&
        pane.map) {
        return;
    }
    pane.map = std::make_shared<const RoomMap>(grow_map(project, first));
    pane.pictures.clear();
    for (std::size_t index = 0; index < pane.map->rooms.size(); ++index) {
        const PlacedRoom& room = pane.map->rooms[index];
        const Variant variant = variant_for(**find_area(project, room.area), room.seed);
        pane.pictures.push_back(
            picture_of_room(ui, project, {room.area, {.variant = variant}, pane.map, index}));
    }
}

void open_placed_room(Ui& ui, const PlacedRoom& room) {
    ui.workspace().show_area(room.area);
    ui.editor->ghosts.scenario_choice(room.area).set_seed(varies(ui.workspace().area()) ? room.seed
                                                                                        : 0);
    ui.panes.page = Page::level;
}

void label_room(const CanvasFrame& canvas, const Area& area, const PlacedRoom& room,
                bool is_hovered) {
    const RectF box = canvas.to_window(to_real(room.bounds));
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

void draw_map_canvas(Ui& ui, const Project& project) {
    MapPageState& pane = ui.panes.map;
    const RoomMap& map = *pane.map;
    Rect whole = map.rooms.front().bounds;
    for (const PlacedRoom& room : map.rooms) {
        whole = whole.joined(room.bounds);
    }
    const CanvasFrame canvas = navigate(pane.viewport, whole, ui.input);
    const bool is_clicked = ImGui::IsItemClicked() && !canvas.is_panning;
    DrawList list(canvas.view);
    list.fill(canvas.view.visible().grown(1), theme::canvas);
    for (std::size_t index = 0; index < map.rooms.size(); ++index) {
        list.draw(pane.pictures[index], pane.pictures[index]->bounds(),
                  to_real(map.rooms[index].bounds));
    }
    show_scene(std::move(list), canvas.rect.origin());
    for (const PlacedRoom& room : map.rooms) {
        const bool is_hovered =
            canvas.is_hovered &&
            to_real(room.bounds).contains(canvas.to_world(from_imgui(ImGui::GetMousePos())));
        label_room(canvas, **find_area(project, room.area), room, is_hovered);
        if (is_hovered && is_clicked) {
            open_placed_room(ui, room);
        }
    }
    for (const auto& [from, to] : map.links) {
        const PlacedRoom& room = map.rooms[from.room];
        const Entity& door = *find_entity(**find_area(project, room.area), from.door);
        ink::disc(canvas.to_window(to_real(bounds_of(door).moved(room.shift)).centre()), px(3),
                  theme::accent);
    }
}

void draw_first_room_choice(Ui& ui, const Project& project, const Area* first) {
    std::vector<Choice> choices;
    std::vector<Id> ids;
    for (const Shared<Area>& area : project.areas) {
        if (is_room(*area) && first_entity<Spawn>(*area) != nullptr) {
            choices.push_back({area->name});
            ids.push_back(area->id);
        }
    }
    int chosen = static_cast<int>(std::ranges::find(ids, first->id) - ids.begin());
    chosen = chosen < std::ssize(ids) ? chosen : -1;
    if (dropdown("First room", choices, chosen, {"The map grows from it. It needs a spawn"},
                 property("First room"))) {
        set_first_room(ui.workspace(), ids[chosen]);
    }
}

void draw_room_uses(Ui& ui, const Project& project, const RoomMap& map) {
    heading("Rooms");
    for (const Shared<Area>& area : project.areas) {
        if (!is_room(*area) || area->id == map.rooms.front().area) {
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
            set_room_use(ui.workspace(), area->id, use);
        }
    }
}

void draw_map_notes(const Project& project, const RoomMap& map) {
    for (const Id id : map.left_out) {
        paragraph(fmt::format("{} did not fit: no free door faces one of its own.",
                              in_quotes((*find_area(project, id))->name)),
                  theme::caution, fonts().small);
    }
    for (const Entity& entity : *(*find_area(project, map.rooms.front().area))->entities) {
        const auto* door = std::get_if<Door>(&entity.kind);
        if (door != nullptr && !door->leads_to.id && !map.links.contains({0, entity.id})) {
            paragraph(
                fmt::format("No room is behind the first room's {} door.", name_of(door->side)),
                theme::caution, fonts().small);
        }
    }
}

void draw_map_settings(Ui& ui, const Project& project, const Area* first) {
    title("Map");
    if (first == nullptr) {
        hint("Place doors on the edges of some areas, and a spawn in one of them. A map then grows "
             "from that room, door to door.");
        return;
    }
    draw_first_room_choice(ui, project, first);
    if (MapSettings settings = project.map; !inspect(project, settings).empty()) {
        change_map(ui.workspace(), settings);
    }
    if (int seed = project.seed; number_field(
            "Seed", seed,
            {.help = "Decides the map, and each room's variant", .min = 1, .max = limits::seeds},
            property("Seed"))) {
        change_seed(ui.workspace(), seed);
    }
    space(2);
    const float half = half_of(ImGui::GetContentRegionAvail().x);
    if (button("Reroll", {"Grow another map, from the next seed"},
               {.icon = icon::dice, .width = half})) {
        reroll_map(ui.workspace());
    }
    ImGui::SameLine();
    if (button("Play the map", {"Start in the first room", shown_shortcut(ui.actions["play"])},
               {.icon = icon::play, .width = half})) {
        trigger(ui, "play");
    }
    draw_map_notes(project, *ui.panes.map.map);
    space(6);
    draw_room_uses(ui, project, *ui.panes.map.map);
    space(6);
    hint("Click a room to open it in the variant that it has here. Doors that lead nowhere are "
         "walled up.");
}

} // namespace

RectF draw_map_page(Ui& ui, RectF rest) {
    const Project project = ui.workspace().project();
    const Area* first = first_room(project);
    if (first != nullptr) {
        refresh_map(ui, project, *first);
    }
    pane("Map settings", cut_right_column(ui, rest), PaneStyle::panel,
         [&] { draw_map_settings(ui, project, first); });
    pane("Map", rest, first != nullptr ? PaneStyle::bare : PaneStyle::panel, [&] {
        if (first != nullptr) {
            draw_map_canvas(ui, project);
        } else {
            ink::centred_text(rest.centre(), "No room has a spawn and a door yet", theme::quiet);
        }
    });
    return rest;
}

} // namespace ghostline
