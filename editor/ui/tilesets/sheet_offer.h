// The dialog that shows what was found on a sheet, and the parts of it that templates use too.
#pragma once

#include "tileset_studio/sheet_import.h"
#include "tilesets/studio_panes.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

void offer_image(const SheetImporter& importer, const std::filesystem::path& file,
                 const ImageFile& image);

/// Ends with a new terrain on the brush, unless there is marking or drawing to do first.
void accept_offered_sheet(const SheetImporter& importer, const SheetImport& sheet,
                          const std::optional<std::filesystem::path>& original);

/// The sheet with its grid, as large as fits in `box`.
CanvasFrame show_offered_sheet(const SheetImport& sheet, const RectF& box);

void show_board(Painter& painter, const Project& project, const Area& board, const RectF& box);

/// A new terrain, or new art for one of the area's.
bool choose_use(const Area& area, OfferedSet& offered, float width);

} // namespace ghostline
