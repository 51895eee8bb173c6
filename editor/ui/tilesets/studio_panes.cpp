#include "tilesets/studio_panes.h"

namespace ghostline {

const SetReport* open_set_report(const Workspace& workspace, const TilesetStudio& studio,
                                 StudioPageState& page) {
    const Project& project = workspace.project();
    const Tileset* tileset = studio.tileset_in(project);
    const Autotile* autotile = studio.autotile_in(project);
    if (autotile == nullptr) {
        return nullptr;
    }
    const auto subject = std::tuple(*tileset, autotile->name, picture_of(project, tileset->image));
    if (!workspace.document().in_gesture() && page.reported != subject) {
        page.reported = subject;
        page.report = check_set(project, *tileset, *autotile);
    }
    return &page.report;
}

void draw_sheet_grid(const CanvasFrame& canvas, Rect image, const sheets::Geometry& geometry) {
    CanvasFrame shifted = canvas;
    const Point margin{geometry.margin, geometry.margin};
    const Size pitch{geometry.tile.width + geometry.spacing,
                     geometry.tile.height + geometry.spacing};
    for (const Point edge : {Point{}, Point{geometry.spacing, geometry.spacing}}) {
        shifted.view.origin = canvas.view.origin - to_real(margin - edge);
        draw_grid(shifted, image.moved(edge - margin), pitch, white.faded(0.09));
    }
}

int studio_tick() {
    return static_cast<int>(std::fmod(ImGui::GetTime() * ticks_per_second, limits::route_ticks));
}

void show_tiles(const Workspace& workspace, const TilesetStudio& studio,
                std::span<const Point> tiles, const RectF& box) {
    const Project& project = workspace.project();
    const Tileset* tileset = studio.tileset_in(project);
    if (tiles.empty() || tileset == nullptr ||
        !ImGui::IsRectVisible(to_imgui(box.origin()), to_imgui(box.end()))) {
        return;
    }
    const Sheet sheet = sheet_of(project, *tileset);
    const sheets::Geometry packed{sheet.geometry.tile};
    Rect extent = packed.source(tiles.front());
    for (const Point tile : tiles) {
        extent = extent.joined(packed.source(tile));
    }
    DrawList list(view_around(to_real(extent), {rounded(box.width), rounded(box.height)}));
    list.fill(to_real(extent), theme::hovered);
    for (const Point tile : tiles) {
        list.draw(sheet.picture_at(studio_tick()), sheet.source_at(tile, studio_tick()),
                  to_real(packed.source(tile)));
    }
    show_scene(std::move(list), box.origin());
}

std::vector<Choice> layout_choices() {
    return choices_of(sheets::layouts(), [](const sheets::Layout& layout) {
        return Choice{std::string(layout.label), layout.name};
    });
}

} // namespace ghostline
