#include "import/objects.h"

#include "base/text.h"
#include "import/kind_fields.h"
#include "import/property_clues.h"
#include "import/words.h"

#include <charconv>

namespace ghostline {
namespace {

constexpr double usual_cells_per_second = 3;

/// Takes the fields that mean something to us out of an entity's.
class FieldTaker {
public:
    explicit FieldTaker(Properties& properties) : properties_(properties) {}

    /// Removes the first field with that name of which `read` makes something.
    template <class Read>
    auto take(std::string_view name, Read read) {
        for (auto each = properties_.begin(); each != properties_.end(); ++each) {
            if (auto value = read(each->value); value && lowercase(each->name) == name) {
                properties_.erase(each);
                return value;
            }
        }
        return decltype(read(PropertyValue{})){};
    }

    std::optional<std::string> text(std::string_view name) {
        return take(name, [](const PropertyValue& value) {
            const auto* text = std::get_if<custom::Text>(&value);
            return text != nullptr ? std::optional(text->value) : std::nullopt;
        });
    }

    std::optional<double> number(std::string_view name, double least) {
        return take(name, [&](const PropertyValue& value) {
            const double found = number_of(value).value_or(-1);
            return found >= least && found <= limits::route_ticks ? std::optional(found)
                                                                  : std::nullopt;
        });
    }

    template <Named Enum>
    std::optional<Enum> choice(std::string_view name) {
        return take(name, [](const PropertyValue& value) {
            const auto* text = std::get_if<custom::Text>(&value);
            return text != nullptr ? value_named<Enum>(lowercase(text->value)) : std::nullopt;
        });
    }

private:
    Properties& properties_;
};

/// Reads `time easing bend_x bend_y` for each key, as the Tiled export writes them. If the line has
/// since gained or lost points, the keys stay as they are.
void restore_keys(const std::string& text, std::vector<PathKey>& keys) {
    const std::vector<std::string_view> words = split(text, " \r\n");
    if (words.size() != 4 * keys.size()) {
        return;
    }
    const auto number = [&](std::size_t at, int limit) {
        int value = 0;
        std::from_chars(words[at].begin(), words[at].end(), value);
        return std::clamp(value, -limit, limit);
    };
    for (std::size_t index = 0; index < keys.size(); ++index) {
        PathKey& key = keys[index];
        key.tick = std::max(number(4 * index, limits::route_ticks),
                            index > 0 ? keys[index - 1].tick + 1 : 0);
        key.easing = value_named<Easing>(words[4 * index + 1]).value_or(Easing::linear);
        key.bend = {number(4 * index + 2, limits::bend_pixels),
                    number(4 * index + 3, limits::bend_pixels)};
    }
}

Path path_along(const DraftShape& way, FieldTaker& fields, int cell) {
    double total = 0;
    for (std::size_t index = 1; index < way.points.size(); ++index) {
        total += length(way.points[index] - way.points[index - 1]);
    }
    // A smaller speed is in some other unit, such as pixels a frame.
    double speed = fields.number("speed", cell / 2.0).value_or(usual_cells_per_second * cell);
    if (const std::optional<double> seconds = fields.number("duration", 0.1)) {
        constexpr double longest_in_seconds = 120;
        speed = std::max(total, 1.0) / (*seconds > longest_in_seconds ? *seconds / 1000 : *seconds);
    }
    const auto ticks_between = [&](Point from, Point to) {
        const double ticks = length(to_real(to - from)) / speed * ticks_per_second;
        return rounded(std::clamp<double>(ticks, 1, limits::route_ticks));
    };
    Path path{.repeat = fields.choice<Repeat>("repeat").value_or(
                  way.is_closed ? Repeat::loop : Repeat::ping_pong)};
    for (const Vec2 point : way.points) {
        PathKey key{.offset = storable({point.x, point.y, 1, 1}).origin(),
                    .easing = Easing::linear};
        if (!path.keys.empty()) {
            key.tick = path.keys.back().tick + ticks_between(path.keys.back().offset, key.offset);
        }
        path.keys.push_back(key);
    }
    restore_keys(fields.text("keys").value_or(""), path.keys);
    std::erase_if(path.keys, [](const PathKey& key) { return key.tick > limits::route_ticks; });
    if (path.repeat == Repeat::loop) {
        path.return_ticks = ticks_between(path.keys.back().offset, path.keys.front().offset);
    }
    path.return_ticks = rounded(fields.number("return_time", 1).value_or(path.return_ticks));
    path.phase_ticks = rounded(fields.number("phase", 0).value_or(0));
    return path;
}

KillzoneLook look_of(const DraftObject& object, FieldTaker& fields) {
    const KillzoneLook guess = mentions(object.names, "laser")   ? KillzoneLook::laser
                               : mentions(object.names, "spike") ? KillzoneLook::spikes_up
                                                                 : KillzoneLook::none;
    return fields.choice<KillzoneLook>("look").value_or(guess);
}

Solidity surface_of(const DraftObject& object, FieldTaker& fields, Rect box, int cell) {
    const std::optional<PropertyClue> clue =
        guess_from_properties(object.entity.properties, SubjectKind::objects);
    const Meaning said = clue ? clue->guess.meaning : Meaning::scenery;
    const bool is_thin = said != Meaning::solid && 2 * box.height <= cell;
    return fields.choice<Solidity>("surface").value_or(
        is_thin || said == Meaning::one_way ? Solidity::one_way : Solidity::solid);
}

/// All that may name its colour or its direction.
std::string words_about(const DraftObject& object) {
    std::string words = object.names;
    for (const Property& property : object.entity.properties) {
        if (const auto* text = std::get_if<custom::Text>(&property.value)) {
            words += " / " + text->value;
        }
    }
    return words;
}

/// The first value of the enum that the words name, or else its first.
template <Named Enum>
Enum mentioned_in(const std::string& words) {
    const auto values = values_of<Enum>();
    for (const Enum value : values) {
        if (mentions(words, name_of(value))) {
            return value;
        }
    }
    return values.front();
}

std::string text_of(const DraftObject& object, FieldTaker& fields) {
    for (const std::string_view name : {"text", "message", "label", "content"}) {
        if (std::optional<std::string> text = fields.text(name)) {
            return *text;
        }
    }
    return object.name.empty() ? object.type : object.name;
}

/// Where it is, for a kind with a size: a line or a point has none of its own.
Rect box_for(const DraftObject& object, Size usual) {
    const Rect box = bounds_of(object.entity);
    const bool is_its_own_way = object.way_object == object.entity.id;
    if (!object.is_point && !is_its_own_way) {
        return box;
    }
    const Point centre =
        is_its_own_way ? rounded(object.shapes.front().points.front()) : box.centre();
    return storable(to_real(rect_at(centre - Point{usual.width / 2, usual.height / 2}, usual)));
}

/// `fields` are those of the way.
void follow_way(Entity& entity, const DraftObject& object, Properties& fields, int cell) {
    FieldTaker taker(fields);
    *path_of(entity) = object.path ? *object.path : path_along(*object.way, taker, cell);
    std::erase_if(entity.properties, [&](const Property& property) {
        return object.way_object
                   ? property.value == PropertyValue(custom::Link{{object.way_object}})
                   : property.name == object.way_field;
    });
}

} // namespace

Entity entity_for(const DraftObject& object, Meaning meaning, int cell) {
    Entity entity = object.entity;
    FieldTaker fields(entity.properties);
    const bool is_platform = meaning == Meaning::platform || surface_for(meaning).is_floor();
    const Rect box =
        box_for(object, is_platform ? Size{3 * cell, (cell + 1) / 2} : Size{cell, cell});
    const Size size = box.size();
    const Point foot = object.is_point ? box.centre() : Point{box.centre().x, box.bottom()};
    const auto become = [&](Point position, EntityKind kind) {
        entity.position = within_limits(position);
        entity.kind = std::move(kind);
    };
    switch (meaning) {
    case Meaning::spawn: {
        const bool is_mirrored = entity.art && entity.art->flips.has(Flip::x);
        become(foot, Spawn{fields.choice<Facing>("facing").value_or(is_mirrored ? Facing::left
                                                                                : Facing::right)});
        break;
    }
    case Meaning::deadly:
        become(box.origin(), Killzone{size, look_of(object, fields)});
        break;
    case Meaning::exit:
        become(box.origin(), Exit{size});
        break;
    case Meaning::coin:
        become(box.centre(), Coin{});
        break;
    case Meaning::checkpoint:
        become(foot, Checkpoint{});
        break;
    case Meaning::spring:
        become(box.origin(), Spring{size, mentioned_in<Direction>(words_about(object)),
                                    std::clamp(spring_cells * cell, 8, 1024)});
        break;
    case Meaning::key:
        become(box.centre(), Key{mentioned_in<KeyColor>(words_about(object))});
        break;
    case Meaning::lock:
        become(box.origin(), KeyLock{size, mentioned_in<KeyColor>(words_about(object))});
        break;
    case Meaning::crumbling: {
        Platform platform = falling_platform(10 * cell);
        platform.size = size;
        become(box.origin(), platform);
        break;
    }
    case Meaning::label:
        become(box.centre(), Label{text_of(object, fields)});
        break;
    case Meaning::platform:
        become(box.origin(), Platform{size, surface_of(object, fields, box, cell)});
        break;
    default:
        become(box.origin(), Platform{size, surface_for(meaning).is_solid() ? Solidity::solid
                                                                            : Solidity::one_way});
    }
    if (meaning == Meaning::spawn || meaning == Meaning::label) {
        entity.art.reset();
    }
    if (path_of(entity) != nullptr && object.way) {
        for (const Property& property : object.way_fields) {
            if (find_property(entity.properties, property.name) == nullptr &&
                property.name != "name") {
                entity.properties.push_back(property);
            }
        }
        follow_way(entity, object, entity.properties, cell);
    }
    std::erase_if(entity.properties, is_shape_field);
    take_kind_fields(entity);
    return entity;
}

Entity exported_entity(const DraftObject& object, int cell) {
    Entity entity = object.entity;
    take_kind_mark(entity);
    take_kind_fields(entity);
    if (!is_one_of<Custom>(entity)) {
        if (Size* size = size_of(entity); size != nullptr && !object.is_point) {
            *size = *size_of(object.entity);
        }
        // Art of another size than the device stands on the bottom of its box.
        const Point shift = object.is_point
                                ? bounds_of(object.entity).centre() - bounds_of(entity).centre()
                                : foot_of(object.entity) - foot_of(entity);
        entity.position = within_limits(entity.position + shift);
        std::erase_if(entity.properties, is_shape_field);
    }
    if (path_of(entity) != nullptr && object.way) {
        Properties way_fields = object.way_fields;
        follow_way(entity, object, way_fields, cell);
    }
    return entity;
}

bool is_shape_field(const Property& property) {
    return (property.name == "shape" && std::holds_alternative<custom::Text>(property.value)) ||
           (property.name == "points" && std::holds_alternative<custom::List>(property.value));
}

Rect storable(const RectF& box) {
    const auto coordinate = [](double value) {
        return rounded(std::clamp<double>(value, -coordinate_limit, coordinate_limit));
    };
    const Point origin{coordinate(box.x), coordinate(box.y)};
    return {origin.x, origin.y,
            std::clamp(coordinate(box.right()) - origin.x, 1, limits::area_pixels),
            std::clamp(coordinate(box.bottom()) - origin.y, 1, limits::area_pixels)};
}

} // namespace ghostline
