#include "image/font_file.h"

#include "base/error.h"
#include "image/compositor.h"
#include "image/font.h"

#include <fmt/core.h>

#include <map>
#include <utility>
#include <vector>

namespace ghostline {
namespace {

using FontTables = std::map<std::string_view, std::string_view>;

[[noreturn]] void refuse_font(std::string_view cause) {
    throw Error(fmt::format("not a readable font: {}", cause));
}

std::string_view font_part(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) {
        refuse_font("the file is cut short or damaged");
    }
    return bytes.substr(at, size);
}

std::size_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (const char digit : font_part(bytes, at, size)) {
        value = value << 8 | static_cast<unsigned char>(digit);
    }
    return value;
}

/// The sum of its 32-bit words.
std::uint32_t checksum_of(std::string_view table) {
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < table.size(); ++at) {
        sum += std::uint32_t{static_cast<unsigned char>(table[at])} << (24 - 8 * (at % 4));
    }
    return sum;
}

FontTables tables_of(std::string_view bytes) {
    FontTables tables;
    for (std::size_t index = 0; index < big_endian(bytes, 4, 2); ++index) {
        const std::string_view entry = font_part(bytes, 12 + 16 * index, 16);
        const std::string_view name = entry.substr(0, 4);
        const std::string_view table =
            font_part(bytes, big_endian(entry, 8, 4), big_endian(entry, 12, 4));
        // Pixel font makers write every checksum wrongly, but they do not write this table.
        if (name == "CFF " && checksum_of(table) != big_endian(entry, 4, 4)) {
            refuse_font(fmt::format("its '{}' table is damaged", name));
        }
        tables.emplace(name, table);
    }
    return tables;
}

std::string_view font_table(const FontTables& tables, std::string_view name) {
    const auto found = tables.find(name);
    if (found == tables.end()) {
        refuse_font(fmt::format("it has no '{}' table", name));
    }
    return found->second;
}

/// The one that is used: the last for Unicode.
void check_letter_map(std::string_view maps) {
    constexpr std::size_t microsoft = 3;
    std::size_t start = 0;
    for (std::size_t index = 0; index < big_endian(maps, 2, 2); ++index) {
        const std::string_view entry = font_part(maps, 4 + 8 * index, 8);
        const std::size_t platform = big_endian(entry, 0, 2);
        const std::size_t encoding = big_endian(entry, 2, 2);
        const bool is_unicode =
            platform == 0 || (platform == microsoft && (encoding == 1 || encoding == 10));
        start = is_unicode ? big_endian(entry, 4, 4) : start;
    }
    const std::size_t format = big_endian(maps, start, 2);
    if (format == 12 || format == 13) {
        font_part(maps, start + 16, 12 * big_endian(maps, start + 12, 4));
    } else if (start == 0 || (format != 0 && format != 4 && format != 6)) {
        refuse_font("it does not say which Unicode letter is which");
    }
}

/// Where a glyph's points begin: after its number of contours and its box.
constexpr std::size_t glyph_header = 10;

void check_simple_glyph(std::string_view glyph, std::size_t contours) {
    std::size_t points = 0;
    for (std::size_t contour = 0; contour < contours; ++contour) {
        const std::size_t end = big_endian(glyph, glyph_header + 2 * contour, 2) + 1;
        if (end <= std::exchange(points, end)) {
            refuse_font("one of its letters is damaged");
        }
    }
    std::size_t at = glyph_header + 2 * contours;
    at += 2 + big_endian(glyph, at, 2);
    std::size_t coordinate_bytes = 0;
    for (std::size_t point = 0; point < points;) {
        const std::size_t flags = big_endian(glyph, at++, 1);
        const std::size_t count = 1 + ((flags & 0x08) != 0 ? big_endian(glyph, at++, 1) : 0);
        const auto bytes_of_axis = [&](std::size_t is_short, std::size_t is_same) {
            return (flags & is_short) != 0 ? 1 : (flags & is_same) != 0 ? 0 : 2;
        };
        coordinate_bytes += count * (bytes_of_axis(0x02, 0x10) + bytes_of_axis(0x04, 0x20));
        point += count;
    }
    font_part(glyph, at, coordinate_bytes);
}

/// A glyph may be made of others. `budget` counts those, which also ends any cycle.
void check_glyph(const std::vector<std::string_view>& glyphs, std::size_t index, int& budget) {
    if (index >= glyphs.size() || --budget < 0) {
        refuse_font("one of its letters is damaged");
    }
    const std::string_view glyph = glyphs[index];
    const int contours = glyph.empty() ? 0 : static_cast<std::int16_t>(big_endian(glyph, 0, 2));
    if (contours > 0) {
        check_simple_glyph(glyph, contours);
    }
    std::size_t at = glyph_header;
    for (bool has_more = contours < 0; has_more;) {
        const std::size_t flags = big_endian(glyph, at, 2);
        if ((flags & 0x02) == 0) {
            refuse_font("it joins the parts of a letter by their points, which is not supported");
        }
        check_glyph(glyphs, big_endian(glyph, at + 2, 2), budget);
        const std::size_t matrix_bytes = (flags & 0x08) != 0   ? 2
                                         : (flags & 0x40) != 0 ? 4
                                         : (flags & 0x80) != 0 ? 8
                                                               : 0;
        at += ((flags & 0x01) != 0 ? 8 : 6) + matrix_bytes;
        has_more = (flags & 0x20) != 0;
    }
}

void check_outlines(const FontTables& tables, std::size_t count) {
    constexpr int most_parts = 256;
    const bool is_long = big_endian(font_table(tables, "head"), 50, 2) != 0;
    const std::string_view starts = font_table(tables, "loca");
    const auto start_of = [&](std::size_t glyph) {
        return is_long ? big_endian(starts, 4 * glyph, 4) : 2 * big_endian(starts, 2 * glyph, 2);
    };
    std::vector<std::string_view> glyphs(count);
    for (std::size_t glyph = 0; glyph < count; ++glyph) {
        glyphs[glyph] = font_part(font_table(tables, "glyf"), start_of(glyph),
                                  start_of(glyph + 1) - start_of(glyph));
    }
    for (std::size_t glyph = 0; glyph < count; ++glyph) {
        int budget = most_parts;
        check_glyph(glyphs, glyph, budget);
    }
}

/// The four lists at the start of a CFF table: names, dictionaries, strings and subroutines.
void check_compact_outlines(std::string_view table) {
    std::size_t at = big_endian(table, 2, 1);
    for (int list = 0; list < 4; ++list) {
        const std::size_t count = big_endian(table, at, 2);
        at += 2;
        if (count > 0) {
            const std::size_t width = big_endian(table, at, 1);
            if (width < 1 || width > 4) {
                refuse_font("its 'CFF ' table is damaged");
            }
            at += width * (count + 1) + big_endian(table, at + 1 + width * count, width);
        }
    }
    font_part(table, at, 0);
}

} // namespace

bool is_font_file(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("\0\1\0\0"sv) || bytes.starts_with("OTTO") ||
           bytes.starts_with("true");
}

void check_font_file(std::string_view bytes) {
    constexpr std::size_t least_units_in_an_em = 16;
    const FontTables tables = tables_of(bytes);
    if (big_endian(font_table(tables, "head"), 18, 2) < least_units_in_an_em) {
        refuse_font("its letters have no size");
    }
    font_part(font_table(tables, "hmtx"), 0, 4 * big_endian(font_table(tables, "hhea"), 34, 2));
    check_letter_map(font_table(tables, "cmap"));
    if (tables.contains("glyf") || !tables.contains("CFF ")) {
        check_outlines(tables, big_endian(font_table(tables, "maxp"), 4, 2));
    } else {
        check_compact_outlines(font_table(tables, "CFF "));
    }
}

Image font_sample(std::string_view bytes) {
    constexpr int size = 32;
    Font font;
    font.use_own(bytes, {}, 1);
    DrawList list({.size = {4 * size, 3 * size / 2}});
    Point pen{2, size + 2};
    for (const char32_t letter : std::u32string_view(U"Aa1")) {
        const Glyph& glyph = font.glyph(letter, size);
        if (glyph.picture) {
            list.add(glyph.picture,
                     {glyph.picture->bounds().moved(pen + glyph.offset), glyph.picture->bounds()});
        }
        pen.x += rounded(glyph.advance);
    }
    return composite(list);
}

} // namespace ghostline
