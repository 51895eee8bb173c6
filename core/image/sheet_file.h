// What an artist's file holds, whether it is a PNG or an Aseprite sprite.
#pragma once

#include "image/frame_tag.h"
#include "image/image.h"

#include <string>
#include <string_view>
#include <vector>

namespace ghostline {

struct SheetFrame {
    Image image;
    int milliseconds = 0; ///< Zero for a still image.
};

struct SheetFile {
    /// At least one, and all of one size.
    std::vector<SheetFrame> frames;
    /// Whatever looks different here than in the program that saved it.
    std::vector<std::string> warnings;
    std::vector<FrameTag> tags;
};

/// Tells the format from the bytes. An Error names the cause and suggests exporting a PNG.
SheetFile decode_sheet(std::string_view bytes);

} // namespace ghostline
