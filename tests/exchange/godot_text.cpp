#include "exchange/godot_text.h"

#include "base/text.h"
#include "exchange/godot_engine.h"
#include "support/catch.h"

namespace ghostline::godot_test {

std::vector<Section> sections_of(std::string_view text) {
    std::vector<Section> sections;
    for (const std::string_view line : split(text, "\n")) {
        const std::size_t equals = line.find(" = ");
        if (line.front() == '[') {
            sections.push_back({std::string(line)});
        } else if (std::string_view("\"{}").find(line.front()) != std::string_view::npos) {
            sections.back().values.back().second += line;
        } else {
            REQUIRE(line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_:/") == equals);
            sections.back().values.emplace_back(line.substr(0, equals), line.substr(equals + 3));
        }
    }
    return sections;
}

const Section& referent(const std::vector<Section>& sections, const std::string& reference) {
    const auto found = std::ranges::find_if(sections, [&](const Section& section) {
        return reference.ends_with("(\"" + section.attribute("id") + "\")");
    });
    REQUIRE(found != sections.end());
    return *found;
}

const std::string& file_named_by(const Exported& exported, const Section& external) {
    const std::string path = external.attribute("path");
    return bytes_of(exported,
                    path.starts_with("res://") ? path.substr(6) : "ghostline/scripts/" + path);
}

std::vector<int> fields_of_cells(const std::string& byte_array) {
    const std::string base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<int> bytes;
    unsigned bits = 0;
    int count = 0;
    const std::vector<std::string_view> parts = split(byte_array, "\"=");
    for (const char digit : parts[1]) {
        bits = bits << 6 | static_cast<unsigned>(base64.find(digit));
        if (count += 6; count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<int>(bits >> count & 255));
        }
    }
    std::vector<int> fields;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        fields.push_back(bytes[at] | bytes[at + 1] << 8);
    }
    return fields;
}

} // namespace ghostline::godot_test
