// resources/web/page.js has put the game and the browser's storage into these folders.
#include "platform/system.h"

#include <emscripten/val.h>

namespace ghostline {

using emscripten::val;

int run_main(int argc, char** argv, const Main& main) {
    return main({argv + 1, argv + argc});
}

System this_system() {
    return System::web;
}

std::filesystem::path config_folder() {
    return state_folder();
}

std::filesystem::path state_folder() {
    return val::global("page")["storage"].as<std::string>();
}

std::filesystem::path program_folder() {
    return "/";
}

std::string hand_over_file(const std::string& name, std::string_view bytes) {
    val::global("page").call<void>("download", name, std::string(bytes));
    return name + ", among your downloads";
}

std::optional<std::filesystem::path> font_file_for(char32_t /*letter*/) {
    return std::nullopt;
}

} // namespace ghostline
