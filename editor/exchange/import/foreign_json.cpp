#include "import/foreign_json.h"

#include "base/error.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace ghostline {
namespace {

/// A script writes null for a number that it lost, and 0 would be a wrong place or size.
std::optional<JsonPlace> number_at(const JsonPlace& object, std::string_view key, double fallback) {
    return fallback == 0 ? object.find(key) : given(object, key);
}

} // namespace

std::optional<JsonPlace> given(const JsonPlace& object, std::string_view key) {
    const std::optional<JsonPlace> found = object.find(key);
    return found && !found->is_null() ? found : std::nullopt;
}

int whole_or(const JsonPlace& object, std::string_view key, int fallback, const FieldInfo& limits) {
    const std::optional<JsonPlace> value = number_at(object, key, fallback);
    return value ? value->whole_number(limits) : fallback;
}

double number_or(const JsonPlace& object, std::string_view key, double fallback,
                 const FieldInfo& limits) {
    const std::optional<JsonPlace> value = number_at(object, key, fallback);
    return value ? value->number(limits) : fallback;
}

bool flag_or(const JsonPlace& object, std::string_view key, bool fallback) {
    const std::optional<JsonPlace> value = given(object, key);
    if (!value) {
        return fallback;
    }
    return value->json().is_number() ? value->number({}) != 0 : value->boolean();
}

std::string text_or(const JsonPlace& object, std::string_view key, const std::string& fallback) {
    const std::optional<JsonPlace> value = given(object, key);
    return value ? value->text() : fallback;
}

std::optional<Color> parse_color(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.begin(), text.end(), bits, 16).ptr != text.end()) {
        return std::nullopt;
    }
    Color color = rgb(bits);
    color.alpha = text.size() == 8 ? static_cast<std::uint8_t>(bits >> 24) : color.alpha;
    return color;
}

Color color_or(const JsonPlace& object, std::string_view key, Color fallback) {
    const std::string text = text_or(object, key);
    const std::optional<Color> color = parse_color(text);
    if (!color && !text.empty()) {
        object.at(key).fail("expected a colour such as #rrggbb, found " + in_quotes(text));
    }
    return color.value_or(fallback);
}

void for_each_in(const JsonPlace& object, std::string_view key,
                 const std::function<void(const JsonPlace&)>& visit) {
    if (const std::optional<JsonPlace> list = given(object, key)) {
        for (std::size_t index = 0; index < list->size(); ++index) {
            visit((*list)[index]);
        }
    }
}

std::filesystem::path path_from(const std::filesystem::path& file, std::string_view written) {
    return (file.parent_path() / replaced(written, '\\', '/')).lexically_normal();
}

std::string decode_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values{};
    values.fill(-1);
    for (std::size_t index = 0; index < digits.size(); ++index) {
        values[digits[index]] = static_cast<int>(index);
    }
    std::string bytes;
    bytes.reserve(text.size());
    unsigned held = 0;
    int held_bits = 0;
    for (const unsigned char letter : text) {
        if (values[letter] < 0) {
            if (letter != '=' && letter > ' ') {
                throw Error("this is not base64");
            }
            continue;
        }
        held = held << 6 | values[letter];
        held_bits += 6;
        if (held_bits >= 8) {
            held_bits -= 8;
            bytes.push_back(static_cast<char>(held >> held_bits));
        }
    }
    return bytes;
}

} // namespace ghostline
