// Which file holds each area, tileset and so on, and the number in it that puts it in order.
//
// A file keeps its name and its number for as long as it can. So adding, renaming, moving or
// deleting an item touches only that item's file, and two branches merge in git.
#pragma once

#include "model/project.h"

namespace ghostline {

/// No file's order is further from zero.
constexpr double largest_order = 1e9;

struct FilePlace {
    Id id;
    /// From the project's folder.
    std::string name;
    /// Items go by this, and then by id.
    double order = 0;

    bool operator==(const FilePlace&) const = default;
};

/// Whether ghostline.json lists the files too.
enum class FileLists {
    none,
    /// Until they would have to change. Then they go, which two branches do alike.
    until_changed,
    /// Always, and no other file belongs to the project, as in a shipped game.
    exclusive,
};

struct FileLayout {
    FileLists lists = FileLists::until_changed;
    /// By folder, each in the order of the project's items.
    std::map<std::string_view, std::vector<FilePlace>> places;
};

/// Where the project's items go, in a folder that was laid out as `before`.
FileLayout lay_out(const Project& project, const FileLayout& before = {});

/// True for a JSON file in the folder of a collection, unless it is hidden.
bool is_item_file(std::string_view name);

} // namespace ghostline
