// The chosen sprite, moving, beside the box that it stands for.
#include "drawing/own_art.h"
#include "drawing/sprite_painter.h"
#include "sprites/sprites_page.h"
#include "widgets/ink.h"
#include "widgets/theme.h"

namespace ghostline {
namespace {

/// Light enough for dark outlines, and dark enough for white effects.
constexpr Color preview_ground = rgb(0x3a4052);

/// The sizes at which art that fills a box is shown.
std::vector<RectF> sample_boxes(Slot slot, Size usual) {
    const double height = placing_of(slot) != Placing::covers || slot == Slot::spikes
                              ? usual.height
                              : std::max(16, usual.height);
    const bool grows_down = placing_of(slot) == Placing::covers && slot != Slot::spikes &&
                            slot != Slot::spring && slot != Slot::spring_throwing;
    const double second = height + 24;
    return {{0, 0, 32, height}, {48, 0, 48, height}, {0, second, 96, grows_down ? 48 : height}};
}

void draw_preview_note(const CanvasFrame& canvas, std::string_view words) {
    ink::fitted_text(
        {canvas.rect.x + px(10), canvas.rect.y + px(6), canvas.rect.width - px(20), px(18)}, words,
        theme::text, fonts().small);
    record_text(words, canvas.rect);
}

DrawList preview_scene(const CanvasFrame& canvas) {
    DrawList list(canvas.view);
    list.fill(canvas.view.visible().grown(1), preview_ground);
    return list;
}

void preview_filled_boxes(const SpritesPage& page, const SlotKey& key) {
    const std::vector<RectF> boxes = sample_boxes(key.slot, usual_size(page.project(), key));
    const CanvasFrame canvas =
        navigate(page.state.preview, enclosing(boxes.front().joined(boxes.back())).grown(8));
    DrawList list = preview_scene(canvas);
    for (const RectF& box : boxes) {
        OwnArt{list, page.project(), preview_tick()}.fill(key, box);
    }
    show_scene(std::move(list), canvas.rect.origin());
    for (const RectF& box : boxes) {
        ink::outline(canvas.to_window(box), theme::accent.faded(0.7));
    }
    draw_preview_note(canvas, "How it fills boxes of three sizes");
}

void draw_pivot_marks(const CanvasFrame& canvas, const RectF& box, Vec2 pivot,
                      std::optional<Direction> faces) {
    ink::outline(canvas.to_window(box), theme::accent, 0, px(1.5));
    const Vec2 at = canvas.to_window(pivot);
    for (const auto& [color, thickness] :
         {std::pair(black, px(4)), std::pair(theme::caution, px(2))}) {
        ink::line(at - Vec2{px(10), 0}, at + Vec2{px(10), 0}, color, thickness);
        ink::line(at - Vec2{0, px(10)}, at + Vec2{0, px(10)}, color, thickness);
    }
    record_text("Pivot", RectF::between(at, at).grown(px(10)));
    if (faces) {
        const Vec2 way = to_real(step_towards(*faces));
        const RectF shown = canvas.to_window(box);
        const Vec2 tip = shown.centre() +
                         way * (std::abs(way.x * shown.width + way.y * shown.height) / 2 + px(44));
        const Vec2 across = Vec2{way.y, way.x} * px(6);
        const std::array head{tip - way * px(7) + across, tip, tip - way * px(7) - across};
        ink::line(tip - way * px(24), tip, theme::accent, px(2));
        ink::polyline(head, theme::accent, px(2));
    }
}

/// The frame stays still and the box goes with the pivot, so a drag moves what is under the
/// pointer.
void preview_placed_frame(const SpritesPage& page, const SlotKey& key, const SpriteClip* clip) {
    const Project& project = page.project();
    const Placing placing = placing_of(key.slot);
    const std::optional<ClipFrames> frames =
        clip != nullptr ? std::optional(ClipFrames(*project.images, *clip)) : std::nullopt;
    const ClipFrame frame =
        frames ? frames->at(preview_tick() % (frames->ticks() + (clip->plays_once ? 30 : 0)))
               : built_in_frame(project, key, preview_tick());
    const Size first = (frames ? frames->at(0) : frame).source.size();
    const double scale = clip != nullptr          ? clip->scale
                         : is_hero_slot(key.slot) ? project.sprites.hero_scale
                                                  : 1;
    const auto scaled = [&](Size size) {
        return RectF{0, 0, size.width * scale, size.height * scale};
    };
    const RectF usual = to_real(rect_at({}, usual_size(project, key)));
    const Vec2 resting = anchor_of(placing, scaled(first));
    const RectF whole = scaled(first).joined(usual.moved(resting - anchor_of(placing, usual)));
    const CanvasFrame canvas = navigate(page.state.preview, enclosing(whole).grown(6));
    const bool is_own = clip != nullptr && clip->key() == key && frame.picture;
    std::optional<SpriteClip> dragged;
    if (is_own && ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
        !canvas.is_panning) {
        const Point pivot = rounded(canvas.to_world(mouse_position()) / scale);
        constexpr int limit = limits::sprite_pixels;
        dragged = *clip;
        dragged->pivot = {std::clamp(pivot.x, -limit, 2 * limit),
                          std::clamp(pivot.y, -limit, 2 * limit)};
    }

    DrawList list = preview_scene(canvas);
    list.fill(scaled(frame.source.size()), white.faded(0.06));
    list.draw(frame.picture, frame.source, scaled(frame.source.size()));
    show_scene(std::move(list), canvas.rect.origin());
    if (frame.picture && placing != Placing::writes) {
        const bool has_a_front =
            is_hero_slot(key.slot) || is_enemy_slot(key.slot) || placing == Placing::points;
        const Vec2 pivot = clip != nullptr ? to_real(clip->pivot) * scale : resting;
        draw_pivot_marks(canvas, usual.moved(pivot - anchor_of(placing, usual)), pivot,
                         clip != nullptr && has_a_front ? std::optional(clip->faces)
                                                        : std::nullopt);
    }
    draw_preview_note(canvas,
                      is_own && placing != Placing::writes
                          ? "Drag the cross to move the pivot. The box is what the game uses"
                          : slot_name(project, key));
    if (dragged) {
        change_clip(page.workspace, "pivot", *dragged);
    }
}

} // namespace

void draw_sprite_preview(const SpritesPage& page) {
    const SlotKey key = page.key();
    const SpriteClip* clip = clip_for(page.project(), key);
    if (clip != nullptr && fills_a_box(placing_of(key.slot)) && clip->fit != ClipFit::once) {
        preview_filled_boxes(page, key);
    } else {
        preview_placed_frame(page, key, clip);
    }
}

} // namespace ghostline
