// The list of routes and attempts, and the key to their colours and marks.
#include "routes/routes.h"
#include "view/ghost_view.h"
#include "widgets/ink.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

void draw_ghost_list(Workspace& workspace, Ghosts& ghosts, Navigator& navigator, Commands& commands,
                     std::initializer_list<GhostKind> kinds, std::string_view name,
                     std::string_view when_empty) {
    heading(name);
    bool is_empty = true;
    for (const auto& ghost : std::vector(ghosts.all())) {
        if (std::ranges::count(kinds, ghost->key.kind) > 0) {
            draw_ghost_row(workspace, ghosts, navigator, commands, *ghost);
            is_empty = false;
        }
    }
    if (is_empty) {
        hint(when_empty);
    }
    space(6);
}

/// Reserves a line of the key, and returns where its symbol goes.
RectF key_entry(std::string_view name, bool starts_line, float width) {
    if (!starts_line) {
        ImGui::SameLine();
    }
    ImGui::Dummy({width, px(18)});
    const RectF rect = item_rect();
    ink::fitted_text({rect.x + px(24), rect.y, rect.width - px(24), rect.height}, name,
                     theme::quiet, fonts().small);
    return {rect.x, rect.y, px(18), rect.height};
}

void draw_key(const Workspace& workspace, Painter& painter) {
    const float whole = ImGui::GetContentRegionAvail().x;
    const float half = half_of(whole);
    for (std::size_t index = 0; index < ghost_colors.size(); ++index) {
        const RectF symbol = key_entry(ghost_colors[index].name, index % 2 == 0, half);
        ink::fill({symbol.x, symbol.centre().y - px(2), symbol.width, px(4)},
                  ghost_colors[index].color, px(2));
    }
    space(2);
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    DrawList marks({.size = {rounded(whole), rounded(px(200))}});
    int column = 0;
    for (const MarkStyle& mark : mark_styles) {
        if (!mark.movesets.has(workspace.area().settings.moveset)) {
            continue;
        }
        const bool is_wide = ink::measure(mark.name, fonts().small).x + px(24) > half;
        const RectF symbol = key_entry(mark.name, is_wide || column == 0, is_wide ? whole : half);
        column = is_wide ? 0 : 1 - column;
        painter.shapes.draw(marks, mark.shape, symbol.centre() - corner, rounded(px(14)),
                            mark.color);
    }
    show_scene(std::move(marks), corner);
}

} // namespace

void draw_ghosts_panel(Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                       Commands& commands, Painter& painter) {
    draw_ghost_list(
        workspace, ghosts, navigator, commands, {GhostKind::casual, GhostKind::fastest}, "Found",
        ghosts.finder.is_on ? "Searching…"
                            : "The route finder is off. Turn it on in the Routes menu.");
    draw_ghost_list(
        workspace, ghosts, navigator, commands, {GhostKind::route}, "Kept routes",
        "Keep an attempt to save it with the area. It is replayed after every edit, and "
        "shows where it breaks.");
    draw_ghost_list(workspace, ghosts, navigator, commands, {GhostKind::attempt}, "Attempts",
                    "Press F5 and play. Each life leaves a ghost here.");
    if (folding_heading("Key", true)) {
        draw_key(workspace, painter);
    }
}

} // namespace ghostline
