// What the tests of the Tilesets page share.
#pragma once

#include "tiling/skin.h"
#include "ui/driver.h"

namespace ghostline::test {

constexpr Color magenta = rgb(0xff00ff);

inline const Tileset& open_tileset(Driver& driver) {
    return *driver.editor().studio.tileset_in(driver.project());
}

inline Picture open_sheet(Driver& driver) {
    return picture_of(driver.project(), open_tileset(driver).image);
}

inline Vec2 in_pane(Driver& driver, std::string_view pane, const Viewport& viewport, Vec2 world) {
    const RectF rect = driver.rect_of(pane);
    return rect.origin() +
           viewport.view({rounded(rect.width), rounded(rect.height)}).to_output(world);
}

inline Vec2 sheet_pixel(Driver& driver, Point pixel) {
    return in_pane(driver, "Sheet/View", driver.editor().studio.sheet_view,
                   to_real(pixel) + Vec2{0.5, 0.5});
}

inline Vec2 sheet_tile(Driver& driver, Point tile) {
    return sheet_pixel(driver, tile * 16 + Point{8, 8});
}

inline int count_color(const Image& image, Color color) {
    int count = 0;
    for_each_point(image.bounds(), [&](Point at) { count += image.at(at) == color ? 1 : 0; });
    return count;
}

} // namespace ghostline::test
