#include "tiled_export/objects.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "import/kind_fields.h"
#include "import/outlines.h"
#include "tiled/cell_data.h"
#include "tiling/placed_shapes.h"
#include "view/entity_art.h"

#include <fmt/core.h>

namespace ghostline::tiled {
namespace {

template <Named Enum>
Property named_field(std::string name, Enum value) {
    return {std::move(name), custom::Text{std::string(name_of(value))}};
}

bool is_one_tile(const EntityArt& art) {
    return art.tiles.extent() == Point{1, 1};
}

Element set_box(Element object, const RectF& box) {
    return object.set("x", box.x).set("y", box.y).set("width", box.width).set("height", box.height);
}

std::vector<Point> take_points(Properties& fields) {
    const Property* field = find_property(fields, "points");
    const auto* list = field != nullptr ? std::get_if<custom::List>(&field->value) : nullptr;
    std::vector<Point> points;
    for (const Property& item : list != nullptr ? list->value : Properties{}) {
        if (const auto* place = std::get_if<custom::Place>(&item.value)) {
            points.push_back(place->value);
        }
    }
    if (!points.empty()) {
        fields.erase(fields.begin() + (field - fields.data()));
    }
    return points;
}

} // namespace

ObjectWriter::ObjectWriter(const Project& project, const Area& area, Point origin,
                           const std::map<Id, std::string>& files, SheetWriter& sheets,
                           MapSheets& used, LedgerPage& ids)
    : project_(project), area_(area), origin_(origin), files_(files), sheets_(sheets), used_(used),
      ids_(ids) {
    for (const Entity& entity : *area.entities) {
        numbers_[entity.id] = ids_.number(to_string(entity.id), 1);
    }
}

std::size_t ObjectWriter::reserve_sheets() {
    return std::ranges::count_if(*area_.entities, [&](const Entity& entity) {
        return art_bounds(project_, entity, {}) && gid_of(entity) == 0;
    });
}

const WrittenSheet& ObjectWriter::sheet_of(const EntityArt& art) {
    const Shared<Tileset>* tileset = find_shared(project_.tilesets, art.tileset.id);
    return is_one_tile(art) ? *sheets_.of(tileset) : sheets_.joined(project_, **tileset, art.tiles);
}

std::uint32_t ObjectWriter::gid_of(const Entity& entity) {
    if (!art_bounds(project_, entity, {})) {
        return 0;
    }
    const EntityArt art = *art_of(project_, entity);
    const WrittenSheet& sheet = sheet_of(art);
    const std::optional<int> id = sheet.id_of(is_one_tile(art) ? art.tiles.origin() : Point{});
    return id ? flipped_gid(used_.gid(sheet, *id), art.flips) : 0;
}

void ObjectWriter::add(Element group, const Entity& entity) {
    const EntityType* type = type_of(project_, entity);
    Properties fields = properties_of(project_, entity);
    const Element object = group.add("object")
                               .set("id", numbers_.at(entity.id))
                               .set("name", take_text(fields, "name").value_or(""))
                               .set("type", type != nullptr ? type->name : kind_of(entity.kind));
    const Overloaded describe{
        [&](const Spawn& spawn) { set_property(fields, named_field("facing", spawn.facing)); },
        [&](const Exit& exit) {
            if (files_.contains(exit.leads_to.id)) {
                set_property(fields, {"leads_to", custom::Text{files_.at(exit.leads_to.id)}});
            }
        },
        [](const auto&) {},
    };
    std::visit(describe, entity.kind);
    place(object, entity, fields);
    add_kind_fields(project_, entity, fields);
    // The line is no entity, so it borrows an id that none can have.
    const Id line{~std::uint64_t{0}};
    if (moves(entity)) {
        numbers_[line] = ids_.number(to_string(entity.id) + " path", 1);
        set_property(fields, {"path", custom::Link{{line}}});
        add_path(group, entity, numbers_[line]);
    }
    add_properties(object, fields, numbers_, origin_);
}

void ObjectWriter::place(Element object, const Entity& entity, Properties& fields) {
    const RectF box = to_real(bounds_of(entity).moved(origin_ * -1));
    const bool is_custom = std::holds_alternative<Custom>(entity.kind);
    const std::string shape = is_custom ? take_text(fields, "shape").value_or("") : "";
    if (const auto* outline = std::get_if<FreeShape>(&entity.kind)) {
        set_outline(object, entity.position - origin_, outline->points, outline->is_closed);
    } else if (const std::uint32_t gid = gid_of(entity); gid != 0) {
        const RectF art = *art_bounds(project_, entity, box);
        const Tileset& sheet = sheet_of(*art_of(project_, entity)).tileset;
        const Vec2 shift{-sheet.offset.x * art.width / sheet.tile_size.width,
                         art.height - sheet.offset.y * art.height / sheet.tile_size.height};
        set_box(object.set("gid", gid), art.moved(shift));
    } else if (const auto* label = std::get_if<Label>(&entity.kind)) {
        set_box(object, box)
            .add("text")
            .set("pixelsize", 7)
            .set("color", "#e6eef5")
            .set("halign", "center")
            .set("valign", "center")
            .set_text(label->text);
    } else if (std::holds_alternative<Spawn>(entity.kind) || shape == "point") {
        const Vec2 at = is_custom ? box.centre() : to_real(entity.position - origin_);
        object.set("x", at.x).set("y", at.y).add("point");
    } else if (const std::vector<Point> points = shape == "polygon" || shape == "polyline"
                                                     ? take_points(fields)
                                                     : std::vector<Point>{};
               !points.empty()) {
        add_points(object, points, shape == "polygon");
    } else if (shape == "ellipse" || std::holds_alternative<Coin>(entity.kind)) {
        set_box(object, box).add("ellipse");
    } else {
        set_box(object, box);
        if (!shape.empty()) {
            fields.push_back({"shape", custom::Text{shape}});
        }
    }
}

void ObjectWriter::add_points(Element object, const std::vector<Point>& points,
                              bool is_closed) const {
    Polygon offsets;
    for (const Point point : points) {
        offsets.push_back(to_real(point - points.front()));
    }
    set_outline(object, points.front() - origin_, offsets, is_closed);
}

/// The line goes through the entity's middle at each key.
void ObjectWriter::add_path(Element group, const Entity& entity, int number) {
    const Path& path = *path_of(entity);
    std::vector<Point> points;
    std::vector<std::string> keys;
    for (const PathKey& key : path.keys) {
        points.push_back(bounds_of(entity).centre() + key.offset);
        keys.push_back(
            fmt::format("{} {} {} {}", key.tick, name_of(key.easing), key.bend.x, key.bend.y));
    }
    const Element line = group.add("object").set("id", number).set("type", "path");
    add_properties(line, {{"keys", custom::Text{join(keys, "\n")}},
                          named_field("repeat", path.repeat),
                          {"return_time", custom::Integer{path.return_ticks}},
                          {"phase", custom::Integer{path.phase_ticks}}});
    add_points(line, points, path.repeat == Repeat::loop);
}

void ObjectWriter::add_shape(Element group, const std::string& key, Point origin,
                             const FreeShape& shape) {
    const Element object =
        group.add("object").set("id", ids_.number(key, 1)).set("type", FreeShape::kind);
    add_properties(object, surface_fields(surface_of(shape)));
    set_outline(object, origin - origin_, shape.points, shape.is_closed);
}

void ObjectWriter::add_collision(Element group, const Layer& layer) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    for_each_filled(painted.cells, [&](Point cell, CellValue value) {
        const Terrain& terrain = *find_terrain(painted, value);
        const Surface surface = surface_of(terrain);
        // Each block crumbles by itself, and a ladder has one top.
        const bool joins = terrain.form == CellForm::full && surface.finish != Finish::crumbling;
        const Point step = surface.collision == Collision::ladder ? Point{0, 1} : Point{1, 0};
        if (surface.collision == Collision::none ||
            (joins && painted.cells.at(cell - step) == value)) {
            return;
        }
        Point last = cell;
        while (joins && painted.cells.at(last + step) == value) {
            last += step;
        }
        const Rect pixels = layer.pixels_of(Rect::between(cell, last + Point{1, 1}));
        const std::string key = fmt::format("{} {} {}", to_string(layer.id), cell.x, cell.y);
        if (joins && surface.finish == Finish::plain &&
            (surface.is_floor() || surface.collision == Collision::deadly)) {
            set_box(group.add("object")
                        .set("id", ids_.number(key, 1))
                        .set("type", name_of(surface.collision)),
                    to_real(pixels.moved(origin_ * -1)));
            return;
        }
        const Polygon points = joins ? outline_of(to_real(rect_at({}, pixels.size()))).points
                                     : polygon_of(terrain.shape(), layer.grid);
        add_shape(group, key, pixels.origin(), {points, true, surface.collision, surface.finish});
    });
}

void ObjectWriter::add_tile_shapes(Element group, const Layer& layer) {
    std::map<Point, int> counts;
    for (const PlacedTileShape& placed : tile_shapes_on(project_, area_, layer)) {
        add_shape(group,
                  fmt::format("{} {} {} {}", to_string(layer.id), placed.cell.x, placed.cell.y,
                              counts[placed.cell]++),
                  placed.origin, placed.shape);
    }
}

} // namespace ghostline::tiled
