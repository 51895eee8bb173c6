#include "model/layer.h"

namespace ghostline {

bool Layer::collides() const {
    const auto* layer = std::get_if<CellsLayer>(&kind);
    return layer != nullptr && std::ranges::any_of(layer->terrains, [](const Terrain& terrain) {
               return terrain.collision != Collision::none;
           });
}

bool Layer::derives_tiles() const {
    return std::holds_alternative<CellsLayer>(kind) || std::holds_alternative<RulesLayer>(kind);
}

const Terrain* find_terrain(const CellsLayer& layer, int value) {
    const auto found = std::ranges::find(layer.terrains, value, &Terrain::value);
    return found != layer.terrains.end() ? &*found : nullptr;
}

} // namespace ghostline
