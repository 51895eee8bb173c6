#include "tiling/rule_tiler.h"

#include "tiling/noise_gradients.h"

namespace ghostline {
namespace {

double smooth(double t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

double corner_slope(std::int64_t seed, Point corner, Vec2 at) {
    constexpr int period = 50;
    constexpr double strength = 2.12;
    const auto key =
        static_cast<std::uint32_t>(1013 * seed + std::int64_t{1619} * (corner.x % period) +
                                   std::int64_t{31337} * (corner.y % period));
    const Vec2 gradient = noise_gradients[(key ^ (key >> 8)) & 255] * strength;
    return gradient.x * (at.x - corner.x) + gradient.y * (at.y - corner.y);
}

double noise_octave(std::int64_t seed, Vec2 at) {
    const auto mix = [](double a, double b, double share) { return a + share * (b - a); };
    const Point corner = floored(at);
    const auto along_row = [&](int y) {
        return mix(corner_slope(seed, {corner.x, y}, at), corner_slope(seed, {corner.x + 1, y}, at),
                   smooth(at.x - corner.x));
    };
    return mix(along_row(corner.y), along_row(corner.y + 1), smooth(at.y - corner.y));
}

constexpr std::size_t outside_bit = 256;

std::bitset<257> values_passing(int entry, const Rule& rule, const std::vector<Terrain>& terrains) {
    const int wanted = std::abs(entry);
    std::bitset<257> passes;
    for (const Terrain& terrain : terrains) {
        const bool is_of_kind = wanted == pattern::any_terrain || wanted == terrain.piece_of ||
                                wanted == (terrain.group + 1) * pattern::group_step;
        // A slope is neither ground to stand things on nor room to put them in.
        passes[terrain.value] =
            wanted == terrain.value || (is_of_kind && (entry < 0 || terrain.piece_of == 0));
    }
    if (entry < 0) {
        passes.flip();
    }
    passes[outside_bit] = rule.outside && passes[*rule.outside];
    return passes;
}

/// Where a tile of a stamp lies from the cell that matched.
Point stamp_shift(const Rule& rule, const std::vector<Point>& stamp, Point tile, int grid) {
    Rect extent = Rect::between(tile, tile);
    for (const Point other : stamp) {
        extent = extent.joined(Rect::between(other, other));
    }
    return {static_cast<int>((tile.x - extent.x - rule.pivot.x * extent.width) * grid),
            static_cast<int>((tile.y - extent.y - rule.pivot.y * extent.height) * grid)};
}

bool on_modulo(const Rule& rule, Point cell) {
    const Point modulo = rule.modulo;
    const int row = rule.checker == Checker::vertical ? cell.y + cell.x / modulo.x % 2
                                                      : cell.y - rule.modulo_offset.y;
    const int column = rule.checker == Checker::horizontal ? cell.x + cell.y / modulo.y % 2
                                                           : cell.x - rule.modulo_offset.x;
    return row % modulo.y == 0 && column % modulo.x == 0;
}

int jitter(std::int64_t seed, Point cell, int min, int max) {
    return min + (max > min ? rule_hash(seed, cell, max - min + 1) : 0);
}

bool stays_on_its_cell(const Rule& rule) {
    return rule.offset == Point{} && rule.jitter_min == Point{} && rule.jitter_max == Point{};
}

bool applies_on(const Layer& layer, const RuleGroup& group) {
    const auto* rules = std::get_if<RulesLayer>(&layer.kind);
    return group.active && (!group.option || rules == nullptr ||
                            std::ranges::count(rules->options, group.option) > 0);
}

int largest_coordinate(Point point) {
    return std::max(std::abs(point.x), std::abs(point.y));
}

} // namespace

int rule_hash(std::int64_t seed, Point cell, int count) {
    const auto sum = static_cast<std::int32_t>(seed + std::int64_t{374'761'393} * cell.x +
                                               std::int64_t{668'265'263} * cell.y);
    // The product passes 2^53 and loses its low bits as a double. That loss is part of the hash.
    const double product = static_cast<double>(sum ^ (sum >> 13)) * 1'274'126'177.0;
    const auto low = static_cast<std::int32_t>(static_cast<std::int64_t>(product));
    return (low ^ (low >> 16)) % count;
}

double rule_noise(std::int64_t seed, Vec2 at, int octaves) {
    double sum = 0;

    for (int octave = 0; octave < octaves; ++octave) {
        const double frequency = 1 << octave;
        sum += noise_octave(seed + octave, at * frequency) / frequency;
    }
    return sum;
}

RulePlace rule_of_order(const RuleSet& rules, int order) {
    std::size_t group = rules.groups.size() - 1;
    auto from_last = static_cast<std::size_t>(order);
    for (; from_last >= rules.groups[group].rules.size(); --group) {
        from_last -= rules.groups[group].rules.size();
    }
    return {group, rules.groups[group].rules.size() - 1 - from_last};
}

RuleTiler::RuleTiler(const RuleSet& rules, const std::vector<Terrain>& terrains,
                     const Tileset& tileset, const Image& sheet, const Layer& layer)
    : layer_seed_(layer.seed) {
    const auto prepare = [&](const Rule& rule) {
        Prepared prepared{rule, std::int64_t{layer.seed} + rule.seed};
        const int radius = static_cast<int>(rule.pattern.size()) / 2;
        for_each_point(Rect{0, 0, 1, 1}.grown(radius), [&](Point offset) {
            if (const int entry = rule.pattern[offset.y + radius][offset.x + radius]; entry != 0) {
                prepared.tests.push_back({offset, values_passing(entry, rule, terrains)});
            }
        });
        const int scatter = largest_coordinate(rule.offset) + largest_coordinate(rule.jitter_min) +
                            largest_coordinate(rule.jitter_max);
        for (const std::vector<Point>& stamp : rule.alternatives) {
            Alternative& alternative = prepared.alternatives.emplace_back();
            for (const Point art : stamp) {
                const Point shift = stamp_shift(rule, stamp, art, layer.grid);
                alternative.pieces.push_back({art, shift});
                alternative.hides_cell |= rule.opacity >= 1 && stays_on_its_cell(rule) &&
                                          is_opaque(sheet, tileset.source(art));
                reach_ = std::max(reach_, largest_coordinate(shift) + scatter);
            }
        }
        return prepared;
    };
    int order = 0;
    for (const RuleGroup& group : rules.groups) {
        order += static_cast<int>(group.rules.size());
    }
    for (const RuleGroup& group : rules.groups) {
        for (const Rule& rule : group.rules) {
            --order;
            if (applies_on(layer, group) && rule.active && !rule.alternatives.empty()) {
                rules_.push_back(prepare(rule));
                rules_.back().order = order;
            }
        }
    }
}

std::vector<Tile> RuleTiler::tiles(const CellWindow& window) const {
    std::vector<Tile> result;
    for_each_point(window.cells(), [&](Point cell) {
        for (const Prepared& prepared : rules_) {
            if (apply(prepared, window, {.cell = cell, .order = prepared.order}, result)) {
                break;
            }
        }
    });
    return result;
}

bool RuleTiler::matches(const Prepared& prepared, const std::int16_t* centre, Point mirror) {
    return std::ranges::all_of(prepared.tests, [&](const Test& test) {
        const int value =
            centre[CellWindow::step({test.offset.x * mirror.x, test.offset.y * mirror.y})];
        return test.passes[value == CellWindow::outside ? outside_bit : value];
    });
}

bool RuleTiler::passes_gates(const Prepared& prepared, Point cell) const {
    const Rule& rule = prepared.rule;
    return on_modulo(rule, cell) && rule_hash(prepared.seed, cell, 100) < rule.chance * 100 &&
           (!rule.noise || rule_noise(layer_seed_ + rule.noise->seed,
                                      to_real(cell) * rule.noise->scale, rule.noise->octaves) >= 0);
}

bool RuleTiler::apply(const Prepared& prepared, const CellWindow& window, Tile tile,
                      std::vector<Tile>& tiles) const {
    const Rule& rule = prepared.rule;
    const Point cell = tile.cell;
    const unsigned allowed_flips = (rule.flip_x ? 1 : 0) | (rule.flip_y ? 2 : 0);
    bool locks = false;
    for (unsigned flips = 0; flips <= allowed_flips; ++flips) {
        const Point mirror{(flips & 1) != 0 ? -1 : 1, (flips & 2) != 0 ? -1 : 1};
        if ((flips & ~allowed_flips) != 0 || !matches(prepared, window.address(cell), mirror)) {
            continue;
        }
        if (!passes_gates(prepared, cell)) {
            return false;
        }
        const int choices = static_cast<int>(prepared.alternatives.size());
        const std::int64_t seed =
            prepared.seed + (rule.mirroring == Mirroring::each_picks ? flips : 0);
        const Alternative& chosen = prepared.alternatives[rule_hash(seed, cell, choices)];
        const Point scatter{jitter(seed, cell, rule.jitter_min.x, rule.jitter_max.x),
                            jitter(prepared.seed + 1, cell, rule.jitter_min.y, rule.jitter_max.y)};
        tile.flips = Flips::from_bits(flips);
        tile.tint = white.faded(rule.opacity);
        for (const Piece& piece : chosen.pieces) {
            const Point shift = piece.shift + rule.offset + scatter;
            tile.art = piece.art;
            tile.shift = {shift.x * mirror.x, shift.y * mirror.y};
            tiles.push_back(tile);
        }
        if (rule.stop_on_match) {
            return true;
        }
        locks |= chosen.hides_cell;
        if (rule.mirroring == Mirroring::first_match) {
            break;
        }
    }
    return locks;
}

} // namespace ghostline
