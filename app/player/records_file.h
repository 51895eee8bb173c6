// A game's records on disk. Nothing that goes wrong with them stops the game.
#pragma once

#include "menus/records.h"

#include <filesystem>

namespace ghostline {

/// Games are told apart by name. Two of one name share a file, but never a record.
std::filesystem::path records_path(const std::filesystem::path& state_folder,
                                   std::string_view game_name);

class RecordsFile {
public:
    struct Trouble {
        /// For the screen, and for standard error.
        std::string summary;
        std::string detail;
    };

    explicit RecordsFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// A file that cannot be understood is put aside under another name, and gives no records.
    menus::Records load();

    /// Merges into the file as it is now, since another window may have added to it. What cannot
    /// be written is tried again with the next news.
    void add(const menus::Records& news);

    std::vector<Trouble> take_troubles() { return std::exchange(troubles_, {}); }

private:
    /// Throws an Error if there is a file that can be neither understood nor put aside.
    menus::Records read_or_put_aside();

    std::filesystem::path path_;
    menus::Records unsaved_;
    std::vector<Trouble> troubles_;
};

} // namespace ghostline
