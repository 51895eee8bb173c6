#include "document/prefabs.h"

#include "document/clips.h"
#include "document/lists.h"
#include "model/area_template.h"

namespace ghostline {
namespace {

/// From the prefab's ids and pixels to those of the copy or, with the shift turned round, back.
Area with_twins(Area source, const PrefabCopy& copy) {
    std::vector<Entity>& entities = source.entities.edit();
    renew_ids(entities, [&](Id old) { return copy.twin_of(old); });
    for (Entity& entity : entities) {
        entity.position = within_limits(entity.position + copy.shift);
    }
    std::ranges::sort(entities, {}, &Entity::id);
    return source;
}

/// Pasting would add them to an area that lacks them.
Area without_blank_layers(Area prefab) {
    std::erase_if(prefab.layers, [](const Layer& each) { return each == emptied(each); });
    return prefab;
}

/// An area's layers with nothing on them but one version of a prefab, and then the other. The two
/// number their terrains and tilesets alike.
std::array<Area, 2> laid_out(const Project& project, const Area& area, std::array<Area, 2> versions,
                             Point shift) {
    Area blank{.bounds = area.bounds, .layers = area.layers};
    for (Layer& layer : blank.layers) {
        layer.visible = true;
        layer.locked = false;
    }
    for (Area& version : versions) {
        version = without_blank_layers(std::move(version));
        version.entities = {};
        paste_clip(project, blank, version, shift, nullptr);
    }
    std::ranges::transform(blank.layers, blank.layers.begin(), emptied);
    std::array<Area, 2> laid{blank, blank};
    paste_clip(project, laid[0], versions[0], shift, nullptr);
    paste_clip(project, laid[1], versions[1], shift, nullptr);
    return laid;
}

/// What is on one cell: a terrain, or a stack of tiles.
std::vector<std::uint32_t> contents_of(const Layer& layer, Point cell) {
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        const std::uint32_t value = painted->cells.at(cell);
        return value != 0 ? std::vector{value} : std::vector<std::uint32_t>{};
    }
    std::vector<std::uint32_t> stack;
    for (const auto& plane : std::get<TilesLayer>(layer.kind).planes) {
        stack.insert(stack.end(), plane.at(cell) != 0 ? 1 : 0, plane.at(cell));
    }
    return stack;
}

void copy_cell(Layer& own, const Layer& source, Point cell) {
    if (auto* painted = std::get_if<CellsLayer>(&own.kind)) {
        painted->terrains = std::get<CellsLayer>(source.kind).terrains;
        painted->cells.set(cell, std::get<CellsLayer>(source.kind).cells.at(cell));
        return;
    }
    auto& placed = std::get<TilesLayer>(own.kind);
    placed.tilesets = std::get<TilesLayer>(source.kind).tilesets;
    erase_tiles(placed, rect_at(cell, {1, 1}));
    for (const std::uint32_t packed : contents_of(source, cell)) {
        place_tile(placed, cell, PlacedTile::unpack(packed), true);
    }
}

Rect cells_of_copy(const Layer& layer, const Area& area, Rect pixels) {
    return cover(pixels, layer.grid).clipped(layer.cells_in(area.bounds));
}

void inherit_cells(const Project& project, Area& area, const Area& before, const Area& after,
                   Point shift) {
    const std::array<Area, 2> laid = laid_out(project, area, {before, after}, shift);
    for (std::size_t index = 0; index < laid[1].layers.size(); ++index) {
        const Layer& old = laid[0].layers[index];
        const Layer& fresh = laid[1].layers[index];
        if (old == fresh) {
            continue;
        }
        if (find_layer(area, fresh.id) == nullptr) {
            insert_at(area.layers, std::min(index, area.layers.size()), emptied(fresh));
        }
        Layer& own = *find_layer(area, fresh.id);
        for_each_point(cells_of_copy(own, area, before.bounds.joined(after.bounds).moved(shift)),
                       [&](Point cell) {
                           if (contents_of(own, cell) == contents_of(old, cell)) {
                               copy_cell(own, fresh, cell);
                           }
                       });
    }
}

void follow_in(const Project& project, Shared<Area>& shared, const Area& before,
               const Area* after) {
    for (const PrefabCopy& copy : std::vector(shared->copies)) {
        if (copy.prefab.id != before.id) {
            continue;
        }
        Area& area = shared.edit();
        if (after == nullptr) {
            std::erase(area.copies, copy);
            continue;
        }
        inherit_entities(area, with_twins(before, copy), with_twins(*after, copy));
        inherit_cells(project, area, before, *after, copy.shift);
    }
}

const Area* prefab_of(const Project& project, const PrefabCopy& copy) {
    return find_record(project.stamps, copy.prefab.id);
}

bool has_cells(const Area& prefab) {
    return !without_blank_layers(prefab).layers.empty();
}

} // namespace

void save_prefab(Workspace& workspace, std::string_view name) {
    const Area& area = workspace.area();
    const PrefabCopy first{workspace.new_id(), {workspace.new_id()}};
    Area prefab = with_twins(copy_selection(workspace.project(), area, workspace.focus()), first);
    const std::vector<PrefabCopy> swallowed = std::exchange(prefab.copies, {});
    prefab.id = first.prefab.id;
    prefab.name = unused_name_among(workspace.project().stamps, typed_or(name, "Prefab"));
    prefab.is_prefab = true;
    prefab.settings = area.settings;
    // So that there is something to paint on when it is edited.
    for (auto layer = area.layers.rbegin(); layer != area.layers.rend(); ++layer) {
        if (layer->is_editable() && find_layer(prefab, layer->id) == nullptr) {
            prefab.layers.push_back(emptied(*layer));
        }
    }
    std::ranges::sort(prefab.layers, {},
                      [&](const Layer& each) { return find_layer(area, each.id); });
    if (!has_cells(prefab)) {
        const Rect cells = cover(prefab.bounds, cell_size(area));
        prefab.bounds =
            Rect::between(cells.origin() * cell_size(area), cells.end() * cell_size(area))
                .clipped(rect_at(cells.origin() * cell_size(area),
                                 {largest_extent(prefab), largest_extent(prefab)}));
    }
    workspace.edit("Save prefab", [&, id = area.id](Project& project) {
        project.stamps.emplace_back(prefab);
        std::vector<PrefabCopy>& copies = edit_area(project, id).copies;
        std::erase_if(copies, [&](const PrefabCopy& each) {
            return std::ranges::count(swallowed, each) > 0;
        });
        copies.push_back(first);
    });
}

Area clip_of_stamp(const Area& stamp) {
    if (!stamp.is_prefab) {
        return stamp;
    }
    // Pasting gives the copy an id of its own.
    const PrefabCopy copy{stamp.id, {stamp.id}};
    Area clip = with_twins(without_blank_layers(stamp), copy);
    clip.copies = {copy};
    return clip;
}

void follow_prefabs(Project& project, const Project& before) {
    for (const Shared<Area>& old : before.stamps) {
        const Shared<Area>* fresh = find_shared(project.stamps, old->id);
        if (!old->is_prefab || (fresh != nullptr && *fresh == old)) {
            continue;
        }
        const std::optional<Area> after = fresh != nullptr ? std::optional(**fresh) : std::nullopt;
        for_each_area(project, [&](Shared<Area>& area) {
            follow_in(project, area, *old, after ? &*after : nullptr);
        });
    }
}

Focus parts_of(const Project& project, const Area& area, const PrefabCopy& copy) {
    Focus parts{area.id};
    const Area* prefab = prefab_of(project, copy);
    if (prefab == nullptr) {
        return parts;
    }
    for (const Entity& entity : *prefab->entities) {
        if (find_entity(area, copy.twin_of(entity.id)) != nullptr) {
            parts.selection.push_back(copy.twin_of(entity.id));
        }
    }
    std::ranges::sort(parts.selection);
    if (has_cells(*prefab)) {
        parts.region.fill(
            cover(prefab->bounds.moved(copy.shift).clipped(area.bounds), cell_size(area)), 1);
    }
    return parts;
}

std::vector<PrefabCopy> copies_within(const Project& project, const Area& area,
                                      const Focus& focus) {
    std::vector<PrefabCopy> whole;
    std::ranges::copy_if(area.copies, std::back_inserter(whole), [&](const PrefabCopy& copy) {
        const Focus parts = parts_of(project, area, copy);
        bool has_all = (!parts.selection.empty() || !parts.region.empty()) &&
                       std::ranges::includes(focus.selection, parts.selection);
        for_each_filled(parts.region, [&](Point cell, CellValue) {
            has_all = has_all && focus.region.at(cell) != 0;
        });
        return has_all;
    });
    return whole;
}

const PrefabCopy* copy_at(const Project& project, const Area& area, const Focus& focus) {
    const auto found = std::ranges::find_if(area.copies, [&](const PrefabCopy& copy) {
        const Focus parts = parts_of(project, area, copy);
        bool shares_one =
            std::ranges::find_first_of(parts.selection, focus.selection) != parts.selection.end();
        for_each_filled(parts.region, [&](Point cell, CellValue) {
            shares_one = shares_one || focus.region.at(cell) != 0;
        });
        return shares_one;
    });
    return found != area.copies.end() ? &*found : nullptr;
}

std::size_t count_overrides(const Project& project, const Area& area, const PrefabCopy& copy) {
    const Area prefab = with_twins(*prefab_of(project, copy), copy);
    std::size_t count = std::ranges::count_if(*prefab.entities, [&](const Entity& entity) {
        const Entity* own = find_entity(area, entity.id);
        return own == nullptr || *own != entity;
    });
    for (const Layer& layer :
         std::vector(laid_out(project, area, {Area{}, prefab}, copy.shift)[1].layers)) {
        const Layer* own = find_layer(area, layer.id);
        if (own == nullptr || !own->has_cells()) {
            continue;
        }
        for_each_point(cells_of_copy(layer, area, prefab.bounds.moved(copy.shift)),
                       [&](Point cell) {
                           const auto wanted = contents_of(layer, cell);
                           count += !wanted.empty() && wanted != contents_of(*own, cell) ? 1 : 0;
                       });
    }
    return count;
}

void reset_copy(Workspace& workspace, const PrefabCopy& copy) {
    const Project project = workspace.project();
    const Area clip = with_twins(without_blank_layers(*prefab_of(project, copy)), {copy.id});
    workspace.edit_area("Reset the copy", [&](Area& area) {
        std::erase_if(area.entities.edit(),
                      [&](const Entity& each) { return find_entity(clip, each.id) != nullptr; });
        paste_clip(project, area, clip, copy.shift, nullptr);
    });
}

void detach_copy(Workspace& workspace, const PrefabCopy& copy) {
    workspace.edit_area("Detach the copy", [copy](Area& area) { std::erase(area.copies, copy); });
}

} // namespace ghostline
