// WAV files of whole numbers or floating point, in any usual width.
#pragma once

#include "sound/pcm.h"

#include <string_view>

namespace ghostline {

/// Of more than two channels, the first two are kept. Throws an Error that says what is wrong.
Pcm decode_wav(std::string_view bytes);

/// Throws an Error unless a sound of this many frames may be played.
void check_sound_size(std::int64_t frames, std::int64_t rate);

} // namespace ghostline
