#include "tiled/shapes.h"

#include "base/files.h"
#include "import/collision_canvas.h"
#include "import/foreign_json.h"
#include "tiled/document.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <numbers>

namespace ghostline::tiled {
namespace {

Json read_template(const std::filesystem::path& path) {
    const Json json = read_document(path);
    return within(path.string(), [&] {
        const JsonPlace file(json);
        const JsonPlace object = file.at("object");
        const bool has_tile = given(object, "gid").has_value();
        Json filled = object.json();
        if (const std::optional<JsonPlace> tileset = given(file, "tileset"); tileset && has_tile) {
            filled["tileset"] = path_from(path, tileset->at("source").text()).string();
            filled["firstgid"] = whole_or(*tileset, "firstgid", 1);
        }
        return filled;
    });
}

/// An ellipse, or with `is_capsule` a box whose ends are half circles.
Outline rounded_outline(Vec2 size, bool is_capsule) {
    constexpr int corners = 24;
    const double shorter = std::min(size.x, size.y);
    const Vec2 radius = (is_capsule ? Vec2{shorter, shorter} : size) / 2;
    const Vec2 straight = size / 2 - radius;
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        const Vec2 way{std::cos(angle), std::sin(angle)};
        outline.points.push_back(size / 2 +
                                 Vec2{radius.x * way.x + std::copysign(straight.x, way.x),
                                      radius.y * way.y + std::copysign(straight.y, way.y)});
    }
    return outline;
}

} // namespace

Json with_template(const JsonPlace& object, const std::filesystem::path& file,
                   std::map<std::filesystem::path, Json>& templates, Notes& notes) {
    const std::string name = text_or(object, "template");
    if (name.empty()) {
        return object.json();
    }
    const std::filesystem::path path = path_from(file, name);
    if (!path_exists(path)) {
        notes.add(fmt::format("{}: the template is missing, so its object has only its own values",
                              path.string()));
        return object.json();
    }
    if (!templates.contains(path)) {
        templates[path] = read_template(path);
    }
    Json filled = templates[path];
    for (const auto& [key, value] : object.json().items()) {
        Json& merged = filled[key];
        if (key == "properties" && merged.is_array() && value.is_array()) {
            merged.insert(merged.end(), value.begin(), value.end());
        } else {
            merged = value;
        }
    }
    if (object.json().contains("gid")) {
        filled.erase("tileset");
    }
    return filled;
}

Vec2 place_of(const JsonPlace& object, Vec2 local) {
    const double angle = number_or(object, "rotation", 0) * std::numbers::pi / 180;
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    return {number_or(object, "x", 0) + local.x * cosine - local.y * sine,
            number_or(object, "y", 0) + local.x * sine + local.y * cosine};
}

std::string_view shape_name(const JsonPlace& object) {
    for (const std::string_view name :
         {"polygon", "polyline", "ellipse", "capsule", "point", "text"}) {
        if (const std::optional<JsonPlace> mark = given(object, name);
            mark && mark->json() != false) {
            return name;
        }
    }
    return {};
}

Outline read_outline(const JsonPlace& object) {
    const std::string_view shape = shape_name(object);
    const Vec2 size{number_or(object, "width", 0), number_or(object, "height", 0)};
    Outline outline{.is_closed = shape != "polyline"};
    if (shape == "polygon" || shape == "polyline") {
        for_each_in(object, shape, [&](const JsonPlace& point) {
            outline.points.push_back({point.at("x").number({}), point.at("y").number({})});
        });
    } else if (shape == "ellipse" || shape == "capsule") {
        outline = rounded_outline(size, shape == "capsule");
    }
    if (outline.points.empty()) {
        outline = outline_of({0, 0, size.x, size.y});
    }
    return transformed(std::move(outline), [&](Vec2 point) { return place_of(object, point); });
}

} // namespace ghostline::tiled
