// Decoration rules: patterns over painted cells that put tiles down. They mean what LDtk's
// auto-layer rules mean; docs/file-format.md spells it out.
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
        return std::tuple{
            field(&Noise::seed, "seed").range(0, 1e9),
            field(&Noise::scale, "scale").range(0, 16),
            field(&Noise::octaves, "octaves").range(1, 8),
        };
    }
};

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

    bool operator==(const Rule&) const = default;
    static constexpr auto fields() {
        constexpr int furthest = 256;
        return std::tuple{
            field(&Rule::seed, "seed").range(0, 1e9),
            field(&Rule::active, "active"),
            field(&Rule::pattern, "pattern").required(),
            field(&Rule::outside, "outside").range(0, 255),
            field(&Rule::alternatives, "tiles").range(0, last_sheet_cell),
            field(&Rule::pivot, "pivot").range(0, 1),
            field(&Rule::chance, "chance").range(0, 1),
            field(&Rule::opacity, "opacity").range(0, 1),
            field(&Rule::stop_on_match, "stop_on_match"),
            field(&Rule::flip_x, "flip_x"),
            field(&Rule::flip_y, "flip_y"),
            field(&Rule::modulo, "modulo").range(1, 4096),
            field(&Rule::modulo_offset, "modulo_offset"),
            field(&Rule::checker, "checker"),
            field(&Rule::offset, "offset").range(-furthest, furthest),
            field(&Rule::jitter_min, "jitter_min").range(-furthest, furthest),
            field(&Rule::jitter_max, "jitter_max").range(-furthest, furthest),
            field(&Rule::noise, "noise"),
        };
    }
};

struct RuleGroup {
    std::string name;
    bool active = true;
    std::vector<Rule> rules;

    bool operator==(const RuleGroup&) const = default;
    static constexpr auto fields() {
        return std::tuple{
            field(&RuleGroup::name, "name"),
            field(&RuleGroup::active, "active"),
            field(&RuleGroup::rules, "rules"),
        };
    }
};

/// Earlier rules win over later ones, and are drawn above them.
struct RuleSet {
    Id id;
    std::string name;
    std::vector<RuleGroup> groups;

    bool operator==(const RuleSet&) const = default;
    static constexpr auto fields() {
        return std::tuple{
            field(&RuleSet::id, "id").required(),
            field(&RuleSet::name, "name").required(),
            field(&RuleSet::groups, "groups"),
        };
    }
};

} // namespace ghostline
