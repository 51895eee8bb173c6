#include "menus/menu_canvas.h"

#include "drawing/own_art.h"
#include "game/inks.h"

namespace ghostline::menus {
namespace {

constexpr double key_text_size = 6;
constexpr double key_height = 11;

} // namespace

Placement::Placement(Size window, Vec2 anchor)
    : unit_(std::min(std::max(1, window.width) / whole_canvas.width,
                     std::max(1, window.height) / whole_canvas.height)),
      origin_{anchor.x * (window.width - whole_canvas.width * unit_),
              anchor.y * (window.height - whole_canvas.height * unit_)} {}

Rect Placement::to_window(const RectF& rect) const {
    return Rect::between(rounded(to_window(rect.origin())), rounded(to_window(rect.end())));
}

void MenuCanvas::veil(Color color) {
    list_.add(nullptr, {.target = rect_at({}, list_.view().size), .tint = color});
}

void MenuCanvas::veil_left(Color color, double from, double to) {
    constexpr int bands = 96;
    int left = 0;
    for (int band = 0; band < bands; ++band) {
        const double share = static_cast<double>(band) / bands;
        const int right = rounded(placement_.to_window(Vec2{std::lerp(from, to, share), 0}).x);
        const double eased = 1 - share * share * (3 - 2 * share);
        list_.add(nullptr, {.target = {left, 0, right - left, list_.view().size.height},
                            .tint = color.faded(eased)});
        left = right;
    }
}

void MenuCanvas::fill(const RectF& rect, Color color) {
    list_.add(nullptr, {.target = placement_.to_window(rect), .tint = color});
}

void MenuCanvas::plate(const RectF& rect, Color color) {
    draw_plate(list_, placement_.to_window(rect), std::max(1, rounded(placement_.unit())), color);
}

void MenuCanvas::picture(const Picture& picture, Rect source, const RectF& rect, Color tint) {
    if (picture) {
        list_.add(picture, {placement_.to_window(rect), source, {}, tint});
    }
}

void MenuCanvas::icon(const Project& project, Slot slot, const RectF& rect) {
    draw_icon(list_, project, {slot}, placement_.to_window(rect));
}

void MenuCanvas::shape(Shape shape, Vec2 centre, double size, Color color, bool mirrored) {
    painter_.shapes.draw(list_, shape, placement_.to_window(centre), pixels(size), color, mirrored);
}

void MenuCanvas::text(std::string_view words, Vec2 at, const MenuText& style) {
    const int size = pixels(style.size);
    draw_text(list_, painter_.font,
              shortened(painter_.font, words, size, style.room * placement_.unit()),
              placement_.to_window(at), {size, style.color, style.align});
}

double MenuCanvas::width_of(std::string_view words, double size) {
    return text_width(painter_.font, words, pixels(size)) / placement_.unit();
}

double MenuCanvas::key(std::string_view name, Vec2 at, double opacity) {
    const RectF cap{at.x, at.y - key_height / 2, key_width(name), key_height};
    plate(cap, inks::edge.faded(opacity));
    text(name, cap.centre(), {key_text_size, inks::plain.faded(opacity), Align::centre});
    return cap.width;
}

double MenuCanvas::key_width(std::string_view name) {
    return std::max(key_height, width_of(name, key_text_size) + 6);
}

int MenuCanvas::pixels(double size) const {
    constexpr int smallest = 5;
    return std::max(smallest, rounded(size * placement_.unit()));
}

} // namespace ghostline::menus
