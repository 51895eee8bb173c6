// What a window reports, in terms that name no toolkit. Tests make the same events.
#pragma once

#include "base/geometry.h"
#include "movement/input.h"

#include <filesystem>
#include <string>
#include <variant>

namespace ghostline {

/// Positions are in the pixels that are drawn, whatever the display's scale.
struct MouseMoved {
    Vec2 to;
};

enum class MouseButton { left, right, middle };

struct MouseChanged {
    MouseButton button = MouseButton::left;
    bool down = false;
};

struct WheelTurned {
    Vec2 by;
};

/// Keys have names such as "A", "7", "F5", "Left", "Space" and "Shift".
struct KeyChanged {
    /// What is printed on it. On a layout with no Latin letters, its `position`.
    std::string label;
    /// What would be printed on it in the US layout.
    std::string position;
    bool down = false;
    bool is_repeat = false;
    /// The right-hand Shift or a key of the number pad, which has the name of one further left.
    bool is_right_twin = false;
};

struct TextTyped {
    char32_t character = 0;
};

/// What a key or a pad's button means outside the game itself.
enum class MenuKey : std::uint8_t {
    left,
    right,
    up,
    down,
    back,
    accept,
    restart,
    pause,
    fullscreen
};
using MenuKeys = Flags<MenuKey>;

/// Named as on an Xbox pad. The plain directions are the d-pad's.
enum class PadControl : std::uint32_t {
    a,
    b,
    x,
    y,
    lb,
    rb,
    lt,
    rt,
    select,
    start,
    l3,
    r3,
    left,
    right,
    up,
    down,
    stick_left,
    stick_right,
    stick_up,
    stick_down,
};
using PadControls = Flags<PadControl>;

constexpr auto names_of(PadControl) {
    return names("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Left",
                 "Right", "Up", "Down", "Stick left", "Stick right", "Stick up", "Stick down");
}

/// Of all the pads together.
struct PadChanged {
    PadControls down;
    /// Those of them that are not even three quarters of the way. Menus ignore these, so that the
    /// stick never points two ways at once.
    PadControls slight;

    bool operator==(const PadChanged&) const = default;
};

/// A pad of which the system does not know which button is which.
struct UnknownPadChanged {
    std::string name;
    /// Its buttons and axes, each from -1 to 1.
    std::vector<double> inputs;
    /// The user has told it once, and may want to again.
    bool is_set_up = false;
};

/// The buttons on a touch screen.
struct TouchChanged {
    Input held;
};

/// Not by the program's own doing.
struct FullscreenLeft {};

struct FilesDropped {
    std::vector<std::filesystem::path> paths;
};

struct CloseRequested {};

/// The window was resized or uncovered.
struct RedrawNeeded {};

using WindowEvent = std::variant<MouseMoved, MouseChanged, WheelTurned, KeyChanged, TextTyped,
                                 PadChanged, UnknownPadChanged, TouchChanged, FullscreenLeft,
                                 FilesDropped, CloseRequested, RedrawNeeded>;

} // namespace ghostline
