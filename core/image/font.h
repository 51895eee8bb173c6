// The typeface of text in the game, as one small picture for each glyph and size.
#pragma once

#include "image/image.h"

#include <map>
#include <memory>

struct stbtt_fontinfo;

namespace ghostline {

struct Glyph {
    /// White, with the shape in its alpha. Null for a blank.
    Picture picture;
    /// From the pen, on the baseline, to the picture's top left.
    Point offset;
    double advance = 0;
};

class Font {
public:
    Font();

    /// `size` is the height of the em in pixels. The result lasts until the next call.
    const Glyph& glyph(char32_t code_point, int size);

private:
    std::shared_ptr<stbtt_fontinfo> face_;
    std::map<std::pair<char32_t, int>, Glyph> glyphs_;
};

} // namespace ghostline
