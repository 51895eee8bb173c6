#include "sprites/sprite_edits.h"

#include "base/error.h"
#include "base/text.h"
#include "drawing/slot_table.h"
#include "model/clip_frames.h"
#include "sprites/clip_defaults.h"
#include "sprites/slot_list.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

void set_clip(Project& project, const SpriteClip& clip) {
    std::vector<SpriteClip>& clips = project.sprites.clips.edit();
    std::erase_if(clips, [&](const SpriteClip& old) { return old.key() == clip.key(); });
    clips.push_back(clip);
    std::ranges::stable_sort(clips, {}, &SpriteClip::key);
    // A type's tiles would hide its clip.
    const std::optional<Id> type = clip.slot == Slot::custom ? parse_id(clip.of) : std::nullopt;
    if (const EntityType* found = type ? find_record(project.entity_types, *type) : nullptr;
        found != nullptr && found->art) {
        edit_shared(project.entity_types, *type).art.reset();
    }
}

/// Packs have many files called `Idle.png` or `0.png`, so their folders go into the name.
std::string stem_for_copy(const fs::path& file) {
    const std::string stem = file.stem().string();
    const fs::path folder = file.parent_path();
    const std::string above =
        parse_number<int>(stem) ? folder.parent_path().filename().string() : "";
    const std::string plain =
        plain_file_name(fmt::format("{} {} {}", above, folder.filename().string(), stem));
    return "art/" + (plain.empty() ? "sprite" : plain);
}

/// A file in the project's folder stays where it is, and one that was copied before is used again.
ProjectPath place_for_copy(const Workspace& workspace, const Project& project, const fs::path& file,
                           const ImageFile& image) {
    const ProjectFolder* folder = workspace.folder();
    if (const std::optional<ProjectPath> inside = workspace.place_of(file)) {
        return *inside;
    }
    const std::string extension = lowercase(file.extension().string());
    const auto is_taken = [&](const std::string& stem) {
        const auto found = project.images->find({stem + extension});
        return found != project.images->end()
                   ? found->second->bytes != image.bytes
                   : folder != nullptr && path_exists(folder->path() / (stem + extension));
    };
    return {free_name(stem_for_copy(file), "-", is_taken) + extension};
}

void drop_replaced_characters(Project& project, std::span<const SpriteMatch> matches) {
    for (const SpriteMatch& match : matches) {
        const auto is_its_own = [&](const SlotKey& key) { return are_one_subject(key, match.key); };
        if ((match.key.slot == Slot::hero_idle || match.key.slot == Slot::enemy_idle) &&
            std::ranges::count_if(matches, is_its_own, &SpriteMatch::key) > 1) {
            std::erase_if(project.sprites.clips.edit(),
                          [&](const SpriteClip& clip) { return is_its_own(clip.key()); });
        }
    }
}

SpriteClip frames_for(const FoundArt& art, const SpriteMatch& match) {
    const FoundAnimation& animation = art.animations.at(match.animation);
    const bool is_font = art.images.at(animation.clip.images.front())->is_font;
    if (is_font && match.key.slot != Slot::font) {
        throw Error(animation.label(), "a font can only be the game's font");
    }
    if (!is_font && match.key.slot == Slot::font && animation.clip.images.size() > 1) {
        throw Error(animation.label(),
                    "a font is a TTF or OTF file, or one sheet with a grid of letters");
    }
    SpriteClip frames = animation.clip;
    frames.faces = match.faces_left ? Direction::left : Direction::right;
    const Size whole = art.images.at(frames.images.front())->picture()->size();
    if (animation.has_doubtful_frames && usual_fit(match.key.slot) == ClipFit::nine_slice &&
        whole.width <= limits::sprite_pixels) {
        frames.frame = {};
    }
    return frames;
}

Point clamped_to(const Image& sheet, Point pixel) {
    return {std::clamp(pixel.x, 0, sheet.size().width - 1),
            std::clamp(pixel.y, 0, sheet.size().height - 1)};
}

} // namespace

CopiedArt use_art(Workspace& workspace, const FoundArt& art, std::span<const SpriteMatch> matches) {
    CopiedArt copied;
    Project next = workspace.project();
    drop_replaced_characters(next, matches);
    for (const SpriteMatch& match : matches) {
        SpriteClip clip = fitted_to_slot(next, art.images, frames_for(art, match), match.key);
        for (ProjectPath& path : clip.images) {
            const fs::path original = path.path;
            const Shared<ImageFile>& image = art.images.at(path);
            path = place_for_copy(workspace, next, original, *image);
            add_image(next, path, *image);
            copied[path] = original;
        }
        set_clip(next, clip);
    }
    workspace.edit(matches.size() == 1 ? "Replace a sprite" : "Replace sprites",
                   [&](Project& project) { project = next; });
    return copied;
}

void use_sheet(Workspace& workspace, const SlotKey& key, const ProjectPath& image) {
    constexpr int usual_cell = 16;
    workspace.edit("Choose a sheet", [&](Project& project) {
        const auto sibling =
            std::ranges::find(*project.sprites.clips, std::vector{image}, &SpriteClip::images);
        SpriteClip frames{.images = {image}, .frame = {0, 0, usual_cell, usual_cell}, .frames = 1};
        if (sibling != project.sprites.clips->end()) {
            frames = {.images = {image},
                      .tag = sibling->tag,
                      .frame = sibling->frame,
                      .frames = sibling->frames};
        }
        set_clip(project, fitted_to_slot(project, *project.images, frames, key));
    });
}

void change_clip(Workspace& workspace, std::string_view field, const SpriteClip& clip) {
    workspace.adjust(change_of(field), [&](Project& project) { set_clip(project, clip); });
}

void share_placing(Workspace& workspace, const SlotKey& key) {
    const SpriteClip model = *find_clip(workspace.project().sprites, key);
    workspace.edit("Line up the poses", [&](Project& project) {
        const auto size_of_frames = [&](const SpriteClip& clip) {
            return ClipFrames(*project.images, clip).at(0).source.size();
        };
        for (SpriteClip& clip : project.sprites.clips.edit()) {
            if (are_one_subject(clip.key(), key)) {
                const bool is_mirrored =
                    (clip.slot == Slot::hero_wall_slide) != (key.slot == Slot::hero_wall_slide);
                const Direction mirrored =
                    model.faces == Direction::left ? Direction::right : Direction::left;
                clip.pivot =
                    size_of_frames(clip) == size_of_frames(model) ? model.pivot : clip.pivot;
                clip.scale = model.scale;
                clip.faces = is_mirrored ? mirrored : model.faces;
            }
        }
    });
}

void show_nothing_in(Workspace& workspace, const SlotKey& key) {
    workspace.edit("Hide a sprite", [&](Project& project) {
        set_clip(project, {key.slot, key.of});
    });
}

void remove_clip(Workspace& workspace, const SlotKey& key) {
    workspace.edit("Remove a sprite", [&](Project& project) {
        std::erase_if(project.sprites.clips.edit(),
                      [&](const SpriteClip& clip) { return clip.key() == key; });
    });
}

SpriteClip with_frames_between(const Images& images, SpriteClip clip, Point from, Point to) {
    const Image& sheet = *images.at(clip.images.front())->picture();
    if (clip.frame.empty()) {
        return clip;
    }
    const Size cell = clip.frame.size();
    const Point margin{clip.frame.x % cell.width, clip.frame.y % cell.height};
    const int columns = std::max(1, (sheet.size().width - margin.x) / cell.width);
    const int rows = std::max(1, (sheet.size().height - margin.y) / cell.height);
    const auto place_of = [&](Point pixel) {
        return std::clamp((pixel.y - margin.y) / cell.height, 0, rows - 1) * columns +
               std::clamp((pixel.x - margin.x) / cell.width, 0, columns - 1);
    };
    const int first = std::min(place_of(from), place_of(to));
    clip.frame =
        rect_at(margin + Point{first % columns * cell.width, first / columns * cell.height}, cell);
    clip.frames = std::min(std::abs(place_of(to) - place_of(from)) + 1, limits::clip_frames);
    // A character's poses share their pivot, wherever in the frame each one's pixels are.
    if (!is_hero_slot(clip.slot) && !is_enemy_slot(clip.slot)) {
        refit_frames(images, clip);
    }
    return clip;
}

SpriteClip with_block_between(const Project& project, SpriteClip clip, Point from, Point to,
                              int grid) {
    const Image& sheet = *picture_of(project, clip.images.front());
    const Rect squares =
        Rect::between(clamped_to(sheet, from) / grid, clamped_to(sheet, to) / grid);
    const Rect block = Rect::between(squares.origin() * grid, (squares.end() + Point{1, 1}) * grid)
                           .clipped(sheet.bounds());
    clip.frame =
        block.clipped(rect_at(block.origin(), {limits::sprite_pixels, limits::sprite_pixels}));
    clip.frames = 1;
    refit_resized_frames(project, clip);
    return clip;
}

std::string fault_of(const Project& project, const SpriteClip& clip) {
    for (const ProjectPath& path : clip.images) {
        const ImageFile& file = *project.images->at(path);
        if (file.is_missing) {
            return fmt::format("{} could not be read, so a placeholder is shown.", path.path);
        }
        if (!clip.tag.empty() && find_tag(file, clip.tag) == nullptr) {
            return fmt::format("{} no longer has the tag {}. Choose another.", path.path,
                               in_quotes(clip.tag));
        }
        if (const Size size = file.picture()->size();
            clip.frame.empty() && std::max(size.width, size.height) > limits::sprite_pixels) {
            return fmt::format("{} is over {} px a side, so only part of it is shown.", path.path,
                               limits::sprite_pixels);
        }
        if (!clip.frame.empty() && clip.frame.clipped(file.picture()->bounds()) != clip.frame) {
            return fmt::format("The first frame does not fit on {}. Change its size.", path.path);
        }
    }
    return {};
}

} // namespace ghostline
