// The actions that add, delete and reorder layers.
#include "document/layer_edits.h"
#include "panels/panels.h"
#include "shell/actions.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

void open_layer(Ui& ui, Id id) {
    if (const Layer* layer = find_layer(ui.workspace().area(), id)) {
        choose_layer(ui, *layer);
    }
}

Action new_layer_action(std::string id, std::string label, NewLayer kind) {
    return {std::move(id), std::move(label), {}, {}, [kind](Ui& ui) {
                open_layer(ui, add_layer(ui.workspace(), kind));
            }};
}

void browse_for_layer_image(Ui& ui) {
    browse_for_image(ui, "Choose an image",
                     [](Ui& later, const std::filesystem::path& file, const ImageFile& image) {
                         const ProjectPath path = place_for_image(later.workspace(), file);
                         open_layer(later,
                                    add_image_layer(later.workspace(),
                                                    label_of(file.stem().string()), path, image));
                         follow_original(later, path, file);
                     });
}

/// The place `by` in front of the layer in the inspector, if there is one.
std::optional<std::size_t> layer_neighbour(const Ui& ui, int by) {
    const Area& area = ui.workspace().area();
    const Layer* layer = find_layer(area, ui.panes.layer);
    const std::size_t position =
        layer != nullptr ? layer - area.layers.data() + by : area.layers.size();
    return position < area.layers.size() ? std::optional(position) : std::nullopt;
}

Action move_layer_action(std::string id, std::string label, int by) {
    return {std::move(id),
            std::move(label),
            {},
            {},
            [by](Ui& ui) { move_layer(ui.workspace(), ui.panes.layer, *layer_neighbour(ui, by)); },
            [by](const Ui& ui) { return layer_neighbour(ui, by).has_value(); }};
}

} // namespace

void add_layer_actions(Actions& actions) {
    actions.add_group(
        "Area/Layers",
        {
            new_layer_action("add_terrain_layer", "New terrain that collides",
                             NewLayer::solid_terrain),
            new_layer_action("add_background", "New background terrain",
                             NewLayer::background_terrain),
            new_layer_action("add_foreground", "New foreground terrain",
                             NewLayer::foreground_terrain),
            new_layer_action("add_tiles", "New layer of placed tiles", NewLayer::tiles),
            {"add_image", "New parallax image…", {}, {}, browse_for_layer_image},
        });
    actions.add_group("Area/Layers",
                      {
                          move_layer_action("raise_layer", "Bring forward", 1),
                          move_layer_action("lower_layer", "Send backward", -1),
                          {"delete_layer",
                           "Delete layer",
                           icon::remove,
                           {},
                           [](Ui& ui) { delete_layer(ui.workspace(), ui.panes.layer); },
                           [](const Ui& ui) { return layer_neighbour(ui, 0).has_value(); }},
                      });
}

} // namespace ghostline
