// The panes of the tileset studio. Like the level's panels, each works from its own copy of the
// project wherever it edits.
#pragma once

#include "shell/ui.h"
#include "tileset_studio/tileset_edits.h"

namespace ghostline {

/// Lays the studio out in `rest`, and returns the place of its preview.
RectF draw_studio(Ui& ui, RectF rest);

/// Tilesets, terrains and decoration rules.
void draw_library(Ui& ui);

void draw_sheet_bar(Ui& ui);
void draw_sheet_canvas(Ui& ui);
void draw_preview_bar(Ui& ui);
void draw_preview_canvas(Ui& ui);

void draw_sheet_inspector(Ui& ui);
void draw_terrain_inspector(Ui& ui);
void draw_rule_inspector(Ui& ui);
void draw_seams_panel(Ui& ui);

/// The faults of the open set, as of the last finished edit. Null if no set is open.
const SetReport* open_set_report(Ui& ui);

/// The tick at which animated tiles are shown in the studio.
int studio_tick();

/// Shows tiles of the open sheet as they lie on it, as large as fits in `box`.
void show_tiles(const Ui& ui, std::span<const Point> tiles, const RectF& box);

/// Reads the image, and shows the guess at its layout for the artist to accept.
void offer_sheet(Ui& ui, const std::filesystem::path& file);
using ImageChosen = std::function<void(Ui&, const std::filesystem::path&, const ImageFile&)>;
void browse_for_image(Ui& ui, std::string name, const ImageChosen& then);
/// An artist who brings a file from elsewhere will go on saving it there.
void follow_original(Ui& ui, const ProjectPath& path, const std::filesystem::path& original);
void browse_for_sheet(Ui& ui);
void browse_for_replacement(Ui& ui);
void ask_for_template(Ui& ui);
void ask_to_export(Ui& ui, const sheets::Layout& layout);

bool is_sheet_file(const std::filesystem::path& path);

/// Every layout's label, for a dropdown.
std::vector<Choice> layout_choices();

} // namespace ghostline
