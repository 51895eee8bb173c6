// The typeface of text in the game, as one small picture for each glyph and size.
#pragma once

#include "image/image.h"

#include <map>
#include <memory>
#include <string>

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

    bool has(char32_t code_point) const;
    /// Adds a font file, for letters that those before it lack. Any other file is ignored.
    void add_fallback(std::string bytes);

private:
    /// Null if none has it.
    const stbtt_fontinfo* face_with(char32_t code_point) const;

    std::vector<std::shared_ptr<stbtt_fontinfo>> faces_;
    std::vector<std::shared_ptr<const std::string>> fallback_files_;
    std::map<std::pair<char32_t, int>, Glyph> glyphs_;
};

} // namespace ghostline
