// The list of slots, each with a moving picture of what it shows now.
#include "drawing/own_art.h"
#include "drawing/sprite_painter.h"
#include "sprites/sprites_page.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct SlotMark {
    std::string_view icon;
    Color color;
    std::string_view tip;
};

/// In the order of SlotArt.
constexpr std::array<SlotMark, 4> slot_marks{
    {{"", {}, "Built-in art. Click it, then drop your own on the window"},
     {icon::passed, theme::good, "Your own art"},
     {icon::skip, theme::good, "It borrows your art from a slot like it"},
     {icon::hidden, theme::quiet, "Nothing is drawn for it"}}};

/// Those that are plain colour or text have no picture to show.
void draw_plain_slot(const RectF& swatch, Slot slot) {
    const RectF plate{swatch.centre().x - px(16), swatch.y + px(12), px(32), px(18)};
    if (slot == Slot::font) {
        ink::centred_text(plate.centre(), "Aa1", theme::text, fonts().bold);
    } else {
        ink::outline(plate, theme::quiet, px(2));
    }
}

void draw_slot_swatch(const SpritesPage& page, const SlotKey& key, float width) {
    const Project& project = page.project();
    const SlotArt art = art_in(project, key);
    const SpriteClip* clip = find_clip(project.sprites, key);
    const std::string fault = clip != nullptr ? fault_of(project, *clip) : "";
    const SlotMark mark = fault.empty() ? slot_marks[static_cast<std::size_t>(art)]
                                        : SlotMark{icon::warning, theme::caution, fault};
    const bool is_chosen = page.state.chosen == key;
    ImGui::PushID(fmt::format("{} {}", name_of(key.slot), key.of).c_str());
    if (swatch(short_slot_name(project, key), {mark.tip}, is_chosen, width,
               [&](Size size) { return slot_picture(project, key, size); })) {
        page.choose(key);
        page.state.awaits_art = true;
    }
    ImGui::PopID();
    const RectF rect = item_rect();
    if (art == SlotArt::built_in && !built_in_frame(project, key).picture) {
        draw_plain_slot(rect, key.slot);
    }
    ink::centred_text({rect.right() - px(9), rect.y + px(9)}, mark.icon, mark.color, fonts().small);
}

void draw_slot_groups(const SpritesPage& page, const std::vector<SlotGroup>& groups) {
    const float room = free_width();
    for (const SlotGroup& group : groups) {
        std::vector<SlotKey> keys = group.keys;
        std::erase_if(keys, [&](const SlotKey& key) {
            return page.state.lists_only_built_in && page.state.chosen != key &&
                   art_in(page.project(), key) != SlotArt::built_in;
        });
        if (!keys.empty()) {
            heading(group.name);
        }
        const Scope scope(group.name);
        for (std::size_t index = 0; index < keys.size(); ++index) {
            draw_slot_swatch(page, keys[index], start_swatch(index, 68, room));
        }
    }
}

} // namespace

const SlotList& SpritesPage::slots() const {
    if (state.listed != project()) {
        state.listed = project();
        state.slots = list_slots(project());
    }
    return state.slots;
}

SlotKey SpritesPage::key() const {
    const auto lists_it = [&](const SlotGroup& group) {
        return std::ranges::count(group.keys, *state.chosen) > 0;
    };
    const SlotList& list = slots();
    // An undo may have taken its enemy away.
    if (state.chosen && std::ranges::none_of(list.used, lists_it) &&
        std::ranges::none_of(list.others, lists_it)) {
        state.chosen.reset();
    }
    return state.chosen.value_or(list.used.front().keys.front());
}

void SpritesPage::choose(const SlotKey& key) const {
    state.chosen = key;
    state.preview = {};
    state.sheet = {};
    const SpriteClip* clip = clip_for(project(), key);
    state.picks_block =
        (clip != nullptr ? clip->fit : usual_fit(key.slot)) == ClipFit::nine_slice &&
        (clip == nullptr || ClipFrames(*project().images, *clip).count() <= 1);
}

void draw_slot_list(const SpritesPage& page) {
    const SlotList& slots = page.slots();
    std::size_t all = 0;
    std::size_t built_in = 0;
    for (const SlotGroup& group : slots.used) {
        all += group.keys.size();
        built_in += std::ranges::count(group.keys, SlotArt::built_in, [&](const SlotKey& key) {
            return art_in(page.project(), key);
        });
    }
    if (button("Choose file or folder…",
               {"Aseprite files, strips, folders of frames, a font, or a whole pack"},
               {.icon = icon::folder, .emphasis = Emphasis::primary, .width = -1})) {
        page.commands.trigger("choose_sprites");
    }
    hint(built_in == all ? "Or drop them on the window. A whole pack's folder will do."
         : built_in == 0
             ? "No built-in sprite is left in this game."
             : fmt::format("{} of the {} sprites in this game are still built in.", built_in, all));
    if (built_in < all || page.state.lists_only_built_in) {
        checkbox("List only those that are built in", page.state.lists_only_built_in,
                 {"See what is left to replace"});
    }
    draw_slot_groups(page, slots.used);
    space(6);
    if (folding_heading("Other sprites", false)) {
        const Scope scope("Other sprites");
        draw_slot_groups(page, slots.others);
    }
}

int preview_tick() {
    return rounded(std::fmod(ImGui::GetTime(), 3600) * ticks_per_second);
}

DrawList frame_picture(const ClipFrame& frame, Rect part, Size size, bool is_mirrored) {
    const Rect source = part.moved(frame.source.origin()).clipped(frame.source);
    const RectF place = to_real(rect_at({}, source.size()));
    DrawList list(source.empty() ? View{.size = size} : view_around(place, size, 3 * ui_scale()));
    list.draw(frame.picture, source, place, mirrored_if(is_mirrored));
    return list;
}

DrawList clip_picture(const Images& images, const SpriteClip& clip, Size size) {
    constexpr int most_pixels_measured = 1 << 16;
    const ClipFrames frames(images, clip);
    const ClipFrame frame = frames.at(preview_tick() % frames.ticks());
    const bool is_small = std::int64_t{frame.source.width} * frame.source.height * frames.count() <=
                          most_pixels_measured;
    const Rect part = is_small ? visible_part(frames) : rect_at({}, frame.source.size());
    return frame_picture(frame, part, size, clip.faces == Direction::left);
}

DrawList slot_picture(const Project& project, const SlotKey& key, Size size) {
    if (const SpriteClip* clip = clip_for(project, key)) {
        return clip_picture(*project.images, *clip, size);
    }
    const ClipFrame frame = built_in_frame(project, key, preview_tick());
    return frame_picture(frame, rect_at({}, frame.source.size()), size);
}

float start_swatch(std::size_t index, float narrowest, float room) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const auto columns =
        static_cast<std::size_t>(std::max(1.0F, (room + gap) / (px(narrowest) + gap)));
    if (index % columns != 0) {
        ImGui::SameLine();
    }
    return std::floor((room + gap) / static_cast<float>(columns) - gap);
}

} // namespace ghostline
