#include "ldtk/entities.h"

#include "base/text.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "import/objects.h"
#include "import/words.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::ldtk {
namespace {

constexpr FieldInfo any_number{.min = -custom::largest_number, .max = custom::largest_number};

PropertyValue value_of(const JsonPlace& value, std::string_view type, const Layer& layer) {
    const Json& json = value.json();
    if (json.is_array()) {
        custom::List list;
        for (std::size_t index = 0; index < value.size(); ++index) {
            list.value.push_back({"", value_of(value[index], type, layer)});
        }
        return list;
    }
    if (json.is_boolean()) {
        return custom::Switch{value.boolean()};
    }
    if (json.is_number()) {
        const double number = value.number(any_number);
        const bool is_whole = type.find("Float") == std::string_view::npos &&
                              number == std::floor(number) && std::abs(number) < 2e9;
        return is_whole ? PropertyValue(custom::Integer{static_cast<int>(number)})
                        : custom::Number{number};
    }
    if (json.contains("cx")) {
        constexpr FieldInfo cells{.min = -limits::area_cells, .max = limits::area_cells};
        const Point cell{whole_or(value, "cx", 0, cells), whole_or(value, "cy", 0, cells)};
        return custom::Place{layer.pixels_of(rect_at(cell, {1, 1})).centre()};
    }
    if (json.contains("entityIid")) {
        return custom::Link{{id_from_iid(value.at("entityIid").text())}};
    }
    if (json.is_object()) {
        custom::List record;
        for (const auto& [key, member] : json.items()) {
            record.value.push_back({key, value_of(value.at(key), {}, layer)});
        }
        return record;
    }
    const std::string text = json.is_null() ? "" : value.text();
    const std::optional<Color> color = parse_color(text);
    return color && (type == "Color" || type == "Array<Color>")
               ? PropertyValue(custom::Tint{*color})
               : custom::Text{text};
}

/// The values of each enum, by its name in a field's type, such as `LocalEnum.Item`.
using Enums = std::map<std::string, std::vector<std::string>>;

PropertyValue default_of(const JsonPlace& definition, const Enums& enums) {
    const std::string type = text_or(definition, "__type");
    const Json::json_pointer pointer("/defaultOverride/params/0");
    const Json written =
        definition.json().contains(pointer) ? definition.json().at(pointer) : Json();
    const double number = written.is_number() ? std::clamp(written.get<double>(), -2e9, 2e9) : 0;
    if (type.starts_with("Array<") || type == "Tile") {
        return custom::List{};
    }
    const std::map<std::string, PropertyValue> plain{
        {"Int", custom::Integer{static_cast<int>(number)}},
        {"Float", custom::Number{number}},
        {"Bool", custom::Switch{written == true}},
        {"Color", custom::Tint{rgb(static_cast<int>(number))}},
        {"Point", custom::Place{}},
        {"EntityRef", custom::Link{}}};
    if (plain.contains(type)) {
        return plain.at(type);
    }
    return custom::Text{written.is_string() ? written.get<std::string>() : "",
                        enums.contains(type) ? enums.at(type) : std::vector<std::string>{}};
}

Enums read_enums(const JsonPlace& definitions) {
    Enums enums;
    for (const auto& [key, prefix] :
         {std::pair("enums", "LocalEnum."), std::pair("externalEnums", "ExternEnum.")}) {
        for_each_in(definitions, key, [&, prefix = prefix](const JsonPlace& each) {
            std::vector<std::string>& values = enums[prefix + text_or(each, "identifier")];
            for_each_in(each, "values",
                        [&](const JsonPlace& value) { values.push_back(text_or(value, "id")); });
        });
    }
    return enums;
}

/// Only text, links and lists have a value that stands for null.
bool is_null_by_default(const JsonPlace& definition) {
    const std::string type = text_or(definition, "__type");
    const bool can_be_null = flag_or(definition, "canBeNull", false);
    return !given(definition, "defaultOverride") &&
           (type == "Point" || (can_be_null && (type == "Int" || type == "Float")));
}

/// The `fieldDefs` of an entity's definition, with their defaults.
Properties read_field_definitions(const JsonPlace& entity, const Enums& enums) {
    Properties properties;
    for_each_in(entity, "fieldDefs", [&](const JsonPlace& definition) {
        if (!is_null_by_default(definition)) {
            set_property(properties,
                         {definition.at("identifier").text(), default_of(definition, enums)});
        }
    });
    return properties;
}

EntityArt look_of(const JsonPlace& entity) {
    const std::map<std::string, ArtFit> fits{
        {"FitInside", ArtFit::inside},        {"Cover", ArtFit::cover},
        {"FullSizeCropped", ArtFit::cropped}, {"FullSizeUncropped", ArtFit::uncropped},
        {"Repeat", ArtFit::repeat},           {"NineSlice", ArtFit::repeat}};
    const auto share = [&](std::string_view key, double fallback) {
        return std::clamp(number_or(entity, key, fallback), 0.0, 1.0);
    };
    const std::string mode = text_or(entity, "tileRenderMode");
    EntityArt look{.opacity = share("tileOpacity", 1)};
    if (fits.contains(mode)) {
        look.fit = fits.at(mode);
        look.pivot = {share("pivotX", 0), share("pivotY", 0)};
    }
    const std::optional<JsonPlace> borders = given(entity, "nineSliceBorders");
    if (mode == "NineSlice" && borders && borders->size() == 4) {
        const auto side = [&](std::size_t clockwise_from_top) {
            return (*borders)[clockwise_from_top].whole_number({.min = 0, .max = 8192});
        };
        look.near_border = {side(3), side(0)};
        look.far_border = {side(1), side(2)};
    }
    return look;
}

Vec2 pair_at(const JsonPlace& owner, std::string_view key) {
    const std::optional<JsonPlace> pair = given(owner, key);
    if (!pair) {
        return {};
    }
    pair->expect_size(2);
    return {(*pair)[0].number({}), (*pair)[1].number({})};
}

/// `look` says how it is drawn.
std::optional<EntityArt> art_at(const JsonPlace& owner, std::string_view key, Tilesets& tilesets,
                                EntityArt look, Size box) {
    const std::optional<JsonPlace> rectangle = given(owner, key);
    const std::optional<EntityArt> art = rectangle ? tilesets.art_of(*rectangle) : std::nullopt;
    if (!art) {
        return std::nullopt;
    }
    if (tilesets.pixels_of(*art) == box) {
        look = {.opacity = look.opacity};
    }
    look.tileset = art->tileset;
    look.tiles = art->tiles;
    return look;
}

/// From the entity's own cell through the points of its first field that has any.
void find_way(DraftObject& object, Point home) {
    for (const Property& property : object.entity.properties) {
        const auto* list = std::get_if<custom::List>(&property.value);
        DraftShape way{{Vec2{}}, false};
        for (const Property& item : list != nullptr ? list->value : Properties{property}) {
            const auto* place = std::get_if<custom::Place>(&item.value);
            if (place != nullptr && to_real(place->value - home) != way.points.back()) {
                way.points.push_back(to_real(place->value - home));
            }
        }
        if (way.points.size() > 2 && way.points.back() == Vec2{}) {
            way.points.pop_back();
            way.is_closed = true;
        }
        if (way.points.size() > 1) {
            object.way = std::move(way);
            object.way_field = property.name;
            object.is_way_named = true;
            return;
        }
    }
}

/// Every entity has every field, so an empty one says nothing. A switch says how it collides, and
/// seldom what it is.
bool is_a_clue(const Property& field) {
    if (const auto* text = std::get_if<custom::Text>(&field.value)) {
        return !text->value.empty();
    }
    const std::optional<Guess> guess = guess_from_name(field.name, SubjectKind::objects);
    return std::holds_alternative<custom::Switch>(field.value) && guess &&
           is_terrain(guess->meaning);
}

} // namespace

Id id_from_iid(std::string_view iid) {
    return IdSource(hash_bytes(iid)).next();
}

Properties read_fields(const JsonPlace& owner, const Layer& layer) {
    Properties properties;
    for_each_in(owner, "fieldInstances", [&](const JsonPlace& field) {
        if (const std::optional<JsonPlace> value = given(field, "__value")) {
            set_property(properties, {field.at("__identifier").text(),
                                      value_of(*value, text_or(field, "__type"), layer)});
        }
    });
    check_nesting(properties);
    return properties;
}

void read_entity_definitions(const JsonPlace& source, Definitions& definitions) {
    const Enums enums = read_enums(source);
    for_each_in(source, "entities", [&](const JsonPlace& entity) {
        const Rect box =
            storable({0, 0, number_or(entity, "width", 16), number_or(entity, "height", 16)});
        const EntityArt look = look_of(entity);
        EntityDefinition definition{EntityType{
            .id = definitions.draft.ids.next(),
            .name = entity.at("identifier").text(),
            .color = color_or(entity, "color", EntityType{}.color),
            .size = box.size(),
            .art = text_or(entity, "renderMode") == "Tile"
                       ? art_at(entity, "tileRect", definitions.tilesets, look, box.size())
                       : std::nullopt,
            .properties = read_field_definitions(entity, enums)}};
        definition.look = look;
        for_each_in(entity, "tags",
                    [&](const JsonPlace& tag) { definition.tags += tag.text() + " / "; });
        definitions.draft.project.entity_types.push_back(definition.type);
        definitions.entities[entity.at("uid").whole_number(uid_limits)] = std::move(definition);
    });
}

void read_entities(const JsonPlace& instance, const Layer& layer, Definitions& definitions,
                   std::vector<DraftObject>& objects) {
    Draft& draft = definitions.draft;
    for_each_in(instance, "entityInstances", [&](const JsonPlace& source) {
        const auto found = definitions.entities.find(source.at("defUid").whole_number(uid_limits));
        if (found == definitions.entities.end()) {
            source.at("defUid").fail("no entity is defined with this uid");
        }
        const EntityType& type = *found->second.type;
        const Vec2 size{number_or(source, "width", type.size.width),
                        number_or(source, "height", type.size.height)};
        const Vec2 pivot = pair_at(source, "__pivot");
        const Vec2 at = pair_at(source, "px") + to_real(layer.offset);
        const Rect box =
            storable({at.x - pivot.x * size.x, at.y - pivot.y * size.y, size.x, size.y});
        const std::string iid = text_or(source, "iid");
        DraftObject object{.entity = {.id = iid.empty() ? draft.ids.next() : id_from_iid(iid),
                                      .position = box.origin(),
                                      .kind = Custom{{type.id}, box.size()},
                                      .art = art_at(source, "__tile", definitions.tilesets,
                                                    found->second.look, box.size()),
                                      .properties = read_fields(source, layer)},
                           .names = type.name};
        ObjectClues clues{.type = type.name, .look = found->second.tags, .layers = {layer.name}};
        std::ranges::copy_if(object.entity.properties, std::back_inserter(clues.properties),
                             is_a_clue);
        guess_object(draft, clues, object);
        object.number = iid.empty() ? fmt::format("{},{}", box.x, box.y) : iid;
        const Point cell =
            storable({pair_at(source, "__grid").x, pair_at(source, "__grid").y}).origin();
        find_way(object, layer.pixels_of(rect_at(cell, {1, 1})).centre());
        objects.push_back(std::move(object));
    });
}

} // namespace ghostline::ldtk
