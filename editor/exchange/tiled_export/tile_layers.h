// Our layers as Tiled's, which have one tile to a cell and one grid between them.
#pragma once

#include "drawing/painter.h"
#include "tiled/cell_data.h"
#include "tiled_export/sheets.h"

namespace ghostline::tiled {

/// Each is row by row over the map's cells. Later ones are in front.
using Planes = std::vector<std::vector<Gid>>;

/// The map that an area becomes.
struct MapFrame {
    int grid = 16;
    /// The area's cells that it covers.
    Rect cells;
    DrawOrder order = DrawOrder::right_down;

    Point origin() const { return cells.origin() * grid; }
};

MapFrame frame_of(const Area& area);

/// Whether its tiles go into the map as they are, and its offset with them.
bool is_carried_as_it_is(const Layer& layer, const MapFrame& frame);

class LayerWriter {
public:
    LayerWriter(const Project& project, const Area& area, SheetWriter& sheets, MapSheets& used,
                Ledger& ledger);

    /// What the layer shows. A tile that is off the grid, or translucent, is cut into pieces that
    /// are not.
    Planes art_of(const Layer& layer);

    /// A cells layer's values, as tiles that say what each terrain is.
    Planes values_of(const Layer& layer);

    /// Writes the sheet of pieces, if any were cut, and puts their gids into the planes.
    void finish(std::map<Id, Planes>& layers);

private:
    Planes placed_tiles(const TilesLayer& placed);
    std::map<const Image*, std::vector<const WrittenSheet*>> sheets_drawn_by(const Layer& layer);
    /// `sheet` is the file that the picture is exported as, if there is one.
    Gid piece_of(const Picture& picture, std::string_view sheet, const Quad& quad);
    void stack(Planes& planes, Point cell, Gid gid) const;

    const Project& project_;
    const Area& area_;
    MapFrame frame_;
    SheetWriter& sheets_;
    MapSheets& used_;
    Ledger& ledger_;
    LedgerPage& piece_ids_;
    Painter painter_;
    /// By id.
    std::map<int, Image> pieces_;
    /// By a hash of what was drawn. 0 for a blank one.
    std::unordered_map<std::uint64_t, Gid> known_pieces_;
};

} // namespace ghostline::tiled
