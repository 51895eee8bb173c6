// Edits to the autotile sets, animations and tiles of the tileset that is open in the studio.
#pragma once

#include "tileset_studio/studio.h"

namespace ghostline {

/// Gives it a name that is free and a terrain of the main layer, and opens it. It takes the place
/// of the open set if that has no tiles. Returns the terrain.
std::optional<TerrainPlace> add_set(Workspace& workspace, TilesetStudio& studio, Autotile set);

void delete_set(Workspace& workspace, const TilesetStudio& studio);

/// Part of a gesture.
void change_set(Workspace& workspace, const TilesetStudio& studio, std::string_view field,
                const Autotile& edited);

/// Joins the terrains that it lies between, once it has both.
void change_transition(Workspace& workspace, const TilesetStudio& studio,
                       const std::optional<Transition>& transition);

/// Terrains name their set, so those that this tileset draws follow its new name.
void draft_set_name(Workspace& workspace, const TilesetStudio& studio, const std::string& typed);

/// Gives `tile` the mask of `like`, which must be marked, so that they share its cells.
void add_variant(Workspace& workspace, const TilesetStudio& studio, Point like, Point tile);

// `index` is among the tiles of the open set.
void change_weight(Workspace& workspace, const TilesetStudio& studio, std::size_t index,
                   int weight);
void unmark_tile(Workspace& workspace, const TilesetStudio& studio, std::size_t index);

/// The first of the selected tiles, a stamp of `frame` tiles, take turns with the stamps after
/// them.
void animate_tiles(Workspace& workspace, const TilesetStudio& studio, Size frame);

/// The animations of the selected tiles keep time together, as they are parts of one thing.
void change_frame_time(Workspace& workspace, const TilesetStudio& studio, int ticks);

void stop_animating(Workspace& workspace, const TilesetStudio& studio);
void change_tile_fields(Workspace& workspace, const TilesetStudio& studio, Point tile,
                        const Properties& fields);

} // namespace ghostline
