// The sheet that hand-placed tiles are chosen from.
#include "panels/panels.h"
#include "tileset_studio/sheet_edits.h"
#include "tools/raster.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

namespace ghostline {

void draw_tile_picker(const Workspace& workspace, Toolbox& tools, Commands& commands) {
    const Scope scope("Tiles");
    const Project& project = workspace.project();
    TileBrush& brush = tools.brush.tiles;
    title("Tiles");
    align_right(icons_width(3));
    action_icon(commands, "flip_x");
    ImGui::SameLine();
    action_icon(commands, "flip_y");
    ImGui::SameLine();
    action_icon(commands, "turn_right");
    inspect_value({project,
                   "Tileset",
                   {.help = "With none of its own, the tiles are reskinned with the area"},
                   property("Tileset")},
                  brush.tileset);

    const Shared<Tileset>* found = tileset_for(project, workspace.area(), brush.tileset);
    if (found == nullptr) {
        hint("Add a tileset to place tiles from.");
        return;
    }
    const Tileset& tileset = **found;
    const Picture image = picture_of(project, tileset.image);
    const Size size = image->size();
    const double fitting = ImGui::GetContentRegionAvail().x / static_cast<double>(size.width);
    const double zoom = fitting >= 1 ? std::floor(fitting) : fitting;
    DrawList list({{}, zoom, {rounded(size.width * zoom), rounded(size.height * zoom)}});
    list.fill(to_real(image->bounds()), theme::hovered);
    list.draw(image, image->bounds(), to_real(image->bounds()));

    ImGui::InvisibleButton("sheet", {std::max(1.0F, static_cast<float>(list.view().size.width)),
                                     std::max(1.0F, static_cast<float>(list.view().size.height))});
    finish_control("Sheet", {"Click a tile, or drag over several"});
    const Vec2 corner = item_rect().origin();
    const auto tile_at = [&](ImVec2 window) {
        return tile_under(tileset, *image, floored((from_imgui(window) - corner) / zoom));
    };
    const std::optional<Point> first =
        tile_at(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    if (const std::optional<Point> last = tile_at(ImGui::GetMousePos());
        ImGui::IsItemActive() && first && last) {
        brush = {brush.tileset, cells_between(*first, *last)};
        tools.use_terrain({tools.brush.layer});
    }
    const Rect chosen = list.to_output(to_real(tileset.span_of(brush.tiles)));
    show_scene(std::move(list), corner);
    ink::outline(to_real(chosen).moved(corner), theme::accent, 0, px(2));
}

} // namespace ghostline
