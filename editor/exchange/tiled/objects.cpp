#include "tiled/objects.h"

#include "base/text.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "import/property_clues.h"
#include "import/words.h"
#include "tiled/properties.h"
#include "tiled/shapes.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::tiled {
namespace {

/// Large enough to click on.
constexpr int point_size = 8;

Id type_for(const std::string& name, const Entity& first, ImportContext& context) {
    Id& id = context.entity_types[name];
    if (!id) {
        std::vector<Shared<EntityType>>& types = context.draft.project.entity_types;
        id = context.draft.ids.next();
        types.emplace_back(EntityType{.id = id,
                                      .name = name,
                                      .color = next_type_color(context.draft.project),
                                      .size = *size_of(first)});
    }
    return id;
}

class ObjectReader {
public:
    ObjectReader(const JsonPlace& source, const Layer& layer, const LayerNames& names,
                 MapContext& map)
        : source_(source), layer_(layer),
          map_(map), clues_{.type = class_of(source),
                            .name = text_or(source, "name"),
                            .layers = names,
                            .layer_properties = layer.properties,
                            .has_parallax = layer.parallax != Vec2{1, 1}} {}

    DraftObject read(bool is_backdrop) && {
        const auto number = static_cast<std::uint64_t>(whole_or(source_, "id", 0, tile_numbers));
        object_.entity = {.id = {number}, .kind = Custom{}};
        if (const std::optional<JsonPlace> gid = given(source_, "gid")) {
            read_tile(read_gid(*gid));
        } else {
            read_shape();
        }
        for (Property& property : map_.context.classes.properties_of(source_, own_class_)) {
            set_property(clues_.properties, std::move(property));
        }
        keep_fields();
        auto& custom = std::get<Custom>(object_.entity.kind);
        custom.type = {type_for(type_name(clues_), object_.entity, map_.context)};
        custom.is_backdrop = object_.entity.art && (is_backdrop || layer_.parallax != Vec2{1, 1});
        custom.parallax = custom.is_backdrop ? layer_.parallax : Vec2{1, 1};
        guess_object(map_.context.draft, clues_, object_);
        object_.names = clues_.name + " / " + clues_.type + " / " + clues_.look;
        // Old maps do not number their objects.
        const Point at = object_.entity.position;
        object_.number = number > 0 ? std::to_string(number) : fmt::format("{},{}", at.x, at.y);
        return std::move(object_);
    }

private:
    static constexpr FieldInfo tile_numbers{.min = 0, .max = 2e9};

    void set_box(const RectF& real) {
        const Rect box = storable(real);
        object_.entity.position = box.origin();
        *size_of(object_.entity) = box.size();
    }

    void read_shape() {
        const std::string_view shape = shape_name(source_);
        const DraftShape outline = shifted(read_outline(source_), to_real(layer_.offset));
        const RectF box = bounds_of(outline);
        object_.is_point = box.extent() == Vec2{};
        set_box(object_.is_point ? box.grown(point_size / 2.0) : box);
        if (!is_box(outline) || shape == "polygon") {
            object_.shapes = {outline};
        }
        if (shape == "text") {
            const JsonPlace text = source_.at("text");
            clues_.is_text = true;
            extras_.push_back({"text", custom::Text{text_or(text, "text")}});
        } else if (!shape.empty()) {
            extras_.push_back({"shape", custom::Text{std::string(shape)}});
        }
        if (shape == "polygon" || shape == "polyline") {
            custom::List points;
            for (const Vec2 point : outline.points) {
                points.value.push_back({"", custom::Place{storable({point.x, point.y}).origin()}});
            }
            extras_.push_back({"points", std::move(points)});
        }
    }

    TileOfGid tile_of(Gid gid) {
        const std::string own = text_or(source_, "tileset");
        if (own.empty()) {
            return look_up(map_.gids, gid);
        }
        const TiledTileset& tileset = load_tileset(own, map_.cell, map_.context);
        return look_up({{whole_or(source_, "firstgid", 1), &tileset}}, gid);
    }

    void take_clues(const TileClues& facts) {
        own_class_ = own_class_ == facts.type ? "" : own_class_;
        clues_.type = clues_.type.empty() ? facts.type : clues_.type;
        clues_.properties = facts.properties;
        clues_.look = facts.look.empty() ? clues_.look : facts.look;
    }

    void read_tile(Gid gid) {
        Draft& draft = map_.context.draft;
        const auto [tileset, id, spot] = tile_of(gid);
        if (!spot) {
            draft.notes.add("An object shows a tile that no tileset has, so it has no art");
        }
        const Shared<Tileset> held =
            spot ? draft.project.tilesets[spot->tileset] : Tileset{.tile_size = map_.cell};
        const Tileset& sheet = *held;
        const Vec2 natural = to_real(to_point(sheet.tile_size));
        const Vec2 given_size{number_or(source_, "width", 0), number_or(source_, "height", 0)};
        const Vec2 size = given_size.x > 0 && given_size.y > 0 ? given_size : natural;
        const Vec2 anchor = tileset != nullptr ? tileset->alignment : Vec2{0, 1};
        // From a pixel of the tile to the area.
        const auto mapped = [&](DraftShape shape) {
            return transformed(std::move(shape), [&](Vec2 point) {
                const Vec2 at = point + to_real(sheet.offset);
                return place_of(source_, {(at.x / natural.x - anchor.x) * size.x,
                                          (at.y / natural.y - anchor.y) * size.y}) +
                       to_real(layer_.offset);
            });
        };
        // A sheet with a short name, such as `saw`, is of one thing.
        if (tileset != nullptr && clues_.type.empty() && clues_.name.empty() &&
            words_of(tileset->name).size() <= 2) {
            clues_.look = tileset->name;
        }
        const DraftShape frame = mapped(outline_of({0, 0, natural.x, natural.y}));
        set_box(bounds_of(frame));
        if (spot && tileset->facts.contains(id)) {
            const TileClues& facts = tileset->facts.at(id);
            take_clues(facts);
            for (const DraftShape& shape : facts.colliders) {
                // Our own tile shapes are for placed tiles, and not for an entity's art.
                if (!shape.surface) {
                    object_.shapes.push_back(
                        mapped(flipped(shape, sheet.tile_size, gid_flips(gid))));
                }
            }
        }
        clues_.has_collider = !object_.shapes.empty();
        if (object_.shapes.empty() && !is_box(frame)) {
            object_.shapes = {frame};
        }
        if (spot) {
            EntityArt art{{sheet.id},
                          rect_at(spot->tile, {1, 1}),
                          gid_flips(gid),
                          layer_.opacity * std::clamp(number_or(source_, "opacity", 1), 0.0, 1.0)};
            if (tileset->keeps_shape && size.x * natural.y != size.y * natural.x) {
                art.fit = ArtFit::inside;
                art.pivot = {0.5, 0.5};
            }
            wear(art, frame);
        }
    }

    void wear(const EntityArt& art, const DraftShape& frame) {
        if (!layer_.visible || !flag_or(source_, "visible", true)) {
            map_.context.draft.notes.add("A hidden tile object is kept without its art");
            return;
        }
        if (layer_.tint != white) {
            map_.context.draft.notes.add("The tint of an object layer is left out");
        }
        object_.entity.art = rotated_art(art, frame, map_.context);
    }

    /// What an entity has no place for becomes fields, unless the designer has one of that name.
    void keep_fields() {
        if (!clues_.name.empty()) {
            extras_.push_back({"name", custom::Text{clues_.name}});
        }
        if (const double rotation = number_or(source_, "rotation", 0); rotation != 0) {
            extras_.push_back({"rotation", custom::Number{rotation}});
        }
        object_.entity.properties = std::move(extras_);
        for (const Properties* list : {&clues_.layer_properties, &clues_.properties}) {
            for (const Property& property : *list) {
                set_property(object_.entity.properties, property);
            }
        }
    }

    const JsonPlace& source_;
    const Layer& layer_;
    MapContext& map_;
    ObjectClues clues_;
    /// Unless it has that of its tile, whose values come before the defaults.
    std::string own_class_ = clues_.type;
    Properties extras_;
    DraftObject object_;
};

bool is_line(const DraftObject& object) {
    return object.shapes.size() == 1 && object.shapes.front().points.size() > 1 &&
           find_property(object.entity.properties, "points") != nullptr;
}

/// 3 if a property of the object names the line, 2 if they have one name, 1 if the line starts on
/// it, and otherwise 0.
int claim_on(const DraftObject& object, const DraftObject& line) {
    for (const Property& property : object.entity.properties) {
        const auto* text = std::get_if<custom::Text>(&property.value);
        if (property.value == PropertyValue(custom::Link{{line.entity.id}}) ||
            (text != nullptr && !line.name.empty() && text->value == line.name &&
             property.name != "name")) {
            return 3;
        }
    }
    const DraftShape& way = line.shapes.front();
    const bool starts_on_it =
        to_real(bounds_of(object.entity)).grown(2).contains(way.points.front());
    if (starts_on_it && (!way.is_closed || mentions(line.name, "path route track"))) {
        return !line.name.empty() && line.name == object.name ? 2 : 1;
    }
    return 0;
}

/// The lines of a map, kept so that an object need not look at every one.
class Lines {
public:
    void add(const DraftObject& line) {
        by_id_.emplace(line.entity.id, &line);
        by_name_.emplace(line.name, &line);
        by_start_.emplace(line.shapes.front().points.front().x, &line);
    }

    /// Those that the object may have a claim on, in the map's order.
    std::set<const DraftObject*> claimable_by(const DraftObject& object) const {
        std::set<const DraftObject*> found;
        for (const Property& property : object.entity.properties) {
            const auto* text = std::get_if<custom::Text>(&property.value);
            const auto* link = std::get_if<custom::Link>(&property.value);
            if (text != nullptr && by_name_.contains(text->value)) {
                found.insert(by_name_.at(text->value));
            } else if (link != nullptr && by_id_.contains(link->value.id)) {
                found.insert(by_id_.at(link->value.id));
            }
        }
        const RectF box = to_real(bounds_of(object.entity)).grown(2);
        const auto last = by_start_.upper_bound(box.right());
        for (auto each = by_start_.lower_bound(box.x); each != last; ++each) {
            if (box.contains(each->second->shapes.front().points.front())) {
                found.insert(each->second);
            }
        }
        return found;
    }

private:
    std::map<Id, const DraftObject*> by_id_;
    std::map<std::string, const DraftObject*> by_name_;
    std::multimap<double, const DraftObject*> by_start_;
};

/// A long, thin rectangle with a speed is the line that something travels along.
void make_track(DraftObject& object, int cell) {
    const RectF box = to_real(bounds_of(object.entity));
    const auto [thickness, span] = std::minmax(box.width, box.height);
    if (object.entity.art || !object.shapes.empty() || 4 * thickness > cell || span < 5 * cell ||
        !has_speed(object.entity.properties)) {
        return;
    }
    const Vec2 half = box.width > box.height ? Vec2{span / 2, 0} : Vec2{0, span / 2};
    object.shapes = {{{box.centre() - half, box.centre() + half}, false}};
    object.way = DraftShape{{{}, half * 2.0}, false};
    object.way_object = object.entity.id;
    object.is_way_named = true;
}

void join_to_way(DraftObject& object, const Lines& lines, int cell) {
    const DraftObject* best = is_line(object) ? &object : nullptr;
    int best_claim = best != nullptr ? 3 : 0;
    for (const DraftObject* line :
         best == nullptr ? lines.claimable_by(object) : std::set<const DraftObject*>{}) {
        if (const int claim = claim_on(object, *line); claim > best_claim) {
            best = line;
            best_claim = claim;
        }
    }
    if (best == nullptr) {
        make_track(object, cell);
        return;
    }
    const DraftShape& way = best->shapes.front();
    const RectF box = to_real(bounds_of(object.entity));
    // A line that starts elsewhere, or that we exported, is where the object's middle goes.
    const bool is_ours = find_property(best->entity.properties, "keys") != nullptr;
    const Vec2 start = box.grown(cell).contains(way.points.front()) && !is_ours
                           ? way.points.front()
                           : to_real(bounds_of(object.entity).centre());
    object.way = shifted(way, start * -1.0);
    object.way_object = best->entity.id;
    object.way_fields = best != &object ? best->entity.properties : Properties{};
    object.is_way_named = best_claim > 1;
}

} // namespace

void read_objects(const JsonPlace& source, const Layer& layer, const LayerNames& names,
                  bool is_backdrop, MapContext& map, std::vector<DraftObject>& objects) {
    std::vector<std::pair<double, DraftObject>> listed;
    for_each_in(source, "objects", [&](const JsonPlace& object) {
        if (objects.size() + listed.size() == limits::entities) {
            throw Error(fmt::format("more than the limit of {} objects", limits::entities));
        }
        const Json filled = with_template(object, map.file, map.context);
        listed.emplace_back(number_or(object, "y", 0), object.blame([&] {
            return ObjectReader(JsonPlace(filled), layer, names, map).read(is_backdrop);
        }));
    });
    if (text_or(source, "draworder") != "index") {
        std::ranges::stable_sort(listed, {}, [](const auto& each) { return each.first; });
    }
    for (auto& [y, object] : listed) {
        objects.push_back(std::move(object));
    }
}

std::map<Id, Id> settle_objects(std::vector<DraftObject>& objects, int cell, IdSource& ids) {
    std::vector<Id> fresh(objects.size());
    std::ranges::generate(fresh, [&] { return ids.next(); });
    std::ranges::sort(fresh);
    std::map<Id, Id> renumbered;
    Lines lines;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        renumbered[std::exchange(objects[index].entity.id, fresh[index])] = fresh[index];
        if (is_line(objects[index])) {
            lines.add(objects[index]);
        }
    }
    renumbered.erase(Id{});
    for (DraftObject& object : objects) {
        renumber_links(object.entity.properties, renumbered);
    }
    for (DraftObject& object : objects) {
        join_to_way(object, lines, cell);
    }
    return renumbered;
}

} // namespace ghostline::tiled
