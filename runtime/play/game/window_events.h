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

struct PadChanged {
    Input held;
    /// The button that restarts in the editor.
    bool start = false;
    MenuKeys menu;
    /// For the two-button moveset: the d-pad is left, the face buttons are right, and the bumpers
    /// attack and aim.
    Input halves;

    bool operator==(const PadChanged&) const = default;
};

struct FilesDropped {
    std::vector<std::filesystem::path> paths;
};

struct CloseRequested {};

/// The window was resized or uncovered.
struct RedrawNeeded {};

using WindowEvent = std::variant<MouseMoved, MouseChanged, WheelTurned, KeyChanged, TextTyped,
                                 PadChanged, FilesDropped, CloseRequested, RedrawNeeded>;

} // namespace ghostline
