// The actions of the Tilesets menu.
#include "base/text.h"
#include "tileset_studio/rule_edits.h"
#include "tileset_studio/sheet_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

const Tileset* open_tileset(const Ui& ui) {
    return ui.editor->studio.tileset_in(ui.workspace().project());
}

bool has_tileset(const Ui& ui) {
    return open_tileset(ui) != nullptr;
}

bool has_readable_sheet(const Ui& ui) {
    return has_tileset(ui) &&
           !ui.workspace().project().images->at(open_tileset(ui)->image)->is_missing;
}

bool has_rules(const Ui& ui) {
    return ui.editor->studio.rules.has_value();
}

Action sheet_tool_action(SheetTool tool, std::string id, std::string label, std::string_view icon,
                         std::string key) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon,
            .shortcuts = {std::move(key)},
            .run = [tool](Ui& ui) { ui.editor->studio.tool = tool; },
            .checked = [tool](const Ui& ui) { return ui.editor->studio.tool == tool; }};
}

Action grow_action(std::string id, std::string label, Size tiles) {
    return {std::move(id),
            std::move(label),
            icon::add,
            {},
            [tiles](Ui& ui) {
                or_explain(ui, "The sheet cannot grow",
                           [&] { grow_sheet(ui.workspace(), Tileset(*open_tileset(ui)), tiles); });
                ui.editor->studio.sheet_view = {};
            },
            [](const Ui& ui) {
                return has_tileset(ui) &&
                       drawing_obstacle(ui.workspace().project(), *open_tileset(ui)).empty();
            }};
}

/// For edits that take the workspace and the studio.
std::function<void(Ui&)> in_studio(std::function<void(Workspace&, TilesetStudio&)> edit) {
    return [edit = std::move(edit)](Ui& ui) { edit(ui.workspace(), ui.editor->studio); };
}

Action move_rules_action(std::string id, std::string label, std::string_view icon, int by) {
    return {std::move(id),
            std::move(label),
            icon,
            {},
            in_studio([by](Workspace& workspace, TilesetStudio& studio) {
                move_open_rules(workspace, studio, by);
            }),
            [](const Ui& ui) { return has_rules(ui) && ui.editor->studio.rules->group; }};
}

void ask_to_reskin(Ui& ui) {
    const auto apply = in_studio([](Workspace& workspace, TilesetStudio& studio) {
        reskin(workspace, studio.tileset);
        studio.preview = PreviewKind::area;
    });
    const Project& project = ui.workspace().project();
    const std::vector<std::string> bare =
        terrains_without_art(project, *ui.editor->studio.tileset_in(project));
    if (bare.empty()) {
        apply(ui);
        return;
    }
    ui.dialogs.open(
        question("This tileset is not complete",
                 "It has no set for " + join(bare, ", ") +
                     ", which would be drawn in flat colour. "
                     "Decoration needs its tiles in the same places on the sheet. To change one "
                     "terrain's art, choose the tileset in that terrain's inspector.",
                 {{"Reskin anyway", Emphasis::normal, apply}, {"Cancel", Emphasis::primary}}));
}

} // namespace

void add_studio_actions(Actions& actions) {
    actions.add_group(
        "Tilesets",
        {
            {"import_sheet", "Add a sheet…", icon::folder, {"Ctrl+I"}, browse_for_sheet},
            {"new_tileset", "New tileset from a template…", icon::add, {}, ask_for_template},
        },
        When::editing);
    actions.add_group(
        "Tilesets",
        {
            {"reskin", "Reskin every area with this", icon::rules, {}, ask_to_reskin, has_tileset},
            {"duplicate_tileset",
             "Duplicate tileset",
             icon::duplicate,
             {},
             in_studio(duplicate_tileset),
             has_readable_sheet},
            {"replace_sheet",
             "Replace image…",
             icon::image,
             {},
             browse_for_replacement,
             has_tileset},
            grow_action("add_row", "Add a row", {0, 1}),
            grow_action("add_column", "Add a column", {1, 0}),
            {"delete_tileset",
             "Delete tileset",
             icon::remove,
             {},
             in_studio([](Workspace& workspace, TilesetStudio& studio) {
                 delete_tileset(workspace, studio.tileset);
             }),
             has_tileset},
        },
        When::studio);
    actions.add_group(
        "Tilesets/Sheet tools",
        {
            sheet_tool_action(SheetTool::select, "select_tiles", "Select tiles", icon::select, "S"),
            sheet_tool_action(SheetTool::mark, "mark", "Mark where tiles join", icon::grid, "M"),
            sheet_tool_action(SheetTool::pencil, "pencil", "Pencil", icon::rename, "B"),
            sheet_tool_action(SheetTool::eraser, "erase_pixels", "Erase pixels", icon::eraser, "E"),
            sheet_tool_action(SheetTool::fill, "fill_pixels", "Fill pixels", icon::fill, "G"),
            sheet_tool_action(SheetTool::picker, "pick_color", "Pick a colour", icon::picker, "I"),
            toggle_action(
                {"mirror_x", "Mirror left and right", icon::across, {"X"}},
                [](auto& ui) -> auto& { return ui.editor->studio.mirror_x; }),
            toggle_action(
                {"mirror_y", "Mirror top and bottom", icon::upright, {"Y"}},
                [](auto& ui) -> auto& { return ui.editor->studio.mirror_y; }),
            {"deselect_tiles",
             "Deselect tiles",
             {},
             {"Esc"},
             [](Ui& ui) { ui.editor->studio.selected_tiles.reset(); }},
        },
        When::studio);
    actions.add_group(
        "Tilesets/Rules",
        {
            {"add_rule", "New rule", icon::add, {}, in_studio(add_rule), has_rules},
            {"add_rule_group", "New group", icon::folder, {}, in_studio(add_rule_group), has_rules},
            {"duplicate_rule",
             "Duplicate rule",
             icon::duplicate,
             {"Ctrl+D"},
             in_studio(duplicate_rule),
             [](const Ui& ui) { return has_rules(ui) && ui.editor->studio.rules->rule; }},
            move_rules_action("rule_earlier", "Try earlier", icon::up, -1),
            move_rules_action("rule_later", "Try later", icon::down, 1),
            {"delete_rules", "Delete", icon::remove, {}, in_studio(delete_open_rules), has_rules},
        },
        When::studio);
}

} // namespace ghostline
