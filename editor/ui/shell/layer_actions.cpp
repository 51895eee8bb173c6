// The actions that add, delete and reorder layers.
#include "common/actions.h"
#include "document/layer_edits.h"
#include "shell/shell.h"
#include "tileset_studio/tileset_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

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
    actions.add({"delete_layer", "Delete layer", icon::remove}, has_place(0),
                [&] { delete_layer(workspace, navigator.layer); });
}

} // namespace ghostline
