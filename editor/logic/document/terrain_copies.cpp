#include "document/terrain_copies.h"

#include "tiling/outline.h"

#include <bitset>

namespace ghostline {
namespace {

std::vector<Terrain> terrains_in_use(const CellsLayer& layer) {
    std::bitset<256> is_used;
    for_each_filled(layer.cells, [&](Point, CellValue value) { is_used.set(value); });
    std::vector<Terrain> used = layer.terrains;
    std::erase_if(used, [&](const Terrain& terrain) { return !is_used[terrain.value]; });
    return used;
}

/// The whole terrain most like `wanted`. Null if there is none at all.
const Terrain* likest_terrain(const CellsLayer& layer, const Terrain& wanted) {
    const auto likeness = [&](const Terrain& terrain) {
        return std::tuple(terrain.piece_of == 0, terrain.name == wanted.name,
                          surface_of(terrain) == surface_of(wanted),
                          terrain.collision == wanted.collision, terrain.value == wanted.value);
    };
    return layer.terrains.empty() ? nullptr
                                  : &*std::ranges::max_element(layer.terrains, {}, likeness);
}

int adopt_whole(const Project& project, Layer& layer, Terrain wanted) {
    auto& target = std::get<CellsLayer>(layer.kind);
    const Terrain* like = likest_terrain(target, wanted);
    if (like == nullptr) {
        return 0;
    }
    if (like->name == wanted.name || surface_of(*like) == surface_of(wanted) ||
        wanted.collision == Collision::none || !layer.collides()) {
        return like->value;
    }
    // The studio changes a terrain in every area by its value, so that has to be a new one.
    CellsLayer known = terrains_everywhere(project, layer.id);
    std::ranges::copy(target.terrains, std::back_inserter(known.terrains));
    wanted.group = 0;
    if (find_shared(project.tilesets, wanted.tileset.id) == nullptr) {
        wanted.tileset = {};
    }
    return add_terrain(known, wanted) != 0 ? add_terrain(target, known.terrains.back())
                                           : like->value;
}

/// The belt that runs the other way, which is added if need be. Any other terrain is its own.
int reversed_belt(CellsLayer& layer, Terrain belt) {
    const Finish finish = surface_of(belt).finish;
    if (reversed(finish) == finish) {
        return belt.value;
    }
    belt.finish = reversed(finish);
    for (const Terrain& other : whole_terrains(layer)) {
        if (surface_of(other) == surface_of(belt)) {
            return other.value;
        }
    }
    belt.name += " reversed";
    if (belt.autotile == name_of(finish)) {
        belt.autotile = name_of(belt.finish);
    }
    const int added = add_terrain(layer, belt);
    return added != 0 ? added : belt.value;
}

/// A layer with no room for the shape gets a whole cell.
CellValue shaped_or_whole(CellsLayer& layer, int whole, CellShape shape) {
    const int piece = whole != 0 ? shaped_terrain(layer, whole, shape) : 0;
    return static_cast<CellValue>(piece != 0 ? piece : whole);
}

} // namespace

CellsLayer terrains_everywhere(const Project& project, Id layer) {
    CellsLayer known;
    const auto note = [&](const Shared<Area>& area) {
        const Layer* copy = find_layer(*area, layer);
        if (const auto* painted =
                copy != nullptr ? std::get_if<CellsLayer>(&copy->kind) : nullptr) {
            std::ranges::copy(painted->terrains, std::back_inserter(known.terrains));
        }
    };
    note(project.area_template);
    std::ranges::for_each(project.areas, note);
    return known;
}

ValueMap adopt_terrains(const Project& project, Layer& target, const CellsLayer& source) {
    ValueMap values{};
    for (const Terrain& terrain : terrains_in_use(source)) {
        const int whole = adopt_whole(project, target, *find_whole(source, terrain.value));
        values[terrain.value] =
            shaped_or_whole(std::get<CellsLayer>(target.kind), whole, terrain.shape());
    }
    return values;
}

int part_of_cell(CellsLayer& layer, int value, int scale, Point part) {
    const Terrain* terrain = scale > 1 ? find_terrain(layer, value) : nullptr;
    if (terrain == nullptr || terrain->form == CellForm::full) {
        return value;
    }
    // A slope at any scale is made of the same few shapes, which four pixels a side tell apart.
    constexpr int side = 4;
    const Image large = silhouette_of(terrain->shape(), {side * scale, side * scale});
    Image wanted({side, side});
    for_each_point(wanted.bounds(), [&](Point at) { wanted.at(at) = large.at(part * side + at); });
    for (const CellForm form : values_of<CellForm>()) {
        if (const CellShape shape{form, terrain->flips};
            silhouette_of(shape, wanted.size()) == wanted) {
            return shaped_or_whole(layer, find_whole(layer, value)->value, shape);
        }
    }
    return 0;
}

void mirror_terrains(CellsLayer& layer, Flip axis) {
    ValueMap values = unchanged_values();
    for (const Terrain& terrain : terrains_in_use(layer)) {
        const Terrain& whole = *find_whole(layer, terrain.value);
        const int turned = axis != Flip::y ? reversed_belt(layer, whole) : whole.value;
        values[terrain.value] = shaped_or_whole(layer, turned, mirrored(terrain.shape(), axis));
    }
    replace_values(layer.cells, values);
}

} // namespace ghostline
