// The fields of the chosen slot.
#include "base/text.h"
#include "drawing/own_text.h"
#include "sprites/clip_defaults.h"
#include "sprites/sprites_page.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Shows fields of one clip, and notes which was changed.
struct ClipForm {
    const Project& project;
    SpriteClip clip;
    std::string changed;

    template <class Value>
    bool show(std::string_view key, Value& value, FieldInfo info) {
        const std::string label = label_of(key);
        const bool is_changed = inspect_value(
            {project, label, info, property(std::is_same_v<Value, bool> ? "" : label)}, value);
        changed = is_changed ? key : changed;
        return is_changed;
    }
};

FieldInfo in_pixels(std::string_view help, double least = 0) {
    return {.help = help, .unit = Unit::pixels, .min = least, .max = limits::sprite_pixels};
}

void edit_frame_size(ClipForm& form, const ImageFile& file) {
    SpriteClip& clip = form.clip;
    Size size = clip.frame.empty() ? file.picture()->size() : clip.frame.size();
    if (form.show("frame_size", size, in_pixels("The size of each frame on the image", 1))) {
        clip.frame = rect_at(
            {clip.frame.x / size.width * size.width, clip.frame.y / size.height * size.height},
            size);
        refit_resized_frames(form.project, clip);
    }
}

void edit_frames(ClipForm& form, const ImageFile& file) {
    SpriteClip& clip = form.clip;
    const ClipFrames frames(*form.project.images, clip);
    heading("Frames");
    if (!file.tags.empty() || !clip.tag.empty()) {
        ValueList<std::string> tags;
        tags.add("", "Every frame");
        for (const FrameTag& tag : file.tags) {
            tags.add(tag.name, tag.name);
        }
        form.changed =
            tags.choose("Tag", clip.tag, {"Which of the file's tags it plays"}, property("Tag"))
                ? "tag"
                : form.changed;
    } else if (clip.images.size() == 1 && file.frames.size() == 1) {
        int count = frames.count();
        edit_frame_size(form, file);
        if (form.show("frames", count,
                      {.help = "How many there are. They run on into the next row",
                       .min = 1,
                       .max = limits::clip_frames})) {
            clip.frames = count;
        }
    }
    const bool has_own_times = clip.images.size() == 1 && file.frames.size() > 1;
    bool keeps_times = clip.frame_ticks == 0;
    if (has_own_times && form.show("times_from_the_file", keeps_times,
                                   {.help = "Each frame lasts as long as it does in Aseprite"})) {
        clip.frame_ticks = keeps_times ? 0 : SpriteClip::usual_frame_ticks;
    }
    int ticks = clip.frame_ticks > 0 ? clip.frame_ticks : SpriteClip::usual_frame_ticks;
    if (!(has_own_times && keeps_times) &&
        form.show("frame_time", ticks,
                  {.help = "How long each frame lasts. There are 60 ticks in a second",
                   .unit = Unit::ticks,
                   .min = 1,
                   .max = limits::frame_ticks})) {
        clip.frame_ticks = ticks;
    }
    form.show("plays_once", clip.plays_once,
              {.help = "It stops on its last frame, and does not loop"});
}

void edit_fit(ClipForm& form) {
    SpriteClip& clip = form.clip;
    static const std::array<Choice, 4> fits{
        {{"Once", "One copy, standing on its pivot"},
         {"Copies", "Whole copies side by side, as many as fit"},
         {"Nine-slice", "The borders stay, and what is between them repeats"},
         {"Stretch", "One copy, as large as the box"}}};
    form.changed = segmented(fits, clip.fit) ? "fit" : form.changed;
    if (clip.fit == ClipFit::once) {
        return;
    }
    Point corner = clip.crop.origin();
    Size size = clip.crop.empty() ? ClipFrames(*form.project.images, clip).at(0).source.size()
                                  : clip.crop.size();
    const bool is_moved =
        form.show("crop_at", corner, in_pixels("Where the part that is used begins in a frame"));
    if (form.show("crop_size", size, in_pixels("How much of a frame is used", 1)) || is_moved) {
        clip.crop = rect_at(corner, {std::min(size.width, limits::sprite_pixels),
                                     std::min(size.height, limits::sprite_pixels)});
    }
    if (clip.fit == ClipFit::nine_slice) {
        form.show("left_and_top", clip.near_border, in_pixels("The borders that do not repeat"));
        form.show("right_and_bottom", clip.far_border, in_pixels("The borders that do not repeat"));
    }
}

void edit_placing(const SpritesPage& page, ClipForm& form) {
    SpriteClip& clip = form.clip;
    const bool fills = fills_a_box(placing_of(clip.slot));
    heading("Placing");
    if (fills) {
        edit_fit(form);
    }
    if (!fills || clip.fit == ClipFit::once) {
        form.show("pivot", clip.pivot,
                  in_pixels("The point of a frame that lies on the thing's feet, or on its middle",
                            -limits::sprite_pixels));
        form.show("faces", clip.faces,
                  {.help = "The way that the art is drawn looking or pointing"});
    }
    form.show("scale", clip.scale,
              {.help = "How large it is drawn", .unit = Unit::factor, .min = 0.01, .max = 16});
    if (clip.slot >= Slot::wind) {
        form.show("tinted", clip.is_tinted,
                  {.help = "It takes the colour that the game gives it, such as a weapon's. Draw "
                           "it in white"});
    }
    if ((is_hero_slot(clip.slot) || is_enemy_slot(clip.slot)) &&
        button("Use for all poses",
               {"Give this pivot, scale and facing to the character's other poses"},
               {.width = -1})) {
        page.commands.later([page, key = clip.key()] { share_placing(page.workspace, key); });
    }
}

void edit_font(ClipForm& form, const ImageFile& file, Painter& painter) {
    heading("Font");
    if (!file.is_font) {
        edit_frame_size(form, file);
        form.show("letters", form.clip.letters,
                  {.help = "The letter in each cell that is not blank, row by row"});
    }
    form.show("scale", form.clip.scale,
              {.help = "How large its letters are", .unit = Unit::factor, .min = 0.25, .max = 3});
    const RectF room = reserve(free_width(), px(84));
    DrawList list = blank_canvas({.size = {rounded(room.width), rounded(room.height)}});
    draw_text(list, font_of(painter, form.project), "The quick brown fox\n01:23.456  7 / 9",
              room.extent() / 2.0, {.size = rounded(px(20))});
    show_scene(std::move(list), room.origin());
}

/// Any image that the project has can be cut from, such as a tileset's.
void choose_sheet(const SpritesPage& page, const SlotKey& key, const SpriteClip* clip) {
    const Project& project = page.project();
    ValueList<ProjectPath> sheets;
    const bool has_many = clip != nullptr && clip->images.size() > 1;
    sheets.add({}, has_many ? counted(clip->images.size(), "file") : "One of the project's…");
    std::set<ProjectPath> paths = images_in_use(project);
    for (const SpriteClip& each : *project.sprites.clips) {
        std::erase_if(paths, [&](const ProjectPath& path) {
            return each.images.size() > 1 && std::ranges::count(each.images, path) > 0;
        });
    }
    for (const ProjectPath& path : paths) {
        if (key.slot == Slot::font || !project.images->at(path)->is_font) {
            sheets.add(path, std::filesystem::path(path.path).filename().string());
        }
    }
    ProjectPath sheet =
        clip != nullptr && clip->images.size() == 1 ? clip->images.front() : ProjectPath{};
    if (sheets.choose("Image", sheet,
                      {"Cut it from an image that the project has, such as a tileset's"},
                      property("Image")) &&
        !sheet.path.empty()) {
        page.commands.later([page, key, sheet] {
            use_sheet(page.workspace, key, sheet);
            page.choose(key);
        });
    }
}

void describe_slot(const SpritesPage& page, const SlotKey& key, const SpriteClip* own) {
    const Project& project = page.project();
    switch (art_in(project, key)) {
    case SlotArt::built_in:
        return hint("This is the built-in art. Drop a file on the window, or click one of your "
                    "animations below.");
    case SlotArt::borrowed:
        return hint(fmt::format("It has no art of its own, and borrows from {}.",
                                in_quotes(slot_name(project, clip_for(project, key)->key()))));
    case SlotArt::nothing:
        return hint(own != nullptr
                        ? "Nothing is drawn for it."
                        : "It belongs to built-in art that you have replaced, so it is left out.");
    case SlotArt::own:
        break;
    }
    if (const std::string fault = fault_of(project, *own); !fault.empty()) {
        hint(fault, theme::caution);
    }
    for (const ProjectPath& image : own->images) {
        if (const std::string problem = page.art_watcher.problem_with(image); !problem.empty()) {
            return hint(problem, theme::caution);
        }
    }
}

void draw_slot_buttons(const SpritesPage& page, const SlotKey& key, const SpriteClip* clip) {
    const float half = half_of(free_width());
    {
        const Disabled disabled(clip == nullptr);
        if (button("Remove", {"Go back to the built-in art, or to what it would borrow"},
                   {.icon = icon::remove, .width = half})) {
            page.commands.later([page, key] { remove_clip(page.workspace, key); });
        }
    }
    ImGui::SameLine();
    const Disabled disabled(key.slot == Slot::font || is_hero_slot(key.slot) ||
                            art_in(page.project(), key) == SlotArt::nothing);
    if (button("Show nothing", {"Draw nothing for it, in the editor or in the game"},
               {.icon = icon::hidden, .width = half})) {
        page.commands.later([page, key] { show_nothing_in(page.workspace, key); });
    }
}

} // namespace

void draw_clip_fields(const SpritesPage& page, Painter& painter) {
    const Project project = page.project();
    const SlotKey key = page.key();
    const SpriteClip* clip = find_clip(project.sprites, key);
    title(slot_name(project, key));
    describe_slot(page, key, clip);
    choose_sheet(page, key, clip);
    draw_slot_buttons(page, key, clip);
    if (clip == nullptr || clip->images.empty()) {
        return;
    }
    const ImageFile& file = *project.images->at(clip->images.front());
    ClipForm form{project, *clip};
    space(4);
    if (key.slot == Slot::font) {
        edit_font(form, file, painter);
    } else {
        edit_frames(form, file);
        space(4);
        edit_placing(page, form);
    }
    if (!form.changed.empty()) {
        change_clip(page.workspace, form.changed, form.clip);
    }
}

} // namespace ghostline
