// The objects of a Tiled map.
#pragma once

#include "tiled/tilesets.h"

namespace ghostline::tiled {

/// The map that is being read.
struct MapContext {
    ImportContext& context;
    std::filesystem::path file;
    Size cell;
    GidTable gids;
};

/// `layer` has what the object layer and its groups come to. Each entity's id is, for now, its
/// object's number in the map.
void read_objects(const JsonPlace& source, const Layer& layer, const LayerNames& names,
                  bool is_backdrop, MapContext& map, std::vector<DraftObject>& objects);

/// Gives the objects ids that rise in drawing order, joins each to the line that it travels along,
/// and returns the ids by the objects' numbers.
std::map<Id, Id> settle_objects(std::vector<DraftObject>& objects, int cell, IdSource& ids);

} // namespace ghostline::tiled
