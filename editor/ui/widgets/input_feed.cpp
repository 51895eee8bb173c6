#include "widgets/input_feed.h"

#include "base/overloaded.h"
#include "widgets/imgui_version.h"

namespace ghostline {

FrameInput InputFeed::next_frame(double seconds) {
    FrameInput frame{seconds};
    bool has_typed = false;
    // Each handler says whether the frame can take another event.
    const Overloaded handle{
        [&](const MouseMoved& moved) {
            send_mouse_position(moved.to);
            frame.trail.push_back(moved.to);
            return true;
        },
        [](const MouseChanged& mouse) {
            send_mouse_button(static_cast<int>(mouse.button), mouse.down);
            return false;
        },
        [](const WheelTurned& wheel) {
            send_wheel(wheel.by);
            return false;
        },
        [&](const KeyChanged& key) {
            apply(key, frame);
            return false;
        },
        [&](const TextTyped& typed) {
            // Number fields drop commas, which would turn a typed 0,5 into 5.
            const bool is_decimal_comma = typed.character == ',' && is_typing_a_number();
            ImGui::GetIO().AddInputCharacter(is_decimal_comma ? '.' : typed.character);
            has_typed = true;
            return true;
        },
        [&](const FilesDropped& files) {
            frame.dropped = files.paths;
            return false;
        },
        [&](const CloseRequested&) {
            frame.close_requested = true;
            return false;
        },
        // The rest are the game's, or only wake the window.
        [](const auto&) { return true; },
    };
    for (bool has_room = true; has_room && !queue_.empty(); queue_.pop_front()) {
        // Text has to reach its field before a click or a key takes the focus away, and the
        // pointer has to be seen somewhere before it clicks there.
        const WindowEvent& next = queue_.front();
        if ((has_typed && !std::holds_alternative<TextTyped>(next)) ||
            (!frame.trail.empty() && std::holds_alternative<MouseChanged>(next))) {
            break;
        }
        has_room = std::visit(handle, next);
    }
    frame.modifiers = {held_.contains("Ctrl"), held_.contains("Shift"), held_.contains("Alt")};
    frame.held = held_;
    frame.was_typing_a_number = is_typing_a_number();
    send_modifiers(frame.modifiers);
    if (frame.press) {
        frame.press->modifiers = frame.modifiers;
    }
    return frame;
}

void InputFeed::apply(const KeyChanged& key, FrameInput& frame) {
    send_key(key.label, key.down);
    if (key.down) {
        held_.insert(key.label);
        const auto* text = queue_.size() > 1 ? std::get_if<TextTyped>(&queue_[1]) : nullptr;
        frame.press = {key, {}, text != nullptr ? text->character : 0};
    } else {
        held_.erase(key.label);
    }
}

} // namespace ghostline
