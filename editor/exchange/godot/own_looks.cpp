#include "godot/own_looks.h"

#include "base/text.h"
#include "drawing/own_text.h"
#include "image/compositor.h"
#include "image/png.h"
#include "sheets/sheet_geometry.h"
#include "view/hero_view.h"

#include <fmt/core.h>

#include <numeric>

namespace ghostline::godot {
namespace {

std::string image_resource(Document& document, const Image& image) {
    const Size size = image.size();
    const std::string_view bytes(reinterpret_cast<const char*>(image.row(0)),
                                 sizeof(Color) * size.width * size.height);
    return document.internal(
        "Image",
        {{"data",
          fmt::format(
              R"({{"data": {}, "format": "RGBA8", "height": {}, "mipmaps": false, "width": {}}})",
              byte_array(bytes), size.height, size.width)}});
}

/// The values of a FontFile with the sheet's letters at one size, which Godot scales.
Values letter_sheet_values(Document& document, const Project& project, const SpriteClip& clip) {
    constexpr int size = 32;
    constexpr int page_width = 1024;
    const std::u32string listed = code_points(" " + clip.letters + lowercase(clip.letters));
    const std::string cache = fmt::format("cache/0/{}/0/", size);
    Values values{{"fixed_size", std::to_string(size)},
                  {"fixed_size_scale_mode", "2"},
                  {cache + "ascent", real(size)},
                  {cache + "descent", real(size / 3.0)}};
    Painter painter;
    std::vector<std::pair<Picture, Point>> letters;
    Rect place;
    int bottom = 1;
    for (const char32_t letter : std::set(listed.begin(), listed.end())) {
        const Glyph& glyph = font_of(painter, project).glyph(letter, size);
        const Rect shape = glyph.picture ? glyph.picture->bounds() : Rect{};
        const bool fits = place.right() + 1 + shape.width <= page_width;
        place = shape.moved(fits ? Point{place.right() + 1, place.y} : Point{0, bottom + 1});
        bottom = std::max(bottom, place.bottom());
        if (glyph.picture) {
            letters.emplace_back(glyph.picture, place.origin());
        }
        const std::string own =
            fmt::format("{}glyphs/{}/", cache, static_cast<std::uint32_t>(letter));
        append(values, {{own + "advance", vector2(Vec2{glyph.advance, 0})},
                        {own + "offset", vector2(glyph.offset)},
                        {own + "size", vector2(shape.extent())},
                        {own + "uv_rect", rect2(place)},
                        {own + "texture_idx", "0"}});
    }
    Image page({page_width, bottom});
    for (const auto& [picture, corner] : letters) {
        sheets::copy_pixels(*picture, picture->bounds(), page, corner);
    }
    values.emplace_back(cache + "textures/0/image", image_resource(document, page));
    return values;
}

} // namespace

LoopTiming timing_with_clips(const Project& project, std::span<const SlotKey> keys,
                             LoopTiming built_in) {
    // Upgrades bob whatever their art.
    const bool keeps_built_in = keys.empty() || keys.front().slot == Slot::upgrade ||
                                clip_for(project, keys.front()) == nullptr;
    LoopTiming timing = keeps_built_in ? built_in : LoopTiming{};
    timing.step = timing.period > 1 ? timing.step : 0;
    for (const SlotKey& key : keys) {
        const SpriteClip* clip = clip_for(project, key);
        if (clip == nullptr || key.slot == Slot::spring_throwing) {
            continue;
        }
        const ClipFrames frames(*project.images, *clip);
        for (int index = 0; frames.count() > 1 && index < frames.count(); ++index) {
            timing = {std::lcm(timing.period, frames.ticks()),
                      std::gcd(timing.step, frames.ticks_of(index))};
        }
    }
    return {timing.period, std::max(1, timing.step)};
}

int recorded_reach(const Project& project) {
    constexpr int furthest = 512;
    return std::min(furthest, rounded(reach_of_own_art(project)) + 1);
}

int zoom_for_clips(const Project& project, std::span<const SlotKey> keys) {
    constexpr int largest_zoom = 4;
    int zoom = 1;
    for (const SlotKey& key : keys) {
        if (const SpriteClip* clip = clip_for(project, key)) {
            zoom = std::max(zoom, static_cast<int>(std::ceil(1 / clip->scale - 0.01)));
        }
    }
    return std::min(zoom, largest_zoom);
}

Values own_hero_art(Bundle& bundle, Document& scene, const Project& project,
                    std::span<const Slot> poses) {
    constexpr std::string_view prefix = "hero_";
    std::vector<SlotKey> keys;
    std::vector<Drawing> drawings;
    std::vector<LoopTiming> timings;
    Rect extent{-1, -1, 2, 1};
    for (const Slot slot : poses) {
        const int duration = slot == Slot::hero_death ? death_ticks : 0;
        keys.push_back({slot});
        timings.push_back(duration > 0 ? LoopTiming{duration}
                                       : timing_with_clips(project, {&keys.back(), 1}, {}));
        drawings.emplace_back([&project, slot, duration](DrawList& list, int tick) {
            OwnArt{.list = list, .project = project, .tick = tick, .duration = duration}.place(
                {slot}, {});
        });
        const Rect own =
            extent_of(drawings.back(), Rect{}.grown(recorded_reach(project)), timings.back());
        // As wide to the left as to the right, so that Godot mirrors it about the feet.
        extent = own.empty()
                     ? extent
                     : extent.joined(own).joined({-own.right(), own.y, own.width, own.height});
    }
    const int zoom = zoom_for_clips(project, keys);
    std::vector<FrameLoop> loops;
    std::vector<Clip> clips;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::string name(name_of(keys[index].slot).substr(prefix.size()));
        const SpriteClip* clip = clip_for(project, keys[index]);
        const bool plays_once =
            keys[index].slot == Slot::hero_death || (clip != nullptr && clip->plays_once);
        loops.push_back(record_loop(bundle, name, extent, timings[index], drawings[index], zoom));
        clips.push_back({.name = name, .loops = !plays_once});
    }
    const std::string sheet = bundle.add_image("own hero", "own hero", pack_loops(loops, clips));
    return {
        {"scale", vector2(Vec2{1, 1} / zoom)},
        {"sprite_frames",
         scene.external("SpriteFrames", write_sprite_frames(bundle, "hero", "hero", sheet, clips))},
        {"animation", "&" + quote(clips.front().name)},
        {"centered", "false"},
        {"offset", vector2(extent.origin() * zoom)}};
}

std::optional<std::string> own_font(Bundle& bundle, Document& scene, const Project& project) {
    const SpriteClip* clip = find_clip(project.sprites, {Slot::font});
    if (clip == nullptr || clip->images.empty() ||
        project.images->at(clip->images.front())->is_missing) {
        return std::nullopt;
    }
    const ImageFile& file = *project.images->at(clip->images.front());
    // As a resource it needs no importing, and so loads in a game that the editor has not opened.
    const std::string path = bundle.add_once("font", "tres", [&] {
        Document font;
        const Values values = file.is_font ? Values{{"data", byte_array(file.bytes)}}
                                           : letter_sheet_values(font, project, *clip);
        return font.resource("FontFile", values);
    });
    return scene.external("FontFile", path);
}

std::optional<std::string> own_panel(Bundle& bundle, Document& scene, const Project& project,
                                     Slot slot, int zoom, Point padding) {
    const SpriteClip* clip = clip_for(project, {slot});
    if (clip == nullptr) {
        return std::nullopt;
    }
    Values values{{"content_margin_left", real(padding.x)},
                  {"content_margin_top", real(padding.y)},
                  {"content_margin_right", real(padding.x)},
                  {"content_margin_bottom", real(padding.y)}};
    const ClipFrame frame = ClipFrames(*project.images, *clip).at(0);
    if (!frame.picture) {
        return scene.internal("StyleBoxEmpty", values);
    }
    const Rect cropped = clip->crop.moved(frame.source.origin()).clipped(frame.source);
    const Rect source = cropped.empty() ? frame.source : cropped;
    const double scale = clip->scale * zoom;
    DrawList list({.size = {std::max(1, rounded(source.width * scale)),
                            std::max(1, rounded(source.height * scale))}});
    list.add(frame.picture, {rect_at({}, list.view().size), source});
    const std::string path = bundle.add_once(std::string(name_of(slot)), "png",
                                             [&] { return encode_png(composite(list)); });
    values.emplace_back("texture", scene.external("Texture2D", path));
    if (clip->fit == ClipFit::nine_slice) {
        append(values, {{"texture_margin_left", real(clip->near_border.x * scale)},
                        {"texture_margin_top", real(clip->near_border.y * scale)},
                        {"texture_margin_right", real(clip->far_border.x * scale)},
                        {"texture_margin_bottom", real(clip->far_border.y * scale)},
                        {"axis_stretch_horizontal", "1"},
                        {"axis_stretch_vertical", "1"}});
    }
    return scene.internal("StyleBoxTexture", values);
}

} // namespace ghostline::godot
