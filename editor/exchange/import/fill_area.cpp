// `fill_area`: turns the tiles, cells and objects of an imported area into collision and entities.
#include "base/error.h"
#include "import/collision_canvas.h"
#include "import/finish.h"
#include "import/objects.h"

namespace ghostline {
namespace {

/// What a tile of one layer does, wherever it is.
struct TileEffect {
    Meaning meaning = Meaning::scenery;
    /// From the bottom left corner of its cell. With none, it fills the cell.
    std::vector<Outline> shapes;
};

class AreaFiller {
public:
    AreaFiller(Draft& draft, Area& area) : draft_(draft), area_(area) {}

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
        const Layer& layer = *find_layer(area_, source.layer);
        const auto& placed = std::get<TilesLayer>(layer.kind);
        const Meaning meaning = meaning_of(source.subject);
        if (meaning == Meaning::scenery || (meaning == Meaning::deferred && draft_.tiles.empty())) {
            return;
        }
        const TileEffect plain{meaning};
        std::unordered_map<std::uint32_t, TileEffect> effects;
        std::vector<Rect> footprints(placed.tilesets.size());
        std::ranges::transform(placed.tilesets, footprints.begin(),
                               [&](Ref<Tileset> sheet) { return footprint_of(sheet, source); });
        const auto apply = [&](Point cell, std::uint32_t packed) {
            const Point foot = Point{cell.x, cell.y + 1} * layer.grid + layer.offset;
            if (!draft_.tiles.empty() && !effects.contains(packed)) {
                effects[packed] = effect_of(placed, PlacedTile::unpack(packed), meaning);
            }
            apply_tile(draft_.tiles.empty() ? plain : effects[packed], foot,
                       footprints[PlacedTile::unpack(packed).sheet].moved(foot));
        };
        for (const auto& plane : placed.planes) {
            for_each_filled(plane, apply);
        }
    }

    void add_objects(const std::vector<DraftObject>& objects) {
        for (const DraftObject& object : objects) {
            if (collision_of(meaning_of(object)) != Collision::none) {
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
        if (canvas().has_steps()) {
            draft_.notes.add("Slopes and curves became steps, as the hero meets only boxes");
        }
        if (canvas().was_cut()) {
            draft_.notes.add("Collision outside an area's bounds is left out");
        }
        // The same in every area, so that they follow the template's.
        IdSource ids(hash_bytes("collision"));
        std::ranges::move(std::move(*canvas_).layers(ids), std::back_inserter(area_.layers));
        check_layer_count(area_.layers.size(), 0);
    }

private:
    Meaning meaning_of(std::size_t subject) const { return draft_.subjects[subject].guess.meaning; }

    /// A polygon is ground, and no platform's circuit, if only its layer is called Platforms.
    Meaning meaning_of(const DraftObject& object) const {
        const Guess& guess = draft_.subjects[object.subject].guess;
        const bool is_ground = guess.meaning == Meaning::platform && guess.is_of_layer &&
                               object.way_object == object.entity.id && object.way &&
                               object.way->is_closed;
        return is_ground ? Meaning::solid : guess.meaning;
    }

    bool travels(const DraftObject& object) const {
        const Meaning meaning = meaning_of(object);
        if (!object.is_way_named && obstacles_.contains(object.way_object)) {
            return false;
        }
        // A line that is itself solid or deadly is a shape, and not a way.
        const bool is_shape = object.way_object == object.entity.id;
        return object.way &&
               (meaning == Meaning::platform ||
                (collision_of(meaning) != Collision::none && object.is_way_named && !is_shape));
    }

    CollisionCanvas& canvas() {
        if (!canvas_) {
            int grid = draft_.tile_size;
            for (const Layer& layer : area_.layers) {
                grid = std::holds_alternative<TilesLayer>(layer.kind) ? layer.grid : grid;
            }
            grid = std::min(grid, limits::grid_pixels);
            check_area_size(area_.bounds.width, area_.bounds.height, grid);
            canvas_.emplace(area_.bounds, grid);
        }
        return *canvas_;
    }

    TileEffect effect_of(const TilesLayer& placed, PlacedTile tile, Meaning of_layer) const {
        const Id sheet = placed.tilesets[tile.sheet].id;
        const auto found = draft_.tiles.find({sheet, tile.tile});
        if (found == draft_.tiles.end()) {
            return {of_layer};
        }
        const Meaning own = meaning_of(found->second.subject);
        // A layer of spikes or of ledges says more than that its tiles have shapes.
        const bool layer_decides =
            own == Meaning::deferred || (own == Meaning::solid && of_layer != Meaning::deferred);
        TileEffect effect{layer_decides ? of_layer : own, found->second.shapes};
        const Tileset& tileset = **find_shared(draft_.project.tilesets, sheet);
        const Size size = tileset.tile_size;
        const Point corner =
            tileset.offset - Point{0, tile.flips.has(Flip::diagonal) ? size.width : size.height};
        for (Outline& shape : effect.shapes) {
            shape = shifted(flipped(shape, size, tile.flips), to_real(corner));
        }
        return effect;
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

    void apply_tile(const TileEffect& effect, Point foot, Rect pixels) {
        const Collision collision = collision_of(effect.meaning);
        if (is_entity(effect.meaning)) {
            add_on_cell(pixels, effect.meaning);
        }
        if (collision == Collision::none) {
            return;
        }
        if (effect.shapes.empty()) {
            canvas().fill_tile(pixels, collision);
        }
        for (const Outline& shape : effect.shapes) {
            canvas().fill(shifted(shape, to_real(foot)), collision);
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
        if (meaning == Meaning::spawn && std::exchange(has_spawn_, true)) {
            draft_.notes.add("An area has one spawn, so a further one stays a custom entity");
            add(object.entity);
        } else if (is_entity(meaning) || (collision != Collision::none && stays_whole)) {
            add(entity_for(object, meaning, draft_.tile_size));
        } else if (collision != Collision::none && !object.is_point) {
            add_as_cells(object, collision);
        } else {
            add(object.entity);
        }
    }

    void add_as_cells(const DraftObject& object, Collision collision) {
        if (object.shapes.empty()) {
            canvas().fill(to_real(bounds_of(object.entity)), collision);
        }
        for (const Outline& shape : object.shapes) {
            canvas().fill(shape, collision);
        }
        const auto is_designers = [](const Property& property) {
            return !is_shape_field(property) && property.name != "name";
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
    std::optional<CollisionCanvas> canvas_;
    std::vector<Entity> entities_;
    /// The objects that collide.
    std::set<Id> obstacles_;
    bool has_spawn_ = false;
};

} // namespace

void fill_area(Draft& draft, const DraftArea& source, Area& area) {
    AreaFiller filler(draft, area);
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
