// The frames of a clip. They are worked out from its files as those are now, so a strip that grows,
// or a tag that moves, plays rightly as soon as it is reloaded.
#pragma once

#include "model/project.h"

namespace ghostline {

struct ClipFrame {
    Picture picture;
    Rect source;
};

/// It refers to the clip and the images, which must outlive it.
class ClipFrames {
public:
    ClipFrames(const Images& images, const SpriteClip& clip);

    const SpriteClip& clip() const { return *clip_; }
    /// 0 for a clip that shows nothing.
    int count() const { return count_; }
    ClipFrame frame(int index) const;
    int ticks_of(int index) const;
    /// Of one time through. At least 1.
    int ticks() const;
    /// The frame that shows that long after the start. With no picture if there are none.
    ClipFrame at(int tick) const;

private:
    bool is_animated_file() const;
    /// Which of an animated file's frames is shown at that step.
    int file_frame(int index) const;
    Rect cell(Size sheet, int index) const;

    const Images* images_;
    const SpriteClip* clip_;
    /// The first image.
    const ImageFile* file_ = nullptr;
    FrameTag run_;
    int count_ = 0;
};

/// Null if the user has given that very key no clip.
const SpriteClip* find_clip(const Sprites& sprites, const SlotKey& key);

/// For when an enemy or a type of entity is copied, or deleted.
void copy_clips(Sprites& sprites, Id from, Id to);
void remove_clips(Sprites& sprites, Id definition);

/// Null if the file has no tag of that name.
const FrameTag* find_tag(const ImageFile& file, std::string_view name);

/// The pixels that any frame shows, from a frame's top left. Empty if all are clear.
Rect visible_part(const ClipFrames& frames);

} // namespace ghostline
