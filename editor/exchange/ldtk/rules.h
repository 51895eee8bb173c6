// LDtk's layer definitions, and their auto-layer rules as ours.
#pragma once

#include "ldtk/tilesets.h"

namespace ghostline::ldtk {

/// What an IntGrid layer's values are.
struct Palette {
    std::vector<Terrain> terrains;
    /// Ours by LDtk's. They differ only where LDtk's is past 255.
    std::map<int, int> values;
};

Palette read_palette(const JsonPlace& definition);

struct RuleContext {
    const Palette& palette;
    Tilesets& tilesets;
    int tileset_uid = 0;
    /// It changed with LDtk's versions.
    Mirroring mirroring = Mirroring::each_picks;
    Notes& notes;
};

Mirroring mirroring_of_version(std::string_view version);

/// Optional groups, and those of a biome, become options. The set has no id yet.
RuleSet read_rules(const JsonPlace& definition, RuleContext context);

/// The options that a layer of a level has switched on.
std::vector<Id> read_options(const JsonPlace& definition, const JsonPlace& instance,
                             const JsonPlace& level);

} // namespace ghostline::ldtk
