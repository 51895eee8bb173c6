// The inspector for the open set: its kind, how it is generated, and what it is the edge between.
#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "tileset_studio/set_edits.h"
#include "tilesets/studio_panes.h"
#include "tiling/generated_skin.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

/// The set's top left corner, enlarged, with the two lines on it. A drag moves where they cross.
bool drag_cut_lines(const Project& project, const Tileset& tileset, const Autotile& set,
                    Point& cut) {
    constexpr int top_left = blob::reduce(255 - blob::north - blob::west);
    const Point tile =
        std::ranges::min(set.tiles, {}, [&](const AutotileTile& each) {
            return blob::distance(sheets::blob_mask_of(set.kind, each.mask), top_left);
        }).tile;
    const Rect source = tileset.source(tile);
    const float side = std::min(property(""), px(128));
    ImGui::InvisibleButton("cut", {side, side});
    finish_control("Cut lines", {"Drag to move them. Keep tall grass above the horizontal one"});
    const Vec2 corner = item_rect().origin();
    DrawList list(view_around(to_real(source), {rounded(side), rounded(side)}));
    list.fill(to_real(source), theme::hovered);
    list.draw(picture_of(project, tileset.image), source, to_real(source));
    const View view = list.view();
    show_scene(std::move(list), corner);
    const Point before = cut;
    if (ImGui::IsItemActive()) {
        cut = rounded(view.to_world(mouse_position() - corner)) - source.origin();
    }
    const auto at = [&](int x, int y) {
        return corner + view.to_output(to_real(source.origin() + Point{x, y}));
    };
    // Edged with black, to show on art of any colour.
    for (const auto& [color, width] : {std::pair(black, px(4)), std::pair(theme::text, px(2))}) {
        ink::line(at(before.x, 0), at(before.x, source.height), color, width);
        ink::line(at(0, before.y), at(source.width, before.y), color, width);
    }
    return cut != before;
}

/// Returns the key of the field that changed, or nothing.
std::string inspect_generation(const Project& project, const Tileset& tileset, Autotile& set) {
    property("");
    if (checkbox("Generate missing tiles", set.is_generated,
                 {"Builds the tiles that the set lacks from the quarters of those that it has"})) {
        return "generated";
    }
    if (!set.is_generated || set.tiles.empty() || set.kind == AutotileKind::dual_grid) {
        return {};
    }
    const Point size = to_point(tileset.tile_size);
    Point cut = set.cut.value_or(size / 2);
    const FieldInfo cut_info{
        .help = "Where tiles are cut into quarters, from the left and from the top",
        .unit = Unit::pixels,
        .min = 1,
        .max = largest_generated};
    const bool is_typed =
        inspect_value({project, "Cut lines at", cut_info, property("Cut lines at")}, cut);
    if (drag_cut_lines(project, tileset, set, cut) || is_typed) {
        set.cut = {std::max(1, std::min(cut.x, size.x - 1)),
                   std::max(1, std::min(cut.y, size.y - 1))};
        return "cut_lines";
    }
    const FieldInfo overhang_info{
        .help = "How far its art reaches out of its cells: to the sides, and above. That art is in "
                "the tiles around the set on the sheet",
        .unit = Unit::pixels,
        .min = 0,
        .max = static_cast<double>(std::max(size.x, size.y))};
    return inspect_value({project, "Overhang", overhang_info, property("Overhang")}, set.overhang)
               ? "overhang"
               : "";
}

void inspect_transition(Workspace& workspace, const TilesetStudio& studio, const Tileset& tileset,
                        const Autotile& set) {
    if (tileset.autotiles.size() < 2) {
        return;
    }
    Transition sides = set.transition.value_or(Transition{set.name});
    ValueList<std::string> outsides;
    ValueList<std::string> insides;
    outsides.add("", "Open air");
    for (const Autotile& other : tileset.autotiles) {
        if (other.name != sides.outside) {
            insides.add(other.name, other.name);
        }
        if (other.name != sides.inside && other.name != set.name) {
            outsides.add(other.name, other.name);
        }
    }
    bool changed = outsides.choose("Outside", sides.outside,
                                   {"What its edges are drawn against. Choose a set, and these are "
                                    "the transition tiles into that one"},
                                   property("Outside"));
    if (set.transition) {
        changed |= insides.choose("Inside", sides.inside, {"The set whose edge these tiles are"},
                                  property("Inside"));
    }
    if (changed) {
        change_transition(workspace, studio,
                          sides.outside.empty() ? std::nullopt : std::optional(sides));
    }
}

} // namespace

void draw_set_inspector(Workspace& workspace, const TilesetStudio& studio, Commands& commands) {
    const Project project = workspace.project();
    const Tileset& tileset = *studio.tileset_in(project);
    Autotile set = *studio.autotile_in(project);
    const Scope scope("Set");
    title("Set");
    if (corner_button("Delete", icon::remove, {"Delete this set. Its art stays on the sheet"})) {
        delete_set(workspace, studio);
        return;
    }
    if (std::string name = set.name;
        text_field("Name", name, {"Terrains ask for their tiles by this name"}, property("Name"))) {
        draft_set_name(workspace, studio, name);
    }
    static const std::array<Choice, 5> kinds{
        {{"47 tiles", "By all eight neighbours"},
         {"16 by sides", "By the four neighbours at its sides"},
         {"16 by corners", "By the corners that terrain surrounds"},
         {"Dual grid", "16 by corners, lying half a cell off the grid"},
         {"4 in a strip", "By its left and right alone, as for a thin floor"}}};
    if (int kind = static_cast<int>(set.kind);
        dropdown("Kind", kinds, kind, {"What its marks mean"}, property("Kind"))) {
        set.kind = static_cast<AutotileKind>(kind);
        change_set(workspace, studio, "kind", set);
    }
    if (set.tiles.empty()) {
        hint("Select its tiles on the sheet and make a set of them. Or, with the Mark tool (M), "
             "paint "
             "the middle of each tile and the sides and corners where it joins.");
    }
    if (const std::string changed = inspect_generation(project, tileset, set); !changed.empty()) {
        change_set(workspace, studio, changed, set);
    }
    inspect_transition(workspace, studio, tileset, set);
    if (int layout = -1; dropdown("Export as…", layout_choices(), layout,
                                  {"Write this set as a PNG, for Godot, GameMaker or Tiled"})) {
        ask_to_export(workspace, studio, commands, sheets::layouts()[layout]);
    }
    space(8);
}

} // namespace ghostline
