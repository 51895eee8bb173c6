// Images to and from the bytes of a file.
#pragma once

#include "image/image.h"

#include <string>
#include <string_view>

namespace ghostline {

Image decode_image(std::string_view bytes);
/// With `fewest`, a picture of up to 256 colours gets a palette. That loses nothing, and is several
/// times quicker, but paint programs open such a file in another mode.
enum class PngColors { full, fewest };

std::string encode_png(const Image& image, PngColors colors = PngColors::full);

} // namespace ghostline
