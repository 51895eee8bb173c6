// The typeface of text in the game, as one small picture for each glyph and size.
#pragma once

#include "image/image.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct stbtt_fontinfo;

namespace ghostline {

struct Glyph {
    /// White with the shape in its alpha, unless it is from a sheet. Null for a blank.
    Picture picture;
    /// From the pen, on the baseline, to the picture's top left.
    Point offset;
    double advance = 0;
};

/// A font that is drawn as a grid of letters.
struct LetterSheet {
    Picture picture;
    Size cell;
    /// One for each cell that is not blank, row by row.
    std::string letters;
};

class Font {
public:
    Font();

    /// `size` is the height of the em in pixels. The result lasts until the next call.
    const Glyph& glyph(char32_t code_point, int size);

    bool has(char32_t code_point) const;
    /// Adds a font file, for letters that those before it lack. Any other file is ignored.
    void add_fallback(std::string bytes);

    /// The user's font, which comes before all others: a file that `check_font_file` has passed, or
    /// a sheet, or with both empty none. `scale` multiplies its size.
    void use_own(std::string_view file, const LetterSheet& sheet, double scale);

private:
    /// Empty if the sheet lacks it.
    std::optional<Glyph> sheet_glyph(char32_t code_point, int size) const;
    /// Null if none has it.
    const stbtt_fontinfo* face_with(char32_t code_point) const;

    std::vector<std::shared_ptr<stbtt_fontinfo>> faces_;
    std::vector<std::shared_ptr<const std::string>> fallback_files_;
    std::shared_ptr<const std::string> own_file_;
    std::shared_ptr<stbtt_fontinfo> own_face_;
    LetterSheet sheet_;
    std::map<char32_t, Rect> sheet_cells_;
    double own_scale_ = 1;
    std::map<std::pair<char32_t, int>, Glyph> glyphs_;
};

} // namespace ghostline
