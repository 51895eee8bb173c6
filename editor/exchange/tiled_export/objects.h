// Entities as Tiled's objects, in a form that the import reads back.
#pragma once

#include "tiled_export/sheets.h"
#include "tiled_export/xml.h"

namespace ghostline::tiled {

class ObjectWriter {
public:
    /// `origin` is the area's pixel at the map's top left. `files` are the maps' names, by area.
    /// `ids` gives out the objects' ids.
    ObjectWriter(const Project& project, const Area& area, Point origin,
                 const std::map<Id, std::string>& files, SheetWriter& sheets, MapSheets& used,
                 LedgerPage& ids);

    /// Gives a first gid to each sheet that an object's art is on. Returns how many entities have a
    /// tile that is not on its sheet.
    std::size_t reserve_sheets();

    void add(Element group, const Entity& entity);

    /// The colliding cells of a layer, as rectangles and polygons, for one whose grid is not the
    /// map's.
    void add_collision(Element group, const Layer& layer);

    /// The same for a layer whose tiles have shapes.
    void add_tile_shapes(Element group, const Layer& layer);

    const ObjectNumbers& numbers() const { return numbers_; }

private:
    const WrittenSheet& sheet_of(const EntityArt& art);
    /// 0 if it has no art.
    std::uint32_t gid_of(const Entity& entity);
    void place(Element object, const Entity& entity, Properties& fields);
    void add_points(Element object, const std::vector<Point>& points, bool is_closed) const;
    /// A `key` always gets the same id.
    void add_shape(Element group, const std::string& key, Point origin, const FreeShape& shape);
    void add_path(Element group, const Entity& entity, int number);

    const Project& project_;
    const Area& area_;
    Point origin_;
    const std::map<Id, std::string>& files_;
    SheetWriter& sheets_;
    MapSheets& used_;
    LedgerPage& ids_;
    ObjectNumbers numbers_;
};

} // namespace ghostline::tiled
