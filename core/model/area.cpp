#include "model/area.h"

#include "base/text.h"

#include <span>

namespace ghostline {

std::string describe(const std::vector<Doubt>& doubts) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> texts;
    for (const Doubt& doubt : std::span(doubts).first(std::min(doubts.size(), most_named))) {
        texts.push_back(doubt.text);
    }
    if (doubts.size() > most_named) {
        texts.push_back("and " + std::to_string(doubts.size() - most_named) + " more");
    }
    return (doubts.size() == 1 ? "a guess: " : "guesses: ") + join(texts, "; ");
}

const Opening* find_opening(const Area& area, Id id) {
    const auto found = std::ranges::find(area.adjoining->openings, id, &Opening::id);
    return found != area.adjoining->openings.end() ? &*found : nullptr;
}

const Neighbour* find_neighbour(const Area& area, Id other) {
    const auto found = std::ranges::find(area.adjoining->neighbours, other, &Neighbour::area);
    return found != area.adjoining->neighbours.end() ? &*found : nullptr;
}

const Layer* find_layer(const Area& area, Id id) {
    const auto found = std::ranges::find(area.layers, id, &Layer::id);
    return found != area.layers.end() ? &*found : nullptr;
}

Layer* find_layer(Area& area, Id id) {
    const auto found = std::ranges::find(area.layers, id, &Layer::id);
    return found != area.layers.end() ? &*found : nullptr;
}

void remove_layer(Area& area, Id id) {
    std::erase_if(area.layers, [&](const Layer& layer) {
        const auto* rules = std::get_if<RulesLayer>(&layer.kind);
        return layer.id == id || (rules != nullptr && rules->source.id == id);
    });
}

Layer emptied(Layer layer) {
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        painted->cells = {};
    } else if (auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
        placed->planes.clear();
    }
    return layer;
}

const Layer* main_layer(const Area& area) {
    const auto found = std::find_if(area.layers.rbegin(), area.layers.rend(),
                                    [](const Layer& layer) { return layer.collides(); });
    return found != area.layers.rend() ? &*found : nullptr;
}

int cell_size(const Area& area) {
    const Layer* layer = main_layer(area);
    return layer != nullptr ? layer->grid : Layer{}.grid;
}

int finest_grid(const Area& area) {
    return (std::max(area.bounds.width, area.bounds.height) - 1) / limits::area_cells + 1;
}

int largest_extent(const Area& area) {
    int extent = limits::area_pixels;
    for (const Layer& layer : area.layers) {
        if (!std::holds_alternative<ImageLayer>(layer.kind)) {
            extent = std::min(extent, layer.grid * limits::area_cells);
        }
    }
    return extent;
}

const Entity* find_entity(const Area& area, Id id) {
    const auto found = std::ranges::lower_bound(*area.entities, id, {}, &Entity::id);
    return found != area.entities->end() && found->id == id ? &*found : nullptr;
}

Entity& edit_entity(Area& area, Id id) {
    return *std::ranges::lower_bound(area.entities.edit(), id, {}, &Entity::id);
}

void add_entity(Area& area, Entity entity) {
    std::vector<Entity>& entities = area.entities.edit();
    const auto place = std::ranges::lower_bound(entities, entity.id, {}, &Entity::id);
    entities.insert(place, std::move(entity));
}

void resize(Area& area, Rect bounds) {
    area.bounds = bounds;
    for (Layer& layer : area.layers) {
        if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
            painted->cells.crop(layer.cells_in(bounds));
        } else if (auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
            crop_tiles(*placed, layer.cells_in(bounds));
        }
    }
}

void renew_ids(std::vector<Entity>& entities, const std::function<Id(Id old)>& new_id) {
    std::map<Id, Id> renewed;
    for (Entity& entity : entities) {
        const Id old = std::exchange(entity.id, new_id(entity.id));
        renewed[old] = entity.id;
    }
    for (Entity& entity : entities) {
        for_each_link(entity.properties,
                      [&](Id& link) { link = renewed.contains(link) ? renewed.at(link) : link; });
    }
}

} // namespace ghostline
