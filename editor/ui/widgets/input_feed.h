// Hands window events to ImGui, a frame's worth at a time. ImGui sees only one state of each key
// and button in a frame, so a quick click or chord is spread over several and none is lost.
#pragma once

#include "game/window_events.h"
#include "tools/pointer.h"

#include <deque>
#include <optional>
#include <set>

namespace ghostline {

struct KeyPress {
    KeyChanged key;
    Modifiers modifiers;
    /// The character that it typed, if any.
    char32_t typed = 0;
};

/// What the editor needs of a frame's input beyond ImGui's own state.
struct FrameInput {
    double seconds = 0;
    /// Everywhere that the pointer has been since the last frame, so that strokes keep their shape.
    std::vector<Vec2> trail;
    std::optional<KeyPress> press;
    Modifiers modifiers;
    /// The labels of the keys that are down.
    std::set<std::string> held;
    /// Otherwise it zooms.
    bool wheel_pans = false;
    /// A number was being typed as the frame began, so Enter belongs to that field.
    bool was_typing_a_number = false;
    std::vector<std::filesystem::path> dropped;
    bool close_requested = false;
};

class InputFeed {
public:
    void push(WindowEvent event) { queue_.push_back(std::move(event)); }
    bool is_empty() const { return queue_.empty(); }

    /// Call before ImGui::NewFrame.
    FrameInput next_frame(double seconds);

private:
    void apply(const KeyChanged& key, FrameInput& frame);

    std::deque<WindowEvent> queue_;
    std::set<std::string> held_;
};

} // namespace ghostline
