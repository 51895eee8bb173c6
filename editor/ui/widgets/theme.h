// The editor's look: a calm dark theme with one accent.
#pragma once

#include "base/color.h"
#include "widgets/context.h"

namespace ghostline::theme {

/// Shows between the panes.
constexpr Color seam = rgb(0x0c0d12);
constexpr Color canvas = rgb(0x111319);
constexpr Color pane = rgb(0x1a1d26);
constexpr Color popup = rgb(0x222631);
constexpr Color control = rgb(0x282d3a);
constexpr Color hovered = rgb(0x343a4b);
constexpr Color pressed = rgb(0x40485c);
constexpr Color text = rgb(0xe3e7ee);
constexpr Color quiet = rgb(0x949db0);
constexpr Color accent = rgb(0x3fd0b6);
constexpr Color on_accent = rgb(0x07231e);
constexpr Color good = rgb(0x5fd98a);
constexpr Color caution = rgb(0xf2b84b);
constexpr Color danger = rgb(0xff7468);

// In pixels at a scale of 1.
constexpr float row_height = 26;
constexpr float padding = 10;
constexpr float gap = 4;
constexpr float rounding = 4;

} // namespace ghostline::theme

namespace ghostline {

struct WidgetContext;

/// Sets ImGui's style and builds its fonts for the context's scale.
void apply_theme(WidgetContext& context);

} // namespace ghostline
