#include "tiled/document.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "model/entity.h"
#include "schema/names.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace ghostline::tiled {
namespace {

constexpr int deepest_element = 64;

/// Attributes that stay text even when they look like numbers.
constexpr auto text_attributes =
    names("name", "type", "class", "source", "template", "value", "color", "trans", "tintcolor",
          "backgroundcolor", "terrain", "wangid", "points", "propertytype");

/// Elements that are items of a list in their parent, and the list's key.
const std::map<std::string_view, std::string_view> lists{
    {"tileset", "tilesets"},         {"tile", "tiles"},
    {"object", "objects"},           {"chunk", "chunks"},
    {"wangtile", "wangtiles"},       {"wangcolor", "colors"},
    {"wangedgecolor", "edgecolors"}, {"wangcornercolor", "cornercolors"}};

/// Elements that are themselves lists, and their keys.
const std::map<std::string_view, std::string_view> wrappers{{"properties", "properties"},
                                                            {"animation", "animation"},
                                                            {"wangsets", "wangsets"},
                                                            {"terraintypes", "terrains"}};

Json number_or_text(std::string_view text) {
    const std::optional<double> number = parse_number<double>(text);
    return number ? Json(*number) : Json(text);
}

Json points_of(std::string_view text) {
    Json points = Json::array();
    for (const std::string_view pair : split(text, " \r\n")) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.push_back({{"x", number_or_text(pair.substr(0, comma))},
                          {"y", number_or_text(pair.substr(comma + 1))}});
    }
    return points;
}

Json attributes_of(pugi::xml_node element) {
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const bool is_text = std::ranges::count(text_attributes, attribute.name()) > 0;
        json[attribute.name()] =
            is_text ? Json(attribute.value()) : number_or_text(attribute.value());
    }
    return json;
}

/// The text of encoded cells, or else the list of `<tile>` elements.
Json cells_of(pugi::xml_node holder, bool is_encoded) {
    if (is_encoded) {
        return holder.text().get();
    }
    Json gids = Json::array();
    for (const pugi::xml_node tile : holder.children("tile")) {
        gids.push_back(number_or_text(tile.attribute("gid").as_string("0")));
    }
    return gids;
}

void add_data(pugi::xml_node data, Json& layer) {
    const bool is_encoded = !data.attribute("encoding").empty();
    layer["encoding"] = data.attribute("encoding").value();
    layer["compression"] = data.attribute("compression").value();
    for (const pugi::xml_node chunk : data.children("chunk")) {
        Json json = attributes_of(chunk);
        json["data"] = cells_of(chunk, is_encoded);
        layer["chunks"].push_back(std::move(json));
    }
    if (data.child("chunk").empty()) {
        layer["data"] = cells_of(data, is_encoded);
    }
}

void add_image(pugi::xml_node image, Json& owner) {
    const Json attributes = attributes_of(image);
    for (const auto& [from, to] :
         {std::pair("source", "image"), std::pair("width", "imagewidth"),
          std::pair("height", "imageheight"), std::pair("trans", "transparentcolor")}) {
        if (attributes.contains(from)) {
            owner[to] = attributes[from];
        }
    }
    if (const pugi::xml_node data = image.child("data")) {
        owner["imagedata"] = data.text().get();
    }
}

Json convert(pugi::xml_node element, int depth);

Json convert_all(pugi::xml_node parent, int depth) {
    Json items = Json::array();
    for (const pugi::xml_node child : parent.children()) {
        if (child.type() == pugi::node_element) {
            items.push_back(convert(child, depth + 1));
        }
    }
    return items;
}

void add_child(pugi::xml_node child, std::string_view parent, Json& json, int depth) {
    const std::string name = child.name();
    const bool is_layer =
        name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
    if (name == "data") {
        add_data(child, json);
    } else if (name == "image") {
        add_image(child, json);
    } else if (name == "polygon" || name == "polyline") {
        json[name] = points_of(child.attribute("points").value());
    } else if (name == "ellipse" || name == "point" || name == "capsule") {
        json[name] = true;
    } else if (name == "text") {
        json[name] = {{"text", child.text().get()}};
    } else if (wrappers.contains(name)) {
        json[std::string(wrappers.at(name))] = convert_all(child, depth);
    } else if (parent == "template" || parent == "tile" || name == "tileoffset" ||
               name == "transformations") {
        json[name] = convert(child, depth + 1);
    } else if (is_layer || lists.contains(name)) {
        Json item = convert(child, depth + 1);
        if (is_layer) {
            item["type"] = name == "layer" ? "tilelayer" : name;
        }
        json[std::string(is_layer ? "layers" : lists.at(name))].push_back(std::move(item));
    }
}

/// A class has properties inside it, a list has items, and long text is the element's own.
Json property_value(pugi::xml_node property, int depth) {
    const std::string_view type = property.attribute("type").value();
    if (type == "class" || type == "list") {
        return convert_all(type == "class" ? property.child("properties") : property, depth);
    }
    return property.attribute("value").as_string(property.text().get());
}

Json convert(pugi::xml_node element, int depth) {
    if (depth > deepest_element) {
        throw Error(fmt::format("nested deeper than the limit of {} levels", deepest_element));
    }
    Json json = attributes_of(element);
    const std::string_view name = element.name();
    if (name == "property" || name == "item") {
        json["value"] = property_value(element, depth);
        return json;
    }
    for (const pugi::xml_node child : element.children()) {
        add_child(child, name, json, depth);
    }
    return json;
}

/// Counted without parsing, so that a file of too many is refused before any is built.
void check_elements(std::string_view text) {
    constexpr int most_tags = 5'000'000;
    int tags = 0;
    int objects = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos;
         at = text.find('<', at + 1)) {
        if (++tags > most_tags) {
            throw Error(fmt::format("more than the limit of {} XML tags in one file", most_tags));
        }
        if (text.substr(at).starts_with("<object ")) {
            check_entity_count(++objects);
        }
    }
}

Json parse_xml(std::string_view text) {
    check_elements(text);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!result) {
        const auto line = 1 + std::ranges::count(text.substr(0, result.offset), '\n');
        throw Error(fmt::format("line {}", line),
                    "the XML is cut short or damaged: " + lowercase(result.description()));
    }
    const pugi::xml_node root = document.document_element();
    try {
        Json json = convert(root, 0);
        json["type"] = root.name();
        return json;
    } catch (const Json::type_error&) {
        throw Error("an element has an attribute with the name of one of its lists");
    }
}

} // namespace

Json read_document(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    return within(path.string(), [&] {
        const std::size_t first = text.find_first_of("<{[");
        if (first == std::string::npos || text.starts_with("\x89PNG")) {
            throw Error(text.empty() ? "the file is empty" : "this is neither XML nor JSON");
        }
        return text[first] == '<' ? parse_xml(text) : parse_json(text);
    });
}

} // namespace ghostline::tiled
