// Decoration rules: patterns over painted cells that put tiles down. They mean what LDtk's
// auto-layer rules mean; docs/format-art.md spells it out.
#pragma once

#include "model/tileset.h"
#include "schema/names.h"

#include <optional>

namespace ghostline {

/// Pattern entries besides 0 (anything) and a terrain's value. A negative entry is the opposite.
namespace pattern {
constexpr int any_terrain = 1'000'001;
constexpr int group_step = 1000;
constexpr int largest_side = 9;
} // namespace pattern

enum class Checker { none, horizontal, vertical };

constexpr auto names_of(Checker) {
    return names("none", "horizontal", "vertical");
}

struct Noise {
    int seed = 0;
    double scale = 0.2;
    int octaves = 2;

    bool operator==(const Noise&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Noise::seed, "seed", "Another number gives other patches").range(0, 1e9),
            field(&Noise::scale, "scale", "Smaller numbers give larger patches").range(0, 16),
            field(&Noise::octaves, "octaves", "More gives the patches rougher edges").range(1, 8),
        };
    }
};

/// How a rule with flips treats its mirror images.
enum class Mirroring {
    each_picks,  ///< Every one that fits picks tiles of its own.
    same_pick,   ///< Every one that fits shows the same tiles.
    first_match, ///< Only the first that fits gives tiles.
};

constexpr auto names_of(Mirroring) {
    return names("each_picks", "same_pick", "first_match");
}

struct Rule {
    /// Added to the layer's seed, so that rules do not all pick the same cells.
    int seed = 0;
    bool active = true;
    /// A square with an odd side, row by row, centred on the cell.
    std::vector<std::vector<int>> pattern{{0}};
    /// What cells outside the area count as. With nothing, a pattern that looks there fails.
    std::optional<int> outside;
    /// One alternative is picked. Its tiles keep their arrangement on the sheet.
    std::vector<std::vector<Point>> alternatives;
    Vec2 pivot;
    double chance = 1;
    double opacity = 1;
    bool stop_on_match = true;
    bool flip_x = false;
    bool flip_y = false;
    Point modulo{1, 1};
    Point modulo_offset;
    Checker checker = Checker::none;
    Point offset;
    Point jitter_min;
    Point jitter_max;
    std::optional<Noise> noise;
    Mirroring mirroring = Mirroring::each_picks;
    std::string name;

    bool operator==(const Rule&) const = default;
    static constexpr auto fields() {
        constexpr int furthest = 256;
        return FieldTable{
            field(&Rule::name, "name", "Its name in the list, in place of its number"),
            field(&Rule::active, "active").uninspected(),
            field(&Rule::pattern, "pattern").required().uninspected(),
            field(&Rule::outside, "outside").range(0, 255).uninspected(),
            field(&Rule::alternatives, "tiles").range(0, last_sheet_cell).uninspected(),
            field(&Rule::chance, "chance", "The share of matching cells that get a tile")
                .in(Unit::factor)
                .range(0, 1),
            field(&Rule::modulo, "modulo", "Only every so many columns, and rows").range(1, 4096),
            field(&Rule::modulo_offset, "modulo_offset", "The column and row that it counts from"),
            field(&Rule::checker, "checker", "Shifts every other row, or column, by one"),
            field(&Rule::flip_x, "flip_x",
                  "Also matches mirrored left to right, and mirrors its tiles"),
            field(&Rule::flip_y, "flip_y", "Also matches upside down, and turns its tiles over"),
            field(&Rule::mirroring, "mirroring",
                  "Whether each mirror image that fits picks its own tiles, the same, or only the "
                  "first gives any")
                .only_if([](const Rule& rule) { return rule.flip_x || rule.flip_y; }),
            field(&Rule::stop_on_match, "stop_on_match", "Later rules leave the cell alone"),
            field(&Rule::pivot, "pivot",
                  "Which part of a stamp lies on the cell: 0 is left or top, 1 right or bottom")
                .in(Unit::factor)
                .range(0, 1),
            field(&Rule::offset, "offset", "Shifts its tiles")
                .in(Unit::pixels)
                .range(-furthest, furthest),
            field(&Rule::jitter_min, "jitter_min", "The least random shift")
                .in(Unit::pixels)
                .range(-furthest, furthest),
            field(&Rule::jitter_max, "jitter_max", "The greatest random shift")
                .in(Unit::pixels)
                .range(-furthest, furthest),
            field(&Rule::opacity, "opacity", "1 is opaque").in(Unit::factor).range(0, 1),
            field(&Rule::seed, "seed", "Another number picks other cells and tiles").range(0, 1e9),
            field(&Rule::noise, "noise").uninspected(),
        };
    }
};

struct RuleGroup {
    std::string name;
    bool active = true;
    std::vector<Rule> rules;
    /// With one, the group is optional: it applies only on layers that list this.
    Id option;

    bool operator==(const RuleGroup&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&RuleGroup::name, "name"),
            field(&RuleGroup::active, "active"),
            field(&RuleGroup::option, "option"),
            field(&RuleGroup::rules, "rules"),
        };
    }
};

/// Earlier rules win over later ones, and are drawn above them.
struct RuleSet {
    Id id;
    std::string name;
    std::vector<RuleGroup> groups;
    /// The sheet that its tiles are on. With none, the area's.
    Ref<Tileset> tileset;

    bool operator==(const RuleSet&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&RuleSet::id, "id").required(),
            field(&RuleSet::name, "name").required(),
            field(&RuleSet::tileset, "tileset"),
            field(&RuleSet::groups, "groups"),
        };
    }
};

} // namespace ghostline
