#include "godot/values.h"

#include "base/overloaded.h"
#include "base/text.h"

#include <fmt/core.h>
#include <utf8.h>

#include <set>

namespace ghostline::godot {
namespace {

std::string dictionary(const Properties& properties);
std::string array_or_dictionary(const Properties& items);

std::string spelt(const PropertyValue& value) {
    const Overloaded spell{
        [](const custom::Text& text) { return quote(text.value); },
        [](const custom::Integer& integer) { return std::to_string(integer.value); },
        [](const custom::Number& number) { return real(number.value); },
        [](const custom::Switch& flag) { return fmt::format("{}", flag.value); },
        [](const custom::Tint& tint) { return color(tint.value); },
        [](const custom::Place& place) { return vector2i(place.value); },
        [](const custom::Link& link) {
            return quote(link.value.id ? to_string(link.value.id) : "");
        },
        [](const custom::List& list) { return array_or_dictionary(list.value); },
    };
    return std::visit(spell, value);
}

std::string array_or_dictionary(const Properties& items) {
    if (std::ranges::any_of(items, [](const Property& item) { return !item.name.empty(); })) {
        return dictionary(items);
    }
    std::vector<std::string> parts;
    for (const Property& item : items) {
        parts.push_back(spelt(item.value));
    }
    return "[" + join(parts, ", ") + "]";
}

/// A name that repeats gets a number, so that no value is lost.
std::string dictionary(const Properties& properties) {
    std::set<std::string> taken;
    std::vector<std::string> parts;
    for (const Property& property : properties) {
        const auto is_taken = [&](const std::string& name) {
            return !taken.insert(quote(name)).second;
        };
        parts.push_back(quote(free_name(property.name, " ", is_taken)) + ": " +
                        spelt(property.value));
    }
    return "{" + join(parts, ", ") + "}";
}

} // namespace

void append(Values& values, const Values& more) {
    values.insert(values.end(), more.begin(), more.end());
}

std::string plain_line(std::string_view text, std::size_t most_letters) {
    constexpr char32_t byte_order_mark = 0xfeff;
    std::u32string letters = code_points(text).substr(0, most_letters);
    std::ranges::replace_if(
        letters, [](char32_t letter) { return letter < ' ' || letter == byte_order_mark; }, ' ');
    return std::string(trimmed(utf8::utf32to8(letters)));
}

std::string quote(std::string_view text) {
    std::string result = "\"";
    for (const char byte : utf8::replace_invalid(text)) {
        if (byte == '"' || byte == '\\') {
            result += {'\\', byte};
        } else if (byte == '\n') {
            result += "\\n";
        } else if (byte == '\0') {
            // The engine's strings cannot hold one.
            result += ' ';
        } else if (static_cast<unsigned char>(byte) < ' ') {
            result += fmt::format("\\u{:04x}", int{byte});
        } else {
            result += byte;
        }
    }
    return result + '"';
}

std::string real(double number) {
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

std::string vector2(Vec2 vector) {
    return fmt::format("Vector2({}, {})", static_cast<float>(vector.x),
                       static_cast<float>(vector.y));
}

std::string vector2(Point point) {
    return vector2(to_real(point));
}

std::string vector2i(Point point) {
    return fmt::format("Vector2i({}, {})", point.x, point.y);
}

std::string rect2(Rect rect) {
    return fmt::format("Rect2({}, {}, {}, {})", rect.x, rect.y, rect.width, rect.height);
}

std::string rect2i(Rect rect) {
    return fmt::format("Rect2i({}, {}, {}, {})", rect.x, rect.y, rect.width, rect.height);
}

std::string color(Color value) {
    return fmt::format("Color({:.4g}, {:.4g}, {:.4g}, {:.4g})", value.red / 255.0,
                       value.green / 255.0, value.blue / 255.0, value.alpha / 255.0);
}

std::string corners(const RectF& rect) {
    return fmt::format("PackedVector2Array({0}, {1}, {2}, {1}, {2}, {3}, {0}, {3})", rect.x, rect.y,
                       rect.right(), rect.bottom());
}

std::string corners(const std::vector<Vec2>& points) {
    std::string numbers;
    for (const Vec2 point : points) {
        numbers += fmt::format("{}{}, {}", numbers.empty() ? "" : ", ", point.x, point.y);
    }
    return "PackedVector2Array(" + numbers + ")";
}

std::string byte_array(std::string_view bytes) {
    constexpr std::string_view base64 =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string result = "PackedByteArray(\"";
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < group.size(); ++index) {
            bits |= unsigned{static_cast<unsigned char>(group[index])} << (16 - 8 * index);
        }
        for (std::size_t digit = 0; digit < 4; ++digit) {
            result += digit <= group.size() ? base64[bits >> (18 - 6 * digit) & 63] : '=';
        }
    }
    return result + "\")";
}

Values metadata(const Properties& properties) {
    return properties.empty() ? Values{} : Values{{"metadata/fields", dictionary(properties)}};
}

} // namespace ghostline::godot
