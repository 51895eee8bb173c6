// The sounds and the music that every project starts with.
#pragma once

#include "model/sounds.h"
#include "sound/pcm.h"

namespace ghostline {

Pcm built_in_sound(EventKind cue);

/// Its end runs on into its start.
Pcm built_in_tune(Tune tune);

} // namespace ghostline
