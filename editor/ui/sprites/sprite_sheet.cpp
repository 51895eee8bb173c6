// The image that the chosen clip is cut from, where its frames are picked by clicking.
#include "drawing/slot_table.h"
#include "sprites/sprites_page.h"
#include "widgets/fields.h"
#include "widgets/ink.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

/// Null unless the slot has art of its own.
const SpriteClip* clip_with_art(const SpritesPage& page) {
    const SpriteClip* clip = find_clip(page.project().sprites, page.key());
    return clip != nullptr && !clip->images.empty() ? clip : nullptr;
}

bool is_cut_from_a_sheet(const Project& project, const SpriteClip& clip) {
    const ImageFile& file = *project.images->at(clip.images.front());
    return clip.images.size() == 1 && (file.frames.size() == 1 || !clip.frame.empty()) &&
           clip.slot != Slot::font;
}

void draw_border_lines(const CanvasFrame& canvas, const SpriteClip& clip, Rect frame) {
    const Rect crop = clip.crop.empty() ? frame : clip.crop.moved(frame.origin());
    const RectF outer = canvas.to_window(crop);
    ink::outline(outer, theme::caution);
    if (clip.fit == ClipFit::nine_slice) {
        const RectF inner = canvas.to_window(
            Rect::between(crop.origin() + clip.near_border, crop.end() - clip.far_border));
        ink::outline({inner.x, outer.y, inner.width, outer.height}, theme::caution.faded(0.8));
        ink::outline({outer.x, inner.y, outer.width, inner.height}, theme::caution.faded(0.8));
    }
}

void pick_on_sheet(const SpritesPage& page, const CanvasFrame& canvas, const SpriteClip& clip) {
    const Point from =
        floored(canvas.to_world(from_imgui(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left])));
    const Point to = floored(canvas.to_world(mouse_position()));
    const Images& images = *page.project().images;
    change_clip(page.workspace, "frames",
                page.state.picks_block || clip.frame.empty()
                    ? with_block_between(page.project(), clip, from, to, page.state.block_grid)
                    : with_frames_between(images, clip, from, to));
}

} // namespace

void draw_sprite_sheet_bar(const SpritesPage& page) {
    const SpriteClip* clip = clip_with_art(page);
    const Disabled disabled(clip == nullptr || !is_cut_from_a_sheet(page.project(), *clip));
    static const std::array<Choice, 2> ways{
        {{"Pick frames", "Click a frame, or drag from the first to the last"},
         {"Pick a block", "Drag around one picture of any size, such as a platform's tiles"}}};
    segmented(ways, page.state.picks_block, std::min(px(200), free_width()));
    if (page.state.picks_block) {
        ImGui::SameLine();
        number_field("Grid", page.state.block_grid,
                     {.help = "The block snaps to a grid of this size",
                      .unit = Unit::pixels,
                      .min = 1,
                      .max = 256},
                     px(70));
    }
}

void draw_sprite_sheet(const SpritesPage& page) {
    const Project project = page.project();
    const SpriteClip* clip = clip_with_art(page);
    if (clip == nullptr) {
        const RectF room = reserve(free_width(), ImGui::GetContentRegionAvail().y);
        ink::fill(room, theme::canvas);
        ink::centred_text(room.centre(), "Your image is shown here", theme::quiet);
        return;
    }
    const ClipFrames frames(*project.images, *clip);
    const ClipFrame now = frames.at(preview_tick() % frames.ticks());
    const CanvasFrame canvas = navigate(page.state.sheet, frames.frame(0).picture->bounds());
    const bool is_sheet = is_cut_from_a_sheet(project, *clip);
    const bool is_picking = is_sheet && ImGui::IsItemActive() &&
                            ImGui::IsMouseDown(ImGuiMouseButton_Left) && !canvas.is_panning;
    const Rect whole = now.picture->bounds();
    DrawList list = blank_canvas(canvas.view);
    list.fill(to_real(whole), theme::hovered);
    list.draw(now.picture, whole, to_real(whole));
    show_scene(std::move(list), canvas.rect.origin());
    record_text("Image", canvas.to_window(whole));

    const int grid = page.state.block_grid;
    if (is_sheet && page.state.picks_block) {
        draw_grid(canvas, whole, {grid, grid}, white.faded(0.12));
    } else if (!clip->frame.empty()) {
        draw_grid(canvas, whole, clip->frame.size(), white.faded(0.2));
    }
    for (int index = 0; is_sheet && index < frames.count(); ++index) {
        const Rect source = frames.frame(index).source;
        ink::outline(canvas.to_window(source), theme::accent.faded(source == now.source ? 1 : 0.5),
                     0, px(source == now.source ? 2 : 1));
    }
    if (fills_a_box(placing_of(clip->slot)) && clip->fit != ClipFit::once) {
        draw_border_lines(canvas, *clip, frames.frame(0).source);
    }
    if (is_picking) {
        pick_on_sheet(page, canvas, *clip);
    }
}

} // namespace ghostline
