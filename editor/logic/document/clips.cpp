#include "document/clips.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "document/prefabs.h"
#include "document/terrain_copies.h"
#include "document/wiring.h"
#include "formats/sketch.h"
#include "model/encounters.h"

#include <numeric>
#include <set>

namespace ghostline {
namespace {

/// Visits the cells of a layer whose middles lie in the region, which is in cells of `pitch`.
template <class Visit>
void for_each_selected_cell(const Layer& layer, const CellGrid& region, int pitch, Visit visit) {
    for_each_filled(region, [&](Point selected, CellValue) {
        const Rect pixels = rect_at(selected * pitch, {pitch, pitch});
        for_each_point(cover(pixels.moved(layer.offset * -1), layer.grid), [&](Point cell) {
            if (pixels.contains(layer.pixels_of(rect_at(cell, {1, 1})).centre())) {
                visit(cell);
            }
        });
    });
}

/// Terrain fills finer cells exactly. A tile is one cell.
bool can_take(const Layer& layer, const Layer& source) {
    return layer.kind.index() == source.kind.index() &&
           (std::holds_alternative<CellsLayer>(layer.kind) ? source.grid % layer.grid == 0
                                                           : source.grid == layer.grid);
}

/// The same layer if the area has it, or one of that name. Terrain that collides takes any such.
Layer* layer_for(Area& area, const Layer& wanted) {
    const auto first = [&](auto is_match) -> Layer* {
        const auto found = std::ranges::find_if(area.layers, [&](const Layer& layer) {
            return can_take(layer, wanted) && is_match(layer);
        });
        return found != area.layers.end() ? &*found : nullptr;
    };
    Layer* layer = first([&](const Layer& each) { return each.id == wanted.id; });
    layer = layer != nullptr ? layer
                             : first([&](const Layer& each) { return each.name == wanted.name; });
    return layer != nullptr
               ? layer
               : first([&](const Layer& each) { return each.collides() && wanted.collides(); });
}

/// Tilesets of another project give way to the area's.
Ref<Tileset> known_tileset(const Project& project, Ref<Tileset> tileset) {
    return find_shared(project.tilesets, tileset.id) != nullptr ? tileset : Ref<Tileset>{};
}

Layer& add_layer_like(const Project& project, Area& area, const Layer& source) {
    Layer layer = emptied(source);
    while (find_layer(area, layer.id) != nullptr) {
        layer.id = IdSource(layer.id.bits).next();
    }
    auto* painted = std::get_if<CellsLayer>(&layer.kind);
    if (painted == nullptr) {
        std::get<TilesLayer>(layer.kind).tilesets.clear();
        return area.layers.emplace_back(layer);
    }
    painted->tileset = known_tileset(project, painted->tileset);
    for (Terrain& terrain : painted->terrains) {
        terrain.tileset = known_tileset(project, terrain.tileset);
    }
    return *area.layers.insert(layer.in_front ? area.layers.end()
                                              : std::ranges::find_if(area.layers, &Layer::collides),
                               layer);
}

/// Each cell of the source is `scale` cells of the target a side.
void paste_cells(const Project& project, Layer& layer, const CellsLayer& source, int scale,
                 Point shift, Rect limits) {
    const ValueMap values = adopt_terrains(project, layer, source);
    auto& target = std::get<CellsLayer>(layer.kind);
    for_each_filled(source.cells, [&](Point cell, CellValue value) {
        const Rect parts = rect_at(cell * scale + shift, {scale, scale});
        for_each_point(parts.clipped(limits), [&](Point part) {
            if (const int made = part_of_cell(target, values[value], scale, part - parts.origin());
                made != 0) {
                target.cells.set(part, static_cast<CellValue>(made));
            }
        });
    });
}

void paste_tiles(const Project& project, TilesLayer& target, const TilesLayer& source, Point shift,
                 Rect limits) {
    for (std::size_t plane = 0; plane < source.planes.size(); ++plane) {
        for_each_filled(source.planes[plane], [&](Point cell, std::uint32_t packed) {
            PlacedTile tile = PlacedTile::unpack(packed);
            tile.sheet = sheet_slot(target, known_tileset(project, source.tilesets[tile.sheet]));
            if (limits.contains(cell + shift)) {
                place_tile(target, cell + shift, tile, plane > 0);
            }
        });
    }
}

void drop_foreign_art(const Project& project, std::optional<EntityArt>& art) {
    if (art && art->tileset != known_tileset(project, art->tileset)) {
        art.reset();
    }
}

/// New ids for both, by which each copy still knows its entities.
void renew_parts(const Project& project, std::vector<Entity>& entities,
                 std::vector<PrefabCopy>& copies, IdSource& ids) {
    std::map<Id, Id> twins;
    for (PrefabCopy& copy : copies) {
        const PrefabCopy old = copy;
        copy.id = ids.next();
        for (const Entity& source : *find_record(project.stamps, copy.prefab.id)->entities) {
            twins[old.twin_of(source.id)] = copy.twin_of(source.id);
        }
    }
    renew_ids(entities, [&](Id old) { return twins.contains(old) ? twins.at(old) : ids.next(); });
}

std::vector<Id> paste_entities(const Project& project, Area& area, const Area& clip, Point shift,
                               IdSource* ids) {
    std::vector<Id> pasted;
    std::vector<Entity> entities = *clip.entities;
    // What was cut comes back as itself, so that the routes and links that name it still do.
    const auto is_here = [&](const Entity& each) { return find_entity(area, each.id) != nullptr; };
    std::vector<PrefabCopy> copies = clip.copies;
    std::erase_if(copies, [&](const PrefabCopy& each) {
        return find_shared(project.stamps, each.prefab.id) == nullptr;
    });
    const auto is_copy_here = [&](const PrefabCopy& each) {
        return std::ranges::count(area.copies, each.id, &PrefabCopy::id) > 0;
    };
    if (ids != nullptr && (clip.id != area.id || std::ranges::any_of(entities, is_here) ||
                           std::ranges::any_of(copies, is_copy_here))) {
        renew_parts(project, entities, copies, *ids);
        rename_copied_pairs(project, area, entities);
    }
    // One inside a prefab would have nothing to follow it.
    for (PrefabCopy& copy : area.is_prefab ? std::span<PrefabCopy>{} : std::span(copies)) {
        copy.shift = within_limits(copy.shift + shift);
        area.copies.push_back(copy);
    }
    for (Entity& entity : entities) {
        drop_foreign_art(project, entity.art);
        entity.position = within_limits(entity.position + shift);
        if (Ref<Area>* next = destination_of(entity);
            next != nullptr && find_shared(project.areas, next->id) == nullptr) {
            *next = {};
        }
        const bool is_second_spawn =
            std::holds_alternative<Spawn>(entity.kind) && first_entity<Spawn>(area) != nullptr;
        if (!is_second_spawn && area.entities->size() < limits::entities) {
            pasted.push_back(entity.id);
            add_entity(area, std::move(entity));
        }
    }
    return pasted;
}

} // namespace

Area copy_selection(const Project& project, const Area& area, const Focus& focus) {
    const int pitch = cell_size(area);
    Area clip{.id = area.id, .name = "Clip", .copies = copies_within(project, area, focus)};
    std::optional<Rect> extent;
    const auto include = [&](Rect pixels) { extent = pixels.joined(extent.value_or(pixels)); };
    for_each_filled(focus.region, [&](Point cell, CellValue) {
        include(rect_at(cell * pitch, {pitch, pitch}));
    });
    for (const Id id : focus.selection) {
        clip.entities.edit().push_back(*find_entity(area, id));
        if (focus.region.empty()) {
            include(bounds_of(clip.entities->back()));
        }
    }
    clip.bounds = extent.value_or(Rect{0, 0, pitch, pitch});
    for (const Layer& layer : area.layers) {
        if (!layer.is_editable() || focus.region.empty()) {
            continue;
        }
        Layer copy = emptied(layer);
        for_each_grid_pair(layer, copy, [&](const auto& own, auto& copied) {
            for_each_selected_cell(layer, focus.region, pitch,
                                   [&](Point cell) { copied.set(cell, own.at(cell)); });
        });
        if (copy != emptied(layer)) {
            clip.layers.push_back(std::move(copy));
        }
    }
    // A layer's cells are counted from its offset, and none may fall outside the bounds. They grow
    // evenly, as the clip is flipped about their middle.
    const int step = step_of(area, clip);
    Point margin;
    for (const Layer& layer : clip.layers) {
        margin = {std::max(margin.x, std::abs(layer.offset.x)),
                  std::max(margin.y, std::abs(layer.offset.y))};
    }
    margin = (margin + Point{step - 1, step - 1}) / step * step;
    clip.bounds = Rect::between(clip.bounds.origin() - margin, clip.bounds.end() + margin);
    const int longest = largest_extent(clip);
    clip.bounds =
        rect_at(within_limits(clip.bounds.origin()),
                {std::min(clip.bounds.width, longest), std::min(clip.bounds.height, longest)});
    return clip;
}

void erase_selection(const Project& project, Area& area, const Focus& focus) {
    const int pitch = cell_size(area);
    for (const PrefabCopy& copy : copies_within(project, area, focus)) {
        std::erase(area.copies, copy);
    }
    std::erase_if(area.entities.edit(), [&](const Entity& entity) {
        return std::ranges::binary_search(focus.selection, entity.id);
    });
    for (Layer& layer : area.layers) {
        if (layer.is_editable()) {
            for_each_grid_pair(Layer(layer), layer, [&](const auto&, auto& grid) {
                for_each_selected_cell(layer, focus.region, pitch,
                                       [&](Point cell) { grid.set(cell, 0); });
            });
        }
    }
}

Focus paste_clip(const Project& project, Area& area, const Area& clip, Point shift, IdSource* ids) {
    Focus focus{area.id};
    for (const Layer& source : clip.layers) {
        Layer* target = layer_for(area, source);
        if (target == nullptr && area.layers.size() < limits::layers &&
            source.grid >= finest_grid(area)) {
            target = &add_layer_like(project, area, source);
        }
        if (target == nullptr || !target->is_editable()) {
            continue;
        }
        const Point cells = rounded(to_real(shift) / static_cast<double>(target->grid));
        if (std::holds_alternative<CellsLayer>(target->kind)) {
            paste_cells(project, *target, std::get<CellsLayer>(source.kind),
                        source.grid / target->grid, cells, target->cells_in(area.bounds));
        } else {
            paste_tiles(project, std::get<TilesLayer>(target->kind),
                        std::get<TilesLayer>(source.kind), cells, target->cells_in(area.bounds));
        }
        focus.region.fill(cover(clip.bounds.moved(shift).clipped(area.bounds), cell_size(area)), 1);
    }
    focus.selection = paste_entities(project, area, clip, shift, ids);
    return focus;
}

int step_of(const Area& area, const Area& clip) {
    int step = cell_size(area);
    for (const Layer& layer : clip.layers) {
        const int common = std::lcm(step, layer.grid);
        step = common <= limits::grid_pixels ? common : step;
    }
    return step;
}

Point shift_to(const Area& area, const Area& clip, Vec2 pointer) {
    const int pitch = step_of(area, clip);
    return rounded((pointer - to_real(clip.bounds).centre()) / static_cast<double>(pitch)) * pitch;
}

CopiedClip clip_from_text(std::string_view text) {
    if (trimmed(text).starts_with('{')) {
        return decode_clip(text);
    }
    Area clip = *project_from_sketch(text, "Sketch").areas.front();
    std::erase_if(clip.layers, [](const Layer& layer) { return !layer.collides(); });
    return {std::move(clip)};
}

UsedDefinitions used_definitions_of(const Project& project, const Area& clip) {
    std::set<Id> used = definitions_used_in(project, clip);
    for (const Entity& entity : *clip.entities) {
        if (const auto* custom = std::get_if<Custom>(&entity.kind)) {
            used.insert(custom->type.id);
        }
    }
    const auto those_used = [&](auto definitions) {
        std::erase_if(definitions, [&](const auto& each) { return !used.contains(each->id); });
        return definitions;
    };
    return {those_used(project.entity_types), those_used(project.enemies),
            those_used(project.weapons)};
}

void add_missing_definitions(Workspace& workspace, const UsedDefinitions& used_definitions) {
    Project project = workspace.project();
    const auto add_missing = [](auto& own, const auto& brought) {
        for (const auto& each : brought) {
            if (find_shared(own, each->id) == nullptr) {
                own.push_back(each);
            }
        }
    };
    const std::size_t known_types = project.entity_types.size();
    add_missing(project.entity_types, used_definitions.entity_types);
    for (Shared<EntityType>& type : std::span(project.entity_types).subspan(known_types)) {
        drop_foreign_art(project, type.edit().art);
    }
    add_missing(project.enemies, used_definitions.enemies);
    add_missing(project.weapons, used_definitions.weapons);
    if (project != workspace.project()) {
        workspace.edit("Paste definitions", [&](Project& next) { next = project; });
    }
}

} // namespace ghostline
