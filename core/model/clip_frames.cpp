#include "model/clip_frames.h"

namespace ghostline {
namespace {

/// The placeholder is far larger than most sprites.
constexpr Rect missing_frame{0, 0, 16, 16};

const ImageFile* find_image_file(const Images& images, const ProjectPath& path) {
    const auto found = images.find(path);
    return found != images.end() ? &*found->second : nullptr;
}

FrameTag run_of(const ImageFile& file, const std::string& tag) {
    if (tag.empty()) {
        return {.last = static_cast<int>(file.frames.size()) - 1};
    }
    // A tag that has been renamed leaves the first frame standing.
    const FrameTag* found = find_tag(file, tag);
    return found != nullptr
               ? FrameTag{{}, found->first, found->last, found->is_reversed, found->is_ping_pong}
               : FrameTag{};
}

/// How many frames there is room for from `first` on, in its row or in the whole sheet.
int cells_from(Rect first, Size sheet, bool wraps) {
    const int in_row = std::max(1, (sheet.width - first.x) / first.width);
    const int columns = (sheet.width - first.x % first.width) / first.width;
    const int rows_below = std::max(0, (sheet.height - first.bottom()) / first.height);
    return in_row + (wraps ? std::max(0, columns) * rows_below : 0);
}

} // namespace

ClipFrames::ClipFrames(const Images& images, const SpriteClip& clip)
    : images_(&images), clip_(&clip),
      file_(clip.images.empty() ? nullptr : find_image_file(images, clip.images.front())) {
    if (file_ == nullptr) {
        return;
    }
    if (clip.images.size() > 1) {
        count_ = static_cast<int>(clip.images.size());
    } else if (is_animated_file()) {
        run_ = run_of(*file_, clip.tag);
        const int length = run_.last - run_.first + 1;
        count_ = run_.is_ping_pong ? std::max(1, 2 * length - 2) : length;
    } else if (clip.frame.empty() || file_->is_missing) {
        count_ = 1;
    } else {
        const int room = cells_from(clip.frame, file_->picture()->size(), clip.frames > 0);
        count_ = clip.frames > 0 ? std::min(clip.frames, room) : room;
    }
    count_ = std::min(count_, limits::clip_frames);
}

bool ClipFrames::is_animated_file() const {
    return clip_->images.size() == 1 && file_->frames.size() > 1;
}

int ClipFrames::file_frame(int index) const {
    const int span = run_.last - run_.first;
    const int step = index <= span ? index : 2 * span - index;
    return run_.is_reversed ? run_.last - step : run_.first + step;
}

Rect ClipFrames::cell(Size sheet, int index) const {
    const Rect first = clip_->frame;
    if (first.empty() || index == 0) {
        return first;
    }
    const int margin = first.x % first.width;
    const int columns = std::max(1, (sheet.width - margin) / first.width);
    const int place = first.x / first.width + index;
    return {margin + place % columns * first.width, first.y + place / columns * first.height,
            first.width, first.height};
}

ClipFrame ClipFrames::frame(int index) const {
    const bool has_many_files = clip_->images.size() > 1;
    const ImageFile* file =
        has_many_files ? find_image_file(*images_, clip_->images[index]) : file_;
    if (file == nullptr) {
        return {};
    }
    const Picture& picture = file->frames[is_animated_file() ? file_frame(index) : 0].picture;
    const bool is_strip = !has_many_files && !is_animated_file();
    const Rect source = cell(picture->size(), is_strip ? index : 0).clipped(picture->bounds());
    const Rect shown = !source.empty()    ? source
                       : file->is_missing ? missing_frame
                                          : picture->bounds();
    return {picture,
            shown.clipped(rect_at(shown.origin(), {limits::sprite_pixels, limits::sprite_pixels}))};
}

int ClipFrames::ticks_of(int index) const {
    if (clip_->frame_ticks > 0) {
        return clip_->frame_ticks;
    }
    return is_animated_file() ? file_->frames[file_frame(index)].ticks
                              : SpriteClip::usual_frame_ticks;
}

int ClipFrames::ticks() const {
    int total = 0;
    for (int index = 0; index < count_; ++index) {
        total += ticks_of(index);
    }
    return std::max(1, total);
}

ClipFrame ClipFrames::at(int tick) const {
    if (count_ == 0) {
        return {};
    }
    int left = clip_->plays_once ? std::max(0, tick) : std::max(0, tick) % ticks();
    int index = 0;
    while (index + 1 < count_ && left >= ticks_of(index)) {
        left -= ticks_of(index++);
    }
    return frame(index);
}

const SpriteClip* find_clip(const Sprites& sprites, const SlotKey& key) {
    const auto found = std::ranges::find_if(*sprites.clips, [&](const SpriteClip& clip) {
        return clip.slot == key.slot && clip.of == key.of;
    });
    return found != sprites.clips->end() ? &*found : nullptr;
}

void copy_clips(Sprites& sprites, Id from, Id to) {
    const Shared<std::vector<SpriteClip>> before = sprites.clips;
    for (const SpriteClip& clip : *before) {
        if (clip.of == to_string(from)) {
            sprites.clips.edit().emplace_back(clip).of = to_string(to);
            std::ranges::stable_sort(sprites.clips.edit(), {}, &SpriteClip::key);
        }
    }
}

void remove_clips(Sprites& sprites, Id definition) {
    std::erase_if(sprites.clips.edit(),
                  [&](const SpriteClip& clip) { return clip.of == to_string(definition); });
}

const FrameTag* find_tag(const ImageFile& file, std::string_view name) {
    const auto found = std::ranges::find(file.tags, name, &FrameTag::name);
    return found != file.tags.end() ? &*found : nullptr;
}

Rect visible_part(const ClipFrames& frames) {
    Rect all;
    for (int index = 0; index < frames.count(); ++index) {
        const ClipFrame frame = frames.frame(index);
        const Rect part = frame.picture ? visible_part(*frame.picture, frame.source) : Rect{};
        if (!part.empty()) {
            const Rect moved = part.moved(frame.source.origin() * -1);
            all = all.empty() ? moved : all.joined(moved);
        }
    }
    return all;
}

} // namespace ghostline
