// The parts of a merge that field tables cannot drive: cells, bounds, and what must stay true
// between one field and another.
#include "merging/cell_merging.h"
#include "merging/terrain_merging.h"
#include "model/terrain_pieces.h"

#include <fmt/core.h>

namespace ghostline::merging {
namespace {

std::string painted_by_both(const CellClash& clash) {
    const Rect cells = clash.cells;
    return clash.count == 1
               ? fmt::format("you both painted cell {}, {}", cells.x, cells.y)
               : fmt::format("you both painted {} cells, from {}, {} to {}, {}", clash.count,
                             cells.x, cells.y, cells.right() - 1, cells.bottom() - 1);
}

/// A layer that one side deleted comes back if the other has made rules that read it.
void restore_sources(Area& merged, const Sides<Area>& sides) {
    for (std::size_t index = 0; index < merged.layers.size(); ++index) {
        const auto* rules = std::get_if<RulesLayer>(&merged.layers[index].kind);
        if (rules == nullptr || find_layer(merged, rules->source.id) != nullptr) {
            continue;
        }
        const Layer* source = find_layer(sides.mine, rules->source.id);
        merged.layers.insert(merged.layers.begin() + static_cast<std::ptrdiff_t>(index),
                             source != nullptr ? *source
                                               : *find_layer(sides.theirs, rules->source.id));
    }
}

bool is_within_limits(const Area& area) {
    return std::max(area.bounds.width, area.bounds.height) <= largest_extent(area) &&
           area.layers.size() <= limits::layers && area.routes.size() <= limits::routes &&
           area.entities->size() <= limits::entities;
}

} // namespace

ItemKeys Merger::merge_order(const KeyedLists& keys, const Location& location) {
    const bool is_mine_new = is_reordered(keys.mine, keys.base);
    const bool is_theirs_new = is_reordered(keys.theirs, keys.base);
    if (is_mine_new && is_theirs_new && is_reordered(keys.mine, keys.theirs)) {
        conflicts.push_back(location.conflict("you both changed the order"));
    }
    return is_mine_new && (prefers_mine_ || !is_theirs_new) ? joined_order(keys.mine, keys.theirs)
                                                            : joined_order(keys.theirs, keys.mine);
}

/// Edge by edge. Shrinking past what the other side has just painted is a conflict.
Rect Merger::merge_bounds(const Sides<Area>& sides, const Location& location) {
    const Sides<Rect> rects = sides.part(&Area::bounds);
    const auto edge = [&](std::string_view name, auto of) {
        return merge(Sides<int>{std::invoke(of, rects.base), std::invoke(of, rects.mine),
                                std::invoke(of, rects.theirs)},
                     location.field(name));
    };
    const Point origin{edge("left_edge", &Rect::x), edge("top_edge", &Rect::y)};
    const Point end{edge("right_edge", &Rect::right), edge("bottom_edge", &Rect::bottom)};
    Rect bounds = rect_at(origin, {end.x - origin.x, end.y - origin.y});
    if (bounds.empty()) {
        bounds = choose(rects, location.field("size"));
    }
    Rect widened = bounds;
    for (const bool is_mine : {true, false}) {
        const Area& side = is_mine ? sides.mine : sides.theirs;
        Location cut = location;
        cut.pixels = painted_outside(side, sides.base, bounds);
        if (cut.pixels) {
            conflicts.push_back(
                cut.conflict(is_mine ? "it was made smaller on disk, past what you painted"
                                     : "you made it smaller, past what was painted on disk"));
            widened = is_mine == prefers_mine_ ? bounds.joined(side.bounds) : widened;
        }
    }
    return widened;
}

Area Merger::merge_parts(const Sides<Area>& sides, const Location& location) {
    Location here = location;
    here.cell_size = cell_size(sides.mine);
    Area base = sides.base;
    Area mine = with_cropped_cells(sides.mine, base);
    Area theirs = with_cropped_cells(sides.theirs, base);
    const Rect bounds = base.bounds = mine.bounds = theirs.bounds = merge_bounds(sides, here);

    Area merged = merge_fields(Sides<Area>{base, mine, theirs}, here);
    restore_sources(merged, sides);
    resize(merged, bounds);
    if (!std::ranges::is_sorted(*merged.entities, {}, &Entity::id)) {
        std::ranges::sort(merged.entities.edit(), {}, &Entity::id);
    }
    return is_within_limits(merged)
               ? merged
               : choose(sides, here, "together, your changes would make it too large");
}

Layer Merger::merge_parts(const Sides<Layer>& sides, const Location& location) {
    if (!sides.all([&](const Layer& each) {
            return each.grid == sides.base.grid && each.kind.index() == sides.base.kind.index();
        })) {
        return choose(sides, location);
    }
    Layer base = sides.base;
    Layer mine = sides.mine;
    Layer theirs = sides.theirs;
    if (auto* painted = std::get_if<CellsLayer>(&base.kind)) {
        number_pieces_alike(*painted, std::get<CellsLayer>(mine.kind),
                            std::get<CellsLayer>(theirs.kind));
    }
    // A layer's list of tilesets is part of its tiles, and its slopes are part of its cells.
    const auto bare = [](const Layer& layer) {
        Layer settings = emptied(layer);
        if (auto* placed = std::get_if<TilesLayer>(&settings.kind)) {
            placed->tilesets.clear();
        } else if (auto* painted = std::get_if<CellsLayer>(&settings.kind)) {
            painted->terrains = whole_terrains(*painted);
        }
        return settings;
    };
    Layer merged = merge_fields(Sides<Layer>{bare(base), bare(mine), bare(theirs)}, location);
    if (const CellClash clash = merge_cells({base, mine, theirs}, prefers_mine_, merged);
        clash.count > 0) {
        Location painted = location;
        painted.pixels = merged.pixels_of(clash.cells);
        conflicts.push_back(painted.conflict(painted_by_both(clash)));
    }
    if (auto* painted = std::get_if<CellsLayer>(&merged.kind)) {
        mend_terrains(*painted, std::get<CellsLayer>(mine.kind), std::get<CellsLayer>(theirs.kind));
    }
    return merged;
}

Path Merger::merge_parts(const Sides<Path>& sides, const Location& location) {
    Path merged = merge_fields(sides, location);
    if (std::ranges::adjacent_find(merged.keys, std::greater_equal{}, &PathKey::tick) !=
        merged.keys.end()) {
        merged.keys = choose(sides.part(&Path::keys), location, "you both retimed its keys");
    }
    return merged;
}

FreeShape Merger::merge_parts(const Sides<FreeShape>& sides, const Location& location) {
    const FreeShape merged = merge_fields(sides, location);
    return fault_of(merged).empty() ? merged
                                    : choose(sides, location, "you both changed its outline");
}

TuningOverrides Merger::merge_parts(const Sides<TuningOverrides>& sides, const Location& location) {
    TuningOverrides merged;
    for (const TuningValue& value : tuning_values()) {
        const auto in = [&](const TuningOverrides& overrides) {
            const auto found = overrides.find(value.name);
            return found != overrides.end() ? std::optional(found->second) : std::nullopt;
        };
        using Numbers = Sides<std::optional<double>>;
        if (const auto number = merge(Numbers{in(sides.base), in(sides.mine), in(sides.theirs)},
                                      location.field(value.group).field(value.info.key))) {
            merged[value.name] = *number;
        }
    }
    return merged;
}

} // namespace ghostline::merging
