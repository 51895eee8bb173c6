// How art is first fitted to a slot, so that most of it needs no correcting.
#pragma once

#include "model/project.h"

namespace ghostline {

/// `frames` says which frames of which images. The rest is worked out from their pixels, and from
/// the project's clips for the same character or thing, so that its poses line up.
SpriteClip fitted_to_slot(const Project& project, const Images& images, const SpriteClip& frames,
                          const SlotKey& key);

/// Works out again all that depends on where the pixels are in a frame.
void refit_frames(const Images& images, SpriteClip& clip);

/// The same after its frames have become another size, which may call for another scale too.
void refit_resized_frames(const Project& project, SpriteClip& clip);

/// Whether both slots show one character or one thing, such as a checkpoint that is off and lit.
bool are_one_subject(const SlotKey& first, const SlotKey& second);

} // namespace ghostline
