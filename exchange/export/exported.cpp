#include "export/exported.h"

#include "base/files.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Windows cannot have files with these names.
bool is_device_name(std::string_view name) {
    const bool is_port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) &&
                         name.back() >= '0' && name.back() <= '9';
    return is_port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

} // namespace

std::string FileNames::take(std::string_view name, std::string_view fallback) {
    const std::string plain = plain_file_name(name);
    const std::string stem = plain.empty()           ? std::string(fallback)
                             : is_device_name(plain) ? fmt::format("{}-{}", plain, fallback)
                                                     : plain;
    std::string unique = stem;
    for (int number = 2; !taken_.insert(unique).second; ++number) {
        unique = fmt::format("{}-{}", stem, number);
    }
    return unique;
}

} // namespace ghostline
