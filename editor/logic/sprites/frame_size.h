// Works out the size of the frames on a strip or a sheet.
#pragma once

#include "image/image.h"

#include <string_view>

namespace ghostline {

struct FrameSize {
    Size size;
    /// Nothing parts the frames, so it may as well be one picture with a pattern.
    bool is_doubtful = false;
};

/// From a name such as `Run (32x32)` or `run_strip8` if that suits the image, and else from the
/// gaps between its sprites. It is the whole image if that is one frame.
FrameSize guess_frame_size(const Image& image, std::string_view name);

} // namespace ghostline
