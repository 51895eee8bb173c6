#include "tiled/shapes.h"

#include "base/files.h"
#include "image/compositor.h"
#include "import/foreign_json.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "tiled/document.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <numbers>

namespace ghostline::tiled {
namespace {

constexpr int largest_picture = 2048;
constexpr std::size_t most_pictures = 64;

Flips turned_clockwise(Flips flips) {
    Flips turned;
    turned.set(Flip::diagonal, !flips.has(Flip::diagonal));
    turned.set(Flip::x, !flips.has(Flip::y));
    turned.set(Flip::y, flips.has(Flip::x));
    return turned;
}

Image draw_turned(const Project& project, const EntityArt& art, const DraftShape& frame, Rect box) {
    const Tileset& tileset = **find_shared(project.tilesets, art.tileset.id);
    const Rect source = tileset.span_of(art.tiles);
    DrawList list({.size = source.size()});
    list.draw(picture_of(project, tileset.image), source, to_real(rect_at({}, list.view().size)),
              art.flips);
    const Image upright = composite(list);
    const Vec2 across = frame.points[1] - frame.points[0];
    const Vec2 down = frame.points[3] - frame.points[0];
    const auto share_along = [](Vec2 way, Vec2 at) {
        return std::clamp((at.x * way.x + at.y * way.y) / (way.x * way.x + way.y * way.y + 1e-9),
                          -1.0, 2.0);
    };
    Image image(box.size());
    for_each_point(image.bounds(), [&](Point pixel) {
        const Vec2 at = to_real(pixel + box.origin()) + Vec2{0.5, 0.5} - frame.points[0];
        const Point inside = floored(
            {share_along(across, at) * source.width, share_along(down, at) * source.height});
        image.at(pixel) = upright.bounds().contains(inside) ? upright.at(inside) : Color{};
    });
    return image;
}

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

} // namespace

Json with_template(const JsonPlace& object, const std::filesystem::path& file,
                   ImportContext& context) {
    const std::string name = text_or(object, "template");
    if (name.empty()) {
        return object.json();
    }
    const std::filesystem::path path = path_from(file, name);
    if (!context.templates.contains(path) && !is_there(context.draft, path)) {
        context.draft.notes.add(fmt::format(
            "{}: the template is missing, so its object has only its own values", path.string()));
        return object.json();
    }
    if (!context.templates.contains(path)) {
        context.templates[path] = read_template(path);
    }
    Json filled = context.templates[path];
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

DraftShape read_outline(const JsonPlace& object) {
    const std::string_view shape = shape_name(object);
    const Vec2 size{number_or(object, "width", 0), number_or(object, "height", 0)};
    DraftShape outline{.is_closed = shape != "polyline"};
    if (shape == "polygon" || shape == "polyline") {
        for_each_in(object, shape, [&](const JsonPlace& point) {
            outline.points.push_back({point.at("x").number({}), point.at("y").number({})});
        });
    } else if (shape == "ellipse" || shape == "capsule") {
        outline = round_outline({0, 0, size.x, size.y}, shape == "capsule");
    }
    if (outline.points.empty()) {
        outline = outline_of({0, 0, size.x, size.y});
    }
    return transformed(std::move(outline), [&](Vec2 point) { return place_of(object, point); });
}

EntityArt rotated_art(EntityArt art, const DraftShape& frame, ImportContext& context) {
    const Vec2 across = frame.points[1] - frame.points[0];
    if (is_box(frame)) {
        const bool is_level = std::abs(across.x) >= std::abs(across.y);
        const int turns = (is_level ? 0 : 1) + ((is_level ? across.x : across.y) < 0 ? 2 : 0);
        for (int turn = 0; turn < turns; ++turn) {
            art.flips = turned_clockwise(art.flips);
        }
        return art;
    }
    Draft& draft = context.draft;
    const Rect box = storable(bounds_of(frame));
    const Point way = rounded(across);
    const std::uint64_t key = hash_of(art.tileset.id.bits, art.tiles.x, art.tiles.y, art.flips.bits,
                                      box.width, box.height, way.x, way.y);
    if (!context.rotated.contains(key)) {
        if (std::max(box.width, box.height) > largest_picture ||
            context.rotated.size() == most_pictures) {
            draft.notes.add(fmt::format("A rotated tile object is drawn upright, as it is past the "
                                        "limit of {} pictures of {} px",
                                        most_pictures, largest_picture));
            return art;
        }
        const std::string name = fmt::format("Rotated {}", context.rotated.size() + 1);
        const Tileset tileset{
            .id = draft.ids.next(),
            .name = name,
            .image = context.art.add(name, draw_turned(draft.project, art, frame, box)),
            .tile_size = box.size()};
        draft.project.tilesets.emplace_back(tileset);
        context.rotated[key] = {{tileset.id}};
    }
    return {.tileset = context.rotated[key].tileset, .opacity = art.opacity};
}

} // namespace ghostline::tiled
