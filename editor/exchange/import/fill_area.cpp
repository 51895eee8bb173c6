// `fill_area`: turns the tiles, cells and objects of an imported area into collision and entities.
#include "base/error.h"
#include "import/collision_canvas.h"
#include "import/finish.h"
#include "import/kind_fields.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "import/tile_effects.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr const char* outside_note = "Collision outside an area's bounds is left out";

int collision_grid(const Draft& draft, const Area& area) {
    int grid = draft.tile_size;
    for (const Layer& layer : area.layers) {
        grid = std::holds_alternative<TilesLayer>(layer.kind) ? layer.grid : grid;
    }
    return std::min(grid, limits::grid_pixels);
}

bool are_boxes(const std::vector<DraftShape>& shapes) {
    return std::ranges::all_of(shapes, is_box);
}

Meaning meaning_of_object(const Draft& draft, const DraftObject& object) {
    const Guess& guess = draft.subjects[object.subject].guess;
    // A polygon is ground, and no platform's circuit, if only its layer is called Platforms.
    const bool is_polygon = guess.is_of_layer && object.way_object == object.entity.id &&
                            object.way && object.way->is_closed;
    const bool is_ground = is_polygon || (!object.way && !are_boxes(object.shapes));
    return guess.meaning == Meaning::platform && is_ground ? Meaning::solid : guess.meaning;
}

/// Whether anything in the area may collide as other than a box.
bool has_outlines(const Draft& draft, const DraftArea& area) {
    const auto object_has = [&](const DraftObject& object) {
        return collision_of(meaning_of_object(draft, object)) != Collision::none &&
               !are_boxes(object.shapes);
    };
    const auto tile_has = [&](const auto& entry) {
        const Subject& subject = draft.subjects[entry.second.subject];
        return subject.count > 0 && subject.guess.meaning != Meaning::scenery &&
               !are_boxes(entry.second.shapes);
    };
    return std::ranges::any_of(area.objects, object_has) ||
           std::ranges::any_of(draft.tiles, tile_has);
}

std::vector<DraftShape> outlines_of(const DraftObject& object) {
    return object.shapes.empty() ? std::vector{outline_of(to_real(bounds_of(object.entity)))}
                                 : object.shapes;
}

class AreaFiller {
public:
    AreaFiller(Draft& draft, const DraftArea& source, Area& area)
        : draft_(draft), area_(area),
          cutter_(area.bounds, collision_grid(draft, area), has_outlines(draft, source)) {}

    void apply_terrains(Layer& layer) {
        auto& painted = std::get<CellsLayer>(layer.kind);
        for (Terrain& terrain : painted.terrains) {
            const auto subject = draft_.terrains.find({layer.id, terrain.value});
            if (subject == draft_.terrains.end()) {
                continue;
            }
            const Meaning meaning = meaning_of(subject->second);
            terrain.collision = collision_of(meaning);
            if (is_entity(meaning)) {
                for_each_filled(painted.cells, [&](Point cell, int value) {
                    if (value == terrain.value) {
                        add_on_cell(layer.pixels_of(rect_at(cell, {1, 1})), meaning);
                    }
                });
            }
        }
    }

    void apply_tiles(const DraftTileLayer& source) {
        Layer& layer = *find_layer(area_, source.layer);
        auto& placed = std::get<TilesLayer>(layer.kind);
        const Meaning meaning = meaning_of(source.subject);
        if (meaning == Meaning::scenery || (meaning == Meaning::deferred && draft_.tiles.empty())) {
            placed.uses_tile_shapes = false;
            return;
        }
        const TileEffect plain{meaning};
        const TileEffects effects = draft_.tiles.empty()
                                        ? TileEffects{}
                                        : settle_tile_effects(draft_, layer, meaning, cutter_);
        std::vector<Rect> footprints(placed.tilesets.size());
        std::ranges::transform(placed.tilesets, footprints.begin(),
                               [&](Ref<Tileset> sheet) { return footprint_of(sheet, source); });
        const auto apply = [&](Point cell, std::uint32_t packed) {
            const Point foot = Point{cell.x, cell.y + 1} * layer.grid + layer.offset;
            apply_tile(effects.empty() ? plain : effects.at(packed), cell,
                       footprints[PlacedTile::unpack(packed).sheet].moved(foot));
        };
        for (const auto& plane : placed.planes) {
            for_each_filled(plane, apply);
        }
    }

    void add_objects(const std::vector<DraftObject>& objects) {
        for (const DraftObject& object : objects) {
            const Meaning meaning = meaning_of(object);
            if (collision_of(meaning) != Collision::none || meaning == Meaning::exported) {
                obstacles_.insert(object.entity.id);
            }
        }
        std::set<Id> ways;
        for (const DraftObject& object : objects) {
            if (travels(object) && object.way_object != object.entity.id) {
                ways.insert(object.way_object);
            }
        }
        for (const DraftObject& object : objects) {
            if (!ways.contains(object.entity.id)) {
                add_object(object);
            }
        }
    }

    void finish() && {
        std::ranges::sort(entities_, {}, &Entity::id);
        area_.entities = std::move(entities_);
        const auto twin = std::ranges::adjacent_find(*area_.entities, {}, &Entity::id);
        if (twin != area_.entities->end()) {
            throw Error("two entities have the same iid");
        }
        if (!canvas_ && main_layer(area_) != nullptr) {
            return;
        }
        if (canvas().was_cut()) {
            draft_.notes.add(outside_note);
        }
        // The same in every area, so that they follow the template's.
        IdSource ids(hash_bytes("collision"));
        std::ranges::move(std::move(*canvas_).layers(ids), std::back_inserter(area_.layers));
        check_layer_count(area_.layers.size(), 0);
    }

private:
    Meaning meaning_of(std::size_t subject) const { return draft_.subjects[subject].guess.meaning; }

    Meaning meaning_of(const DraftObject& object) const {
        return meaning_of_object(draft_, object);
    }

    bool travels(const DraftObject& object) const {
        const Meaning meaning = meaning_of(object);
        if (!object.is_way_named && obstacles_.contains(object.way_object)) {
            return false;
        }
        // A line that is itself solid or deadly is a shape, and not a way.
        const bool is_shape = object.way_object == object.entity.id;
        const bool can_move =
            collision_of(meaning) != Collision::none || meaning == Meaning::exported;
        return object.way &&
               (meaning == Meaning::platform || (can_move && object.is_way_named && !is_shape));
    }

    CollisionCanvas& canvas() {
        if (!canvas_) {
            check_area_size(area_.bounds.width, area_.bounds.height, cutter_.grid());
            canvas_.emplace(area_.bounds, cutter_);
        }
        return *canvas_;
    }

    /// From the tile's foot. One of several whole cells fills them. Any other fills its own cell,
    /// as what sticks out is grass or the like.
    Rect footprint_of(Ref<Tileset> sheet, const DraftTileLayer& source) const {
        const Shared<Tileset>* tileset = find_shared(draft_.project.tilesets, sheet.id);
        const Size tile = tileset != nullptr ? (*tileset)->tile_size : source.cell;
        if (tile.width % source.cell.width == 0 && tile.height % source.cell.height == 0) {
            return rect_at({0, -tile.height}, tile);
        }
        return rect_at({0, source.hangs ? -tile.height : -source.cell.height}, source.cell);
    }

    void apply_tile(const TileEffect& effect, Point cell, Rect pixels) {
        const Collision collision = collision_of(effect.meaning);
        if (is_entity(effect.meaning)) {
            add_on_cell(pixels, effect.meaning);
        }
        if (collision != Collision::none && !effect.has_shapes) {
            canvas().fill_tile(pixels, collision);
        }
        for (const CellCut& cut : effect.cuts) {
            canvas().fill(cut, cell);
        }
        for (const DraftShape& shape : effect.loose) {
            add_shape(shifted(shape, to_real(cell * cutter_.grid())), *shape.surface, {});
        }
    }

    void add_on_cell(Rect pixels, Meaning meaning) {
        const Entity marker{draft_.ids.next(), pixels.origin(), Custom{.size = pixels.size()}};
        if (meaning != Meaning::spawn || !std::exchange(has_spawn_, true)) {
            add(entity_for({marker}, meaning, draft_.tile_size));
        }
    }

    void add_object(DraftObject object) {
        const Meaning meaning = meaning_of(object);
        object.way = travels(object) ? object.way : std::nullopt;
        const Collision collision = collision_of(meaning);
        // Cells can be painted on afterwards, but they cannot move or wear an object's art.
        const bool stays_whole =
            object.way ||
            (object.shapes.empty() && (object.entity.art || collision == Collision::deadly));
        if (meaning == Meaning::exported) {
            add_exported(std::move(object));
        } else if (meaning == Meaning::spawn && std::exchange(has_spawn_, true)) {
            draft_.notes.add("An area has one spawn, so a further one stays a custom entity");
            add(object.entity);
        } else if (is_entity(meaning) || (collision != Collision::none && stays_whole)) {
            if (object.way && object.way_object != object.entity.id && !are_boxes(object.shapes)) {
                draft_.notes.add("A shape that moves collides as the box around it");
            }
            add(entity_for(object, meaning, draft_.tile_size));
        } else if (collision != Collision::none && !object.is_point) {
            add_as_terrain(object, {collision});
        } else {
            add(object.entity);
        }
    }

    void add_exported(DraftObject object) {
        const std::optional<Surface> surface = take_surface(object.entity.properties);
        if (!surface) {
            add(exported_entity(object, draft_.tile_size));
            return;
        }
        std::erase_if(object.entity.properties, is_shape_field);
        add_shape(outlines_of(object).front(), *surface, std::move(object.entity));
    }

    /// `entity` has its fields, and may have its id.
    void add_shape(const DraftShape& outline, Surface surface, Entity entity) {
        std::vector<PlacedShape> pieces = free_shapes(outline, surface);
        if (pieces.size() > 1 && outline.is_closed) {
            draft_.notes.add(
                fmt::format("A polygon past the limit of {} points or {} px is kept as "
                            "lines, with no inside",
                            limits::shape_points, limits::shape_pixels));
        }
        for (PlacedShape& piece : pieces) {
            entity.id = entity.id ? entity.id : draft_.ids.next();
            entity.position = piece.position;
            entity.kind = std::move(piece.shape);
            add(std::exchange(entity, {}));
        }
    }

    void add_as_terrain(const DraftObject& object, Surface surface) {
        for (const DraftShape& shape : outlines_of(object)) {
            if (const std::optional<CellCut> cut = cutter_.cut(shape, surface)) {
                canvas().fill(*cut);
            } else if (bounds_of(shape).overlaps(to_real(area_.bounds.grown(cutter_.grid())))) {
                add_shape(shape, surface, {});
            } else {
                draft_.notes.add(outside_note);
            }
        }
        const auto is_designers = [](const Property& property) {
            return !is_shape_field(property) && property.name != "name" &&
                   property.name != "rotation";
        };
        if (object.entity.art || std::ranges::any_of(object.entity.properties, is_designers)) {
            add(object.entity);
        }
    }

    void add(Entity entity) {
        if (const EntityType* type = type_of(draft_.project, entity);
            type != nullptr && type->art) {
            entity.art = entity.art == type->art ? std::nullopt : entity.art;
        }
        check_entity_count(entities_.size() + 1);
        entities_.push_back(std::move(entity));
    }

    Draft& draft_;
    Area& area_;
    CellCutter cutter_;
    std::optional<CollisionCanvas> canvas_;
    std::vector<Entity> entities_;
    /// The objects that collide.
    std::set<Id> obstacles_;
    bool has_spawn_ = false;
};

} // namespace

void fill_area(Draft& draft, const DraftArea& source, Area& area) {
    AreaFiller filler(draft, source, area);
    filler.add_objects(source.objects);
    for (Layer& layer : area.layers) {
        if (std::holds_alternative<CellsLayer>(layer.kind)) {
            filler.apply_terrains(layer);
        }
    }
    for (const DraftTileLayer& layer : source.tile_layers) {
        filler.apply_tiles(layer);
    }
    std::move(filler).finish();
}

} // namespace ghostline
