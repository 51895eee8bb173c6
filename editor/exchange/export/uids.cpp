#include "export/uids.h"

namespace ghostline {
namespace {

/// Up to its closing bracket. Empty for a file that is not Godot's.
std::string_view godot_heading(std::string_view bytes) {
    const std::size_t end = bytes.starts_with("[gd_") ? bytes.find(']') : std::string_view::npos;
    return bytes.substr(0, end != std::string_view::npos ? end : 0);
}

/// With the space before it. Empty if there is none.
std::string_view uid_attribute(std::string_view bytes) {
    constexpr std::string_view opening = " uid=\"";
    const std::string_view heading = godot_heading(bytes);
    const std::size_t start = heading.find(opening);
    const std::size_t end =
        start != std::string_view::npos ? heading.find('"', start + opening.size()) : start;
    return end != std::string_view::npos ? heading.substr(start, end + 1 - start) : "";
}

} // namespace

std::string without_uid(std::string bytes) {
    if (const std::string_view uid = uid_attribute(bytes); !uid.empty()) {
        bytes.erase(uid.data() - bytes.data(), uid.size());
    }
    return bytes;
}

std::string with_uid_of(std::string_view earlier, std::string bytes) {
    if (const std::size_t end = godot_heading(bytes).size(); end > 0) {
        bytes.insert(end, uid_attribute(earlier));
    }
    return bytes;
}

} // namespace ghostline
