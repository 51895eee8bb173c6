#include "ldtk/rules.h"

#include "base/text.h"
#include "import/foreign_json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace ghostline::ldtk {
namespace {

constexpr FieldInfo seed_limits{.min = 0, .max = 1e9};
constexpr int no_such_value = 999;

Id option_of(const JsonPlace& group) {
    return IdSource(whole_or(group, "uid", 0, uid_limits)).next();
}

bool is_for_biomes(const JsonPlace& group) {
    const std::optional<JsonPlace> values = given(group, "requiredBiomeValues");
    return values && values->size() > 0;
}

int value_in(const Palette& palette, int value) {
    const auto found = palette.values.find(value);
    return found != palette.values.end() ? found->second : no_such_value;
}

std::vector<std::vector<int>> read_pattern(const JsonPlace& rule, const Palette& palette) {
    const int side = rule.at("size").whole_number({.min = 1, .max = pattern::largest_side});
    if (side % 2 == 0) {
        rule.at("size").fail("expected 1, 3, 5, 7 or 9");
    }
    const JsonPlace entries = rule.at("pattern");
    entries.expect_size(static_cast<std::size_t>(side) * side);
    std::vector<std::vector<int>> rows(side);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const int entry = entries[index].whole_number({});
        const bool is_value = entry != 0 && std::abs(entry) < pattern::group_step;
        rows[index / side].push_back(
            is_value ? value_in(palette, std::abs(entry)) * (entry < 0 ? -1 : 1) : entry);
    }
    return rows;
}

/// Before LDtk 1.5 there was one list: of a stamp's tiles, or of single ones to choose from.
std::vector<std::vector<Point>> read_alternatives(const JsonPlace& rule, bool is_stamp,
                                                  RuleContext& context) {
    const auto tile = [&](const JsonPlace& id) {
        return context.tilesets.tile_of(context.tileset_uid, id.whole_number({.min = 0}));
    };
    std::vector<std::vector<Point>> alternatives;
    for_each_in(rule, "tileRectsIds", [&](const JsonPlace& ids) {
        std::vector<Point>& stamp = alternatives.emplace_back();
        for (std::size_t index = 0; index < ids.size(); ++index) {
            // LDtk writes null for a tile that is gone from the sheet, and draws nothing.
            if (!ids[index].is_null()) {
                stamp.push_back(tile(ids[index]));
            }
        }
        if (stamp.empty()) {
            alternatives.pop_back();
        }
    });
    if (!given(rule, "tileRectsIds")) {
        for_each_in(rule, "tileIds", [&](const JsonPlace& id) {
            (is_stamp && !alternatives.empty() ? alternatives.back() : alternatives.emplace_back())
                .push_back(tile(id));
        });
    }
    return alternatives;
}

Point read_shift(const JsonPlace& rule, std::string_view x, std::string_view y, Point extra,
                 Notes& notes) {
    constexpr int furthest = 256;
    const Point shift = extra + Point{whole_or(rule, x, 0), whole_or(rule, y, 0)};
    const Point kept{std::clamp(shift.x, -furthest, furthest),
                     std::clamp(shift.y, -furthest, furthest)};
    if (kept != shift) {
        notes.add(fmt::format("A rule's offset was cut to the limit of {} px", furthest));
    }
    return kept;
}

Rule read_rule(const JsonPlace& source, Point layer_pivot, RuleContext& context) {
    const bool is_stamp = text_or(source, "tileMode") == "Stamp";
    const auto share = [&](std::string_view key, double fallback) {
        return std::clamp(number_or(source, key, fallback), 0.0, 1.0);
    };
    const auto modulo = [&](std::string_view key) {
        return std::clamp(whole_or(source, key, 1), 1, limits::area_cells);
    };
    Rule rule{
        .seed = source.at("uid").whole_number(seed_limits),
        .active = flag_or(source, "active", true),
        .pattern = read_pattern(source, context.palette),
        .alternatives = read_alternatives(source, is_stamp, context),
        .pivot = {share("pivotX", 0), share("pivotY", 0)},
        .chance = share("chance", 1),
        .opacity = share("alpha", 1),
        .stop_on_match = flag_or(source, "breakOnMatch", false),
        .flip_x = flag_or(source, "flipX", false),
        .flip_y = flag_or(source, "flipY", false),
        .modulo = {modulo("xModulo"), modulo("yModulo")},
        .modulo_offset = {whole_or(source, "xOffset", 0), whole_or(source, "yOffset", 0)},
        .checker = source.blame(
            [&] { return parse_name<Checker>(lowercase(text_or(source, "checker", "None"))); }),
        .offset = read_shift(source, "tileXOffset", "tileYOffset", is_stamp ? layer_pivot : Point{},
                             context.notes),
        .jitter_min = read_shift(source, "tileRandomXMin", "tileRandomYMin", {}, context.notes),
        .jitter_max = read_shift(source, "tileRandomXMax", "tileRandomYMax", {}, context.notes),
    };
    rule.mirroring = rule.flip_x || rule.flip_y ? context.mirroring : rule.mirroring;
    if (const std::optional<JsonPlace> outside = given(source, "outOfBoundsValue")) {
        const int value = value_in(context.palette, outside->whole_number({}));
        rule.outside = value == no_such_value ? 0 : value;
    }
    if (flag_or(source, "perlinActive", false)) {
        rule.noise = {static_cast<int>(number_or(source, "perlinSeed", 0, seed_limits)),
                      std::clamp(number_or(source, "perlinScale", 0.2), 0.0, 16.0),
                      std::clamp(static_cast<int>(number_or(source, "perlinOctaves", 2)), 1, 8)};
    }
    return rule;
}

/// Empty if the level has no such field.
std::optional<std::set<std::string>> biomes_of(const JsonPlace& level, int field_uid) {
    std::optional<std::set<std::string>> biomes;
    for_each_in(level, "fieldInstances", [&](const JsonPlace& field) {
        if (whole_or(field, "defUid", -1, uid_limits) != field_uid) {
            return;
        }
        biomes.emplace();
        // A single value is iterated as a list of one.
        for (const Json& value : field.json().value("__value", Json())) {
            biomes->insert(value.is_string() ? value.get<std::string>() : "");
        }
    });
    return biomes;
}

bool suits_biomes(const JsonPlace& group, const std::set<std::string>& biomes) {
    std::size_t wanted = 0;
    std::size_t held = 0;
    for_each_in(group, "requiredBiomeValues", [&](const JsonPlace& value) {
        ++wanted;
        held += biomes.count(value.text());
    });
    return whole_or(group, "biomeRequirementMode", 0) == 1 ? held == wanted : held > 0;
}

} // namespace

Palette read_palette(const JsonPlace& definition) {
    Palette palette;
    for_each_in(definition, "intGridValues", [&](const JsonPlace& source) {
        // The oldest files count values by their place in the list.
        const int value =
            whole_or(source, "value", static_cast<int>(palette.terrains.size()) + 1, {.min = 1});
        palette.terrains.push_back(
            {.value = value,
             .name = text_or(source, "identifier", std::to_string(value)),
             .collision = Collision::none,
             .group = whole_or(source, "groupUid", 0, {.min = 0, .max = 998}),
             .color = color_or(source, "color", Terrain{}.color)});
    });
    definition.blame([&] { give_symbols(palette.terrains); });
    for (Terrain& terrain : palette.terrains) {
        const int original = terrain.value;
        if (palette.values.contains(original)) {
            definition.at("intGridValues")
                .fail(fmt::format("the value {} is used twice", original));
        }
        for (int free = 255; terrain.value > 255; --free) {
            terrain.value =
                std::ranges::count(palette.terrains, free, &Terrain::value) == 0 ? free : original;
        }
        palette.values[original] = terrain.value;
    }
    return palette;
}

Mirroring mirroring_of_version(std::string_view version) {
    std::array<int, 3> numbers{};
    const std::vector<std::string_view> parts = split(version, ".");
    for (std::size_t index = 0; index < std::min(parts.size(), numbers.size()); ++index) {
        std::from_chars(parts[index].begin(), parts[index].end(), numbers[index]);
    }
    if (parts.empty() || numbers >= std::array{1, 3, 4}) {
        return Mirroring::each_picks;
    }
    return numbers >= std::array{1, 3, 0} ? Mirroring::same_pick : Mirroring::first_match;
}

RuleSet read_rules(const JsonPlace& definition, RuleContext context) {
    const double grid = number_or(definition, "gridSize", 0);
    constexpr FieldInfo share{.min = 0, .max = 1};
    const Point pivot = floored({number_or(definition, "tilePivotX", 0, share) * grid,
                                 number_or(definition, "tilePivotY", 0, share) * grid});
    RuleSet rules{.name = text_or(definition, "identifier")};
    for_each_in(definition, "autoRuleGroups", [&](const JsonPlace& source) {
        const bool is_optional = flag_or(source, "isOptional", false);
        RuleGroup group{.name = text_or(source, "name"),
                        .active = is_optional || flag_or(source, "active", true),
                        .option = is_optional || is_for_biomes(source) ? option_of(source) : Id{}};
        for_each_in(source, "rules", [&](const JsonPlace& rule) {
            group.rules.push_back(read_rule(rule, pivot, context));
        });
        rules.groups.push_back(std::move(group));
    });
    return rules;
}

std::vector<Id> read_options(const JsonPlace& definition, const JsonPlace& instance,
                             const JsonPlace& level) {
    std::set<int> listed;
    for_each_in(instance, "optionalRules",
                [&](const JsonPlace& uid) { listed.insert(uid.whole_number(uid_limits)); });
    const auto biomes = given(definition, "biomeFieldUid")
                            ? biomes_of(level, whole_or(definition, "biomeFieldUid", 0, uid_limits))
                            : std::nullopt;
    std::vector<Id> options;
    for_each_in(definition, "autoRuleGroups", [&](const JsonPlace& group) {
        const bool is_optional = flag_or(group, "isOptional", false);
        const bool is_on =
            biomes && is_for_biomes(group) && flag_or(group, "active", true)
                ? suits_biomes(group, *biomes)
                : !is_optional || listed.contains(whole_or(group, "uid", 0, uid_limits));
        if (is_on && (is_optional || is_for_biomes(group))) {
            options.push_back(option_of(group));
        }
    });
    return options;
}

} // namespace ghostline::ldtk
