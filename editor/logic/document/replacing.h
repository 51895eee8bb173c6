// Find and replace, in one area or in all of them.
#pragma once

#include "document/field_values.h"
#include "document/workspace.h"

namespace ghostline {

/// On the layer with that id. Slopes and half cells keep their shapes.
struct TerrainReplacement {
    Id layer;
    int from = 0;
    /// Zero erases.
    int to = 0;

    bool operator==(const TerrainReplacement&) const = default;
};

/// Placed tiles, which keep their flips.
struct TileReplacement {
    Id tileset;
    Point from;
    Point to;

    bool operator==(const TileReplacement&) const = default;
};

struct ValueReplacement {
    FieldValue from;
    std::string to;

    bool operator==(const ValueReplacement&) const = default;
};

using Replacement = std::variant<TerrainReplacement, TileReplacement, ValueReplacement>;

struct Replaced {
    Project project;
    /// The cells, tiles or entities that were found.
    std::size_t count = 0;
    std::size_t areas = 0;
};

/// In the area `only` or, with none, in every area. Locked layers are left alone. Throws an Error
/// if a field cannot hold its new value.
Replaced with_replacement(const Project& project, const Replacement& replacement, Id only = {});

/// One step.
void apply_replacement(Workspace& workspace, const Replaced& replaced);

/// Each once, in order.
std::vector<FieldValue> field_values_in(const Project& project, Id only = {});

} // namespace ghostline
