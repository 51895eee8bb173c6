#include "image/font.h"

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

Glyph rasterise(const stbtt_fontinfo& face, char32_t code_point, int size) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&face, static_cast<float>(size));
    const int index = stbtt_FindGlyphIndex(&face, static_cast<int>(code_point));
    int advance = 0;
    stbtt_GetGlyphHMetrics(&face, index, &advance, nullptr);

    Glyph glyph{.advance = advance * double{scale}};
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

const stbtt_fontinfo* Font::face_with(char32_t code_point) const {
    const auto found = std::ranges::find_if(faces_, [&](const auto& face) {
        return stbtt_FindGlyphIndex(face.get(), static_cast<int>(code_point)) != 0;
    });
    return found != faces_.end() ? found->get() : nullptr;
}

const Glyph& Font::glyph(char32_t code_point, int size) {
    if (glyphs_.size() > most_cached_glyphs) {
        glyphs_.clear();
    }
    const auto [entry, is_new] = glyphs_.try_emplace({code_point, size});
    if (is_new) {
        const stbtt_fontinfo* face = face_with(code_point);
        entry->second = rasterise(face != nullptr ? *face : *faces_.front(), code_point, size);
    }
    return entry->second;
}

} // namespace ghostline
