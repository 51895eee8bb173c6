// The actions of the Tilesets menu.
#include "base/text.h"
#include "tileset_studio/rule_edits.h"
#include "tileset_studio/sheet_edits.h"
#include "tileset_studio/tileset_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

void ask_to_reskin(Workspace& workspace, TilesetStudio& studio, Commands& commands) {
    const auto apply = [&] {
        reskin(workspace, studio.tileset);
        studio.preview = PreviewKind::area;
    };
    const Project& project = workspace.project();
    const std::vector<std::string> bare =
        terrains_without_art(project, *studio.tileset_in(project));
    if (bare.empty()) {
        apply();
        return;
    }
    ask(commands, "This tileset is not complete",
        "It has no set for " + join(bare, ", ") +
            ", which would be drawn in flat colour. "
            "Decoration needs its tiles in the same places on the sheet. To change one "
            "terrain's art, choose the tileset in that terrain's inspector.",
        {{"Reskin anyway", Emphasis::normal, apply}, {"Cancel", Emphasis::primary}});
}

void add_sheet_tool_actions(Actions& actions, TilesetStudio& studio) {
    SheetTool& tool = studio.tool;
    actions.start_group("Tilesets/Sheet tools", When::studio);
    actions.add_choice({"select_tiles", "Select tiles", icon::select, {"S"}}, tool,
                       SheetTool::select);
    actions.add_choice({"mark", "Mark where tiles join", icon::grid, {"M"}}, tool, SheetTool::mark);
    actions.add_choice({"draw_collision", "Draw collision shapes", icon::region, {"C"}}, tool,
                       SheetTool::collision);
    actions.add_choice({"pencil", "Pencil", icon::rename, {"B"}}, tool, SheetTool::pencil);
    actions.add_choice({"erase_pixels", "Erase pixels", icon::eraser, {"E"}}, tool,
                       SheetTool::eraser);
    actions.add_choice({"fill_pixels", "Fill pixels", icon::fill, {"G"}}, tool, SheetTool::fill);
    actions.add_choice({"pick_color", "Pick a colour", icon::picker, {"I"}}, tool,
                       SheetTool::picker);
    actions.add_toggle({"mirror_x", "Mirror left and right", icon::across, {"X"}}, studio.mirror_x);
    actions.add_toggle({"mirror_y", "Mirror top and bottom", icon::upright, {"Y"}},
                       studio.mirror_y);
    actions.add({"deselect_tiles", "Deselect tiles", {}, {"Esc"}},
                [&] { studio.selected_tiles.reset(); });
}

void add_rule_actions(Actions& actions, Workspace& workspace, TilesetStudio& studio) {
    const auto has_rules = [&] { return studio.rules.has_value(); };
    const auto has_group = [&] { return studio.rules && studio.rules->group; };
    actions.start_group("Tilesets/Rules", When::studio);
    actions.add({"add_rule", "New rule", icon::add}, has_rules,
                [&] { add_rule(workspace, studio); });
    actions.add({"add_rule_group", "New group", icon::folder}, has_rules,
                [&] { add_rule_group(workspace, studio); });
    const auto has_rule = [&] { return studio.rules && studio.rules->rule; };
    actions.add({"duplicate_rule", "Duplicate rule", icon::duplicate, {"Ctrl+D"}}, has_rule,
                [&] { duplicate_rule(workspace, studio); });
    actions.add({"rule_earlier", "Try earlier", icon::up}, has_group,
                [&] { move_open_rules(workspace, studio, -1); });
    actions.add({"rule_later", "Try later", icon::down}, has_group,
                [&] { move_open_rules(workspace, studio, 1); });
    actions.add({"delete_rules", "Delete", icon::remove}, has_rules,
                [&] { delete_open_rules(workspace, studio); });
}

} // namespace

void add_studio_actions(const SheetImporter& importer) {
    Workspace& workspace = importer.workspace;
    TilesetStudio& studio = importer.studio;
    Commands& commands = importer.commands;
    Actions& actions = commands.actions;
    const auto open = [&] { return studio.tileset_in(workspace.project()); };
    const auto has_tileset = [open] { return open() != nullptr; };
    const auto is_readable = [&, open] {
        return open() != nullptr && !workspace.project().images->at(open()->image)->is_missing;
    };
    const auto can_grow = [&, open] {
        return open() != nullptr && drawing_obstacle(workspace.project(), *open()).empty();
    };
    const auto grow = [&, open](Size tiles) {
        or_explain(commands, "The sheet cannot grow",
                   [&] { grow_sheet(workspace, Tileset(*open()), tiles); });
        studio.sheet_view = {};
    };

    actions.start_group("Tilesets", When::editing);
    actions.add({"import_sheet", "Add a sheet…", icon::folder, {"Ctrl+I"}},
                [importer] { browse_for_sheet(importer); });
    actions.add({"new_tileset", "New tileset from a template…", icon::add},
                [importer] { ask_for_template(importer); });

    actions.start_group("Tilesets", When::studio);
    actions.add({"reskin", "Reskin every area with this", icon::rules}, has_tileset,
                [&] { ask_to_reskin(workspace, studio, commands); });
    actions.add({"duplicate_tileset", "Duplicate tileset", icon::duplicate}, is_readable,
                [&] { duplicate_tileset(workspace, studio); });
    actions.add({"replace_sheet", "Replace image…", icon::image}, has_tileset,
                [importer] { browse_for_replacement(importer); });
    actions.add({"add_row", "Add a row", icon::add}, can_grow, [grow] { grow({0, 1}); });
    actions.add({"add_column", "Add a column", icon::add}, can_grow, [grow] { grow({1, 0}); });
    actions.add({"delete_tileset", "Delete tileset", icon::remove}, has_tileset,
                [&] { delete_tileset(workspace, studio.tileset); });
    add_sheet_tool_actions(actions, studio);
    add_rule_actions(actions, workspace, studio);
}

} // namespace ghostline
