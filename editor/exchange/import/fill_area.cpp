// `fill_area`: turns the tiles, cells and objects of an imported area into collision and entities.
#include "base/error.h"
#include "base/text.h"
#include "import/collision_canvas.h"
#include "import/finish.h"
#include "import/kind_fields.h"
#include "import/object_roles.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "import/slopes.h"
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

/// Whether anything in the area may collide as other than a box.
bool has_outlines(const Draft& draft, const DraftArea& area, const std::vector<ObjectRole>& roles) {
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (is_terrain(roles[index].meaning) && !roles[index].travels &&
            !are_boxes(area.objects[index].shapes)) {
            return true;
        }
    }
    return std::ranges::any_of(draft.tiles, [&](const auto& entry) {
        const Subject& subject = draft.subjects[entry.second.subject];
        return subject.count > 0 && subject.guess.meaning != Meaning::scenery &&
               !are_boxes(entry.second.shapes);
    });
}

/// Such as `the layer "hidden" as scenery`.
Doubt doubt_about(const Subject& subject) {
    constexpr auto kinds = names("the cells ", "the layer ", "the tiles ", "");
    const Meaning meaning = subject.guess.meaning;
    const std::string as = meaning != Meaning::deferred ? lowercase(label_of(name_of(meaning)))
                           : subject.kind == SubjectKind::layer ? "scenery"
                                                                : "plain tiles";
    return {meaning == Meaning::spawn  ? DoubtTopic::spawn
            : meaning == Meaning::exit ? DoubtTopic::exit
                                       : DoubtTopic::level,
            fmt::format("{}{} as {}", kinds[index_of(subject.kind)], in_quotes(subject.name), as)};
}

std::vector<DraftShape> outlines_of(const DraftObject& object) {
    return object.shapes.empty() ? std::vector{outline_of(to_real(bounds_of(object.entity)))}
                                 : object.shapes;
}

class AreaFiller {
public:
    AreaFiller(Draft& draft, const DraftArea& source, Area& area)
        : draft_(draft), area_(area), roles_(roles_of(draft, source)),
          cutter_(area.bounds, collision_grid(draft, area),
                  draft.is_tuned || has_outlines(draft, source, roles_)) {}

    void apply_terrains(Layer& layer) {
        auto& painted = std::get<CellsLayer>(layer.kind);
        std::array<Meaning, 256> meanings{};
        for (Terrain& terrain : painted.terrains) {
            const auto subject = draft_.terrains.find({layer.id, terrain.value});
            if (subject == draft_.terrains.end()) {
                continue;
            }
            const Meaning meaning = meanings[terrain.value] = meaning_of(subject->second);
            const Surface surface = meaning == Meaning::slope ? Surface{} : surface_for(meaning);
            terrain.collision = surface.collision;
            terrain.finish = surface.finish;
            if (!is_entity(meaning) && !draft_.subjects[subject->second].guess.is_doubtful) {
                continue;
            }
            for_each_filled(painted.cells, [&](Point cell, int value) {
                if (value == terrain.value) {
                    used_.insert(subject->second);
                    add_on_cell(layer.pixels_of(rect_at(cell, {1, 1})), meaning, terrain.name);
                }
            });
        }
        if (std::ranges::count(meanings, Meaning::slope) > 0) {
            for (const DraftShape& slope :
                 slopes_by_neighbours(layer, [&](int value) { return meanings[value]; })) {
                add_outline(slope, {Collision::solid});
            }
        }
    }

    void apply_tiles(const DraftTileLayer& source) {
        Layer& layer = *find_layer(area_, source.layer);
        auto& placed = std::get<TilesLayer>(layer.kind);
        const Meaning meaning = meaning_of(source.subject);
        if (!placed.planes.empty()) {
            used_.insert(source.subject);
        }
        const bool tiles_differ = !draft_.tiles.empty() || meaning == Meaning::slope;
        if (source.picked.empty() && is_only_art(layer, meaning)) {
            placed.uses_tile_shapes = false;
            return;
        }
        const TileEffect plain{meaning};
        const TileEffects effects =
            tiles_differ ? settle_tile_effects(draft_, layer, source, cutter_) : TileEffects{};
        for (const auto& [packed, effect] : effects) {
            if (effect.subject && meaning != Meaning::scenery) {
                used_.insert(*effect.subject);
            }
        }
        std::vector<Rect> footprints(placed.tilesets.size());
        std::ranges::transform(placed.tilesets, footprints.begin(),
                               [&](Ref<Tileset> sheet) { return footprint_of(sheet, source); });
        const auto apply = [&](Point cell, std::uint32_t packed) {
            const Point foot = Point{cell.x, cell.y + 1} * layer.grid + layer.offset;
            const Rect pixels = footprints[PlacedTile::unpack(packed).sheet].moved(foot);
            if (!source.picked.empty() && source.picked.contains(cell)) {
                apply_tile(effect_on_cell(draft_, layer, source, cell, packed, cutter_), cell,
                           pixels);
            } else {
                apply_tile(effects.empty() ? plain : effects.at(packed), cell, pixels);
            }
        };
        for (const auto& plane : placed.planes) {
            for_each_filled(plane, apply);
        }
    }

    void add_objects(const std::vector<DraftObject>& objects) {
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (!roles_[index].is_a_way) {
                add_object(objects[index], roles_[index]);
            }
        }
    }

    void finish() && {
        for (const std::size_t subject : used_) {
            if (draft_.subjects[subject].guess.is_doubtful) {
                doubt(doubt_about(draft_.subjects[subject]));
            }
        }
        std::ranges::stable_sort(area_.doubts, std::greater{}, &Doubt::topic);
        std::ranges::sort(entities_, {}, &Entity::id);
        area_.entities = std::move(entities_);
        const auto twin = std::ranges::adjacent_find(*area_.entities, {}, &Entity::id);
        if (twin != area_.entities->end()) {
            throw Error("two entities have the same iid");
        }
        if (!canvas_ && main_layer(area_) != nullptr) {
            return;
        }
        // Our own export means exactly what it says.
        if (!draft_.is_tuned) {
            canvas().open_floors_to_ladders();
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

    bool is_only_art(const Layer& layer, Meaning meaning) const {
        const auto shows_through = [](const Subject& each) {
            return each.kind == SubjectKind::tiles && shows_through_scenery(each.guess);
        };
        return meaning == Meaning::scenery
                   ? layer.parallax != Vec2{1, 1} ||
                         std::ranges::none_of(draft_.subjects, shows_through)
                   : meaning == Meaning::deferred && draft_.tiles.empty();
    }

    void doubt(Doubt fresh) {
        if (doubted_.insert(fresh.text).second) {
            area_.doubts.push_back(std::move(fresh));
        }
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
        if (is_entity(effect.meaning)) {
            add_on_cell(pixels, effect.meaning,
                        effect.subject ? draft_.subjects[*effect.subject].name : "");
        }
        if (is_terrain(effect.meaning) && !effect.has_shapes) {
            canvas().fill_tile(pixels, surface_for(effect.meaning));
        }
        for (const CellCut& cut : effect.cuts) {
            canvas().fill(cut, cell);
        }
        for (const DraftShape& shape : effect.loose) {
            add_shape(shifted(shape, to_real(cell * cutter_.grid())), *shape.surface, {});
        }
    }

    void add_on_cell(Rect pixels, Meaning meaning, const std::string& name) {
        if (is_entity(meaning) && (meaning != Meaning::spawn || !has_spawn_)) {
            const Entity marker{draft_.ids.next(), pixels.origin(), Custom{.size = pixels.size()}};
            add_as_entity({.entity = marker, .names = name}, meaning);
        }
    }

    void add_as_entity(const DraftObject& object, Meaning meaning) {
        has_spawn_ = has_spawn_ || meaning == Meaning::spawn;
        if (meaning == Meaning::spring) {
            doubt({.text = fmt::format("springs throw the hero {} tiles", spring_cells)});
        }
        if (object.is_said_to_move && !object.way &&
            (meaning == Meaning::platform || meaning == Meaning::deadly)) {
            doubt({.text = fmt::format("{} stays still, as no path was found for it",
                                       in_quotes(draft_.subjects[object.subject].name))});
        }
        if (object.way && object.way_object != object.entity.id && !are_boxes(object.shapes)) {
            draft_.notes.add("A shape that moves collides as the box around it");
        }
        add(entity_for(object, meaning, draft_.tile_size));
    }

    void add_object(DraftObject object, ObjectRole role) {
        const Meaning meaning = role.meaning;
        const Meaning guessed = meaning_of(object.subject);
        if (meaning == guessed || meaning != Meaning::scenery) {
            used_.insert(object.subject);
        } else if (guessed == Meaning::spawn) {
            draft_.notes.add("An area has one spawn, so a further one stays a custom entity");
        }
        if (meaning == Meaning::spawn && role.is_tied) {
            doubt({DoubtTopic::spawn, "the first of several spawns"});
        }
        object.way = role.travels ? object.way : std::nullopt;
        // Cells can be painted on afterwards, but they cannot move or wear an object's art.
        const bool has_entity = is_usual(surface_for(meaning)) || meaning == Meaning::crumbling;
        const bool stays_whole =
            object.way ||
            (has_entity && object.shapes.empty() &&
             (object.entity.art || meaning == Meaning::deadly || meaning == Meaning::crumbling));
        if (meaning == Meaning::exported) {
            add_exported(std::move(object));
        } else if (is_entity(meaning) || (is_terrain(meaning) && stays_whole)) {
            add_as_entity(object, meaning);
        } else if (is_terrain(meaning) && !object.is_point) {
            add_as_terrain(object, surface_for(meaning));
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

    void add_outline(const DraftShape& shape, Surface surface) {
        if (const std::optional<CellCut> cut = cutter_.cut(shape, surface)) {
            canvas().fill(*cut);
        } else if (bounds_of(shape).overlaps(to_real(area_.bounds.grown(cutter_.grid())))) {
            add_shape(shape, surface, {});
        } else {
            draft_.notes.add(outside_note);
        }
    }

    void add_as_terrain(const DraftObject& object, Surface surface) {
        for (const DraftShape& shape : outlines_of(object)) {
            add_outline(shape, surface);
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
        if (const EntityType* type = entity.art ? type_of(draft_.project, entity) : nullptr) {
            entity.art = entity.art == type->art ? std::nullopt : entity.art;
        }
        check_entity_count(entities_.size() + 1);
        entities_.push_back(std::move(entity));
    }

    Draft& draft_;
    Area& area_;
    std::vector<ObjectRole> roles_;
    CellCutter cutter_;
    std::optional<CollisionCanvas> canvas_;
    std::vector<Entity> entities_;
    /// The subjects that the area has any of.
    std::set<std::size_t> used_;
    std::set<std::string> doubted_;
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
