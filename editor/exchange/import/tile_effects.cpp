#include "import/tile_effects.h"

#include "import/outlines.h"
#include "tiling/placed.h"

namespace ghostline {
namespace {

Meaning meaning_on_layer(Meaning own, Meaning of_layer) {
    if (of_layer == Meaning::exported) {
        return own == Meaning::exported ? own : Meaning::scenery;
    }
    // A layer of spikes or of ledges says more than that its tiles have shapes.
    const bool is_only_shaped = own == Meaning::solid || own == Meaning::exported;
    return own == Meaning::deferred || (is_only_shaped && of_layer != Meaning::deferred) ? of_layer
                                                                                         : own;
}

Surface surface_meant(const DraftShape& shape, Meaning meaning) {
    return meaning == Meaning::exported ? shape.surface.value_or(Surface{Collision::solid})
                                        : Surface{collision_of(meaning)};
}

DraftShape as_meant(const DraftShape& shape, Size tile) {
    return shape.surface ? shape : snapped_to_tile(shape, tile);
}

/// Empty if one is past the limits of a tile's shape.
std::vector<FreeShape> tile_shapes_of(const DraftTile& tile, Size size, Meaning meaning) {
    std::vector<FreeShape> shapes;
    for (const DraftShape& drawn : tile.shapes) {
        const DraftShape shape = as_meant(drawn, size);
        const Surface surface = surface_meant(shape, meaning);
        shapes.push_back({shape.points, shape.is_closed && shape.points.size() > 2,
                          surface.collision, surface.finish});
        const auto is_far = [](Vec2 point) { return length(point) > limits::shape_pixels; };
        if (!fault_of(shapes.back()).empty() || std::ranges::any_of(shape.points, is_far)) {
            return {};
        }
    }
    return shapes;
}

class EffectFinder {
public:
    EffectFinder(const Draft& draft, const Layer& layer, Meaning of_layer, const CellCutter& cutter)
        : draft_(draft), layer_(layer), of_layer_(of_layer), cutter_(cutter) {}

    TileKey key_of(std::uint32_t packed) const {
        const PlacedTile tile = PlacedTile::unpack(packed);
        return {std::get<TilesLayer>(layer_.kind).tilesets[tile.sheet].id, tile.tile};
    }

    TileEffect effect_of(std::uint32_t packed) const {
        const auto found = draft_.tiles.find(key_of(packed));
        if (found == draft_.tiles.end()) {
            return {of_layer_};
        }
        const DraftTile& tile = found->second;
        TileEffect effect{meaning_on_layer(draft_.subjects[tile.subject].guess.meaning, of_layer_),
                          !tile.shapes.empty()};
        const Tileset& tileset = *find_record(draft_.project.tilesets, found->first.first);
        const Size size = tileset.tile_size;
        const Flips flips = PlacedTile::unpack(packed).flips;
        const Point corner =
            placed_pixels({}, layer_.grid, size, flips).origin() + tileset.offset + layer_.offset;
        for (const DraftShape& drawn : tile.shapes) {
            DraftShape shape =
                shifted(flipped(as_meant(drawn, size), size, flips), to_real(corner));
            const Surface surface = surface_meant(shape, effect.meaning);
            if (surface.collision == Collision::none) {
                continue;
            }
            // An exported layer gets back the tile shapes that it had.
            if (std::optional<CellCut> cut =
                    of_layer_ != Meaning::exported ? cutter_.cut(shape, surface) : std::nullopt) {
                effect.cuts.push_back(std::move(*cut));
            } else {
                shape.surface = surface;
                effect.loose.push_back(std::move(shape));
            }
        }
        return effect;
    }

    /// What each tile's tileset would have to give it, for the layer to need no loose shapes.
    SettledShapes wanted_by(const TileEffects& effects) const {
        SettledShapes wanted;
        for (const auto& [packed, effect] : effects) {
            const TileKey key = key_of(packed);
            std::vector<FreeShape>& shapes = wanted[key];
            if (!effect.loose.empty()) {
                shapes = tile_shapes_of(draft_.tiles.at(key),
                                        find_record(draft_.project.tilesets, key.first)->tile_size,
                                        effect.meaning);
            }
        }
        return wanted;
    }

private:
    const Draft& draft_;
    const Layer& layer_;
    Meaning of_layer_;
    const CellCutter& cutter_;
};

} // namespace

TileEffects settle_tile_effects(Draft& draft, Layer& layer, Meaning of_layer,
                                const CellCutter& cutter) {
    auto& placed = std::get<TilesLayer>(layer.kind);
    const EffectFinder finder(draft, layer, of_layer, cutter);
    TileEffects effects;
    for (const auto& plane : placed.planes) {
        for_each_filled(plane, [&](Point, std::uint32_t packed) {
            if (!effects.contains(packed)) {
                effects[packed] = finder.effect_of(packed);
            }
        });
    }
    const SettledShapes wanted = finder.wanted_by(effects);
    const auto has_shapes = [](const auto& tile) { return !tile.second.empty(); };
    const auto is_at_odds = [&](const auto& tile) {
        const auto settled = draft.settled_shapes.find(tile.first);
        return settled != draft.settled_shapes.end() && settled->second != tile.second;
    };
    placed.uses_tile_shapes = layer.parallax == Vec2{1, 1} &&
                              std::ranges::any_of(wanted, has_shapes) &&
                              std::ranges::none_of(wanted, is_at_odds);
    if (!placed.uses_tile_shapes) {
        return effects;
    }
    draft.settled_shapes.insert(wanted.begin(), wanted.end());
    for (auto& [packed, effect] : effects) {
        if (!wanted.at(finder.key_of(packed)).empty()) {
            effect = {};
        }
    }
    return effects;
}

void give_tile_shapes(Draft& draft) {
    for (const auto& [key, tile] : draft.tiles) {
        Shared<Tileset>& tileset =
            *std::ranges::find(draft.project.tilesets, key.first,
                               [](const Shared<Tileset>& each) { return each->id; });
        if (draft.subjects[tile.subject].guess.meaning == Meaning::exported) {
            draft.settled_shapes.try_emplace(
                key, tile_shapes_of(tile, tileset->tile_size, Meaning::exported));
        }
        for (const FreeShape& shape : draft.settled_shapes[key]) {
            tileset.edit().tile_shapes.push_back({key.second, shape});
        }
    }
}

} // namespace ghostline
