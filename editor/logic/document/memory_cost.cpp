#include "document/memory_cost.h"

namespace ghostline {
namespace {

template <class Kind>
const Kind& kind_or_empty(const Layer* layer) {
    static const Kind empty;
    const Kind* kind = layer != nullptr ? std::get_if<Kind>(&layer->kind) : nullptr;
    return kind != nullptr ? *kind : empty;
}

std::size_t layer_bytes_apart(const Layer& layer, const Layer* other) {
    const auto& painted = kind_or_empty<CellsLayer>(&layer);
    std::size_t bytes = sizeof(Layer) + painted.terrains.size() * sizeof(Terrain) +
                        painted.cells.bytes_apart_from(kind_or_empty<CellsLayer>(other).cells);
    const auto& planes = kind_or_empty<TilesLayer>(&layer).planes;
    const auto& other_planes = kind_or_empty<TilesLayer>(other).planes;
    for (std::size_t index = 0; index < planes.size(); ++index) {
        bytes += index < other_planes.size() ? planes[index].bytes_apart_from(other_planes[index])
                                             : planes[index].bytes_apart_from({});
    }
    return bytes;
}

std::size_t area_bytes_apart(const Shared<Area>& area, const Project& other) {
    const Shared<Area>* found = find_area(other, area->id);
    if (found != nullptr && found->shares(area)) {
        return sizeof(area);
    }
    const Area old = found != nullptr ? **found : Area{};
    std::size_t bytes = sizeof(Area) + area->waves.size() * (sizeof(Wave) + sizeof(Squad));
    for (const Layer& layer : area->layers) {
        bytes += layer_bytes_apart(layer, find_layer(old, layer.id));
    }
    bytes += area->entities.shares(old.entities) ? 0 : area->entities->size() * sizeof(Entity);
    for (const Shared<Route>& route : area->routes) {
        const Shared<Route>* old_route = find_shared(old.routes, route->id);
        bytes += old_route != nullptr && old_route->shares(route)
                     ? 0
                     : route->inputs.size() * sizeof(Input);
    }
    return bytes;
}

std::size_t image_bytes_apart(const Project& version, const Project& other) {
    std::size_t bytes = 0;
    for (const auto& [path, image] : *version.images) {
        if (image->picture() != picture_of(other, path)) {
            const Size size = image->picture()->size();
            bytes += image->bytes.size() +
                     image->frames.size() * sizeof(Color) * size.width * size.height;
        }
    }
    return bytes;
}

} // namespace

std::size_t unshared_bytes(const Project& version, const Project& other) {
    std::size_t bytes = sizeof(Project) + area_bytes_apart(version.area_template, other);
    for (const Shared<Area>& area : version.areas) {
        bytes += area_bytes_apart(area, other);
    }
    return bytes + image_bytes_apart(version, other);
}

} // namespace ghostline
