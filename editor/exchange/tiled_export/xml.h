// Writing Tiled's XML. Whatever a user has typed stays text in it.
#pragma once

#include "model/property.h"
#include "model/shape.h"

#include <pugixml.hpp>

#include <map>

namespace ghostline::tiled {

/// Chains attributes onto an element.
class Element {
public:
    explicit Element(pugi::xml_node node) : node_(node) {}

    Element add(const char* name) const;
    Element set(const char* name, std::string_view text) const;
    Element set(const char* name, double number) const;
    /// Leaves the attribute out if it is at Tiled's default.
    Element set_unless(const char* name, double number, double usual) const;
    Element set_text(std::string_view text) const;

private:
    pugi::xml_node node_;
};

class Document {
public:
    explicit Document(const char* root);

    Element root() const { return Element(document_.document_element()); }
    std::string text() const;

private:
    pugi::xml_document document_;
};

std::string color_text(Color color);

/// Makes an object a polygon or a line, whose points are measured from `position`.
void set_outline(Element object, Point position, const Polygon& points, bool is_closed);

/// The numbers of a map's objects, by their entities' ids.
using ObjectNumbers = std::map<Id, int>;

/// Points and lists are written as `flattened` gives them.
/// `origin` is the area's pixel at the map's top left.
void add_properties(Element owner, const Properties& properties, const ObjectNumbers& objects = {},
                    Point origin = {});

} // namespace ghostline::tiled
