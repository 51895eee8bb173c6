#include "drawing/clip_fitting.h"

#include "drawing/slices.h"

namespace ghostline {
namespace {

using DrawPart = std::function<void(Rect part, const RectF& place)>;

RectF unflipped(const RectF& rect, Flips flips) {
    return flipped(flipped(rect, flips.without({Flip::diagonal})), flips & Flips{Flip::diagonal});
}

/// The box as upright art sees it, about its own middle.
RectF upright(const RectF& box, Flips turn) {
    return unflipped(box.moved(box.centre() * -1.0), turn);
}

/// Art that is one row keeps its own height.
RectF band_of(Placing placing, const RectF& box, double height) {
    if (placing == Placing::covers) {
        return box;
    }
    return {box.x, placing == Placing::tops ? box.y : box.centre().y - height / 2, box.width,
            height};
}

/// They are spread evenly along the box, and stand on its bottom.
void lay_copies(Rect source, Vec2 size, const RectF& box, const RectF& seen, const DrawPart& draw) {
    constexpr std::int64_t most_copies = 20'000;
    const Point count{std::max(1, static_cast<int>(box.width / size.x + 0.2)),
                      std::max(1, static_cast<int>(box.height / size.y + 0.2))};
    const double pitch = box.width / count.x;
    const double top = box.bottom() - count.y * size.y;
    const auto copy_at = [&](Vec2 at) {
        return floored({std::clamp((at.x - box.x) / pitch, 0.0, count.x - 1.0),
                        std::clamp((at.y - top) / size.y, 0.0, count.y - 1.0)});
    };
    const Rect shown = Rect::between(copy_at(seen.origin()), copy_at(seen.end()) + Point{1, 1});
    if (std::int64_t{shown.width} * shown.height > most_copies) {
        draw(source, box);
        return;
    }
    for_each_point(shown, [&](Point copy) {
        const double x = box.x + std::floor(copy.x * pitch + (pitch - size.x) / 2);
        draw(source, {x, top + copy.y * size.y, size.x, size.y});
    });
}

void lay_slices(const FittedClip& fitted, Rect source, const RectF& box, const RectF& seen,
                const DrawPart& draw) {
    const Size pixels{std::max(1, rounded(box.width / fitted.scale)),
                      std::max(1, rounded(box.height / fitted.scale))};
    const Vec2 step{box.width / pixels.width, box.height / pixels.height};
    const RectF seen_pixels{(seen.x - box.x) / step.x, (seen.y - box.y) / step.y,
                            seen.width / step.x, seen.height / step.y};
    for_each_slice({source, pixels, fitted.clip.near_border, fitted.clip.far_border}, seen_pixels,
                   [&](Rect part, Rect place) {
                       draw(part, {box.x + place.x * step.x, box.y + place.y * step.y,
                                   place.width * step.x, place.height * step.y});
                   });
}

} // namespace

RectF flipped(RectF rect, Flips flips) {
    if (flips.has(Flip::diagonal)) {
        rect = {rect.y, rect.x, rect.height, rect.width};
    }
    rect.x = flips.has(Flip::x) ? -rect.right() : rect.x;
    rect.y = flips.has(Flip::y) ? -rect.bottom() : rect.y;
    return rect;
}

Vec2 turned_anchor(Placing placing, const RectF& box, Flips turn) {
    const Vec2 anchor = anchor_of(placing, upright(box, turn));
    return box.centre() + flipped({anchor.x, anchor.y, 0, 0}, turn).origin();
}

void draw_fitted_clip(DrawList& list, const FittedClip& fitted, const RectF& box, Flips turn,
                      Color tint) {
    const Rect whole = fitted.frame.source;
    const Rect cropped = fitted.clip.crop.moved(whole.origin()).clipped(whole);
    const Rect source = cropped.empty() ? whole : cropped;
    const Vec2 size = to_real(source.extent()) * fitted.scale;
    const RectF band = band_of(fitted.placing, upright(box, turn), size.y);
    const RectF seen = unflipped(list.view().visible().moved(box.centre() * -1.0), turn);
    const DrawPart draw = [&](Rect part, const RectF& place) {
        list.draw(fitted.frame.picture, part, flipped(place, turn).moved(box.centre()), turn, tint);
    };
    if (band.empty()) {
        return;
    }
    if (fitted.clip.fit == ClipFit::copies) {
        lay_copies(source, size, band, seen, draw);
    } else if (fitted.clip.fit == ClipFit::nine_slice) {
        lay_slices(fitted, source, band, seen, draw);
    } else {
        draw(source, band);
    }
}

} // namespace ghostline
