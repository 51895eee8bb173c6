// The level in the import dialog, with what collides marked over it, its ghosts, and the tools.
#include "base/text.h"
#include "body/body.h"
#include "import/adjustments.h"
#include "import/collision_picture.h"
#include "importing/import_panes.h"
#include "stage/free_place.h"
#include "view/area_picture.h"
#include "view/ghost_view.h"
#include "widgets/canvas_frame.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Clear for scenery, and for a shape, which is marked with the terrain.
Color mark_of_entity(const Entity& entity) {
    if (const auto* platform = std::get_if<Platform>(&entity.kind)) {
        return mark_of(platform->surface == Solidity::solid ? Collision::solid
                                                            : Collision::one_way);
    }
    if (is_one_of<Killzone>(entity)) {
        return mark_of(Collision::deadly);
    }
    return is_one_of<Custom, FreeShape, Label>(entity) ? Color{} : theme::accent;
}

void draw_marked_level(ImportPanes& panes, const CanvasFrame& canvas) {
    const ImportReview& review = panes.review;
    const Project& project = review.result()->project;
    const Area& area = review.area();
    const View& view = canvas.view;
    if (const std::tuple key{review.revision(), view.origin, view.zoom, view.size};
        std::exchange(panes.marks_key, key) != key) {
        panes.marks = std::make_shared<const Image>(collision_picture(project, area, view));
    }
    DrawList list = blank_canvas(view);
    draw_area(list, panes.painter, project, area, {.shows_names = false});
    list.fill(to_real(area.bounds), black.faded(0.3));
    list.add(panes.marks, {panes.marks->bounds(), panes.marks->bounds(), {}, white.faded(0.45)});
    for (const Entity& entity : *area.entities) {
        const Color mark = mark_of_entity(acted_by(project, entity).value_or(entity));
        list.fill(to_real(bounds_of(entity)), mark.faded(0.45));
    }
    for (const RouteStyle style : values_of<RouteStyle>()) {
        if (const Latest<FoundGhost>& ghost = review.ghost(style); ghost.is_current()) {
            draw_trace(list, panes.painter, ghost->trace,
                       {ui_scale(), style == RouteStyle::casual, !ghost->finding.found()});
        }
    }
    show_scene(std::move(list), canvas.rect.origin());
}

/// The one that the pointer is on or beyond.
std::optional<Side> side_under(const CanvasFrame& canvas, Rect bounds) {
    const RectF box = canvas.to_window(bounds).grown(-px(4));
    const Vec2 at = mouse_position();
    const std::array beyond{box.x - at.x, at.x - box.right(), box.y - at.y, at.y - box.bottom()};
    const auto* furthest = std::ranges::max_element(beyond);
    return *furthest > 0 ? std::optional(values_of<Side>()[furthest - beyond.begin()])
                         : std::nullopt;
}

void mark_side(const CanvasFrame& canvas, Rect bounds, Side side, Color color) {
    const RectF box = canvas.to_window(bounds);
    const Vec2 from{side == Side::right ? box.right() : box.x,
                    side == Side::bottom ? box.bottom() : box.y};
    const Vec2 to{side == Side::left ? box.x : box.right(),
                  side == Side::top ? box.y : box.bottom()};
    ink::line(from, to, color, px(4));
}

void mark_ends_and_targets(const ImportPanes& panes, const CanvasFrame& canvas) {
    const Area& area = panes.review.area();
    for (const Side side : values_of<Side>()) {
        if (edge_of(area, side) == Edge::exit) {
            mark_side(canvas, area.bounds, side, theme::accent);
        }
    }
    for (const Entity& entity : *area.entities) {
        const RectF box = canvas.to_window(bounds_of(entity));
        if (is_one_of<Spawn, Exit>(entity) && box.overlaps(canvas.rect)) {
            ink::callout({box.centre().x, box.y - px(14)}, label_of(kind_of(entity.kind)),
                         theme::accent);
        } else if (is_one_of<Custom>(entity) && !entity.art) {
            ink::outline(box, theme::text.faded(0.4));
        }
    }
    for (const Rect place :
         panes.targets.empty() ? std::vector<Rect>{} : panes.targets[panes.target].places) {
        ink::outline(canvas.to_window(place), theme::text, 0, px(1.5F));
    }
}

void use_import_tool(ImportPanes& panes, const CanvasFrame& canvas) {
    ImportReview& review = panes.review;
    const Vec2 at = canvas.to_world(mouse_position());
    const std::optional<Side> side = side_under(canvas, review.area().bounds);
    if (side && panes.tool == ImportTool::exit) {
        mark_side(canvas, review.area().bounds, *side, theme::accent.faded(0.6));
        ink::callout(mouse_position() - Vec2{0, px(24)}, "Make this edge the exit", theme::text);
    }
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
        (side && panes.tool == ImportTool::spawn)) {
        return;
    }
    panes.target = 0;
    panes.targets.clear();
    const ImportTool tool = std::exchange(panes.tool, ImportTool::point);
    if (tool == ImportTool::point) {
        panes.targets = targets_at(review.draft(), review.area_index(), floored(at),
                                   rounded(px(3) / canvas.view.zoom));
        panes.tab = ImportTab::guesses;
        panes.are_targets_new = true;
    } else if (side) {
        review.adjust_area([&](Area& area) { set_edge(area, *side, Edge::exit); });
    } else if (tool == ImportTool::spawn) {
        const Point feet = free_place_near(compile(review.result()->project, review.area()), at);
        review.adjust_area([&](Area& area) { place_spawn(area, feet); });
    } else {
        review.adjust_area([&](Area& area) {
            place_exit(area, rounded(at) + Point{0, cell_size(area) / 2});
        });
    }
}

void draw_import_answer(const ImportReview& review, RouteStyle style) {
    const Latest<FoundGhost>& ghost = review.ghost(style);
    const bool is_found = ghost.is_current() && ghost->finding.found();
    ImGui::AlignTextToFramePadding();
    text(style == RouteStyle::casual ? "Casual" : "Fastest", theme::quiet);
    ImGui::SameLine();
    if (is_found) {
        text(format_seconds(ghost->finding.ticks()),
             review.area().doubts.empty() ? theme::good : theme::caution, fonts().bold);
    } else if (!ghost.is_current() || ghost.is_searching) {
        text("Searching…", theme::quiet);
    } else if (ghost->trace.samples.empty()) {
        text("–", theme::quiet);
    } else {
        text("No route", theme::danger, fonts().bold);
    }
}

/// What to do next, or what the answers rest on.
std::pair<std::string, Color> import_advice(const ImportPanes& panes) {
    const ImportReview& review = panes.review;
    const Latest<FoundGhost>& fastest = review.ghost(RouteStyle::fast);
    if (panes.tool != ImportTool::point) {
        return {panes.tool == ImportTool::spawn
                    ? "Click where the hero starts."
                    : "Click where the level ends, or on an edge of it.",
                theme::text};
    }
    const Outcome outcome = fastest.is_current() ? fastest->finding.outcome : Outcome::found;
    if (outcome == Outcome::no_spawn || outcome == Outcome::no_exit) {
        const std::string end = outcome == Outcome::no_spawn ? "Spawn" : "Exit";
        return {fmt::format("No {} was found. Choose {} above, and click where it is.",
                            lowercase(end), end),
                theme::caution};
    }
    if (!review.area().doubts.empty()) {
        return {"The answers rest on " + describe(review.area().doubts), theme::caution};
    }
    const bool is_our_hero =
        review.area().settings.abilities == AreaSettings{}.abilities && !review.draft().is_tuned;
    return {is_our_hero
                ? "These ghosts dash and slide, as Ghostline's hero does. Set yours under Hero."
                : "Blue is solid, yellow one-way, red deadly and orange a ladder.",
            theme::quiet};
}

void draw_import_bar(ImportPanes& panes) {
    ImportReview& review = panes.review;
    const std::vector<Shared<Area>>& areas = review.result()->project.areas;
    space(4);
    if (int shown = static_cast<int>(review.area_index()); areas.size() > 1) {
        const std::vector<Choice> choices =
            choices_of(areas, [](const Shared<Area>& area) { return Choice{area->name}; });
        if (dropdown("Area", choices, shown, {"The area to look at. All are imported"},
                     std::min(px(180), free_width() / 5))) {
            review.show_area(shown);
            panes.viewport = {};
            panes.targets.clear();
        }
        ImGui::SameLine();
    }
    const std::array<Choice, 3> tools{
        {{"Point", "Click an object, a tile or a layer, and say what it is"},
         {"Spawn", "Click where the hero starts"},
         {"Exit", "Click where the level ends, or on an edge"}}};
    segmented(tools, panes.tool, px(180));
    for (const RouteStyle style : {RouteStyle::casual, RouteStyle::fast}) {
        ImGui::SameLine(0, px(14));
        draw_import_answer(review, style);
    }
    const auto [advice, color] = import_advice(panes);
    const RectF line = reserve(free_width(), px(20));
    ink::fitted_text(line, advice, color, fonts().small);
    record_text(advice, line);
}

} // namespace

void draw_import_canvas(ImportPanes& panes) {
    if (panes.review.result() == nullptr) {
        paragraph(panes.review.failure(), theme::danger);
        return;
    }
    draw_import_bar(panes);
    ImGui::BeginChild("canvas", {}, {},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const CanvasFrame canvas = navigate(panes.viewport, panes.review.area().bounds);
    draw_marked_level(panes, canvas);
    mark_ends_and_targets(panes, canvas);
    if (canvas.is_hovered && !canvas.is_panning) {
        use_import_tool(panes, canvas);
    }
    ImGui::EndChild();
}

} // namespace ghostline
