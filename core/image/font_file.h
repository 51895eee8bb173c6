// The user's TrueType and OpenType files.
#pragma once

#include "image/image.h"

#include <string_view>

namespace ghostline {

/// By its first bytes.
bool is_font_file(std::string_view bytes);

/// Throws an Error for one that is cut short, or whose letters are damaged. The
/// rasteriser trusts every offset in the file, so this must come first.
void check_font_file(std::string_view bytes);

/// A few of its letters, to know it by.
Image font_sample(std::string_view bytes);

} // namespace ghostline
