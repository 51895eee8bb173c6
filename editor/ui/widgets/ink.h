// Drawing by hand in the current window, in our own types and in window pixels.
#pragma once

#include "widgets/context.h"

#include <span>

namespace ghostline::ink {

void fill(const RectF& rect, Color color, float rounding = 0);
void outline(const RectF& rect, Color color, float rounding = 0, float thickness = 1);
void line(Vec2 from, Vec2 to, Color color, float thickness = 1);
void polyline(std::span<const Vec2> points, Color color, float thickness = 1);
void disc(Vec2 centre, double radius, Color color);
void ring(Vec2 centre, double radius, Color color, float thickness = 1);
void diamond(Vec2 centre, double radius, Color color);

/// With no font, all of these use the current one. Text is never read as a format or an id.
Vec2 measure(std::string_view text, ImFont* font = nullptr);
void text(Vec2 corner, std::string_view text, Color color, ImFont* font = nullptr);
void centred_text(Vec2 centre, std::string_view text, Color color, ImFont* font = nullptr);
/// From the left of `rect`, half way down, with an ellipsis if it does not fit.
void fitted_text(const RectF& rect, std::string_view text, Color color, ImFont* font = nullptr);

/// A label on a dark rounded plate, kept inside the current window.
void callout(Vec2 centre, std::string_view text, Color color);

} // namespace ghostline::ink
