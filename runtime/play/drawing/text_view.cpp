#include "drawing/text_view.h"

#include "base/text.h"

namespace ghostline {
namespace {

// In ems.
constexpr double line_height = 1.35;
constexpr double baseline = 1.04;
constexpr Vec2 plate_padding{0.55, 0.25};

constexpr int smallest_legible = 4;
constexpr int largest_size = 512;

bool is_digit(char32_t letter) {
    return letter >= '0' && letter <= '9';
}

bool starts_a_letter(char byte) {
    return (byte & 0xc0) != 0x80;
}

/// Digits share one width, so that a running timer does not shake.
double advance_of(Font& font, char32_t letter, int size) {
    return font.glyph(is_digit(letter) ? U'0' : letter, size).advance;
}

std::vector<std::u32string> lines_of(std::string_view text) {
    std::vector<std::u32string> lines(1);
    for (const char32_t letter : code_points(text)) {
        if (letter == '\n') {
            lines.emplace_back();
        } else {
            lines.back() += letter < ' ' ? U' ' : letter;
        }
    }
    return lines;
}

double width_of(Font& font, const std::u32string& line, int size) {
    double width = 0;
    for (const char32_t letter : line) {
        width += advance_of(font, letter, size);
    }
    return width;
}

void draw_line(DrawList& list, Font& font, const std::u32string& line, Vec2 pen, int size,
               Color color) {
    for (const char32_t letter : line) {
        const double advance = advance_of(font, letter, size);
        const Glyph& glyph = font.glyph(letter, size);
        if (glyph.picture) {
            const Point corner =
                rounded(pen + Vec2{(advance - glyph.advance) / 2, 0}) + glyph.offset;
            list.add(glyph.picture,
                     {glyph.picture->bounds().moved(corner), glyph.picture->bounds(), {}, color});
        }
        pen.x += advance;
    }
}

} // namespace

void draw_plate(DrawList& list, Rect plate, int notch, Color color) {
    const Rect middle{plate.x, plate.y + notch, plate.width, plate.height - 2 * notch};
    const Rect top{plate.x + notch, plate.y, plate.width - 2 * notch, notch};
    for (const Rect part : {top, middle, top.moved({0, plate.height - notch})}) {
        list.add(nullptr, {.target = part, .tint = color});
    }
}

double text_width(Font& font, std::string_view text, int size) {
    double width = 0;
    for (const std::u32string& line : lines_of(text)) {
        width = std::max(width, width_of(font, line, std::min(size, largest_size)));
    }
    return width;
}

std::string shortened(Font& font, std::string_view text, int size, double room) {
    constexpr std::string_view ellipsis = "…";

    const double room_before_ellipsis = room - text_width(font, ellipsis, size);
    std::string line;
    std::size_t kept = 0;
    double width = 0;
    for (auto from = text.begin(); from != text.end();) {
        const auto to = std::find_if(from + 1, text.end(), starts_a_letter);
        const std::string_view letter = *from == '\n' ? " " : std::string_view(from, to);
        width += text_width(font, letter, size);
        if (width > room) {
            return line.substr(0, kept).append(ellipsis);
        }
        line += letter;
        kept = width <= room_before_ellipsis && letter != " " ? line.size() : kept;
        from = to;
    }
    return line;
}

std::vector<std::string> wrapped(Font& font, std::string_view text, int size, double room) {
    std::vector<std::string> lines(1);
    double width = 0;
    for (auto from = text.begin(); from != text.end();) {
        const auto to = std::find_if(from + 1, text.end(), starts_a_letter);
        const std::string_view letter(std::exchange(from, to), to);
        width += text_width(font, letter, size);
        if (width > room && letter != " " && !lines.back().empty()) {
            const std::size_t space = lines.back().rfind(' ');
            std::string carried = space != std::string::npos ? lines.back().substr(space + 1) : "";
            lines.back().resize(std::min(space, lines.back().size()));
            width = text_width(font, carried, size) + text_width(font, letter, size);
            lines.push_back(std::move(carried));
        }
        lines.back() += letter;
    }
    return lines;
}

Rect plate_around(Font& font, std::string_view text, Vec2 anchor, const TextStyle& style) {
    const int size = std::min(style.size, largest_size);
    const Vec2 block{text_width(font, text, size),
                     line_height * size * static_cast<double>(lines_of(text).size())};
    const Vec2 corner = anchor - Vec2{block.x * static_cast<int>(style.align), block.y} / 2.0;
    const Vec2 padding = plate_padding * size;
    return Rect::between(rounded(corner - padding), rounded(corner + block + padding));
}

void draw_text(DrawList& list, Font& font, std::string_view text, Vec2 anchor,
               const TextStyle& style) {
    if (style.size < smallest_legible) {
        return;
    }
    const int size = std::min(style.size, largest_size);
    const std::vector<std::u32string> lines = lines_of(text);
    const double share_left = static_cast<int>(style.align) / 2.0;
    const double height = line_height * size * static_cast<double>(lines.size());
    const double top = anchor.y - height / 2;

    if (style.plate.alpha > 0) {
        draw_plate(list, plate_around(font, text, anchor, style), std::max(1, size / 7),
                   style.plate);
    }
    double y = top + baseline * size;
    for (const std::u32string& line : lines) {
        draw_line(list, font, line, {anchor.x - width_of(font, line, size) * share_left, y}, size,
                  style.color);
        y += line_height * size;
    }
}

} // namespace ghostline
