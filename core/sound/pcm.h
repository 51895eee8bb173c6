// Sound that is ready to be played.
#pragma once

#include <cstdint>
#include <vector>

namespace ghostline {

struct Pcm {
    /// Frames a second.
    int rate = 0;
    /// One or two. A frame is a sample of each, the left first.
    int channels = 1;
    std::vector<std::int16_t> samples;

    double seconds() const { return static_cast<double>(samples.size()) / channels / rate; }
};

} // namespace ghostline
