#include "tiled_export/xml.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "tiled/properties.h"

#include <fmt/core.h>

#include <sstream>

namespace ghostline::tiled {
namespace {

/// XML cannot hold other control characters, or U+FFFE and U+FFFF, at all, even escaped.
std::string xml_text(std::string_view text) {
    std::string legal(text);
    std::ranges::replace_if(
        legal, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, ' ');
    for (const std::string_view no_character : {"\uFFFE", "\uFFFF"}) {
        for (std::size_t at = 0; (at = legal.find(no_character, at)) != std::string::npos;) {
            legal.replace(at, no_character.size(), 1, ' ');
        }
    }
    return legal;
}

} // namespace

Element Element::add(const char* name) const {
    return Element(pugi::xml_node(node_).append_child(name));
}

Element Element::set(const char* name, std::string_view text) const {
    pugi::xml_node(node_).append_attribute(name).set_value(xml_text(text).c_str());
    return *this;
}

Element Element::set(const char* name, double number) const {
    return set(name, fmt::format("{}", number));
}

Element Element::set_unless(const char* name, double number, double usual) const {
    return number != usual ? set(name, number) : *this;
}

Element Element::set_text(std::string_view text) const {
    node_.text().set(xml_text(text).c_str());
    return *this;
}

Document::Document(const char* root) {
    Element(document_.append_child(pugi::node_declaration))
        .set("version", "1.0")
        .set("encoding", "UTF-8");
    Element(document_.append_child(root)).set("version", "1.8");
}

std::string Document::text() const {
    std::ostringstream text;
    document_.save(text, " ");
    return std::move(text).str();
}

std::string color_text(Color color) {
    const std::string alpha = color.alpha == 255 ? "" : fmt::format("{:02x}", color.alpha);
    return fmt::format("#{}{:02x}{:02x}{:02x}", alpha, color.red, color.green, color.blue);
}

void set_outline(Element object, Point position, const Polygon& points, bool is_closed) {
    std::vector<std::string> pairs;
    pairs.reserve(points.size());
    for (const Vec2 point : points) {
        pairs.push_back(fmt::format("{},{}", point.x, point.y));
    }
    object.set("x", position.x)
        .set("y", position.y)
        .add(is_closed ? "polygon" : "polyline")
        .set("points", join(pairs, " "));
}

void add_properties(Element owner, const Properties& properties, const ObjectNumbers& objects,
                    Point origin) {
    if (properties.empty()) {
        return;
    }
    const Element list = owner.add("properties");
    for (const Property& property : flattened(properties, origin)) {
        const Element element = list.add("property").set("name", property.name);
        const auto as = [&](std::string_view type) { return element.set("type", type); };
        const Overloaded write{
            [&](const custom::Text& text) { element.set("value", text.value); },
            [&](const custom::Integer& number) { as("int").set("value", number.value); },
            [&](const custom::Number& number) { as("float").set("value", number.value); },
            [&](const custom::Switch& flag) {
                as("bool").set("value", flag.value ? "true" : "false");
            },
            [&](const custom::Tint& tint) { as("color").set("value", color_text(tint.value)); },
            [&](const custom::Link& link) {
                const auto found = objects.find(link.value.id);
                as("object").set("value", found != objects.end() ? found->second : 0);
            },
            // No points or lists are left.
            [](const auto&) {},
        };
        std::visit(write, property.value);
    }
}

} // namespace ghostline::tiled
