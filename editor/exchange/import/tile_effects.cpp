#include "import/tile_effects.h"

#include "import/outlines.h"
#include "import/slopes.h"
#include "tiling/placed.h"

namespace ghostline {
namespace {

Meaning meaning_on_layer(const Guess& tile, const Guess& layer) {
    const Meaning own = tile.meaning;
    if (layer.meaning == Meaning::exported) {
        return own == Meaning::exported ? own : Meaning::scenery;
    }
    if (layer.meaning == Meaning::scenery) {
        return !layer.is_said && shows_through_scenery(tile) ? own : Meaning::scenery;
    }
    // A layer of spikes or of ledges says more than that its tiles have shapes.
    const bool is_only_shaped =
        !tile.is_said && (own == Meaning::solid || own == Meaning::exported ||
                          (own == Meaning::slope && layer.meaning != Meaning::solid));
    return own == Meaning::deferred || (is_only_shaped && layer.meaning != Meaning::deferred)
               ? layer.meaning
               : own;
}

Surface surface_meant(const DraftShape& shape, Meaning meaning) {
    return meaning == Meaning::exported ? shape.surface.value_or(Surface{Collision::solid})
                                        : surface_for(meaning);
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
    EffectFinder(const Draft& draft, const Layer& layer, Guess of_layer, const CellCutter& cutter)
        : draft_(draft), layer_(layer), of_layer_(std::move(of_layer)), cutter_(cutter) {}

    TileKey key_of(std::uint32_t packed) const {
        const PlacedTile tile = PlacedTile::unpack(packed);
        return {std::get<TilesLayer>(layer_.kind).tilesets[tile.sheet].id, tile.tile};
    }

    /// `said` is the user's word on one cell that has the tile.
    TileEffect effect_of(std::uint32_t packed, std::optional<Meaning> said = {}) const {
        const TileKey key = key_of(packed);
        const auto found = draft_.tiles.find(key);
        TileEffect effect{of_layer_.meaning};
        if (found != draft_.tiles.end()) {
            effect.subject = found->second.subject;
            effect.meaning = meaning_on_layer(draft_.subjects[*effect.subject].guess, of_layer_);
        }
        effect.meaning = said && said != Meaning::deferred ? *said : effect.meaning;
        const DraftTile tile = shaped(key, effect.meaning);
        effect.has_shapes = !tile.shapes.empty();
        const Tileset& tileset = *find_record(draft_.project.tilesets, key.first);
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
            if (std::optional<CellCut> cut = of_layer_.meaning != Meaning::exported
                                                 ? cutter_.cut(shape, surface)
                                                 : std::nullopt) {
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
                shapes = tile_shapes_of(shaped(key, effect.meaning),
                                        find_record(draft_.project.tilesets, key.first)->tile_size,
                                        effect.meaning);
            }
        }
        return wanted;
    }

private:
    /// A slope that the file does not outline has the shape of its art.
    DraftTile shaped(TileKey key, Meaning meaning) const {
        const auto found = draft_.tiles.find(key);
        DraftTile tile = found != draft_.tiles.end() ? found->second : DraftTile{};
        if (tile.shapes.empty() && meaning == Meaning::slope) {
            if (const std::optional<DraftShape> slope = slope_by_art(draft_.project, key)) {
                tile.shapes = {*slope};
            }
        }
        return tile;
    }

    const Draft& draft_;
    const Layer& layer_;
    Guess of_layer_;
    const CellCutter& cutter_;
};

} // namespace

bool shows_through_scenery(const Guess& tile) {
    // These are often drawn behind the hero, and never for decoration.
    const Meaning meaning = tile.meaning;
    return meaning == Meaning::spawn || meaning == Meaning::exit || meaning == Meaning::ladder ||
           (tile.is_said && meaning > Meaning::scenery);
}

TileEffect effect_on_cell(const Draft& draft, const Layer& layer, const DraftTileLayer& source,
                          Point cell, std::uint32_t packed, const CellCutter& cutter) {
    return EffectFinder(draft, layer, draft.subjects[source.subject].guess, cutter)
        .effect_of(packed, draft.subjects[source.picked.at(cell)].guess.meaning);
}

TileEffects settle_tile_effects(Draft& draft, Layer& layer, const DraftTileLayer& source,
                                const CellCutter& cutter) {
    auto& placed = std::get<TilesLayer>(layer.kind);
    const EffectFinder finder(draft, layer, draft.subjects[source.subject].guess, cutter);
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
    placed.uses_tile_shapes = layer.parallax == Vec2{1, 1} && source.picked.empty() &&
                              std::ranges::any_of(wanted, has_shapes) &&
                              std::ranges::none_of(wanted, is_at_odds);
    if (!placed.uses_tile_shapes) {
        return effects;
    }
    draft.settled_shapes.insert(wanted.begin(), wanted.end());
    for (auto& [packed, effect] : effects) {
        if (!wanted.at(finder.key_of(packed)).empty()) {
            effect = {.subject = effect.subject};
        }
    }
    return effects;
}

void give_tile_shapes(Draft& draft) {
    std::vector<Shared<Tileset>>& tilesets = draft.project.tilesets;
    for (const auto& [key, tile] : draft.tiles) {
        if (draft.subjects[tile.subject].guess.meaning == Meaning::exported) {
            draft.settled_shapes.try_emplace(
                key, tile_shapes_of(tile, find_record(tilesets, key.first)->tile_size,
                                    Meaning::exported));
        }
    }
    for (const auto& [key, shapes] : draft.settled_shapes) {
        for (const FreeShape& shape : shapes) {
            edit_shared(tilesets, key.first).tile_shapes.push_back({key.second, shape});
        }
    }
}

} // namespace ghostline
