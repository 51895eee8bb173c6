#include "image/font.h"

#include "resources.h"

#include <stb_truetype.h>

namespace ghostline {
namespace {

/// Zooming asks for many sizes, each once.
constexpr std::size_t most_cached_glyphs = 4096;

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

Font::Font() : face_(std::make_shared<stbtt_fontinfo>()) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(resource("fonts/bold")->data());
    stbtt_InitFont(face_.get(), bytes, 0);
}

const Glyph& Font::glyph(char32_t code_point, int size) {
    if (glyphs_.size() > most_cached_glyphs) {
        glyphs_.clear();
    }
    const auto [entry, is_new] = glyphs_.try_emplace({code_point, size});
    if (is_new) {
        entry->second = rasterise(*face_, code_point, size);
    }
    return entry->second;
}

} // namespace ghostline
