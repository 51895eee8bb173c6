// Runs decoration rules over cells.
#pragma once

#include "base/geometry.h"
#include "model/layer.h"
#include "tiling/tile.h"

#include <bitset>
#include <cstdint>

namespace ghostline {

// The hash and the noise both give LDtk's numbers bit for bit, so that rules made there keep their
// tiles here.

/// A number from 0 to `count` - 1 that depends only on the seed and the cell.
int rule_hash(std::int64_t seed, Point cell, int count);

/// Gradient noise around 0. Rules only use its sign.
double rule_noise(std::int64_t seed, Vec2 at, int octaves);

struct RulePlace {
    std::size_t group = 0;
    std::size_t rule = 0;

    bool operator==(const RulePlace&) const = default;
};

/// The rule that gives tiles of this order.
RulePlace rule_of_order(const RuleSet& rules, int order);

class RuleTiler {
public:
    /// `terrains` are those of the cells that are read. `sheet` tells which tiles are opaque.
    RuleTiler(const RuleSet& rules, const std::vector<Terrain>& terrains, const Tileset& tileset,
              const Image& sheet, const Layer& layer);

    std::vector<Tile> tiles(const CellWindow& window) const;

    /// How many pixels from its cell a tile can start.
    int reach() const { return reach_; }

private:
    /// One entry of a pattern: the values that pass at an offset. The last bit is for outside.
    struct Test {
        Point offset;
        std::bitset<257> passes;
    };
    struct Piece {
        Point art;
        Point shift;
    };
    struct Alternative {
        std::vector<Piece> pieces;
        bool hides_cell = false;
    };
    struct Prepared {
        Rule rule;
        std::int64_t seed = 0;
        int order = 0;
        std::vector<Test> tests;
        std::vector<Alternative> alternatives;
    };

    static bool matches(const Prepared& prepared, const std::int16_t* centre, Point mirror);
    bool passes_gates(const Prepared& prepared, Point cell) const;
    /// True if later rules must leave the cell alone.
    bool apply(const Prepared& prepared, const CellWindow& window, Tile tile,
               std::vector<Tile>& tiles) const;

    std::vector<Prepared> rules_;
    int layer_seed_;
    int reach_ = 0;
};

} // namespace ghostline
