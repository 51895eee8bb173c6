// Images to and from the bytes of a file.
#pragma once

#include "image/image.h"

#include <string>
#include <string_view>

namespace ghostline {

Image decode_image(std::string_view bytes);
std::string encode_png(const Image& image);

} // namespace ghostline
