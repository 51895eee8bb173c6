// The dialog for choosing a file or a folder.
#pragma once

#include "shell/dialogs.h"

#include <filesystem>

namespace ghostline {

struct BrowserRequest {
    std::string title;
    std::string verb;
    std::filesystem::path folder;
    /// For saving: the name to start with. Without one, the browser opens what exists.
    std::optional<std::string> new_name;
    /// Which files, and which folders, are answers rather than places to go through.
    std::function<bool(const std::filesystem::path&)> is_choice;
    /// A line of help under the list.
    std::string help;
    std::function<void(Ui&, const std::filesystem::path&)> then;
    /// For saving: a folder with files in it is an answer too.
    bool takes_full_folders = false;
};

Dialog file_browser(BrowserRequest request);

} // namespace ghostline
