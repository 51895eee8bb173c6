#include "window/key_names.h"

#include <GLFW/glfw3.h>

#include <cctype>
#include <map>

namespace ghostline {
namespace {

const std::map<int, std::string>& named_keys() {
    static const std::map<int, std::string> names{
        {GLFW_KEY_SPACE, "Space"},
        {GLFW_KEY_ESCAPE, "Esc"},
        {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_KP_ENTER, "Enter"},
        {GLFW_KEY_TAB, "Tab"},
        {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_INSERT, "Insert"},
        {GLFW_KEY_DELETE, "Delete"},
        {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_LEFT, "Left"},
        {GLFW_KEY_DOWN, "Down"},
        {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_PAGE_UP, "PageUp"},
        {GLFW_KEY_PAGE_DOWN, "PageDown"},
        {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_END, "End"},
        {GLFW_KEY_KP_ADD, "+"},
        {GLFW_KEY_KP_SUBTRACT, "-"},
        {GLFW_KEY_LEFT_SHIFT, "Shift"},
        {GLFW_KEY_RIGHT_SHIFT, "Shift"},
        {GLFW_KEY_LEFT_CONTROL, "Ctrl"},
        {GLFW_KEY_RIGHT_CONTROL, "Ctrl"},
        {GLFW_KEY_LEFT_ALT, "Alt"},
        // The Command key of macOS.
        {GLFW_KEY_LEFT_SUPER, "Ctrl"},
        {GLFW_KEY_RIGHT_SUPER, "Ctrl"},
    };
    return names;
}

} // namespace

std::string key_position(int key) {
    if (const auto named = named_keys().find(key); named != named_keys().end()) {
        return named->second;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) {
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return std::to_string(key - GLFW_KEY_KP_0);
    }
    // GLFW numbers the printable keys by their ASCII character.
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT
               ? std::string(1, static_cast<char>(key))
               : "";
}

bool is_right_twin(int key) {
    return key == GLFW_KEY_RIGHT_SHIFT || (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_EQUAL);
}

std::string key_label(int key, const char* printed) {
    const bool is_ascii = printed != nullptr && std::string_view(printed).size() == 1;
    if (!is_ascii || named_keys().contains(key)) {
        return key_position(key);
    }
    return {static_cast<char>(std::toupper(static_cast<unsigned char>(*printed)))};
}

} // namespace ghostline
