// What the levels of an LDtk project have in common, and how one is read.
#pragma once

#include "ldtk/rules.h"

namespace ghostline::ldtk {

struct LayerDefinition {
    JsonPlace source;
    Palette palette;
    /// Every level's layers have these ids, so that they follow the template's.
    Id id;
    Id rules_layer;
    /// By the uid of the tileset, whose width decides what a tile's id means.
    std::map<int, Id> rule_sets;
};

struct EntityDefinition {
    Shared<EntityType> type;
    std::string tags;
    /// All but which tiles they are.
    EntityArt look;
};

struct Definitions {
    Draft& draft;
    std::filesystem::path file;
    ArtStore& art;
    Tilesets tilesets;
    Mirroring mirroring = Mirroring::each_picks;
    /// By uid.
    std::map<int, LayerDefinition> layers;
    std::map<int, EntityDefinition> entities;
    /// Background pictures, by their file and how they are fitted.
    std::map<std::string, ProjectPath> backgrounds;
};

/// Adds it to the draft as an area. `level` has its layers: it is the external file, if there is
/// one.
void read_level(const JsonPlace& level, Definitions& definitions);

} // namespace ghostline::ldtk
