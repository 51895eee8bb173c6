// The small synthesiser that makes every built-in sound.
#pragma once

#include "sound/pcm.h"

namespace ghostline {

enum class Waveform { sine, triangle, pulse, noise };

/// It glides from one pitch to the other as it dies away. Noise is brighter the higher it is.
struct Tone {
    Waveform waveform = Waveform::sine;
    double from_hertz = 440;
    double to_hertz = from_hertz;
    double seconds = 0.1;
    double loudness = 1;
    double delay = 0;
};

/// With `loop_seconds` it is that long, and what rings on past its end is heard at its start.
Pcm synthesise(const std::vector<Tone>& tones, double loop_seconds = 0);

} // namespace ghostline
