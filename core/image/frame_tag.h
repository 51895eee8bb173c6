// A named run of an Aseprite file's frames.
#pragma once

#include <string>

namespace ghostline {

struct FrameTag {
    std::string name;
    /// Both are frames of the file, and `last` is not before `first`.
    int first = 0;
    int last = 0;
    bool is_reversed = false;
    /// It plays to its end and then back.
    bool is_ping_pong = false;
    bool plays_once = false;

    bool operator==(const FrameTag&) const = default;
};

} // namespace ghostline
