#include "image/font.h"

#include "base/text.h"
#include "resources.h"

#include <stb_truetype.h>

namespace ghostline {
namespace {

/// Zooming asks for many sizes, each once.
constexpr std::size_t most_cached_glyphs = 4096;

/// Null unless it is a font. The bytes must outlive it.
std::shared_ptr<stbtt_fontinfo> open_face(std::string_view file) {
    constexpr std::size_t header_size = 16;
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = file.size() < header_size ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    auto face = std::make_shared<stbtt_fontinfo>();
    return offset >= 0 && stbtt_InitFont(face.get(), bytes, offset) != 0 ? face : nullptr;
}

bool face_has(const stbtt_fontinfo& face, char32_t code_point) {
    return stbtt_FindGlyphIndex(&face, static_cast<int>(code_point)) != 0;
}

/// A damaged font may claim any size for a letter.
bool is_of_sane_size(const stbtt_fontinfo& face, int index, float scale, double size) {
    Point low;
    Point high;
    stbtt_GetGlyphBitmapBox(&face, index, scale, scale, &low.x, &low.y, &high.x, &high.y);
    const auto [least, most] = std::minmax({high.x - low.x, high.y - low.y});
    return least >= 0 && most <= 4 * size + 8;
}

std::map<char32_t, Rect> cells_of(const LetterSheet& sheet) {
    std::map<char32_t, Rect> cells;
    if (!sheet.picture || rect_at({}, sheet.cell).empty()) {
        return cells;
    }
    std::u32string letters = code_points(sheet.letters);
    std::erase(letters, U' ');
    const Size size = sheet.picture->size();
    std::size_t next = 0;
    for_each_point(
        {0, 0, size.width / sheet.cell.width, size.height / sheet.cell.height}, [&](Point place) {
            const Rect cell =
                rect_at({place.x * sheet.cell.width, place.y * sheet.cell.height}, sheet.cell);
            if (next < letters.size() && !visible_part(*sheet.picture, cell).empty()) {
                cells.emplace(letters[next++], cell);
            }
        });
    return cells;
}

Picture enlarged(const Image& sheet, Rect part, double scale) {
    Image image(
        {std::max(1, rounded(part.width * scale)), std::max(1, rounded(part.height * scale))});
    for_each_point(image.bounds(), [&](Point at) {
        image.at(at) = sheet.at(part.origin() + Point{at.x * part.width / image.size().width,
                                                      at.y * part.height / image.size().height});
    });
    return std::make_shared<const Image>(std::move(image));
}

Glyph rasterise(const stbtt_fontinfo& face, char32_t code_point, double size) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&face, static_cast<float>(size));
    const int index = stbtt_FindGlyphIndex(&face, static_cast<int>(code_point));
    int advance = 0;
    stbtt_GetGlyphHMetrics(&face, index, &advance, nullptr);

    Glyph glyph{.advance = advance * double{scale}};
    if (!is_of_sane_size(face, index, scale, size)) {
        return glyph;
    }
    Size extent;
    unsigned char* coverage =
        stbtt_GetGlyphBitmap(&face, scale, scale, index, &extent.width, &extent.height,
                             &glyph.offset.x, &glyph.offset.y);
    if (coverage != nullptr) {
        Image image(extent);
        for_each_point(image.bounds(), [&](Point point) {
            image.at(point) = {255, 255, 255, coverage[point.y * extent.width + point.x]};
        });
        glyph.picture = std::make_shared<const Image>(std::move(image));
        stbtt_FreeBitmap(coverage, nullptr);
    }
    return glyph;
}

} // namespace

Font::Font() : faces_{open_face(*resource("fonts/bold"))} {}

bool Font::has(char32_t code_point) const {
    return face_with(code_point) != nullptr;
}

void Font::add_fallback(std::string bytes) {
    auto file = std::make_shared<const std::string>(std::move(bytes));
    if (std::shared_ptr<stbtt_fontinfo> face = open_face(*file)) {
        faces_.push_back(std::move(face));
        fallback_files_.push_back(std::move(file));
        glyphs_.clear();
    }
}

void Font::use_own(std::string_view file, const LetterSheet& sheet, double scale) {
    // The offsets that are not checked have 16 bits, so with this they stay within the bytes.
    constexpr std::size_t padding = std::size_t{1} << 19;
    own_file_ = std::make_shared<const std::string>(
        std::string(file).append(file.empty() ? 0 : padding, '\0'));
    own_face_ = open_face(*own_file_);
    sheet_ = sheet;
    sheet_cells_ = cells_of(sheet);
    own_scale_ = scale;
    glyphs_.clear();
}

std::optional<Glyph> Font::sheet_glyph(char32_t code_point, int size) const {
    // In ems.
    constexpr double capital_height = 0.73;
    constexpr double tallest_cell = 4;
    if (sheet_cells_.empty()) {
        return std::nullopt;
    }
    const auto capital = sheet_cells_.find(U'H');
    const Rect model = (capital != sheet_cells_.end() ? capital : sheet_cells_.begin())->second;
    const Rect body = visible_part(*sheet_.picture, model).moved(model.origin() * -1);
    const double exact = std::min(own_scale_ * capital_height * size / body.height,
                                  tallest_cell * size / std::max(model.width, model.height));
    // Whole steps keep its pixels square.
    const double scale = exact > 0.6 ? std::max(1.0, std::round(exact - 0.2)) : exact;
    if (code_point == U' ') {
        return Glyph{.advance = std::round(0.6 * body.width * scale)};
    }
    auto cell = sheet_cells_.find(code_point);
    if (cell == sheet_cells_.end() && code_point >= U'a' && code_point <= U'z') {
        cell = sheet_cells_.find(code_point - U'a' + U'A');
    }
    if (cell == sheet_cells_.end()) {
        return std::nullopt;
    }
    const Rect ink = visible_part(*sheet_.picture, cell->second);
    return Glyph{enlarged(*sheet_.picture, ink, scale),
                 {0, rounded((ink.y - cell->second.y - body.bottom()) * scale)},
                 (ink.width + 1) * scale};
}

const stbtt_fontinfo* Font::face_with(char32_t code_point) const {
    const auto found =
        std::ranges::find_if(faces_, [&](const auto& face) { return face_has(*face, code_point); });
    return found != faces_.end() ? found->get() : nullptr;
}

const Glyph& Font::glyph(char32_t code_point, int size) {
    if (glyphs_.size() > most_cached_glyphs) {
        glyphs_.clear();
    }
    const auto [entry, is_new] = glyphs_.try_emplace({code_point, size});
    if (!is_new) {
        return entry->second;
    }
    if (std::optional<Glyph> drawn = sheet_glyph(code_point, size)) {
        entry->second = std::move(*drawn);
    } else if (own_face_ && face_has(*own_face_, code_point)) {
        entry->second = rasterise(*own_face_, code_point, size * own_scale_);
    } else {
        const stbtt_fontinfo* face = face_with(code_point);
        entry->second = rasterise(face != nullptr ? *face : *faces_.front(), code_point, size);
    }
    return entry->second;
}

} // namespace ghostline
