// The inspector for the selected tiles and the open tileset.
#include "base/text.h"
#include "common/custom_fields.h"
#include "document/field_edits.h"
#include "sheets/layouts.h"
#include "tileset_studio/set_edits.h"
#include "tileset_studio/sheet_import.h"
#include "tilesets/studio_panes.h"
#include "tilesets/tile_shapes.h"
#include "tiling/explain.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The tiles that share the selected one's mask, each with its weight.
void inspect_variants(Workspace& workspace, const TilesetStudio& studio, const Autotile& autotile,
                      const AutotileTile& selected) {
    const int mask = sheets::mask_for(autotile.kind, selected.mask);
    const auto shares_mask = [&](const AutotileTile& tile) {
        return sheets::mask_for(autotile.kind, tile.mask) == mask;
    };
    int total = 0;
    for (const AutotileTile& tile : autotile.tiles) {
        total += shares_mask(tile) ? tile.weight : 0;
    }
    hint(fmt::format("It {}. Shift+click another tile to add it as a variant.",
                     describe_mask(autotile.kind, mask)));
    for (std::size_t index = 0; index < autotile.tiles.size(); ++index) {
        const AutotileTile& variant = autotile.tiles[index];
        if (!shares_mask(variant)) {
            continue;
        }
        const Scope scope(fmt::format("Tile {}, {}", variant.tile.x, variant.tile.y));
        const Vec2 corner = next_corner();
        const float width =
            property(fmt::format("         {:.0f}%", 100.0 * variant.weight / total), 1);
        show_tiles(workspace, studio, {&variant.tile, 1}, {corner.x, corner.y, px(26), px(26)});
        if (int weight = variant.weight;
            number_field("Weight", weight,
                         {.help = "Its weight among the variants", .min = 1, .max = 1000}, width)) {
            change_weight(workspace, studio, index, weight);
        }
        ImGui::SameLine();
        if (icon_button("Unmark", icon::remove, {"Take this tile out of the set"})) {
            unmark_tile(workspace, studio, index);
        }
    }
}

void offer_animation(Workspace& workspace, const TilesetStudio& studio, Rect selected) {
    std::vector<Size> frames;
    std::vector<Choice> choices;
    for (int count = 2; count <= std::max(selected.width, selected.height); ++count) {
        for (const bool across : {true, false}) {
            if ((across ? selected.width : selected.height) % count == 0) {
                frames.push_back(across ? Size{selected.width / count, selected.height}
                                        : Size{selected.width, selected.height / count});
                choices.push_back(
                    {fmt::format("{} frames of {} × {}, {}", count, frames.back().width,
                                 frames.back().height, across ? "across" : "down")});
            }
        }
    }
    if (choices.empty()) {
        hint("To animate it, drag over it and its frames beside or below it.");
    } else if (int chosen = -1;
               dropdown("Animate…", choices, chosen,
                        {"The first frame's tiles will take turns with the others"})) {
        animate_tiles(workspace, studio, frames[chosen]);
    }
}

void inspect_animation(Workspace& workspace, const TilesetStudio& studio, const Project& project,
                       const Tileset& tileset, Rect selected) {
    const auto is_selected = [&](const TileAnimation& animation) {
        return selected.contains(animation.tile);
    };
    const auto found = std::ranges::find_if(tileset.animations, is_selected);
    if (found == tileset.animations.end()) {
        offer_animation(workspace, studio, selected);
        return;
    }
    hint(fmt::format("Animated, with {}.", counted(found->frames.size() + 1, "frame")));
    if (TileAnimation edited = *found; !inspect(project, edited).empty()) {
        change_frame_time(workspace, studio, edited.frame_ticks);
    }
    if (button("Stop animating", {"Show only the first frame"}, {.width = -1})) {
        stop_animating(workspace, studio);
    }
}

/// Each layout that is the size of the selection, after the reading that its edges suggest.
std::optional<Autotile> offer_sets(const Project& project, const Tileset& tileset, Rect selected) {
    std::optional<Autotile> chosen;
    if (button("Make a set of these", {"Work out each tile's role from how its edges join"},
               {.icon = icon::add, .width = -1})) {
        chosen = autotile_from(sheets::read_set_in(*picture_of(project, tileset.image),
                                                   sheets::geometry_of(tileset), selected));
    }
    for (const sheets::Layout& layout : sheets::layouts()) {
        for (const AutotileKind kind : sheets::kinds_of(layout)) {
            const bool is_dual = kind == AutotileKind::dual_grid;
            if (layout.cells == selected.size() &&
                button(fmt::format("{}: {}", is_dual ? "Dual grid" : "New set", layout.label),
                       {is_dual ? "For art whose edges run through the middle of its tiles"
                                : "Read the selected tiles in this layout"},
                       {.width = -1})) {
                chosen = autotile_from(layout, kind, selected.origin());
            }
        }
    }
    return chosen;
}

void add_set_to_brush(Workspace& workspace, Toolbox& tools, TilesetStudio& studio,
                      const Autotile& set) {
    if (const std::optional<TerrainPlace> place = add_set(workspace, studio, set)) {
        tools.use_terrain({place->layer, static_cast<CellValue>(place->value)});
        workspace.notify(
            fmt::format("{} is on the brush.", find_terrain(workspace.area(), *place)->name));
    }
}

void inspect_tile_fields(Workspace& workspace, const TilesetStudio& studio, const Tileset& tileset,
                         Point tile) {
    const auto found = std::ranges::find(tileset.tile_properties, tile, &TileProperties::tile);
    Properties fields = found != tileset.tile_properties.end() ? found->properties : Properties{};
    if (edit_fields(workspace, fields)) {
        change_tile_fields(workspace, studio, tile, fields);
    }
}

void inspect_selected_tiles(Workspace& workspace, Toolbox& tools, TilesetStudio& studio,
                            const Project& project, const Tileset& tileset, Rect selected) {
    const Scope scope("Selection");
    const bool is_single = selected.extent() == Point{1, 1};
    title(is_single ? fmt::format("Tile {}, {}", selected.x, selected.y)
                    : fmt::format("{} × {} tiles", selected.width, selected.height));
    const Autotile* autotile = studio.autotile_in(project);
    if (autotile != nullptr && is_single) {
        if (const auto marked =
                std::ranges::find(autotile->tiles, selected.origin(), &AutotileTile::tile);
            marked != autotile->tiles.end()) {
            inspect_variants(workspace, studio, *autotile, *marked);
        } else {
            inspect_slope_tile(workspace, studio, *autotile);
        }
    }
    if (const std::optional<Autotile> set = offer_sets(project, tileset, selected)) {
        add_set_to_brush(workspace, tools, studio, *set);
    }
    inspect_animation(workspace, studio, project, tileset, selected);
    inspect_tile_shapes(workspace, studio, project, tileset);
    if (is_single) {
        inspect_tile_fields(workspace, studio, tileset, selected.origin());
    }
    space(8);
}

void inspect_tileset(Workspace& workspace, Toolbox& tools, TilesetStudio& studio, ArtWatcher& art,
                     Commands& commands, const Project& project, const Tileset& tileset) {
    const Scope scope("Tileset");
    title("Tileset");
    action_icons(commands, {"duplicate_tileset", "delete_tileset"});
    Tileset edited = tileset;
    if (const std::string changed = inspect(project, edited); !changed.empty()) {
        change_tileset(workspace, changed, edited);
    }
    const float half = half_of(free_width());
    action_button(commands, "add_row", half);
    ImGui::SameLine();
    action_button(commands, "add_column", half);
    if (button("New set", {"Add an empty set, to mark by hand"},
               {.icon = icon::add, .width = half})) {
        add_set_to_brush(workspace, tools, studio, {});
        studio.tool = SheetTool::mark;
    }
    ImGui::SameLine();
    action_button(commands, "replace_sheet", half);
    action_button(commands, "reskin", -1);

    const std::filesystem::path* original = art.original_of(tileset.image);
    if (const std::string problem = art.problem_with(tileset.image); !problem.empty()) {
        hint(problem, theme::caution);
    } else {
        hint(fmt::format("Saving {} from another program reloads it.",
                         original != nullptr ? original->string() : tileset.image.path));
    }
    if (original != nullptr &&
        button("Stop following it", {"Keep only the project's own copy"}, {.width = -1})) {
        art.unlink(tileset.image);
    }
    if (edit_fields(workspace, edited.properties)) {
        change_tileset(workspace, "fields", edited);
    }
}

} // namespace

void draw_sheet_inspector(Workspace& workspace, Toolbox& tools, TilesetStudio& studio,
                          ArtWatcher& art, Commands& commands) {
    const Project project = workspace.project();
    const Tileset& tileset = *studio.tileset_in(project);
    const IdScope id_scope(tileset.id);
    if (studio.selected_tiles) {
        inspect_selected_tiles(workspace, tools, studio, project, tileset, *studio.selected_tiles);
    }
    if (studio.autotile_in(workspace.project()) != nullptr) {
        draw_set_inspector(workspace, studio, commands);
    }
    inspect_tileset(workspace, tools, studio, art, commands, project, tileset);
}

} // namespace ghostline
