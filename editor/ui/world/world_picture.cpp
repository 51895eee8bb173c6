// The world as it is drawn: its rooms, their openings and phases, and the ghost across them.
#include "canvas/level_canvas.h"
#include "checks/playthrough.h"
#include "common/problems.h"
#include "document/world_edits.h"
#include "view/area_picture.h"
#include "view/ghost_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/theme.h"
#include "world/world_page.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using Rooms = std::vector<const Shared<Area>*>;

Rooms rooms_in_view(const WorldPage& page, const View& view) {
    Rooms rooms;
    for (const Shared<Area>& area : page.workspace.project().areas) {
        if (area->place && area->place->depth == page.navigator.world.depth &&
            to_real(world_bounds(*area)).overlaps(view.visible())) {
            rooms.push_back(&area);
        }
    }
    return rooms;
}

/// From afar a kept picture, in one of two sizes, and from near the room itself.
void draw_room(DrawList& list, const WorldPage& page, Painter& painter, Thumbnails& thumbnails,
               const Shared<Area>& room) {
    constexpr int largest_picture = 768;
    const View view = list.view();
    const double cell = view.zoom * cell_size(*room);
    const bool is_resized = room->id == page.workspace.area().id &&
                            room->bounds != page.workspace.area_before_gesture().bounds;
    if (cell > 10 || is_resized) {
        list.look_from(view.origin - to_real(room->place->position));
        draw_area(list, painter, page.workspace.project(), *room, {.shows_names = false});
        list.look_from(view.origin);
        return;
    }
    const int longest = std::max(room->bounds.width, room->bounds.height) / cell_size(*room);
    const int side = std::clamp(longest * (cell > 4.5 ? 8 : 3), 1, largest_picture);
    const Picture picture =
        thumbnail_of(page.workspace, painter, thumbnails, room, {side, side}).picture;
    list.draw(picture, picture->bounds(), to_real(world_bounds(*room)));
}

const Trace& ghost_on_show(const WorldPage& page) {
    const Latest<ProjectCheck>& game = page.finder.checks().game();
    const WorldView& world = page.navigator.world;
    auto& [report, run, depth] = page.state.traced;
    const bool is_same = report && game && report->shares(game->world) && depth == world.depth &&
                         run.has_value() == world.run.has_value() &&
                         (!run || run->shares(*world.run));
    // One from before an edit would be played again on rooms that it was not found in.
    if (!is_same && game.is_current()) {
        page.state.traced = {game->world, world.run, world.depth};
        page.state.trace = page.run() != nullptr
                               ? world_trace(page.workspace.project(), *page.run(), world.depth)
                               : Trace{};
    }
    return page.state.trace;
}

void draw_name_plate(const RectF& box, const std::string& name, Color color, Badge badge) {
    const double icon = badge.icon.empty() ? 0 : px(16);
    const RectF plate{
        box.x + px(3), box.y + px(3),
        std::min<double>(box.width - px(6), ink::measure(name, fonts().small).x + px(10) + icon),
        px(17)};
    ink::fill(plate, theme::seam.faded(0.85), px(3));
    ink::centred_text({plate.x + px(10), plate.centre().y}, badge.icon, badge.color, fonts().small);
    ink::fitted_text({plate.x + px(5) + icon, plate.y, plate.width - px(6) - icon, plate.height},
                     name, color, fonts().small);
}

void mark_room(const WorldPage& page, const CanvasFrame& canvas, const Area& room,
               bool has_failure) {
    const RectF box = canvas.to_window(world_bounds(room));
    const WorldReport* report = page.report();
    std::optional<std::size_t> phase;
    if (report != nullptr && report->phase_of.contains(room.id)) {
        phase = report->phase_of.at(room.id);
    }
    const Color color = phase ? phase_color(*phase) : theme::quiet;
    const double sureness = page.is_report_current() ? 1 : 0.4;
    ink::fill(box, phase ? color.faded(0.14 * sureness)
                         : theme::canvas.faded(report != nullptr ? 0.55 * sureness : 0));
    ink::outline(box.grown(-1), color.faded(0.75 * sureness), 0, px(1));
    if (box.height > px(34) && box.width > px(56)) {
        const bool is_numbered = phase && report->phases.size() > 1;
        const Badge badge = room.is_draft ? Badge{icon::rename}
                            : has_failure ? badge_of(Severity::failure)
                                          : Badge{};
        draw_name_plate(box,
                        is_numbered ? fmt::format("{} · {}", *phase + 1, room.name) : room.name,
                        phase ? theme::text : theme::quiet, badge);
    } else if (has_failure) {
        ink::outline(box.grown(-1), theme::danger, 0, px(2));
    }
    record_text(room.name, box);
}

void mark_one_ways(const WorldPage& page, const CanvasFrame& canvas) {
    if (page.report() == nullptr || !page.is_report_current()) {
        return;
    }
    for (const OneWay& one_way : page.report()->one_ways) {
        const Area* room = find_record(page.workspace.project().areas, one_way.into);
        const Opening* opening = room != nullptr ? find_opening(*room, one_way.opening) : nullptr;
        if (opening == nullptr || room->place->depth != page.navigator.world.depth) {
            continue;
        }
        const Vec2 at = canvas.to_window(opening->span.centre() + room->place->position);
        const double size =
            std::clamp(canvas.view.zoom * 2 * cell_size(*room), 4.0 * ui_scale(), 9.0 * ui_scale());
        const Vec2 way = to_real(outwards(opposite(opening->side))) * (0.45 * size);
        const Vec2 across{way.y, way.x};
        const std::array chevron{at - way / 2.0 - across, at + way / 2.0, at - way / 2.0 + across};
        ink::disc(at, size, one_way.has_way_round ? theme::caution : theme::danger);
        ink::polyline(chevron, theme::seam, px(2));
        if (canvas.is_hovered && length(mouse_position() - at) < size + px(2)) {
            ink::callout(at - Vec2{0, px(26)},
                         one_way.has_way_round ? "One way, with a way round"
                                               : "One way, with no way back",
                         one_way.has_way_round ? theme::caution : theme::danger);
        }
    }
}

void mark_drag(const WorldPage& page, const CanvasFrame& canvas) {
    const std::optional<RoomDrag>& drag = page.state.drag;
    if (!drag || !drag->has_moved || drag->kind == RoomDrag::Kind::move) {
        return;
    }
    const bool is_new = drag->kind == RoomDrag::Kind::draw;
    const Area& like = is_new ? *page.workspace.project().area_template : page.workspace.area();
    const Rect bounds = is_new ? drag->bounds : like.bounds;
    if (is_new) {
        ink::fill(canvas.to_window(bounds), theme::accent.faded(0.12));
        ink::outline(canvas.to_window(bounds), theme::accent);
    }
    ink::callout(
        mouse_position() + Vec2{px(44), px(28)},
        fmt::format("{} × {}", bounds.width / cell_size(like), bounds.height / cell_size(like)),
        theme::text);
}

} // namespace

Color phase_color(std::size_t phase) {
    // After the Okabe-Ito palette. Rooms carry the phase's number too.
    constexpr std::array<std::uint32_t, 6> colors{0x56b4e9, 0xf5e94d, 0xd985bd,
                                                  0x14b88a, 0xf29a16, 0xa89cf2};
    return rgb(colors[phase % colors.size()]);
}

void draw_world(const WorldPage& page, const CanvasFrame& canvas, Painter& painter,
                Thumbnails& thumbnails, bool shows_ghost) {
    const Rooms rooms = rooms_in_view(page, canvas.view);
    DrawList list = blank_canvas(canvas.view);
    for (const Shared<Area>* room : rooms) {
        draw_room(list, page, painter, thumbnails, *room);
    }
    show_scene(std::move(list), canvas.rect.origin());

    const std::vector<const Verdict*> problems =
        problems_in(problems_of(page.workspace, page.finder));
    std::set<Id> failing;
    for (const Verdict* problem : problems) {
        failing.insert(problem->ok() ? Id{} : problem->where.area);
    }
    for (const Shared<Area>* room : rooms) {
        mark_room(page, canvas, **room, failing.contains((*room)->id));
    }
    const Trace& ghost = ghost_on_show(page);
    if (shows_ghost && !ghost.samples.empty()) {
        DrawList line(canvas.view);
        draw_trace(line, painter, ghost,
                   {.scale = ui_scale() * (canvas.view.zoom < 0.15 ? 0.7 : 1),
                    .faint = !page.is_report_current()});
        show_scene(std::move(line), canvas.rect.origin());
    }
    for (const Shared<Area>* room : rooms) {
        mark_openings(**room, canvas, (*room)->place->position);
    }
    mark_one_ways(page, canvas);
    if (shows_ghost && !ghost.samples.empty() && page.is_report_current() &&
        page.run()->outcome != Outcome::found) {
        const Vec2 end = canvas.to_window(ghost.samples.back().feet + trace_lift);
        ink::disc(end, px(8), theme::seam);
        ink::centred_text(end, icon::failed, theme::danger);
    }
    if (const Area& open = page.workspace.area();
        open.place && open.place->depth == page.navigator.world.depth) {
        ink::outline(canvas.to_window(world_bounds(open)), theme::text, 0, px(2));
    }
    mark_drag(page, canvas);
    if (!world_extent(page.workspace.project(), page.navigator.world.depth) && !page.state.drag) {
        ink::centred_text(canvas.rect.centre(),
                          "Put an area in the world from the list, or drag here to draw a room",
                          theme::quiet);
    }
}

} // namespace ghostline
