// The actions of the Area menu, its layers included, and the dialog that resizes.
#include "document/area_edits.h"
#include "document/layer_edits.h"
#include "shell/shell.h"
#include "tileset_studio/tileset_edits.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

class ResizeDialog {
public:
    ResizeDialog(Workspace& workspace, Commands& commands)
        : workspace_(workspace), commands_(commands),
          cells_(cover(workspace.area().bounds, cell_size(workspace.area())).extent()) {}

    bool operator()() {
        const Area& area = workspace_.area();
        const int cell = cell_size(area);
        const int most = largest_extent(area) / cell;
        const FieldInfo info{.help = "In cells", .min = 1, .max = static_cast<double>(most)};
        number_field("Width", cells_.x, info, property("Width"));
        number_field("Height", cells_.y, info, property("Height"));
        property("Hold in place");
        draw_anchors();

        const Rect old_cells = cover(area.bounds, cell);
        const Point growth = cells_ - old_cells.extent();
        const Point corner =
            old_cells.origin() - Point{growth.x * anchor_.x / 2, growth.y * anchor_.y / 2};
        const Rect bounds = Rect::between(corner * cell, (corner + cells_) * cell);
        if (const std::size_t outside = count_left_outside(area, bounds); outside > 0) {
            hint(fmt::format("This leaves {} outside the area. Nothing but terrain is deleted.",
                             outside == 1 ? "1 entity" : fmt::format("{} entities", outside)),
                 theme::caution);
        } else {
            hint("You can also drag the handles around the area on the canvas.");
        }
        const auto resize = [&workspace = workspace_, bounds] {
            draft_resize(workspace, bounds);
            finish_resize(workspace);
        };
        return answer_buttons(commands_, {{"Cancel"}, {"Resize", Emphasis::primary, resize}});
    }

private:
    void draw_anchors() {
        constexpr std::array names{"Top left", "Top",         "Top right", "Left",        "Middle",
                                   "Right",    "Bottom left", "Bottom",    "Bottom right"};
        ImGui::BeginGroup();
        for_each_point(Rect{0, 0, 3, 3}, [&](Point anchor) {
            if (anchor.x > 0) {
                ImGui::SameLine();
            }
            const char* name = names[3 * anchor.y + anchor.x];
            anchor_ = icon_button(name, {}, {name}, anchor == anchor_) ? anchor : anchor_;
            ink::disc(item_rect().centre(), px(anchor == anchor_ ? 5 : 2),
                      anchor == anchor_ ? theme::accent : theme::quiet);
        });
        ImGui::EndGroup();
    }

    Workspace& workspace_;
    Commands& commands_;
    Point cells_;
    /// From 0 to 2 along each axis. Levels stand on their floor, so the bottom left holds.
    Point anchor_{0, 2};
};

/// The place in the list `by` from the open area, if there is one.
std::optional<std::size_t> neighbour(const Workspace& workspace, int by) {
    const std::vector<Shared<Area>>& areas = workspace.project().areas;
    const Shared<Area>* current = find_shared(areas, workspace.area().id);
    const std::ptrdiff_t position =
        (current != nullptr ? current - areas.data() : std::ssize(areas)) + by;
    return position >= 0 && position < std::ssize(areas) ? std::optional<std::size_t>(position)
                                                         : std::nullopt;
}

void ask_for_area_name(Workspace& workspace, Commands& commands) {
    const auto rename = [&](const std::string& name) {
        draft_area_name(workspace, name);
        workspace.finish();
    };
    prompt(commands, "Rename the area", workspace.area().name, "Rename", rename);
}

void open_layer(const Workspace& workspace, Navigator& navigator, Id id) {
    if (const Layer* layer = find_layer(workspace.area(), id)) {
        navigator.choose_layer(*layer);
    }
}

void browse_for_layer_image(const SheetImporter& importer) {
    const auto add = [importer](const std::filesystem::path& file, const ImageFile& image) {
        const ProjectPath path = place_for_image(importer.workspace, file);
        open_layer(
            importer.workspace, importer.navigator,
            add_image_layer(importer.workspace, label_of(file.stem().string()), path, image));
        follow_original(importer.workspace, importer.art_watcher, path, file);
    };
    browse_for_image(importer.workspace, importer.commands, "Choose an image", add);
}

/// The place `by` in front of the layer in the inspector, if there is one.
std::optional<std::size_t> layer_neighbour(const Workspace& workspace, const Navigator& navigator,
                                           int by) {
    const Area& area = workspace.area();
    const Layer* layer = find_layer(area, navigator.layer);
    const std::size_t position =
        layer != nullptr ? layer - area.layers.data() + by : area.layers.size();
    return position < area.layers.size() ? std::optional(position) : std::nullopt;
}

} // namespace

void add_area_actions(Workspace& workspace, Commands& commands) {
    Actions& actions = commands.actions;
    const auto shows_an_area = [&] { return workspace.shows_an_area(); };
    const auto can_delete = [&] { return can_delete_area(workspace); };
    actions.start_group("Area");
    actions.add({"add_area", "New area", icon::add, {"Ctrl+T"}}, [&] { add_area(workspace); });
    actions.add({"duplicate_area", "Duplicate area", icon::duplicate}, shows_an_area,
                [&] { duplicate_area(workspace); });
    actions.add({"rename_area", "Rename…", icon::rename, {"F2"}}, shows_an_area,
                [&] { ask_for_area_name(workspace, commands); });
    actions.add({"resize_area", "Resize…", icon::resize}, [&] {
        commands.dialogs.open({"Resize the area", 380, ResizeDialog(workspace, commands)});
    });
    actions.add({"delete_area", "Delete area", icon::remove}, can_delete,
                [&] { delete_area(workspace); });

    const auto add_move = [&](Action action, int by) {
        const auto can_move = [&, by] {
            return workspace.shows_an_area() && neighbour(workspace, by);
        };
        actions.add(std::move(action), can_move, [&, by] {
            move_area(workspace, workspace.area().id, *neighbour(workspace, by));
        });
    };
    actions.start_group("Area");
    add_move({"move_area_up", "Move earlier", {}, {"Ctrl+PageUp"}}, -1);
    add_move({"move_area_down", "Move later", {}, {"Ctrl+PageDown"}}, 1);
    const auto is_draft = [&] { return workspace.area().is_draft; };
    actions.add({.id = "draft", .label = "Draft", .checked = is_draft}, shows_an_area,
                [&, is_draft] { set_draft(workspace, !is_draft()); });

    const auto add_go = [&](Action action, int by) {
        const auto can_go = [&, by] { return neighbour(workspace, by).has_value(); };
        actions.add(std::move(action), can_go, [&, by] {
            workspace.show_area(workspace.project().areas[*neighbour(workspace, by)]->id);
        });
    };
    actions.start_group("Area", When::editing);
    add_go({"previous_area", "Previous area", {}, {"PageUp"}}, -1);
    add_go({"next_area", "Next area", {}, {"PageDown"}}, 1);
    actions.add(
        {"show_template", "Edit the template", icon::stencil},
        [&] { return !workspace.shows_template(); },
        [&] { workspace.show_area(workspace.project().area_template->id); });
}

void add_layer_actions(Workspace& workspace, Navigator& navigator, const SheetImporter& importer) {
    Actions& actions = importer.commands.actions;
    const auto add_new = [&](Action action, NewLayer kind) {
        actions.add(std::move(action),
                    [&, kind] { open_layer(workspace, navigator, add_layer(workspace, kind)); });
    };
    actions.start_group("Area/Layers");
    add_new({"add_terrain_layer", "New terrain that collides"}, NewLayer::solid_terrain);
    add_new({"add_background", "New background terrain"}, NewLayer::background_terrain);
    add_new({"add_foreground", "New foreground terrain"}, NewLayer::foreground_terrain);
    add_new({"add_tiles", "New layer of placed tiles"}, NewLayer::tiles);
    actions.add({"add_image", "New parallax image…"},
                [importer] { browse_for_layer_image(importer); });

    const auto has_place = [&](int by) {
        return [&, by] { return layer_neighbour(workspace, navigator, by).has_value(); };
    };
    const auto move = [&](int by) {
        return [&, by] {
            move_layer(workspace, navigator.layer, *layer_neighbour(workspace, navigator, by));
        };
    };
    actions.start_group("Area/Layers");
    actions.add({"raise_layer", "Bring forward"}, has_place(1), move(1));
    actions.add({"lower_layer", "Send backward"}, has_place(-1), move(-1));
    actions.add(
        {"learn_terrain", "Paint on in this style", icon::repair},
        [&] {
            const Layer* layer = find_layer(workspace.area(), navigator.layer);
            return layer != nullptr && std::holds_alternative<TilesLayer>(layer->kind);
        },
        [&workspace, &navigator, importer] {
            if (const auto terrain = learn_from_layer(workspace, navigator.layer)) {
                open_layer(workspace, navigator, terrain->first);
                importer.tools.use_terrain(
                    {terrain->first, static_cast<CellValue>(terrain->second)});
            }
        });
    actions.add({"delete_layer", "Delete layer", icon::remove}, has_place(0),
                [&] { delete_layer(workspace, navigator.layer); });
}

} // namespace ghostline
